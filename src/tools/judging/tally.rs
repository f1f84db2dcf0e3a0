//! What comes of the planned cases of `stress`, up to the first failure.

use super::answer_place::AnswerPlace;
use super::verdict::{Run, Verdict};
use super::warnings::Warnings;
use crate::tools::explain::observation::Observation;
use std::ops::ControlFlow;

/// The diagnosis gets at most this many of the runs.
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
    /// The first run that starts right and ends wrong. The other runs decide on it.
    first_in_doubt: Option<Numbered>,
    answer_place: AnswerPlace,
}

impl Tally {
    /// Counts a run. Gives `Break` if it is wrong whichever of its numbers is taken as the answer.
    pub fn add(&mut self, run: Run) -> ControlFlow<()> {
        self.count += 1;
        self.answer_place.note(&run);
        if AnswerPlace::is_surely_wrong(&run) {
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
        if let Some((number, run)) = self.first_in_doubt.take() {
            let run = self.answer_place.final_run(run);
            match run.verdict {
                Verdict::ExtraOutput => self.extra_output = Some((number, run)),
                _ => _ = self.failure.get_or_insert((number, run)),
            }
        }
    }
}
