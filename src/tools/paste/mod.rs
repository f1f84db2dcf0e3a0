//! Reads input as people paste it.
//!
//! Judge text is parsed as it is, at no extra cost. Anything else is decoded, freed of its markup,
//! rewritten as judge text and parsed again. No step moves anything to another line, so an error
//! names the line that the user sees. What a step cannot explain it refuses: it never guesses.

mod characters;
pub mod labels;
mod markup;
pub mod rows;
pub mod table;

use super::text::encoding;
use crate::input::{ParseError, quote};
use crate::problems::Problem;

/// How to read text that is not in judge format.
pub trait Pasted: Problem {
    /// `text` has plain characters, balanced brackets and no comments.
    fn from_paste(text: &str) -> Result<Self, ParseError>;

    /// Whether a word could belong to the input, and so must never be dropped as markup.
    fn may_be_data(_word: &str) -> bool {
        false
    }
}

pub fn read<P: Pasted>(bytes: Vec<u8>) -> Result<P, ParseError> {
    if let Ok(problem) = P::parse(&bytes) {
        return Ok(problem);
    }
    // Each step frees the text before it, which keeps the largest paste within the memory limit.
    let text = markup::strip(characters::simplify(encoding::decode(bytes))?, P::may_be_data)?;
    P::from_paste(&text)
}

/// The line on which `piece`, a slice of `text`, starts.
pub fn line_of(text: &str, piece: &str) -> usize {
    1 + text[..offset_of(text, piece)].matches('\n').count()
}

pub fn offset_of(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

/// The error for finding `piece`, a slice of `text`, in place of `expected`.
pub fn fault(text: &str, piece: &str, expected: &str) -> ParseError {
    ParseError::new(line_of(text, piece), expected, quote(piece.as_bytes()))
}

#[cfg(test)]
mod tests;
