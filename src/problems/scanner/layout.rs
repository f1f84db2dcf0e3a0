//! Where the rows of a numeric input end.
//!
//! Counting numbers alone would misread a map whose sizes were swapped. So each row must end its
//! line, unless the whole input is on one line.

use super::Scanner;
use crate::parse_error::ParseError;
use std::fmt::Display;

/// A first line with this many words is too long for a header, so it is the whole input.
const ONE_LINE_WORDS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    RowPerLine,
    OneLine,
}

impl Layout {
    /// Moves to the first line and judges by it.
    pub(crate) fn detect(input: &mut Scanner) -> Self {
        input.skip_whitespace();
        match words_in_line(*input, ONE_LINE_WORDS) {
            ONE_LINE_WORDS => Layout::OneLine,
            _ => Layout::RowPerLine,
        }
    }

    /// Moves to the next row. `read` names what the last one held.
    #[inline]
    pub(crate) fn next_row(
        self,
        input: &mut Scanner,
        read: impl Display,
    ) -> Result<(), ParseError> {
        let ends_line = input.rest.first() == Some(&b'\n') || input.peek().is_empty();
        match self {
            Layout::OneLine => {}
            Layout::RowPerLine if ends_line => input.skip_whitespace(),
            Layout::RowPerLine => {
                return Err(input.expected(format_args!("the end of the line after {read}")));
            }
        }
        Ok(())
    }
}

/// Counts the words from here to the end of the line, up to `most`.
pub(crate) fn words_in_line(mut input: Scanner, most: usize) -> usize {
    let mut skip_word = || {
        let word = input.peek();
        input.advance(word.len());
        !word.is_empty()
    };
    (0..most).take_while(|_| skip_word()).count()
}
