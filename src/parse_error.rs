//! The one error for bad input, whichever reader meets it.

use std::fmt::{self, Display};

/// Why a text is not a valid input. It displays as `line N: expected …, found …`.
///
/// Its `Debug` form is the same, since that is what a `main` that returns it prints.
///
/// ```
/// let error = gridjudge::JudgeInput::from_text("\n-1").read::<u8>().unwrap_err();
/// assert_eq!(error.line(), 2);
/// assert_eq!(format!("{error:?}"), "line 2: expected a value of type u8, found `-1`");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct ParseError {
    line: usize,
    pub(crate) message: String,
}

impl ParseError {
    pub(crate) fn new(line: usize, expected: impl Display, found: impl Display) -> Self {
        ParseError { line, message: format!("expected {expected}, found {found}") }
    }

    pub(crate) fn hint(mut self, hint: impl Display) -> Self {
        self.message += &format!(" ({hint})");
        self
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl std::error::Error for ParseError {}

/// A short piece of someone's text, safe to print.
pub(crate) fn quote(text: &[u8]) -> String {
    let (start, rest) = text.split_at(text.len().min(30));
    let escaped = String::from_utf8_lossy(start).escape_debug().to_string();
    let escaped = escaped.replace("\\\"", "\"").replace("\\'", "'");
    format!("`{escaped}{}`", if rest.is_empty() { "" } else { "..." })
}

/// The line, counted from 1, on which `text` ends. A line ends with LF, CRLF or a lone CR.
pub(crate) fn last_line(text: &[u8]) -> usize {
    let ends = text.iter().filter(|&&byte| byte == b'\n' || byte == b'\r').count();
    1 + ends - text.windows(2).filter(|&pair| pair == b"\r\n").count()
}
