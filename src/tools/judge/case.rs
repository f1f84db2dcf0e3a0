//! An input and its answer, in the form in which the judge gets them.

use super::stress::generator::Call;
use super::text::Text;
use crate::tools::project::cases::StoredPair;
use crate::tools::solution::process::Task;
use std::path::{Path, PathBuf};

/// A program that writes this much more than the answer has, to either stream, is flooding.
pub const MAX_EXTRA_BYTES: u64 = 64 << 20;

#[derive(Clone)]
pub struct Case {
    /// What a message calls it, as in `rain/secret/1` or `the input of seed 7`.
    pub name: String,
    pub input: Text,
    pub answer: Option<Text>,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    /// The path of its input.
    Stored(PathBuf),
    BuiltIn,
    Generator {
        call: Call,
        /// What the dice rolled, if they were asked to record that.
        record: Option<Text>,
    },
}

impl Case {
    pub fn stored(name: &str, pair: &StoredPair) -> Result<Self, String> {
        let input = Text::decoded(&pair.input)?;
        let answer = Some(Text::decoded(&pair.answers[0])?);
        Ok(Case { name: name.into(), input, answer, origin: Origin::Stored(pair.input.clone()) })
    }

    /// Whether it has just been made, so that a report is all that the person has of it.
    pub fn is_generated(&self) -> bool {
        self.stored_at().is_none()
    }

    pub fn stored_at(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Stored(input) => Some(input),
            Origin::BuiltIn | Origin::Generator { .. } => None,
        }
    }

    /// How far above their low ends its sizes may be. `None` if it is not one of the small inputs.
    pub fn reach(&self) -> Option<u128> {
        match self.origin {
            Origin::Generator { call, .. } => call.reach(),
            Origin::Stored(_) | Origin::BuiltIn => Some(0),
        }
    }

    /// Whether a brute force and a checker are expected to cope with it.
    pub fn is_small(&self) -> bool {
        self.reach().is_some()
    }

    /// The run of a program that reads this input and writes to the file `stdout`.
    pub fn task<'a>(&'a self, stdout: &'a Path, task: Task<'a>) -> Task<'a> {
        let most = self.max_output_bytes();
        let (stdin, stdout_file) = (Some(self.input.as_stdin()), Some(stdout));
        Task { stdin, stdout_file, max_stdout_bytes: most, max_stderr_bytes: most, ..task }
    }

    /// With no answer to go by, a right output may be a few times as long as the input.
    pub fn max_output_bytes(&self) -> u64 {
        MAX_EXTRA_BYTES + self.answer.as_ref().map_or_else(|| 4 * self.input.len(), Text::len)
    }
}
