//! Tells what a pair of brackets holds: keys, numbers, nothing or an index.

use super::pieces::{QUOTES, is_gap, is_number, numbers};
use super::spelling::resembles_key;
use super::token::Kind;
use crate::tools::paste::labels::words;
use crate::tools::paste::{BRACKETS, CLOSING_BRACKETS, OPENING_BRACKETS, offset_of};

/// What stands before a `()` that makes an empty list, in lower case.
const LIST_MAKERS: [&str; 8] =
    ["vec::new", "string>::new", "string>", "<>", "of", "list", "array", "tuple"];

/// The list that `rest` starts with, or `None` if its contents are to be read token by token.
/// `before` is all the text before it.
pub fn leading_list<'a>(before: &str, rest: &'a str) -> Option<(&'a str, Kind)> {
    let list = flat_brackets(rest)?;
    let inside = list[1..list.len() - 1].trim();
    let is_literal = is_literal(before, list);

    let starts_quoted = inside.starts_with(QUOTES) && !is_number(inside.trim_start_matches(is_gap));
    let has_keys = words(inside).any(resembles_key) || (is_literal && starts_quoted);
    // `{"up": 1}` is a solution's table, but `String::from("up")` is a key.
    let is_mapping = inside.split("::").any(|part| part.contains(':'));
    let is_empty =
        (is_literal && inside.is_empty()) || (ends_with(before, "string") && inside == "0");
    // `board[0]` and `[i32; 2]`, but not `board[5, 3]`.
    let is_index = list.starts_with('[') && (!is_literal || inside.contains(';'));
    let is_numbers = !inside.is_empty() && numbers(inside).all(is_number);

    let kind = if has_keys && !is_mapping {
        Kind::KeyList
    } else if is_empty {
        Kind::EmptyList
    } else if is_numbers && (is_literal || inside.contains(',') || !list.starts_with('[')) {
        kind_of_numbers(list)
    } else if is_index {
        Kind::Index
    } else {
        return None;
    };
    Some((list, kind))
}

pub fn kind_of_numbers(text: &str) -> Kind {
    let has_empty_item = text.split(',').take(2).any(|item| numbers(item).next().is_none());
    match numbers(text).take(3).count() {
        1 if is_number(text) => Kind::Number,
        2 if !has_empty_item => Kind::Pair,
        _ => Kind::OtherNumbers,
    }
}

/// The brackets that `text` starts with, if they hold no others but calls such as `from("up")`.
fn flat_brackets(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix(OPENING_BRACKETS)?;
    loop {
        rest = &rest[rest.find(BRACKETS)?..];
        if rest.starts_with(CLOSING_BRACKETS) {
            return Some(&text[..=offset_of(text, rest)]);
        }
        let argument = rest.strip_prefix('(')?;
        let end = argument.find(|c| c == ',' || BRACKETS.contains(&c))?;
        rest = argument[end..].strip_prefix(')')?;
    }
}

/// Whether brackets make a list, and are not those of a call, an index, a type or a format string.
fn is_literal(before: &str, list: &str) -> bool {
    let follows = |text| ends_with(before, text);
    let follows_name = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
    match list.as_bytes()[0] {
        b'(' if follows("tolist") || follows("toarray") => false,
        b'(' => LIST_MAKERS.into_iter().any(follows) || !(follows_name || before.ends_with('>')),
        b'{' => !(follows("\"") || follows("}")),
        _ => !(follows_name || before.ends_with([']', ')']) || follows("string") || follows("int")),
    }
}

/// In any letter case, and with any spaces after it.
fn ends_with(text: &str, end: &str) -> bool {
    let text = text.trim_end_matches(' ').as_bytes();
    text[text.len().saturating_sub(end.len())..].eq_ignore_ascii_case(end.as_bytes())
}
