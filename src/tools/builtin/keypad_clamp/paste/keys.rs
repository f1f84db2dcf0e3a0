//! Reads the keys out of a list or a run of them.

use super::pieces::is_gap;
use super::spelling::{key, not_a_key};
use super::token::{Kind, Token};
use crate::direction::Direction;
use crate::parse_error::ParseError;
use crate::tools::paste::fault;

/// Words that only turn a literal into a string, in lower case.
const CONVERSIONS: [&str; 9] =
    ["string::from", "std::string", "string", "new", "s", ".to_string", ".to_owned", ".into", "&"];

/// `token` is a slice of `text`.
pub fn keys_in(text: &str, token: Token) -> Result<Vec<Direction>, ParseError> {
    let mut keys = Vec::new();
    match token.kind {
        Kind::KeyList => {
            add_items(text, token.text[1..token.text.len() - 1].trim_end(), &mut keys)?
        }
        Kind::BareKeys => {
            for line in token.text.lines() {
                // A spreadsheet pads the end of a line with empty cells.
                add_items(text, line.trim_matches(is_gap), &mut keys)?;
            }
        }
        _ => {}
    }
    Ok(keys)
}

/// Each item between commas is one key or more: `"up"`, `String::from("up")` or `up up`.
fn add_items(text: &str, items: &str, keys: &mut Vec<Direction>) -> Result<(), ParseError> {
    for item in items.split_terminator([',', ';']) {
        let (is_quoted, count) = (item.contains('"'), keys.len());
        let words = item.split(|c| is_gap(c) || matches!(c, '(' | ')' | '>'));
        for word in words.filter(|word| !word.is_empty()) {
            let is_conversion = || CONVERSIONS.iter().any(|known| word.eq_ignore_ascii_case(known));
            match key(word) {
                Some(key) => keys.push(key),
                None if is_quoted && is_conversion() => {}
                None => return Err(not_a_key(text, word)),
            }
        }
        if keys.len() == count {
            return Err(fault(text, item, "a key between every two separators"));
        }
    }
    Ok(())
}
