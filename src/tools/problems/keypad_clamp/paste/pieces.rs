//! Cuts a paste into its innermost lists and the words around them.
//!
//! This is all that is known of programming languages: whatever the language, the two arguments
//! are lists with no list inside, and the rest is names and punctuation.

use super::spelling::resembles_key;
use crate::tools::paste::labels::role;
use crate::tools::paste::offset_of;
use std::iter::from_fn;

const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];
const QUOTES: [char; 4] = ['"', '\'', '`', '\\'];

/// What stands before a `(` that makes a list, in lower case.
const LIST_MAKERS: [&str; 8] =
    ["vec::new", "string>::new", "string>", "<>", ".of", "list", "array", "tuple"];

/// Each piece is a slice of the paste. A list comes with its brackets.
#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Keys(&'a str),
    NoKeys(&'a str),
    Numbers(&'a str),
    /// Words with commas in a list's brackets: a heading, or else a mistyped board.
    Words(&'a str),
    Text(&'a str),
}

pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut at = 0;
    from_fn(move || {
        let (before, rest) = text.split_at(at);
        if let Some(list) = leading_list(rest) {
            at += list.len();
            return Some(classify(before, list));
        }
        let first = rest.chars().next()?.len_utf8();
        let len = rest[first..].find(BRACKETS).map_or(rest.len(), |at| first + at);
        at += len;
        Some(Piece::Text(&rest[..len]))
    })
}

/// Words, numbers and anything else that is not plain punctuation.
pub fn atoms(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| {
        matches!(c, ' ' | '\t' | '\n' | ',' | ';' | '|' | ':' | '=' | '<' | '>' | '&' | '!' | '*')
            || BRACKETS.contains(&c)
            || QUOTES.contains(&c)
    };
    let atoms = text.split(is_separator).flat_map(|atom| {
        let sides = atom.find('x').filter(|at| is_times_sign(text, offset_of(text, atom) + at));
        sides.map_or([atom, ""], |at| [&atom[..at], &atom[at + 1..]])
    });
    atoms.filter(|atom| !atom.is_empty())
}

/// Whether an `x` stands between two numbers, as in `5x3` or `5 x 3`.
fn is_times_sign(text: &str, at: usize) -> bool {
    text[..at].trim_end().ends_with(char::is_numeric) && is_number(text[at + 1..].trim_start())
}

/// Whether an atom is meant as a number, though it may be no valid one.
pub fn is_number(atom: &str) -> bool {
    let unsigned = atom.strip_prefix(['-', '+', '.']).unwrap_or(atom);
    unsigned.starts_with(|c: char| c.is_ascii_digit())
}

/// The list that `text` starts with, if it holds no other. Calls such as `from("up")` are no lists.
fn leading_list(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix(&BRACKETS[..3])?;
    loop {
        rest = &rest[rest.find(BRACKETS)?..];
        if rest.starts_with(&BRACKETS[3..]) {
            return Some(&text[..=offset_of(text, rest)]);
        }
        let argument = rest.strip_prefix('(')?;
        let end = argument.find(|c| c == ',' || BRACKETS.contains(&c))?;
        rest = argument[end..].strip_prefix(')')?;
    }
}

fn classify<'a>(before: &str, list: &'a str) -> Piece<'a> {
    let inside = list[1..list.len() - 1].trim();
    let follows_name = before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
    let follows = |name: &str| {
        let before = before.trim_end_matches(' ').as_bytes();
        before[before.len().saturating_sub(name.len())..].eq_ignore_ascii_case(name.as_bytes())
    };
    let is_literal = match list.as_bytes()[0] {
        b'(' => LIST_MAKERS.into_iter().any(follows) || !(follows_name || before.ends_with('>')),
        // Not the `"{}"` of a format string.
        b'{' => !(follows("\"") || follows("}")),
        _ => !(follows_name || follows("string") || follows("int")),
    };
    let first = atoms(inside).next().unwrap_or("");
    let starts_quoted = inside.starts_with(QUOTES) && !is_number(first) && !inside.contains(':');
    if (is_literal && starts_quoted) || atoms(inside).any(resembles_key) {
        return Piece::Keys(list);
    }
    if (is_literal && inside.is_empty()) || (follows("string") && inside == "0") {
        return Piece::NoKeys(list);
    }
    // `int board[2]`, `tuple[int, int]` and `[i32; 2]` are types.
    let numbers = atoms(inside).filter(|atom| is_number(atom)).count();
    let is_type = list.starts_with('[')
        && (follows_name || (inside.contains(';') && !is_number(first)))
        && (numbers == 0 || (numbers == 1 && !inside.contains(',')));
    let is_label = role(first).is_some_and(|role| !role.is_side());
    if is_type {
        Piece::Text("")
    } else if is_label {
        Piece::Text(list)
    } else if numbers > 0 {
        Piece::Numbers(list)
    } else if !list.starts_with('(') && inside.contains(',') {
        Piece::Words(list)
    } else {
        Piece::Text(list)
    }
}
