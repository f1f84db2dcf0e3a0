//! An input, and what the program did on it.

use crate::tools::builtin::cases::Probe;
use crate::tools::builtin::cases::mistakes::{ModelId, Prediction};
use crate::tools::judge::compare::answer::Answer;

#[derive(Clone)]
pub struct Observation {
    pub case: Probe,
    pub outcome: Outcome,
    /// A hash of all that it printed, which may vary although the answer does not.
    pub output_hash: u64,
    /// Whether what it printed or returned holds a digit, even if it then crashed or hung.
    pub gave_a_digit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// It ended normally with this answer, right or wrong.
    Answered(Answer),
    /// It ended normally with something that is no answer, such as `2.5` or a caught exception.
    Unreadable,
    /// It ended normally, and gave no number at all.
    NoNumber,
    Crashed(Crash),
    /// It ran out of time, or flooded its output.
    NeverEnded,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Crash {
    /// Its runtime said that a file does not exist.
    MissingFile,
    /// Its runtime said that there was nothing more to read.
    EndOfInput,
    /// Any other, by its exit status in words.
    Other(String),
}

impl Observation {
    pub fn answer(&self) -> Option<&Answer> {
        match &self.outcome {
            Outcome::Answered(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.answer() != Some(&self.case.expected)
    }

    /// Whether it failed with the same symptom. Any two wrong answers are alike.
    pub fn fails_like(&self, failure: &Observation) -> bool {
        let are_answers = self.answer().is_some() && failure.answer().is_some();
        self.has_failed() && (are_answers || self.outcome == failure.outcome)
    }

    /// Whether a program with just these mistakes would have done this.
    pub fn agrees_with(&self, models: &[ModelId]) -> bool {
        self.fits(&self.case.input.predict(models)) == Some(true)
    }

    /// Whether a program with just these mistakes could not have done this.
    pub fn refutes(&self, models: &[ModelId]) -> bool {
        self.fits(&self.case.input.predict(models)) == Some(false)
    }

    /// `None` if the prediction allows anything.
    fn fits(&self, prediction: &Prediction) -> Option<bool> {
        match (prediction, prediction.answers()) {
            (_, Some((least, most))) => {
                Some(self.answer().is_some_and(|answer| least <= answer && answer <= most))
            }
            // Endless recursion ends in a crash.
            (Prediction::NeverEnds, _) => {
                Some(matches!(self.outcome, Outcome::NeverEnded | Outcome::Crashed(_)))
            }
            _ => None,
        }
    }
}
