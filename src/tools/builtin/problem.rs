//! All that the tools know of a problem, in one table.

use super::cases::Input;
use super::cases::generator::Generator;
use super::cases::mistakes::Mistakes;
use super::time_limits::TimeLimit;
use crate::parse_error::ParseError;
use crate::tools::bundle::Sources;
use crate::tools::paste::{self, Pasted};
use crate::tools::solution::function::Function;

pub struct Problem {
    /// The binary's name.
    pub name: &'static str,
    /// The problem and its input format in words, for the help.
    pub format: &'static str,
    /// What to type at a terminal, in a few words.
    pub prompt: &'static str,
    /// A valid input.
    pub example: &'static str,
    /// How many numbers an answer has.
    pub answer_len: usize,
    pub read: fn(Vec<u8>) -> Result<Loaded, ParseError>,
    pub sources: Sources,
    pub generator: Generator,
    pub mistakes: Mistakes,
    pub time_limits: &'static [TimeLimit],
    /// What the judge calls, if it does not run a program on stdin.
    pub function: Option<&'static Function>,
}

impl Problem {
    /// Whether the bytes are an input and nothing else. A paste may have any text around its input.
    pub fn is_in_judge_format(&self, bytes: Vec<u8>) -> bool {
        (self.read)(bytes).is_ok_and(|loaded| loaded.summary.is_none())
    }
}

/// Leads from a problem's input type, which each binary names, to its table.
pub(crate) trait HasTools {
    const PROBLEM: &'static Problem;
}

/// An input from a file or from stdin.
pub struct Loaded {
    pub input: Box<dyn Input>,
    /// What was read, for a person to check, unless the text was in judge format.
    pub summary: Option<String>,
}

/// Reads judge format or a paste.
pub fn read<P: Pasted + Input + 'static>(bytes: Vec<u8>) -> Result<Loaded, ParseError> {
    let (input, was_pasted) = paste::read::<P>(bytes)?;
    Ok(Loaded { summary: was_pasted.then(|| input.summary()), input: Box::new(input) })
}
