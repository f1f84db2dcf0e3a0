//! Reads input as people paste it: under a heading, in code, in a comment, or with its answer.
//!
//! Keys may be bare, as in `up up left 5 3`. Each row needs its own line or list, unless the whole
//! input is on one line. Comments beside the input are skipped. What could be misread is refused:
//! code that computes the input, such as `keys * 3`, a column before its row, or a short row.
//!
//! Judge text is parsed as it is, at no extra cost. Anything else goes through these stages:
//!
//! | Stage | Gives | What it does |
//! |---|---|---|
//! | [`decode`] | a `String` | Reads UTF-8, UTF-16 or CP949 |
//! | [`characters::simplify`] | [`Plain`] | Replaces what only looks like ASCII |
//! | [`comments::choose`] | [`Chosen`] | Keeps the live text, or else the comments with data |
//! | [`markup::strip`] | [`Bare`] | Blanks out fences, rules, bullets and a console's last lines |
//! | [`Pasted::from_paste`] | the input | Finds the values, and has the problem's parser check them |
//!
//! Here is a paste from a blog, with what each stage leaves of it. Its first space is a wide one.
//!
//! | Pasted | [`Plain`] | [`Chosen`] | [`Bare`] | For the parser |
//! |---|---|---|---|---|
//! | `예제　입력` | `예제 입력` | `예제 입력` | `예제 입력` | |
//! | `~~~` | `~~~` | `~~~` | | |
//! | `N=1, M=2 # 크기` | `N=1, M=2 # 크기` | `N=1, M=2` | `N=1, M=2` | `1 2` |
//! | `０ ０ １` | `0 0 1` | `0 0 1` | `0 0 1` | `0 0 1` |
//! | `[0, 0] => 2` | `[0, 0] => 2` | `[0, 0] => 2` | `[0, 0] → 2` | `0 0` |
//!
//! No stage moves anything to another line, so an error names the line that the user sees. Around
//! the input, prose is skipped; inside it, only what is known to be harmless. The reader learns no
//! programming language: code that it cannot read is refused with its line.

mod characters;
mod comments;
pub mod labels;
mod markup;
pub mod prose;
pub mod table;

use super::text::encoding::decode;
use crate::parse_error::{ParseError, quote};
use crate::problems::scanner::is_past_a_limit;

pub const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
pub const CLOSING_BRACKETS: [char; 3] = [']', '}', ')'];
pub const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];
/// This many bytes of a long paste are checked first, so that junk is refused without the rest.
const START_BYTES: usize = 32 << 10;

/// Text with `\n` at the end of each line, and no character that only looks like ASCII.
pub struct Plain(String);

/// Text with no comments in it.
pub struct Chosen(String);

/// Text with no markup in it. Every arrow is `→`.
pub struct Bare(pub String);

/// Whether a text holds something meant as an input, valid or not.
pub type HasData = fn(&str) -> bool;

/// How to read a problem's input.
pub trait Pasted: Sized {
    /// Reads judge format, and nothing else.
    fn parse(text: &[u8]) -> Result<Self, ParseError>;

    fn from_paste(text: &Bare) -> Result<Self, ParseError>;

    /// See [`HasData`].
    fn has_data(text: &str) -> bool;

    /// What was read, in a few words, for a person to check.
    fn summary(&self) -> String;
}

/// Reads an input, and tells whether it was in some other form than judge format.
pub fn read<P: Pasted>(bytes: Vec<u8>) -> Result<(P, bool), ParseError> {
    if let Ok(input) = P::parse(&bytes) {
        return Ok((input, false));
    }
    if let Some(start) = bytes.get(..START_BYTES) {
        check_start::<P>(start)?;
    }
    let plain = characters::simplify(decode(bytes))?;
    let second_reading = with_triple_quotes_as_strings(&plain);
    let input = read_plain(plain)
        .or_else(|error| second_reading.and_then(|plain| read_plain(plain).ok()).ok_or(error))?;
    Ok((input, true))
}

/// Refuses a long text whose start is binary junk, or has a number past a limit. Any other fault
/// there may only come from the cut.
fn check_start<P: Pasted>(start: &[u8]) -> Result<(), ParseError> {
    let Plain(mut text) = characters::simplify(decode(start.to_vec()))?;
    // The last word may be only a part of one.
    text.truncate(text.rfind([' ', '\t', '\n', ',']).unwrap_or(0));
    // Whether the comments count depends on the rest, so only the live text is tried.
    let live = markup::strip(comments::live(Plain(text), P::has_data), P::has_data);
    match P::from_paste(&live) {
        Err(error) if is_past_a_limit(&error) && P::has_data(&live.0) => Err(error),
        _ => Ok(()),
    }
}

/// Each stage frees the text before it, which keeps the largest paste within the memory limit.
fn read_plain<P: Pasted>(plain: Plain) -> Result<P, ParseError> {
    let chosen = comments::choose(plain, P::has_data)?;
    let bare = markup::strip(chosen, P::has_data);
    markup::check_brackets(&bare)?;
    P::from_paste(&bare)
}

/// Triple quotes mostly make a comment, but may hold a part of the input: `rows = """0 1"""`.
fn with_triple_quotes_as_strings(Plain(text): &Plain) -> Option<Plain> {
    let has_them = text.len() < START_BYTES && (text.contains("\"\"\"") || text.contains("'''"));
    has_them.then(|| Plain(text.replace("\"\"\"", "\"").replace("'''", "'")))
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
