//! What comes of the planned cases of `stress`, up to the first failure.
//!
//! Of several numbers the last is the answer, unless the first is right on every case. So a run
//! that starts right and ends wrong is in doubt until the other cases have run.

use super::verdict::{Run, Verdict};
use super::warnings::Warnings;
use crate::tools::search::observation::Observation;
use std::ops::ControlFlow;

/// So many of the runs are kept for the diagnosis.
const MAX_OBSERVATIONS: usize = 200;

/// A run, after the number of its case.
type Numbered = (usize, Run);

#[derive(Default)]
pub struct Tally {
    pub count: usize,
    pub observations: Vec<Observation>,
    pub warnings: Warnings,
    /// The first run with extra output.
    pub extra_output: Option<Numbered>,
    pub failure: Option<Numbered>,
    first_in_doubt: Option<Numbered>,
    has_started_wrong: bool,
}

impl Tally {
    /// It breaks at a run that is wrong however it is read.
    pub fn add(&mut self, run: Run) -> ControlFlow<()> {
        self.count += 1;
        let starts_right = run.starts_with_the_answer();
        self.has_started_wrong |= !starts_right;
        if !run.verdict.has_right_answer() && !starts_right {
            self.failure = Some((self.count, run));
            return ControlFlow::Break(());
        }
        if self.count <= MAX_OBSERVATIONS {
            self.observations.push(run.observation());
        }
        // Extra output must not hide a wrong answer, so the search goes on past it.
        match run.verdict {
            Verdict::WrongAnswer => _ = self.first_in_doubt.get_or_insert((self.count, run)),
            Verdict::ExtraOutput => _ = self.extra_output.get_or_insert((self.count, run)),
            _ => self.warnings.note(&run),
        }
        ControlFlow::Continue(())
    }

    /// Decides on the runs in doubt, once no more are to come.
    pub fn settle(&mut self) {
        let Some((number, run)) = self.first_in_doubt.take() else {
            return;
        };
        if self.has_started_wrong {
            self.failure.get_or_insert((number, run));
        } else {
            self.extra_output = Some((number, run.read_from_the_start()));
        }
    }
}
