//! Cuts a paste into tokens. A list of keys is one token, and so are numbers that stand together.

use super::keys::{key, resembles_key};
use crate::input::ParseError;
use crate::tools::paste::labels::{Role, is_harmless, role, words};
use crate::tools::paste::{BRACKETS, fault, offset_of};

/// Far more than any example has around it. It bounds the memory that junk can take.
const MAX_TOKENS: usize = 100_000;
const QUOTES: [char; 4] = ['"', '\'', '`', '\\'];
/// What stands before a `()` that makes an empty list, in lower case.
const LIST_MAKERS: [&str; 8] =
    ["vec::new", "string>::new", "string>", "<>", "of", "list", "array", "tuple"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    KeyList,
    EmptyList,
    BareKeys,
    /// One number with no brackets.
    Number,
    Pair,
    OtherNumbers,
    /// The brackets in `board[0]`, `String[]` and `[i32; 2]`.
    Index,
    Label(Role),
    HarmlessWord,
    MisspeltKey,
    UnknownWord,
    /// Punctuation, a line end, or the number of a case.
    Mark,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A slice of the paste.
    pub text: &'a str,
    pub kind: Kind,
    /// Whether no space comes before it.
    pub is_glued: bool,
}

impl Token<'_> {
    pub fn is_value(&self) -> bool {
        use Kind::*;
        matches!(self.kind, KeyList | EmptyList | BareKeys | Number | Pair | OtherNumbers)
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic) && self.kind != Kind::BareKeys
    }

    pub fn is_operator(&self) -> bool {
        self.kind == Kind::Mark
            && ("+*%^~".contains(self.text) || (self.text.len() == 2 && self.text.ends_with('=')))
    }

    pub fn role(&self) -> Option<Role> {
        if let Kind::Label(role) = self.kind { Some(role) } else { None }
    }
}

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, ParseError> {
    let (mut tokens, mut end) = (Vec::<Token>::new(), 0);
    while let Some(gap) = text[end..].find(|c| !is_blank(c)) {
        let (before, rest) = text.split_at(end + gap);
        let (piece, mut kind) = first_token(before, rest);
        if tokens.len() == MAX_TOKENS {
            return Err(fault(text, piece, "the keys and the board").hint("too much else is here"));
        }
        // `Example 1` and `array<int, 2>`.
        let is_numbered =
            matches!(tokens.last().and_then(Token::role), Some(Role::Example | Role::Arguments));
        if kind == Kind::Number
            && (is_numbered
                || (before.ends_with([',', ' ']) && rest[piece.len()..].starts_with("> ")))
        {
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
    let word = &rest[..rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len())];
    if let Some(list) = leading_list(rest).and_then(|list| Some((list, classify(before, list)?))) {
        list
    } else if is_number(rest) && before.trim_end_matches(' ').ends_with('#') {
        (&rest[..word.len().max(1)], Kind::Mark)
    } else if is_number(rest) {
        let run = run(
            rest,
            is_number,
            |c| c == 'x' || (is_gap(c) && c != '\n'),
            |c| c != 'x' && (c.is_ascii_alphanumeric() || "_.+-".contains(c)),
        );
        (run, kind_of_numbers(run))
    } else if key(word).is_some() {
        (
            run(
                rest,
                |word| key(word).is_some(),
                |c| c == '>' || is_gap(c),
                |c| c.is_alphanumeric() || c == '_',
            ),
            Kind::BareKeys,
        )
    } else if word.is_empty() {
        let is_double = ["::", "**"].iter().any(|mark| rest.starts_with(mark))
            || matches!(rest.as_bytes(), [sign, b'=', ..] if b"=+-*/%^|&".contains(sign));
        let mark =
            &rest[..if is_double { 2 } else { rest.chars().next().map_or(0, char::len_utf8) }];
        (mark, if ["→", "=="].contains(&mark) { Kind::Label(Role::Output) } else { Kind::Mark })
    } else if rest.starts_with("f\"") {
        (word, Kind::HarmlessWord)
    } else if resembles_key(word) {
        (word, Kind::MisspeltKey)
    } else {
        (
            word,
            role(word).map_or(
                if is_harmless(word) { Kind::HarmlessWord } else { Kind::UnknownWord },
                Kind::Label,
            ),
        )
    }
}

/// Quotes only wrap a key or a number, so they count as spaces.
fn is_blank(c: char) -> bool {
    c == ' ' || c == '\t' || QUOTES.contains(&c)
}

/// What may stand between two keys or two numbers.
pub fn is_gap(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\n') || is_blank(c)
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

/// Whether a text starts with something meant as a number, though it may be no valid one.
fn is_number(text: &str) -> bool {
    text.strip_prefix(['-', '+', '.']).unwrap_or(text).starts_with(|c: char| c.is_ascii_digit())
}

pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| c == 'x' || is_gap(c) || BRACKETS.contains(&c))
        .filter(|number| !number.is_empty())
}

fn kind_of_numbers(text: &str) -> Kind {
    let has_empty_item = text.split(',').take(2).any(|item| numbers(item).next().is_none());
    match numbers(text).take(3).count() {
        1 if is_number(text) => Kind::Number,
        2 if !has_empty_item => Kind::Pair,
        _ => Kind::OtherNumbers,
    }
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

/// `None` for brackets whose contents are to be read token by token.
fn classify(before: &str, list: &str) -> Option<Kind> {
    let inside = list[1..list.len() - 1].trim();
    let follows_name = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let follows = |name: &str| {
        let before = before.trim_end_matches(' ').as_bytes();
        before[before.len().saturating_sub(name.len())..].eq_ignore_ascii_case(name.as_bytes())
    };
    let is_literal = match list.as_bytes()[0] {
        b'(' if ["tolist", "toarray"].into_iter().any(follows) => false,
        b'(' => LIST_MAKERS.into_iter().any(follows) || !(follows_name || before.ends_with('>')),
        // Not the `"{}"` of a format string.
        b'{' => !(follows("\"") || follows("}")),
        _ => !(follows_name || before.ends_with([']', ')']) || follows("string") || follows("int")),
    };
    let starts_quoted = inside.starts_with(QUOTES) && !is_number(inside.trim_start_matches(is_gap));
    let is_numbers = !inside.is_empty() && numbers(inside).all(is_number);
    let is_mapping = inside.split("::").any(|part| part.contains(':'));
    if (words(inside).any(resembles_key) || (is_literal && starts_quoted)) && !is_mapping {
        Some(Kind::KeyList)
    } else if (is_literal && inside.is_empty()) || (follows("string") && inside == "0") {
        Some(Kind::EmptyList)
    } else if is_numbers && (is_literal || inside.contains(',') || !list.starts_with('[')) {
        Some(kind_of_numbers(list))
    } else {
        (list.starts_with('[') && (!is_literal || inside.contains(';'))).then_some(Kind::Index)
    }
}
