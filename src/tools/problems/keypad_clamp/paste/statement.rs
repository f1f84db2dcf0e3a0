//! Cuts tokens into statements, and knows which tokens of one leave its values as they are.
//!
//! This is all that is known of programming languages. Whatever it does not list could compute,
//! repeat or reorder something.

use super::tokens::{Kind, Token};
use crate::tools::paste::labels::Role;

/// Nothing further than so many tokens is looked at, which keeps the time linear.
const REACH: usize = 300;

#[derive(Clone, Copy)]
pub struct Statement<'t, 'a>(pub &'t [Token<'a>]);

/// A statement ends with its line or at `;`, unless brackets are open or `.` or `*` carries it on.
/// After a pair, a result's label starts a new one, and so does a remark on a line that is no code.
pub fn statements<'t, 'a>(mut rest: &'t [Token<'a>]) -> Vec<Statement<'t, 'a>> {
    let mut statements = Vec::new();
    while !rest.is_empty() {
        let (mut len, mut after_pair, mut has_sign) = (0, false, false);
        loop {
            let last = rest[closer(rest, len).unwrap_or(len)];
            len = closer(rest, len).unwrap_or(len) + 1;
            after_pair = last.kind == Kind::Pair
                || [")", "]"].contains(&last.text)
                || (after_pair && last.kind == Kind::Mark);
            has_sign |= last.text == "=";
            let Some(next) = rest.get(len) else { break };
            let is_remark = !has_sign
                && last.text != "."
                && next.role().is_none()
                && (next.is_word() || ["-", "?"].contains(&next.text));
            let has_ended = ["\n", ";"].contains(&last.text) && ![".", "*"].contains(&next.text);
            if has_ended
                || len > REACH
                || (after_pair && (is_remark || next.role() >= Some(Role::Output)))
            {
                break;
            }
        }
        statements.push(Statement(call_of_solution(&rest[..len]).unwrap_or(&rest[..len])));
        rest = &rest[len..];
    }
    statements
}

/// Where the `(` or `[` at `open` closes.
fn closer(tokens: &[Token], open: usize) -> Option<usize> {
    let change = |at: usize| {
        i32::from(["(", "["].contains(&tokens[at].text))
            - i32::from([")", "]"].contains(&tokens[at].text))
    };
    let mut depths = (open..tokens.len()).take(REACH).scan(0, |depth, at| {
        *depth += change(at);
        Some(*depth)
    });
    depths.position(|depth| depth <= 0).map(|len| open + len).filter(|&close| close > open)
}

/// What stands around the solution's arguments, such as `print` or an assertion, cannot change them.
fn call_of_solution<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let is_solution = |name: &str| name.to_lowercase().contains("sol") && name != "console";
    let open = (1..tokens.len())
        .rfind(|&at| tokens[at].text == "(" && is_solution(tokens[at - 1].text))?;
    let close = closer(tokens, open).filter(|&close| close > open + 1)?;
    let mut around = tokens[..open].iter().chain(&tokens[close..]);
    around.all(|token| token.kind != Kind::KeyList).then(|| &tokens[open..=close])
}

impl Statement<'_, '_> {
    pub fn has(self, wanted: impl Fn(&Token) -> bool) -> bool {
        self.0.iter().any(wanted)
    }

    pub fn is_output(self) -> bool {
        self.0[0].role() >= Some(Role::Output)
    }

    pub fn is_prose(self) -> bool {
        self.has(|token| matches!(token.kind, Kind::UnknownWord | Kind::HarmlessWord))
            && !self.has(|token| token.text == "=")
    }

    pub fn is_code(self) -> bool {
        let is_applied = |two: &[Token]| {
            two[1].is_glued
                && (two[1].text.starts_with('(') || (two[0].text == "." && two[1].is_word()))
        };
        self.0[0].text == "("
            || self.0.windows(2).any(is_applied)
            || self
                .has(|token| token.kind == Kind::Index || token.text == "=" || token.is_operator())
    }

