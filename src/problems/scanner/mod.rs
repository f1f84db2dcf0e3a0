//! The three solvers' scanner. Its errors say where, what was expected and what was found.

pub(crate) mod layout;

use crate::parse_error::{ParseError, last_line, quote};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// How the error for a number gives its range.
const A_NUMBER_FROM: &str = ", a whole number from ";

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
                Err(self.expected(format_args!("{name}{A_NUMBER_FROM}{least} to {most}")))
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
        last_line(&self.text[..self.text.len() - self.rest.len()])
    }
}

/// Whether [`Scanner::number`] met a number out of its range. No other reading of a text mends that.
pub(crate) fn is_past_a_limit(error: &ParseError) -> bool {
    let range_and_rest = error.message.split_once(A_NUMBER_FROM).unwrap_or_default().1;
    let found = range_and_rest.split('`').nth(1).unwrap_or_default().trim_end_matches("...");
    !found.is_empty() && found.bytes().all(|byte| byte.is_ascii_digit())
}
