//! Finds the keys and the board in a paste.
//!
//! The keys are the one list of keys, or else the one run of bare keys. A statement that holds the
//! input, lies within it or works on its names may have only harmless tokens. The rest is prose.

mod board;
mod keys;
mod statement;
mod tokens;

use crate::direction::Direction;
use crate::input::ParseError;
use crate::problems::keypad_clamp::{Keypad, parse};
use crate::tools::paste::labels::{Role, is_harmless, words};
use crate::tools::paste::{Pasted, fault, line_of, offset_of};
use crate::tools::text::counted;
use board::{BOARD, BoardFinder};
use keys::{keys_in, not_a_key, resembles_key};
use statement::{Statement, statements};
use tokens::{Kind, Token, tokens};

impl Pasted for Keypad {
    fn parse(text: &[u8]) -> Result<Self, ParseError> {
        parse(text)
    }

    fn from_paste(text: &str) -> Result<Self, ParseError> {
        let tokens = tokens(text)?;
        let statements = statements(&tokens);
        let is_bare = !statements.iter().any(|statement| statement.has_list_of_keys());
        let mut reader = Reader { text, is_bare, ..Reader::default() };
        statements.into_iter().try_for_each(|statement| reader.statement(statement))?;
        reader.finish()
    }

    /// A solution's own code names the keys one by one, and may have an empty list or a pair.
    fn has_data(text: &str) -> bool {
        let is_program =
            ["solution", "return"].iter().all(|&sign| words(text).any(|word| word == sign));
        let is_data = |token: &Token| match token.kind {
            Kind::KeyList if is_program => {
                let is_literal = !token.text.starts_with('(') || token.text.contains(',');
                is_literal
                    && words(token.text).find(|word| !is_harmless(word)).is_some_and(resembles_key)
            }
            Kind::KeyList | Kind::EmptyList | Kind::BareKeys | Kind::MisspeltKey | Kind::Pair => {
                !is_program
            }
            _ => false,
        };
        tokens(text).map_or(true, |tokens| tokens.iter().any(is_data))
    }

    fn summary(&self) -> String {
        let keys = counted(self.keys.len(), "key");
        format!("{keys}, and a board {} wide and {} high", self.width, self.height)
    }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    /// Where the keys have no brackets, any word but a label could be a misspelt one.
    is_bare: bool,
    keys: Option<Vec<Direction>>,
    board: BoardFinder<'a>,
    /// The variables that hold the input or a part of it.
    names: Vec<&'a str>,
    /// It may be an answer, if the real keys could be among words that were skipped.
    doubtful_empty_list: Option<&'a str>,
    has_unread_words: bool,
    in_explanation: bool,
}

impl<'a> Reader<'a> {
    /// Whether a statement is a part of the input, and not prose around it.
    fn is_inside(&self, statement: Statement) -> bool {
        let is_output = statement.is_output();
        let is_label = |token: &Token| {
            !is_output && (Some(Role::Size)..=Some(Role::Arguments)).contains(&token.role())
        };
        let works_on_names = statement.is_code()
            && statement.has(|token| self.names.contains(&token.text) || is_label(token));
        let may_be_board = |token: &Token| {
            token.kind == Kind::Pair && (!statement.is_prose() || token.text.ends_with([']', '}']))
        };
        match (self.keys.is_some(), self.board.sides().is_some()) {
            (true, true) => {
                (works_on_names && !self.in_explanation)
                    || (self.is_bare && !self.board.in_output && !is_output)
            }
            (true, false) => true,
            (false, has_board) => {
                self.is_bare
                    || statement.has_list_of_keys()
                    || statement.has(may_be_board)
                    || (has_board && works_on_names)
            }
        }
    }

    fn statement(&mut self, statement: Statement<'_, 'a>) -> Result<(), ParseError> {
        self.in_explanation |=
            self.board.is_complete() && statement.has(|token| token.role() == Some(Role::Prose));
        let (is_inside, is_prose) = (self.is_inside(statement), statement.is_prose());
        for (at, &token) in statement.0.iter().enumerate() {
            let is_naming = !self.is_bare && statement.is_naming(at);
            let is_free = is_naming || !is_inside;
            // Elsewhere a key outside the list would be a lost one.
            let may_speak_of_keys = is_free
                && at > 0
                && match self.keys {
                    None => is_prose,
                    Some(_) => {
                        self.in_explanation
                            || (self.board.in_output && (is_prose || statement.is_output()))
                    }
                };
            self.has_unread_words |= token.kind == Kind::UnknownWord
                && !is_naming
                && !is_inside
                && !self.board.in_output;
            match token.kind {
                Kind::BareKeys | Kind::MisspeltKey if may_speak_of_keys => {}
                Kind::MisspeltKey => return Err(not_a_key(self.text, token.text)),
                Kind::UnknownWord | Kind::HarmlessWord if self.is_bare && is_inside => {
                    return Err(not_a_key(self.text, token.text));
                }
                _ if !is_free && !statement.is_harmless(at, &self.names) => {
                    return Err(fault(
                        self.text,
                        token.text,
                        "only the keys and the board, written out",
                    ));
                }
                Kind::KeyList | Kind::BareKeys | Kind::EmptyList => self.see_keys(statement, at)?,
                Kind::Number | Kind::Pair | Kind::OtherNumbers => {
                    self.see_numbers(statement, at, is_inside)?
                }
                Kind::Mark if token.text == "\n" => self.board.see_line_end(is_prose),
                _ if is_inside && is_naming => self.see_name(token, statement.0[at + 1]),
                _ => {}
            }
            statement
                .role(at)
                .map_or(Ok(()), |role| self.board.see_label(self.text, token.text, role))?;
        }
        Ok(())
    }

