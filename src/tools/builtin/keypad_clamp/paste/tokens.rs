//! Cuts a paste into tokens.

use super::lists::{kind_of_numbers, leading_list};
use super::pieces::{is_blank, is_gap, is_number};
use super::spelling::{key, resembles_key};
use super::token::{Kind, Token};
use crate::parse_error::ParseError;
use crate::tools::paste::labels::{Role, is_filler_word, role};
use crate::tools::paste::{fault, offset_of};

/// Far more than any example has around it. It bounds the memory that junk can take.
const MAX_TOKENS: usize = 100_000;

/// Several line ends in a row are one token.
pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, ParseError> {
    let (mut tokens, mut end) = (Vec::<Token>::new(), 0);
    while let Some(gap) = text[end..].find(|c| !is_blank(c)) {
        let (before, rest) = text.split_at(end + gap);
        let (piece, mut kind) = first_token(before, rest);
        if tokens.len() == MAX_TOKENS {
            return Err(fault(text, piece, "the keys and the board").hint("too much else is here"));
        }
        // The numbers in `Example 1` and `array<int, 2> board` are no values.
        let numbers_a_case =
            matches!(tokens.last().and_then(Token::role), Some(Role::Example | Role::Arguments));
        let ends_a_type = before.ends_with([',', ' ']) && rest[piece.len()..].starts_with("> ");
        if kind == Kind::Number && (numbers_a_case || ends_a_type) {
            kind = Kind::Mark;
        }
        if piece != "\n" || tokens.last().is_some_and(|last| last.text != "\n") {
            tokens.push(Token { text: piece, kind, is_glued: gap == 0 });
        }
        end += gap + piece.len();
    }
    Ok(tokens)
}

fn first_token<'a>(before: &str, rest: &'a str) -> (&'a str, Kind) {
    let word = &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())];
    if let Some(list) = leading_list(before, rest) {
        list
    } else if is_number(rest) && before.trim_end_matches(' ').ends_with('#') {
        (&rest[..word.len().max(1)], Kind::Mark)
    } else if is_number(rest) {
        let numbers = run_of_numbers(rest);
        (numbers, kind_of_numbers(numbers))
    } else if key(word).is_some() {
        (run_of_keys(rest), Kind::BareKeys)
    } else if word.is_empty() {
        leading_mark(rest)
    } else if rest.starts_with("f\"") {
        (word, Kind::FillerWord)
    } else {
        (word, kind_of_word(word))
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn kind_of_word(word: &str) -> Kind {
    match role(word) {
        _ if resembles_key(word) => Kind::MisspeltKey,
        Some(role) => Kind::Label(role),
        None if is_filler_word(word) => Kind::FillerWord,
        None => Kind::UnknownWord,
    }
}

/// An arrow and `==` lead to the answer, so they are labels.
fn leading_mark(text: &str) -> (&str, Kind) {
    let is_double = text.starts_with("::")
        || text.starts_with("**")
        || matches!(text.as_bytes(), [sign, b'=', ..] if b"=+-*/%^|&".contains(sign));
    let mark = &text[..if is_double { 2 } else { text.chars().next().map_or(0, char::len_utf8) }];
    (mark, if mark == "→" || mark == "==" { Kind::Label(Role::Output) } else { Kind::Mark })
}

/// `5 3` or `5x3`, within one line. A faulty number, such as `5.0`, stays whole for the parser.
fn run_of_numbers(text: &str) -> &str {
    let is_between = |c| c == 'x' || (is_gap(c) && c != '\n');
    let is_within = |c: char| c != 'x' && (c.is_ascii_alphanumeric() || "_.+-".contains(c));
    run(text, is_number, is_between, is_within)
}

/// `up, up > left`, over any number of lines.
fn run_of_keys(text: &str) -> &str {
    run(text, |word| key(word).is_some(), |c| c == '>' || is_gap(c), is_in_word)
}

/// The items that `text` starts with, and the gaps between them.
fn run(
    text: &str,
    is_item: impl Fn(&str) -> bool,
    is_gap: impl Fn(char) -> bool,
    is_in_item: impl Fn(char) -> bool,
) -> &str {
    let mut len = 0;
    loop {
        let rest = text[len..].trim_start_matches(&is_gap);
        let item =
            rest[..rest.find(|c| !is_in_item(c)).unwrap_or(rest.len())].trim_end_matches('.');
        if !is_item(item) {
            return &text[..len];
        }
        len = offset_of(text, item) + item.len();
    }
}
