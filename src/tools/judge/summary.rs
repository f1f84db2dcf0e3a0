//! Writes the table of `test`: a line for each case, and the totals.

use super::run::Verdict;
use super::scoreboard::{Content, Score, TestCase};
use crate::tools::text::{counted, mebibytes};

pub struct Summary<'a> {
    pub cases: &'a [TestCase],
    pub scores: &'a [Option<Score>],
}

impl Summary<'_> {
    /// The lines, and below them the notes.
    pub fn table(&self, notes: &[String]) -> String {
        let width = self.cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let mut text = String::new();
        for (TestCase { name, content, remark }, score) in self.rows() {
            let outcome = match (content, score) {
                (Content::Faulty(fault), _) => format!("Failed: {fault}"),
                (Content::Skipped(reason), _) => format!("Skipped: {reason}"),
                (_, None) => "Not judged, after too many hangs".to_string(),
                (_, Some(Score { verdict, usage })) => {
                    let time = format!("{:13} {:4} ms", verdict.name(), usage.cpu_time.as_millis());
                    let memory = usage.peak_bytes.map_or("? MiB".to_string(), mebibytes);
                    format!("{time} {memory:>10}")
                }
            };
            text += &format!("{name:width$}  {outcome}{remark}\n");
        }
        text.extend(notes.iter().map(|note| format!("\nNote: {note}.\n")));
        text
    }

    /// How many passed and failed, and then any that were skipped or not judged.
    pub fn totals(&self) -> String {
        let (mut passed, mut failed, mut skipped, mut not_judged) = (0, 0, 0, 0);
        for (case, score) in self.rows() {
            match (&case.content, score.map(|score| score.verdict)) {
                (Content::Skipped(_), _) => skipped += 1,
                (_, Some(Verdict::Passed)) => passed += 1,
                (Content::Faulty(_), _) | (_, Some(_)) => failed += 1,
                (_, None) => not_judged += 1,
            }
        }
        let mut text =
            format!("{}: {passed} passed, {failed} failed", counted(self.cases.len(), "case"));
        if skipped > 0 {
            text += &format!(", {skipped} skipped");
        }
        if not_judged > 0 {
            text += &format!(", {not_judged} not judged");
        }
        text + ".\n"
    }

    /// The slowest case, and the one with the most memory.
    pub fn extremes(&self) -> String {
        let usages = || self.rows().filter_map(|(case, score)| Some((&case.name, score?.usage)));
        let mut text = String::new();
        if let Some((name, usage)) = usages().max_by_key(|(_, usage)| usage.cpu_time) {
            text +=
                &format!("Slowest: {} ms of CPU time, on {name}.\n", usage.cpu_time.as_millis());
        }
        if let Some((name, usage)) = usages().max_by_key(|(_, usage)| usage.peak_bytes)
            && let Some(bytes) = usage.peak_bytes
        {
            text += &format!("Largest memory: {}, on {name}.\n", mebibytes(bytes));
        }
        text
    }

    fn rows(&self) -> impl Iterator<Item = (&TestCase, Option<Score>)> {
        self.cases.iter().zip(self.scores.iter().copied())
    }
}