    /// Of the words of a declaration, the variable is the last before each comma or sign.
    fn see_name(&mut self, token: Token<'a>, next: Token) {
        let is_last =
            token.is_word() && !next.is_word() && !["<", ">", "::", "*", "&"].contains(&next.text);
        let is_type = token.kind == Kind::HarmlessWord && next.text != "=";
        if is_last && !is_type && token.role() < Some(Role::Output) && self.names.len() < 100 {
            self.board.strange_names += usize::from(token.role().is_none());
            self.names.push(token.text);
        }
    }

    fn see_keys(&mut self, statement: Statement<'_, 'a>, at: usize) -> Result<(), ParseError> {
        let (token, is_complete) = (statement.0[at], self.board.is_complete());
        let (is_named, label) = (self.board.strange_names > 0, self.board.see_value());
        if token.kind == Kind::EmptyList && label != Some(Role::Arguments) {
            let is_last = !statement.0[at + 1..].iter().any(Token::is_value);
            if label >= Some(Role::Output)
                || (is_complete && is_last && !statement.has(|token| token.text == "="))
            {
                return Ok(());
            }
            self.doubtful_empty_list =
                Some(token.text).filter(|_| is_named || self.board.sides().is_some());
        }
        self.board.width.map_or(Ok(()), |number| Err(not_a_key(self.text, number)))?;
        if self.keys.is_some() || (token.kind == Kind::BareKeys && !self.is_bare) {
            let error = fault(self.text, token.text, "all keys in one list");
            return Err(if is_complete { error.hint("is this a second case?") } else { error });
        }
        (self.keys, self.board.has_keys) = (Some(keys_in(self.text, token)?), true);
        Ok(())
    }

    fn see_numbers(
        &mut self,
        statement: Statement<'_, 'a>,
        at: usize,
        is_inside: bool,
    ) -> Result<(), ParseError> {
        let token = statement.0[at];
        // Above the keys, numbers are a heading's unless they look or are spoken of like a board.
        let is_announced =
            self.board.labels.last().is_some_and(|&role| role == Role::Size || role.is_side());
        let is_like_a_board = token.kind == Kind::Pair
            && (is_inside
                || token.text.contains('x')
                || statement.has(|token| token.role() == Some(Role::Size)));
        let value = statement.0[..at].iter().rfind(|token| token.is_value());
        let follows_board = is_inside && value.is_some_and(|value| value.kind == Kind::Pair);
        if self.keys.is_none()
            && !(self.is_bare || is_announced || is_like_a_board || follows_board)
        {
            return Ok(());
        }
        // A pair that is handed over with the keys' name is a board, even if there is one already.
        if statement.0[0].text == "("
            && value.is_none()
            && statement.has(|token| self.names.contains(&token.text))
        {
            self.board.labels.push(Role::Size);
        }
        let gap = value.map_or("", |value| {
            &self.text[offset_of(self.text, value.text) + value.text.len()
                ..offset_of(self.text, token.text)]
        });
        self.board.see_numbers(
            self.text,
            token,
            gap.matches([',', '|', '\t']).count() > 1 || gap.trim() == "is",
        )
    }

    fn finish(self) -> Result<Keypad, ParseError> {
        if let Some(list) = self.doubtful_empty_list.filter(|_| self.has_unread_words) {
            return Err(fault(self.text, list, "a list of keys")
                .hint("if there are none, write `keyinput = []`"));
        }
        let last_line = 1 + self.text.trim_end().matches('\n').count();
        let missing = |what| ParseError::new(last_line, what, "the end of the input");
        let keys = self.keys.ok_or_else(|| missing("a list of keys, or `[]` for none"))?;
        let sides = self.board.sides().ok_or_else(|| missing(BOARD))?;
        // The parser checks the sides, each on the line where it was found.
        let [first, second] = sides.map(|side| line_of(self.text, side));
        let [width, height] = sides.map(|side| side.strip_suffix("i32").unwrap_or(side));
        let (above, between) = ("\n".repeat(first - 1), "\n".repeat(second - first));
        let board = parse(format!("[]{above}[{width},{between}{height}]"))?;
        let presses = |wanted| keys.iter().filter(|&&key| key == wanted).count();
        if self.board.is_doubtful
            && presses(Direction::East) >= board.width
            && presses(Direction::North) >= board.height
        {
            let hint = "this could be a result: write `board =` before the board";
            return Err(fault(self.text, sides[0], BOARD).hint(hint));
        }
        Ok(Keypad { keys, ..board })
    }
}
