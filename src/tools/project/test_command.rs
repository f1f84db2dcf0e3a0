//! `gridjudge test`: each stored case's verdict, CPU time and peak memory.

use super::OwnProblem;
use super::cases::{StoredCase, StoredCases, note_on_two_answers};
use super::lineup::Lineup;
use super::referee::{Referee, Verdict};
use super::report::{Failure, Origin};
use super::scoreboard::{Score, Scoreboard};
use crate::tools::judging::report::unusable;
use crate::tools::judging::{Report, Settings};
use crate::tools::solution::{Program, Solution};
use crate::tools::text::counted;
use std::time::Duration;

pub fn run(
    problem: &OwnProblem,
    solution: Option<&Solution>,
    settings: &Settings,
) -> Result<Report, String> {
    let cases = &StoredCases::of(problem)?;
    let Lineup { name, program, referee, .. } = match Lineup::build(problem, solution, &[]) {
        Ok(lineup) => lineup,
        Err(reason) => return unusable(reason),
    };
    let board = &Scoreboard::of(&program, &referee, &cases.all, settings)?;
    let text = summary(cases, board, &name, &program, &referee)?;
    Ok(Report { text, has_passed: board.has_passed() })
}

/// A line for each case, the totals, and the report of the shortest input that failed.
pub fn summary(
    cases: &StoredCases,
    board: &Scoreboard,
    name: &str,
    program: &Program,
    referee: &Referee,
) -> Result<String, String> {
    let mut text = lines(&cases.all, &board.scores);
    text.extend(notes(cases).iter().map(|note| format!("\nNote: {note}.\n")));
    let edition = program.edition().map(|edition| format!(", in edition {edition}"));
    text += &format!("\n{name}{}\n", edition.unwrap_or_default());
    text += &totals(&cases.all, &board.scores);
    text += &extremes(&cases.all, &board.scores);

    if let Some((StoredCase { name, pair: Ok(pair) }, attempt)) = &board.shortest_failure {
        let (case, origin) = (pair.files(), Origin::Stored);
        let failure = Failure { referee, program, case, attempt, origin };
        text += &format!("\n{} on {name}, the shortest input that failed.\n", failure.title());
        text += &(failure.details()? + &failure.remark_on_editions()?);
    }
    Ok(text)
}

pub fn notes(cases: &StoredCases) -> Vec<String> {
    let on_answers = note_on_two_answers(&mut cases.all.iter());
    cases.passed_over.clone().into_iter().chain(on_answers).collect()
}

fn lines(cases: &[StoredCase], scores: &[Option<Score>]) -> String {
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for (StoredCase { name, pair }, score) in cases.iter().zip(scores) {
        let outcome = match (pair, score) {
            (Err(fault), _) => format!("Failed: {fault}"),
            (_, None) => "Not judged, after too many hangs".to_string(),
            (_, Some(Score { verdict, usage })) => {
                let (time, memory) = (milliseconds(usage.cpu_time), megabytes(usage.peak_bytes));
                format!("{:12} {time:>8} {memory:>9}", verdict.name())
            }
        };
        text += &format!("{name:width$}  {outcome}\n");
    }
    text
}

fn totals(cases: &[StoredCase], scores: &[Option<Score>]) -> String {
    let passed = scores.iter().flatten().filter(|score| score.verdict == Verdict::Passed).count();
    let is_left_out =
        |(case, score): &(&StoredCase, &Option<Score>)| case.pair.is_ok() && score.is_none();
    let left_out = cases.iter().zip(scores).filter(is_left_out).count();
    let (total, failed) = (counted(cases.len(), "case"), cases.len() - passed - left_out);
    match left_out {
        0 => format!("{total}: {passed} passed, {failed} failed.\n"),
        _ => format!("{total}: {passed} passed, {failed} failed, {left_out} not judged.\n"),
    }
}

fn extremes(cases: &[StoredCase], scores: &[Option<Score>]) -> String {
    let usages = || {
        cases
            .iter()
            .zip(scores)
            .filter_map(|(case, score)| Some((&case.name, score.as_ref()?.usage)))
    };
    let mut text = String::new();
    if let Some((name, usage)) = usages().max_by_key(|(_, usage)| usage.cpu_time) {
        text += &format!("Slowest: {} of CPU time, on {name}.\n", milliseconds(usage.cpu_time));
    }
    if let Some((name, usage)) = usages().max_by_key(|(_, usage)| usage.peak_bytes)
        && usage.peak_bytes.is_some()
    {
        text += &format!("Largest memory: {}, on {name}.\n", megabytes(usage.peak_bytes));
    }
    text
}

fn milliseconds(time: Duration) -> String {
    format!("{} ms", time.as_millis())
}

fn megabytes(bytes: Option<u64>) -> String {
    bytes.map_or("? MB".to_string(), |bytes| format!("{:.1} MB", bytes as f64 / 1e6))
}
