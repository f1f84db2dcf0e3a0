//! What the inputs that have passed amount to. A generator may be too weak to find anything, and
//! this shows that.

use crate::tools::judge::report::warnings::Warnings;
use crate::tools::judge::run::Run;
use crate::tools::solution::process::Usage;
use crate::tools::text::{counted, hash_of, mebibytes};
use std::collections::HashSet;

/// Fewer small inputs than this prove little.
const FEW_INPUTS: usize = 100;
/// The count of different inputs ends here, which bounds its memory.
const MAX_DISTINCT: usize = 100_000;
/// A generator is blamed for repeating itself only after so many runs.
const RUNS_TO_BLAME: usize = 10;

#[derive(Default)]
pub struct Coverage {
    pub small: usize,
    /// The small inputs that were too much for the brute force.
    pub lost: usize,
    large: usize,
    inputs: HashSet<u64>,
    answers: HashSet<u64>,
    last_input: u64,
    /// How many inputs were the same as the one before.
    repeats: usize,
    /// Whether any answer has been more than white space.
    pub has_an_answer: bool,
    largest_small_bytes: u64,
    largest_bytes: u64,
    usage: Usage,
    pub warnings: Warnings,
}

impl Coverage {
    pub fn add_small(&mut self, run: &Run) {
        let input = run.case.input.read().unwrap_or_default();
        let answer = run.case.answer.as_ref().and_then(|answer| answer.read().ok());
        let input_hash = hash_of(&input);
        self.small += 1;
        self.repeats +=
            usize::from(std::mem::replace(&mut self.last_input, input_hash) == input_hash);
        self.has_an_answer |= answer.as_ref().is_some_and(|text| !text.trim_ascii().is_empty());
        for (set, hash) in [
            (&mut self.inputs, Some(input_hash)),
            (&mut self.answers, answer.as_ref().map(hash_of)),
        ] {
            set.extend(hash.filter(|_| set.len() < MAX_DISTINCT));
        }
        self.largest_small_bytes = self.largest_small_bytes.max(input.len() as u64);
        self.add_usage(run);
    }

    pub fn add_large(&mut self, run: &Run) {
        self.large += 1;
        self.largest_bytes = self.largest_bytes.max(run.case.input.len());
        self.add_usage(run);
    }

    fn add_usage(&mut self, run: &Run) {
        self.warnings.note(run);
        self.usage = self.usage.max(run.output.usage);
    }

    /// In how many of the runs the generator gave the input of the run before, if that is over nine
    /// in ten.
    pub fn too_many_repeats(&self) -> Option<usize> {
        (self.small >= RUNS_TO_BLAME && 10 * self.repeats > 9 * (self.small - 1))
            .then_some(self.repeats)
    }

    /// `seed` is as in ` (seed 1)`, and `untried` lists what else the search has left out.
    pub fn in_words(&self, seed: &str, mut untried: Vec<String>) -> String {
        let different = |set: &HashSet<u64>, noun: &str| {
            let bound = if set.len() == MAX_DISTINCT { "at least " } else { "" };
            format!("{bound}{}", counted(set.len(), &format!("different {noun}")))
        };
        let cases = counted(self.small, "case");
        let inputs = different(&self.inputs, "input");
        let largest = size(self.largest_small_bytes);
        let mut text =
            format!("Passed {cases}{seed}: {inputs}, {}.\n", different(&self.answers, "answer"));
        if self.small > 1 && self.answers.len() == 1 {
            text += "Warning: with only one answer this proves little. Vary the inputs more.\n";
        }
        match self.answers.is_empty() {
            true => text = format!("It ran {cases}{seed}: {inputs}, of up to {largest}.\n"),
            false => text += &format!("Largest input compared: {largest}.\n"),
        }
        if self.large > 0 {
            let inputs = counted(self.large, "large input");
            let largest = size(self.largest_bytes);
            text += &format!(
                "Largest input run: {largest}, among {inputs} with no answer to compare.\n"
            );
        }
        text += &format!("Slowest run: {} ms of CPU time.", self.usage.cpu_time.as_millis());
        text.extend(
            self.usage.peak_bytes.map(|bytes| format!(" Peak memory: {}.", mebibytes(bytes))),
        );

        if self.lost > 0 {
            untried.push(format!(
                "{} on which the brute force did not finish",
                counted(self.lost, "input")
            ));
        }
        if self.small < FEW_INPUTS {
            untried.push(format!(
                "many inputs: this was under {FEW_INPUTS}. To run more, add --cases 1000"
            ));
        }
        text.extend(untried.iter().map(|gap| format!("\nNot tried: {gap}.")));
        text + "\n"
    }
}

fn size(bytes: u64) -> String {
    if bytes < 1 << 20 { counted(bytes as usize, "byte") } else { mebibytes(bytes) }
}
