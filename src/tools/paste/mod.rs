//! Reads input as people paste it.
//!
//! Judge text is parsed as it is, at no extra cost. Anything else is decoded, freed of its markup,
//! rewritten as judge text and parsed again. No step moves anything to another line, so an error
//! names the line that the user sees. Around the input, prose is skipped; inside it, only what is
//! known to be harmless.

mod characters;
mod comments;
pub mod labels;
mod markup;
pub mod table;

use super::text::encoding::decode;
use crate::input::{ParseError, quote};

/// The openers, then the closers.
pub const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];
/// Binary junk shows within so many bytes, which spares decoding the rest.
const FIRST_BYTES: usize = 32 << 10;

/// How to read text that is not in judge format.
pub trait Pasted: Sized {
    /// Reads judge format, and nothing else.
    fn parse(text: &[u8]) -> Result<Self, ParseError>;

    /// `text` has plain characters, balanced brackets and no comments.
    fn from_paste(text: &str) -> Result<Self, ParseError>;

    /// Whether a text holds something meant as an input, valid or not.
    fn has_data(text: &str) -> bool;

    /// What was read, in a few words, for a person to check.
    fn summary(&self) -> String;
}

/// Also tells whether the text was in some other form than judge format.
pub fn read<P: Pasted>(bytes: Vec<u8>) -> Result<(P, bool), ParseError> {
    if let Ok(problem) = P::parse(&bytes) {
        return Ok((problem, false));
    }
    if let Some(start) = bytes.get(..FIRST_BYTES) {
        characters::simplify(decode(start.to_vec()))?;
    }
    let text = characters::simplify(decode(bytes))?;
    // Each step frees the text before it, which keeps the largest paste within the memory limit.
    let read =
        |text| P::from_paste(&markup::strip(comments::choose(text, P::has_data)?, P::has_data)?);
    // Triple quotes make a comment, or else a string that holds a part of the input.
    let has_triple_quotes =
        text.len() < FIRST_BYTES && (text.contains("\"\"\"") || text.contains("'''"));
    let as_strings = has_triple_quotes.then(|| text.replace("\"\"\"", "\"").replace("'''", "'"));
    let problem =
        read(text).or_else(|error| as_strings.and_then(|text| read(text).ok()).ok_or(error))?;
    Ok((problem, true))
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
