//! Which of several printed numbers is the answer, where the last numbers are compared.
//!
//! It is the last one, since debug prints come before the answer. But a program that prints the
//! right number first on every case has only printed something more after it, such as its map.

use super::compare::last_numbers::Numbers;
use super::run::{Run, Verdict};

/// What the runs so far show of where a program prints its answer.
#[derive(Default)]
pub struct AnswerPlace {
    has_started_wrong: bool,
}

impl AnswerPlace {
    /// Notes whether a run's first number is right. A crash or a hang says nothing on that.
    pub fn note(&mut self, run: &Run) {
        self.has_started_wrong |= run.output.end.is_success() && !starts_right(run);
    }

    /// Whether a run is wrong wherever the answer stands, so that no later run can clear it.
    pub fn is_surely_wrong(run: &Run) -> bool {
        !run.verdict.has_right_answer() && !starts_right(run)
    }

    /// The verdict of a run that has been noted, once all the others have been too.
    pub fn final_verdict(&self, verdict: Verdict) -> Verdict {
        let is_cleared = verdict == Verdict::WrongAnswer && !self.has_started_wrong;
        if is_cleared { Verdict::ExtraOutput } else { verdict }
    }

    /// The run with its final verdict, and with the answer on which that verdict rests.
    pub fn final_run(&self, mut run: Run) -> Run {
        let verdict = self.final_verdict(run.verdict);
        if let Some(numbers) = run.numbers.as_mut().filter(|_| verdict != run.verdict) {
            numbers.taken = numbers.first.clone();
        }
        Run { verdict, ..run }
    }

    /// The run as it would count if it were the only one.
    pub fn judged_alone(run: Run) -> Run {
        let mut place = AnswerPlace::default();
        place.note(&run);
        place.final_run(run)
    }
}

fn starts_right(run: &Run) -> bool {
    run.numbers.as_ref().is_some_and(Numbers::start_right)
}
