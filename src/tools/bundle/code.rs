//! A program's tokens, with the little of Rust's grammar that a bundle needs: where an item or a
//! path starts and ends.

use crate::tools::tokens::{Kind, Syntax, Token, tokens};
use std::ops::Range;

/// Words that can stand before a path's leading `::`, as in `use ::std::io`.
const KEYWORDS: [&str; 14] = [
    "use", "as", "for", "impl", "in", "if", "let", "match", "mut", "const", "return", "while",
    "break", "where",
];

/// A program's tokens. Every method takes an index into them.
pub struct Code<'a> {
    pub tokens: Vec<Token<'a>>,
    /// For each token, the `{` of the innermost braces around it, if there are any.
    braces: Vec<Option<usize>>,
}

impl<'a> Code<'a> {
    pub fn new(code: &'a str) -> Self {
        let tokens = tokens(code, Syntax::Rust);
        let (mut open, mut braces) = (Vec::new(), Vec::new());
        for (at, token) in tokens.iter().enumerate() {
            braces.push(open.last().copied());
            match token.text {
                "{" => open.push(at),
                "}" => drop(open.pop()),
                _ => {}
            }
        }
        Code { tokens, braces }
    }

    /// The text of a token, or `""` past the last one.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// The token that stands `distance` before this one. Empty before the start.
    pub fn before(&self, at: usize, distance: usize) -> &'a str {
        self.text(at.wrapping_sub(distance))
    }

    /// Where `word` stands.
    pub fn find(&self, word: &str) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |&at| self.text(at) == word)
    }

    /// The first of the attributes and the `pub` that stand before an item's keyword.
    pub fn start_of_item(&self, keyword: usize) -> usize {
        let mut start = keyword;
        loop {
            let opener = self.opener_of(start.wrapping_sub(1)).unwrap_or(start);
            match (self.before(opener, 1), self.text(opener)) {
                ("pub", _) | ("#", "[") => start = opener - 1,
                _ => return start,
            }
        }
    }

    /// Just after the item or the statement that starts here.
    pub fn end_of_item(&self, start: usize) -> usize {
        // It goes on past the `}` in `use a::{b};`, `if c {} else {}` and `const D: E = E {}.f();`.
        let starts_another = |at: usize| {
            let is_word = self.tokens.get(at).is_some_and(|token| token.kind == Kind::Word);
            self.text(at) == "#" || (is_word && !["else", "as"].contains(&self.text(at)))
        };
        self.end_where(start, |at| {
            self.text(at) == ";" || (self.text(at) == "}" && starts_another(at + 1))
        })
    }

    /// The word that follows the attributes and the `pub` of the item that starts here.
    pub fn keyword_of_item(&self, mut at: usize) -> usize {
        loop {
            at = match (self.text(at), self.text(at + 1)) {
                ("#", "[") | ("pub", "(") => self.end_of_brackets_around(at + 2) + 1,
                ("pub", _) => at + 1,
                _ => return at,
            };
        }
    }

    /// Just after the comma that ends this entry of a list, or else at the list's closing bracket.
    pub fn end_of_list_entry(&self, start: usize) -> usize {
        self.end_where(start, |at| self.text(at) == ",")
    }

    /// The bytes from the first of these tokens to the last. There must be one.
    pub fn bytes_of(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end()
    }

    /// Whether a token stands in a module itself, and not in a function or a macro.
    pub fn is_in_a_module_itself(&self, at: usize) -> bool {
        let mut outwards = std::iter::successors(self.braces[at], |&brace| self.braces[brace]);
        outwards.all(|brace| self.before(brace, 2) == "mod")
    }

    /// The bracket that closes those around a token, or else the end of the code.
    pub fn end_of_brackets_around(&self, at: usize) -> usize {
        self.end_where(at, |_| false)
    }

    /// Just after the first token from `start` on that `is_last`, not counting those in brackets.
    fn end_where(&self, start: usize, is_last: impl Fn(usize) -> bool) -> usize {
        let mut depth = 0;
        for at in start..self.tokens.len() {
            match self.text(at) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth == 0 => return at,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            if depth == 0 && is_last(at) {
                return at + 1;
            }
        }
        self.tokens.len()
    }

    /// The `(` or `[` that this token closes, if it closes one.
    fn opener_of(&self, closer: usize) -> Option<usize> {
        let mut depth = 0;
        let is_closer = [")", "]"].contains(&self.text(closer));
        (0..=closer).rev().take_while(|_| is_closer).find(|&at| {
            depth += i32::from([")", "]"].contains(&self.text(at)));
            depth -= i32::from(["(", "["].contains(&self.text(at)));
            depth == 0
        })
    }

    /// The `{` of the module that a token is in, or `None` in the root module.
    pub fn module_of(&self, at: usize) -> Option<usize> {
        let mut outwards = std::iter::successors(self.braces[at], |&brace| self.braces[brace]);
        outwards.find(|&brace| self.before(brace, 2) == "mod")
    }

    /// Whether a name is the first of its path, as `a` is in `::a::b` but `b` is not in `a::{b}`.
    pub fn starts_path(&self, at: usize) -> bool {
        if self.before(at, 1) == "::" {
            let earlier = at.checked_sub(2).map(|earlier| self.tokens[earlier]);
            return earlier
                .is_none_or(|token| token.kind != Kind::Word || KEYWORDS.contains(&token.text));
        }
        self.braces[at].is_none_or(|brace| self.before(brace, 1) != "::")
    }

    /// Whether a name is a whole import, as `a` is in `use a;`, `use {a, b};` and `use a as b;`.
    pub fn is_imported_whole(&self, at: usize) -> bool {
        let first = if self.before(at, 1) == "::" { at - 1 } else { at };
        let is_in_list = self.braces[at].is_some_and(|brace| self.before(brace, 1) == "use");
        let is_listed = is_in_list && self.before(first, 1) != "as";
        self.text(at + 1) != "::" && (is_listed || self.before(first, 1) == "use")
    }

    /// What a path takes from a name: `b` in `a::b::c`, and `b` and `*` in `a::{b::c, *}`.
    pub fn items_after(&self, at: usize) -> Vec<usize> {
        let list = at + 2;
        match (self.text(at + 1), self.text(list)) {
            ("::", "{") => self.entries_of(list),
            ("::", next) if !next.is_empty() => vec![list],
            _ => Vec::new(),
        }
    }

    /// The first token of each entry. A list that is itself an entry counts by its own entries.
    fn entries_of(&self, list: usize) -> Vec<usize> {
        let (mut entries, mut lists) = (Vec::new(), vec![list]);
        for at in list + 1..self.tokens.len() {
            let is_in_a_list = self.braces[at].is_some_and(|brace| lists.contains(&brace));
            let starts_entry = is_in_a_list && ["{", ","].contains(&self.before(at, 1));
            match self.text(at) {
                "}" if self.braces[at] == Some(list) => break,
                "}" => {}
                "{" if starts_entry => lists.push(at),
                _ if starts_entry => entries.push(at),
                _ => {}
            }
        }
        entries
    }
}
