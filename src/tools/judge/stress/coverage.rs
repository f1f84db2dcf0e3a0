//! What the inputs that have passed amount to. A generator may be too weak to find anything, and
//! this shows that.

use crate::tools::judge::case::{Case, Origin};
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
    middle: usize,
    large: usize,
    pub stored: usize,
    /// How many generated inputs were held against an answer.
    pub compared: usize,
    lacking_an_answer: usize,
    lacking_the_checker: usize,
    with_a_second_build: usize,
    /// How many were due to run in the second build, and did not get to their end there.
    lacking_a_second_build: usize,
    inputs: HashSet<u64>,
    answers: HashSet<u64>,
    last_input: Option<u64>,
    /// How many small inputs were the same as the one before.
    repeats: usize,
    /// Whether any answer has been more than white space.
    pub has_an_answer: bool,
    largest_compared_bytes: u64,
    largest_bytes: u64,
    pub usage: Usage,
    pub warnings: Warnings,
}

impl Coverage {
    pub fn add(&mut self, run: &Run) {
        let Case { input, answer, .. } = &run.case;
        match run.case.origin {
            _ if run.case.is_small() => self.add_small(&run.case),
            Origin::Generator { call, .. } if call.is_of_a_middle_input() => self.middle += 1,
            _ => self.large += 1,
        }
        if run.evidence.is_compared || run.numbers.is_some() {
            self.compared += 1;
            self.largest_compared_bytes = self.largest_compared_bytes.max(input.len());
        }
        self.lacking_an_answer += usize::from(answer.is_none());
        self.lacking_the_checker += usize::from(run.evidence.lacks_the_checker);
        self.largest_bytes = self.largest_bytes.max(input.len());
        self.warnings.note(run);
        self.usage = self.usage.max(run.output.usage);
    }

    fn add_small(&mut self, case: &Case) {
        let input_hash = case.input.read().as_ref().ok().map(hash_of);
        let answer = case.answer.as_ref().and_then(|answer| answer.read().ok());
        self.small += 1;
        self.repeats +=
            usize::from(std::mem::replace(&mut self.last_input, input_hash) == input_hash);
        self.has_an_answer |= answer.as_ref().is_some_and(|text| !text.trim_ascii().is_empty());
        for (set, hash) in
            [(&mut self.inputs, input_hash), (&mut self.answers, answer.as_ref().map(hash_of))]
        {
            set.extend(hash.filter(|_| set.len() < MAX_DISTINCT));
        }
    }

    /// Takes in a run that was due to go through the second build.
    pub fn add_second_build(&mut self, run: &Run) {
        match run.evidence.has_a_second_build {
            true => self.with_a_second_build += 1,
            false => self.lacking_a_second_build += 1,
        }
    }

    /// In how many of the runs the generator gave the input of the run before, if that is over nine
    /// in ten.
    pub fn too_many_repeats(&self) -> Option<usize> {
        (self.small >= RUNS_TO_BLAME && 10 * self.repeats > 9 * (self.small - 1))
            .then_some(self.repeats)
    }

    /// The first lines of a pass. `seed` is as in ` (seed 1)`.
    pub fn in_words(&self, seed: &str) -> String {
        let different = |set: &HashSet<u64>, noun: &str| {
            let bound = if set.len() == MAX_DISTINCT { "at least " } else { "" };
            format!("{bound}{}", counted(set.len(), &format!("different {noun}")))
        };
        let cases = counted(self.small, "case");
        let inputs = different(&self.inputs, "input");
        let answers = different(&self.answers, "answer");
        let mut text = match self.compared {
            0 => format!("It ran {cases}{seed}: {inputs}.\n"),
            _ => format!("Passed {cases}{seed}: {inputs}, {answers}.\n"),
        };
        let others = [
            (self.middle, "middle input"),
            (self.large, "large input"),
            (self.stored, "stored case"),
        ]
        .into_iter();
        let others: Vec<_> = others.filter(|it| it.0 > 0).map(|it| counted(it.0, it.1)).collect();
        if !others.is_empty() {
            text += &format!("Then: {}.\n", others.join(", "));
        }
        if self.small > 1 && self.answers.len() == 1 {
            text += "Warning: with only one answer this proves little. Vary the inputs more.\n";
        }
        if self.compared > 0 {
            text += &format!("Largest input compared: {}.\n", size(self.largest_compared_bytes));
        }
        text += &format!("Largest input run: {}.\n", size(self.largest_bytes));
        text += &format!("Slowest run: {} ms of CPU time.", self.usage.cpu_time.as_millis());
        text.extend(
            self.usage.peak_bytes.map(|bytes| format!(" Peak memory: {}.", mebibytes(bytes))),
        );
        text + "\n"
    }

    /// What was left untried on some of the inputs.
    pub fn gaps(&self, has_a_second_build: bool) -> Vec<String> {
        let inputs = |count| counted(count, "input");
        let mut gaps = Vec::new();
        if self.compared > 0 && self.lacking_an_answer > 0 {
            let inputs = inputs(self.lacking_an_answer);
            gaps.push(format!(
                "an answer on {inputs}, which the brute force did not finish or was spared"
            ));
        }
        if self.lacking_the_checker > 0 {
            let inputs = inputs(self.lacking_the_checker);
            gaps.push(format!("the checker on {inputs}, on which it gave no verdict"));
        }
        let later = (self.small + self.middle + self.large)
            .saturating_sub(self.with_a_second_build + self.lacking_a_second_build);
        if has_a_second_build && self.lacking_a_second_build > 0 {
            let inputs = inputs(self.lacking_a_second_build);
            gaps.push(format!("the second build on {inputs}, since it could not start or finish"));
        }
        if has_a_second_build && later > 0 {
            gaps.push(format!("the second build on {}", counted(later, "later small input")));
        }
        if self.small < FEW_INPUTS {
            gaps.push(format!(
                "many inputs: this was under {FEW_INPUTS}. To run more, add --cases 1000"
            ));
        }
        gaps
    }
}

fn size(bytes: u64) -> String {
    if bytes < 1 << 20 { counted(bytes as usize, "byte") } else { mebibytes(bytes) }
}
