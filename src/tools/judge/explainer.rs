//! What else a report can say of a problem whose rules are known.

use super::Judge;
use super::case::Case;
use super::fault::Fault;
use super::run::Run;
use super::stress::answers::Answers;
use std::time::Duration;

/// Each method's default is for a problem of which only its files are known.
pub trait Explainer: Sync {
    /// A picture of the right run, if that would help with this failure.
    fn picture(&self, _failure: &Run) -> String {
        String::new()
    }

    /// Inputs of the largest size, on which the sanitizers see a short array.
    fn largest_cases(&self) -> Vec<Case> {
        Vec::new()
    }

    /// Says so if a real judge would not allow this much CPU time.
    fn warning_on_time(&self, _language: Option<&str>, _cpu_time: Duration) -> Option<String> {
        None
    }

    /// A stored input as a generator would print it, if it is a paste.
    fn in_judge_format(&self, input: Vec<u8>) -> Vec<u8> {
        input
    }

    /// Sees each run of `stress`, as evidence for [`Self::cause_of`].
    fn note(&self, _run: &Run) {}

    /// Looks for the mistake behind a failure, which may take many more runs.
    fn cause_of(
        &self,
        _failure: &Run,
        _judge: &Judge,
        _answers: &Answers,
        _seed: u64,
    ) -> Result<Option<LikelyCause>, Fault> {
        Ok(None)
    }
}

pub struct UnknownRules;

impl Explainer for UnknownRules {}

pub struct LikelyCause {
    pub text: String,
    /// Whether it lies in how the program reads or writes, and not in how it follows the rules.
    pub is_about_streams: bool,
}
