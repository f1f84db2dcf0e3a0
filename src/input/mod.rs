//! A scanner over bytes, with errors that say where, what was expected and what was found.

pub(crate) mod layout;

use std::error::Error;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// Why a text is not a valid input. It displays as `line N: expected …, found …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    line: usize,
    message: String,
    /// Whether the fault is a number out of its range, which no other reading of the text can mend.
    pub(crate) is_past_a_limit: bool,
}

impl ParseError {
    pub(crate) fn new(line: usize, expected: impl Display, found: impl Display) -> Self {
        let message = format!("expected {expected}, found {found}");
        ParseError { line, message, is_past_a_limit: false }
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
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl Error for ParseError {}

/// A short piece of someone's text, safe to print.
pub(crate) fn quote(text: &[u8]) -> String {
    let (start, rest) = text.split_at(text.len().min(30));
    let escaped = String::from_utf8_lossy(start).escape_debug().to_string();
    let escaped = escaped.replace("\\\"", "\"").replace("\\'", "'");
    format!("`{}{}`", escaped, if rest.is_empty() { "" } else { "..." })
}

/// A place in a text. It counts lines only when it reports an error.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    text: &'a [u8],
    /// What is still unread: always the end of `text`.
    pub(crate) rest: &'a [u8],
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Scanner { text, rest: text }
    }

    /// Calls `read` on a text that must hold one input and nothing else.
    pub(crate) fn read_all<T>(
        text: &'a [u8],
        read: fn(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let mut input = Scanner::new(text);
        let value = read(&mut input)?;
        input.skip_whitespace();
        if input.rest.is_empty() {
            return Ok(value);
        }
        let error = input.expected("the end of the input");
        Err(error.hint("is a size too small, or is this a second case?"))
    }

    #[inline]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    #[inline]
    pub(crate) fn skip_whitespace(&mut self) {
        let blanks = self.rest.iter().take_while(|b| b.is_ascii_whitespace());
        self.advance(blanks.count());
    }

    /// Moves to the next word or punctuation mark and shows it. Empty at the end of a line.
    #[inline]
    pub(crate) fn peek(&mut self) -> &'a [u8] {
        let blanks = self.rest.iter().take_while(|&&b| b == b' ' || b == b'\t');
        self.advance(blanks.count());
        let in_word = |&&b: &&u8| b > b' ' && !matches!(b, b',' | b'[' | b']');
        let len = self.rest.iter().take_while(in_word).count();
        let is_mark = matches!(self.rest.first(), Some(b) if !b.is_ascii_whitespace());
        &self.rest[..len.max(is_mark as usize)]
    }

    /// Reads a whole number from this line.
    pub(crate) fn number(
        &mut self,
        name: impl Display,
        range: RangeInclusive<usize>,
    ) -> Result<usize, ParseError> {
        let word = self.peek();
        let value = word.iter().try_fold(0usize, |value, &byte| {
            let digit = char::from(byte).to_digit(10)?;
            value.checked_mul(10)?.checked_add(digit as usize)
        });
        match value {
            Some(value) if !word.is_empty() && range.contains(&value) => {
                self.advance(word.len());
                Ok(value)
            }
            _ => {
                let (least, most) = range.into_inner();
                let error =
                    self.expected(format_args!("{name}, a whole number from {least} to {most}"));
                let is_past_a_limit = !word.is_empty() && word.iter().all(u8::is_ascii_digit);
                Err(ParseError { is_past_a_limit, ..error })
            }
        }
    }

    /// The error for finding what comes next in place of `what`.
    #[cold]
    pub(crate) fn expected(mut self, what: impl Display) -> ParseError {
        let found = match self.peek() {
            [] if self.rest.iter().all(u8::is_ascii_whitespace) => {
                let last = self.text.iter().rposition(|b| !b.is_ascii_whitespace());
                self.rest = &self.text[last.unwrap_or(0)..];
                "the end of the input".to_string()
            }
            [] => "the end of the line".to_string(),
            word => quote(word),
        };
        ParseError::new(self.line(), what, found)
    }

    pub(crate) fn line(self) -> usize {
        let pairs = self.text.windows(2).take(self.text.len() - self.rest.len());
        let ends_line = |pair: &&[u8]| matches!(pair[0], b'\n' | b'\r') && *pair != b"\r\n";
        1 + pairs.filter(ends_line).count()
    }
}
