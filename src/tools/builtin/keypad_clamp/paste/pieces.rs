//! What the items of a list or a run look like, and what stands between them.

use crate::tools::paste::BRACKETS;

pub const QUOTES: [char; 4] = ['"', '\'', '`', '\\'];

/// Quotes only wrap a key or a number, so they count as spaces.
pub fn is_blank(c: char) -> bool {
    c == ' ' || c == '\t' || QUOTES.contains(&c)
}

/// What may stand between two keys or two numbers.
pub fn is_gap(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\n') || is_blank(c)
}

/// Whether a text starts with something meant as a number, though it may be no valid one.
pub fn is_number(text: &str) -> bool {
    text.strip_prefix(['-', '+', '.']).unwrap_or(text).starts_with(|c: char| c.is_ascii_digit())
}

/// The items of `[5, 3]` or `5x3`.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    let items = text.split(|c| c == 'x' || is_gap(c) || BRACKETS.contains(&c));
    items.filter(|number| !number.is_empty())
}
