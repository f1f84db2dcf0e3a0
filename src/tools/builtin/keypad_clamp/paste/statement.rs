//! Cuts tokens into statements, and tells what kind of statement each is.

use super::token::{Kind, Token};
use crate::tools::paste::labels::Role;
use crate::tools::paste::offset_of;

/// No search looks more than this many tokens ahead or back, which keeps the time linear.
const REACH: usize = 300;

/// The tokens of one statement. There is at least one.
#[derive(Clone, Copy)]
pub struct Statement<'a>(pub &'a [Token<'a>]);

pub fn statements<'a>(mut rest: &'a [Token<'a>]) -> Vec<Statement<'a>> {
    let mut statements = Vec::new();
    while !rest.is_empty() {
        let (first, after) = rest.split_at(first_statement_len(rest));
        statements.push(Statement(arguments_of_solution(first).unwrap_or(first)));
        rest = after;
    }
    statements
}

/// A statement ends with its line or at `;`, but not within brackets. After a pair it also ends
/// before a result, as in `[5, 3] → [1, 1]`, and before a remark, as in `[5, 3] this fails`.
fn first_statement_len(tokens: &[Token]) -> usize {
    let (mut len, mut is_after_pair, mut is_assignment) = (0, false, false);
    loop {
        len = closer(tokens, len).unwrap_or(len) + 1;
        let last = tokens[len - 1];
        let Some(next) = tokens.get(len).filter(|_| len <= REACH) else {
            return len;
        };
        let may_end_a_pair = last.kind == Kind::Pair || last.is_any_of(&[")", "]"]);
        is_after_pair = may_end_a_pair || (is_after_pair && last.kind == Kind::Mark);
        is_assignment |= last.text == "=";

        // `.reverse()` or `* 3` on the next line carries the statement on.
        let has_ended = last.is_any_of(&["\n", ";"]) && !next.is_any_of(&[".", "*"]);
        let starts_prose = next.role().is_none() && (next.is_word() || next.is_any_of(&["-", "?"]));
        let starts_remark = starts_prose && !is_assignment && last.text != ".";
        if has_ended || (is_after_pair && (starts_remark || next.follows_the_input())) {
            return len;
        }
    }
}

/// Where the `(` or `[` at `open` closes.
pub fn closer(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    let close = (open..tokens.len()).take(REACH).find(|&at| {
        depth += tokens[at].change_of_depth();
        depth <= 0
    });
    close.filter(|&close| close > open)
}

/// The parentheses of `solution(…)`. What stands around them, such as `print` or an assertion,
/// cannot change the arguments, unless the keys themselves are out there.
fn arguments_of_solution<'a>(tokens: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let is_solution = |name: &str| name.to_lowercase().contains("sol") && name != "console";
    let open = (1..tokens.len())
        .rfind(|&at| tokens[at].text == "(" && is_solution(tokens[at - 1].text))?;
    let close = closer(tokens, open).filter(|&close| close > open + 1)?;
    let mut around = tokens[..open].iter().chain(&tokens[close..]);
    around.all(|token| token.kind != Kind::KeyList).then(|| &tokens[open..=close])
}

impl Statement<'_> {
    /// Its part of `paste`.
    pub fn text(self, paste: &str) -> &str {
        let (first, last) = (self.0[0].text, self.0[self.0.len() - 1].text);
        &paste[offset_of(paste, first)..offset_of(paste, last) + last.len()]
    }

    pub fn has(self, wanted: impl Fn(&Token) -> bool) -> bool {
        self.0.iter().any(wanted)
    }

    pub fn has_label(self, role: Role) -> bool {
        self.has(|token| token.is_label(role))
    }

    pub fn has_equals_sign(self) -> bool {
        self.has(|token| token.text == "=")
    }

    /// Whether it is the arguments of a call, or a tuple.
    pub fn is_arguments(self) -> bool {
        self.0[0].text == "("
    }

    /// As `Output: [1, 1]` and `출처: blog` do.
    pub fn follows_the_input(self) -> bool {
        self.0[0].follows_the_input()
    }

    /// Whether it has words that are no labels, and assigns nothing.
    pub fn is_prose(self) -> bool {
        self.has(|token| matches!(token.kind, Kind::UnknownWord | Kind::FillerWord))
            && !self.has_equals_sign()
    }

    /// Whether it has a call, a method, an index, an assignment or an operator.
    pub fn is_code(self) -> bool {
        let is_applied = |two: &[Token]| {
            let is_method = two[0].text == "." && two[1].is_word();
            two[1].is_glued && (two[1].text.starts_with('(') || is_method)
        };
        self.is_arguments()
            || self.has_equals_sign()
            || self.0.windows(2).any(is_applied)
            || self.has(|token| token.kind == Kind::Index || token.is_operator())
    }

    /// The empty list in `answer = []` is no list of keys.
    pub fn has_list_of_keys(self) -> bool {
        let is_answer = |at: usize| {
            self.0[..at].iter().rev().find_map(Token::role).is_some_and(Role::follows_the_input)
        };
        let is_list = |(at, token): (usize, &Token)| {
            token.kind == Kind::KeyList || (token.kind == Kind::EmptyList && !is_answer(at))
        };
        self.0.iter().enumerate().any(is_list)
    }

    /// A token's role, where `board[0]` names the width and `board[1]` the height.
    pub fn role(self, at: usize) -> Option<Role> {
        match (self.0[..at].last().and_then(Token::role), self.0[at].kind, self.0[at].text) {
            (Some(Role::Size), Kind::Index, "[0]") => Some(Role::Width),
            (Some(Role::Size), Kind::Index, "[1]") => Some(Role::Height),
            _ => self.0[at].role(),
        }
    }

    /// Whether a token names the value after it: `int board[2] =`, `My case:`, `vector<int> b{`.
    pub fn is_naming(self, at: usize) -> bool {
        let (before, from) = self.0.split_at(at);
        let is_sign = |token: &Token| token.is_any_of(&["=", ":"]);
        let Some(len @ 1..) = from.iter().position(|token| token.is_value() || is_sign(token))
        else {
            return false;
        };
        let (name, end) = (&from[..len], from[len]);

        // Within an expression a name is only words, as `board` is in `solution(keys, board=`.
        let begins_expression = |token: &Token| {
            token.is_value()
                || token.is_any_of(&["=", end.text])
                || (token.text == "(" && token.is_glued)
        };
        let is_slice = name[0].kind == Kind::Index && name[0].text.contains("::");
        let is_name = match before.iter().any(begins_expression) {
            true => name.iter().all(Token::is_word),
            false => !name[0].is_operator() && !is_slice,
        };
        let follows_type = before.last().is_some_and(|last| last.text == ">");
        let is_initialised = follows_type && len == 1 && end.text.starts_with('{');
        is_name && (is_sign(&end) || is_initialised)
    }
}
