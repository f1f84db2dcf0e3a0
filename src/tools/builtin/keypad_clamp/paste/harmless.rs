//! Knows which tokens of a statement leave its values as they are.
//!
//! This is all that is known of programming languages. Whatever it does not list could compute,
//! repeat or reorder something.

use super::statement::{Statement, closer};
use super::token::{Kind, Token};
use crate::tools::paste::labels::Role;

pub const WRITTEN_OUT: &str = "only the keys and the board, written out";

/// These only separate, group or declare. A `::` is in here as two colons.
const PUNCTUATION: &str = "\n,;::=|&!<>.()[]{}";

/// A token with what stands around it.
struct Place<'a> {
    statement: Statement<'a>,
    at: usize,
    /// Those that hold the input or a part of it.
    variables: &'a [&'a str],
}

/// Whether the token at `at` is known to do nothing to the keys and the board.
pub fn leaves_values_unchanged(statement: Statement, at: usize, variables: &[&str]) -> bool {
    let (place, token) = (Place { statement, at, variables }, statement.0[at]);
    match token.kind {
        _ if token.is_any_of(variables) => true,
        // `String[]`, but not `keys[1:]`.
        Kind::Index => place.follows_a_type(),
        // `[w, h]` has no values for them.
        Kind::Label(role) if role.is_side() => place.next().is_none_or(|next| next.text != "]"),
        Kind::UnknownWord => {
            let only_introduces = place.is_prose() || place.is_called_with_both();
            (place.is_before_the_values() && only_introduces) || place.is_parameter()
        }
        Kind::Mark => place.is_harmless_mark(token),
        _ => true,
    }
}

impl Place<'_> {
    fn previous(&self) -> Option<&Token<'_>> {
        self.statement.0[..self.at].last()
    }

    fn next(&self) -> Option<&Token<'_>> {
        self.statement.0.get(self.at + 1)
    }

    fn is_harmless_mark(&self, mark: Token) -> bool {
        let (previous, next) = (self.previous(), self.next());
        match mark.text {
            // A pointer's type, as in `char *keys`, or unpacking, as in `solution(*case)`.
            "*" => {
                self.follows_a_type() || previous.is_none_or(|token| token.is_any_of(&["(", ","]))
            }
            // Bold text, unless it is a power: `3 ** 2`.
            "**" => {
                !(previous.is_some_and(Token::is_value)
                    && next.is_some_and(|token| token.kind == Kind::Number))
            }
            _ if mark.is_operator() => false,
            // `["up"] / [5, 3]`, the arrow `<-` and the tag `</td>`.
            "-" | "/"
                if previous
                    .is_some_and(|token| token.kind == Kind::KeyList || token.text == "<") =>
            {
                true
            }
            text => self.is_before_the_values() || PUNCTUATION.contains(text),
        }
    }

    fn is_before_the_values(&self) -> bool {
        let before = &self.statement.0[..self.at];
        !before.iter().any(|token| token.is_value() || token.is_any_of(self.variables))
    }

    fn follows_a_type(&self) -> bool {
        let is_type =
            |word: &Token| word.kind == Kind::FillerWord && !word.is_any_of(self.variables);
        self.previous().is_some_and(is_type)
    }

    /// Whether another word or a full stop follows, as after `Try` in `Try the keys ["up"]`.
    fn is_prose(&self) -> bool {
        match &self.statement.0[self.at + 1..] {
            [stop, next, ..] if stop.text == "." => !next.is_glued,
            [next, ..] => next.is_word() && !next.is_glued,
            [] => false,
        }
    }

    /// The `s` of `map(|s| s.to_string())`.
    fn is_parameter(&self) -> bool {
        let name = self.statement.0[self.at].text;
        let declares_it =
            |three: &[Token]| [three[0].text, three[1].text, three[2].text] == ["|", name, "|"];
        name.len() == 1 && self.statement.0.windows(3).any(declares_it)
    }

    /// A function of one's own that gets the keys and the board, and whose result is not taken for
    /// the keys: `check(["up"], [5, 3])`, but not `keys = repeat(["up"], [5, 3])`.
    fn is_called_with_both(&self) -> bool {
        let (tokens, at) = (self.statement.0, self.at);
        let is_kept = self.statement.is_arguments()
            || tokens[..at].iter().any(|token| token.is_label(Role::Arguments));
        let Some(close) = closer(tokens, at + 1).filter(|_| !is_kept) else {
            return false;
        };
        let is_keys = |token: &Token| {
            matches!(token.kind, Kind::KeyList | Kind::EmptyList) || token.is_label(Role::Arguments)
        };
        let is_board = |token: &Token| token.kind == Kind::Pair || token.is_label(Role::Size);
        // Each search goes on where the one before has stopped.
        let mut arguments = tokens[at + 1..close].iter();
        arguments.any(is_keys)
            && arguments.any(|token| token.text == ",")
            && arguments.any(is_board)
    }
}