    /// An empty list under an output's label is an answer.
    pub fn has_list_of_keys(self) -> bool {
        let label = |at: usize| self.0[..at].iter().rev().find_map(Token::role);
        (0..self.0.len()).any(|at| {
            self.0[at].kind == Kind::KeyList
                || (self.0[at].kind == Kind::EmptyList && label(at) < Some(Role::Output))
        })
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
        let is_sign = |token: &Token| ["=", ":"].contains(&token.text);
        let Some(end @ 1..) = from.iter().position(|token| token.is_value() || is_sign(token))
        else {
            return false;
        };
        // Once an expression has begun, a name is just the words before its sign.
        let begins = |token: &Token| {
            token.is_value()
                || ["=", from[end].text].contains(&token.text)
                || (token.text == "(" && token.is_glued)
        };
        let is_name = if before.iter().any(begins) {
            from[..end].iter().all(Token::is_word)
        } else {
            !(from[0].is_operator() || (from[0].kind == Kind::Index && from[0].text.contains("::")))
        };
        let is_initialised = end == 1
            && before.last().is_some_and(|last| last.text == ">")
            && from[1].text.starts_with('{');
        is_name && (is_sign(&from[end]) || is_initialised)
    }

    /// Whether a token is known to change nothing. `names` hold the input or a part of it.
    pub fn is_harmless(self, at: usize, names: &[&str]) -> bool {
        let (before, token, after) = (&self.0[..at], self.0[at], &self.0[at + 1..]);
        let (previous, next) = (before.last(), after.first());
        let is_leading =
            !before.iter().any(|token| token.is_value() || names.contains(&token.text));
        let follows_type = previous
            .is_some_and(|word| word.kind == Kind::HarmlessWord && !names.contains(&word.text));
        let is_parameter = || {
            self.0.windows(3).any(|bars| {
                bars[0].text == "|" && bars[1].text == token.text && bars[2].text == "|"
            })
        };
        match (token.kind, token.text) {
            (_, name) if names.contains(&name) => true,
            (Kind::Index, _) => follows_type,
            // `[w, h]` with no values for them.
            (Kind::Label(role), _) if role.is_side() => next.is_none_or(|next| next.text != "]"),
            (Kind::UnknownWord, word) => {
                let is_prose = match after {
                    [stop, next, ..] if stop.text == "." => !next.is_glued,
                    _ => next.is_some_and(|next| next.is_word() && !next.is_glued),
                };
                (is_leading && (is_prose || self.is_called_with_both(at)))
                    || (word.len() == 1 && is_parameter())
            }
            (Kind::Mark, "*") => {
                follows_type || previous.is_none_or(|previous| ["(", ","].contains(&previous.text))
            }
            (Kind::Mark, "**") => {
                previous.is_none_or(|previous| !previous.is_value())
                    || next.is_none_or(|next| next.kind != Kind::Number)
            }
            (Kind::Mark, _) if token.is_operator() => false,
            (Kind::Mark, "-" | "/")
                if previous.is_some_and(|previous| {
                    previous.kind == Kind::KeyList || previous.text == "<"
                }) =>
            {
                true
            }
            (Kind::Mark, mark) => is_leading || "\n,;::=|&!<>.()[]{}".contains(mark),
            _ => true,
        }
    }

    /// A function of one's own that gets the keys and the board, and whose result nothing keeps.
    fn is_called_with_both(self, at: usize) -> bool {
        let is_kept = self.0[0].text == "("
            || self.0[..at].iter().any(|token| token.role() == Some(Role::Arguments));
        let Some(close) = closer(self.0, at + 1).filter(|_| !is_kept) else {
            return false;
        };
        let mut arguments = self.0[at + 1..close].iter();
        arguments.any(|token| {
            matches!(token.kind, Kind::KeyList | Kind::EmptyList | Kind::Label(Role::Arguments))
        }) && arguments.any(|token| token.text == ",")
            && arguments.any(|token| matches!(token.kind, Kind::Pair | Kind::Label(Role::Size)))
    }
}
