//! Finds the keys and the board, and notes where each token stands in relation to them.
//!
//! The keys are the one list of keys, or else the one run of bare keys. Words are not judged here:
//! that is left to [`check`](super::check()).

use super::board::{Board, Meaning, Numbers};
use super::keys::keys_in;
use super::preamble::Preamble;
use super::spelling::not_a_key;
use super::statement::Statement;
use super::token::{Kind, Token};
use crate::direction::Direction;
use crate::parse_error::ParseError;
use crate::tools::paste::labels::Role;
use crate::tools::paste::prose::is_sentence;
use crate::tools::paste::{fault, offset_of};
use std::mem::take;

const MAX_VARIABLES: usize = 100;

#[derive(Default)]
pub struct Found<'a> {
    pub keys: Option<Keys<'a>>,
    pub board: Board<'a>,
    /// The names that hold the input or a part of it, in the order in which they came.
    pub variables: Vec<&'a str>,
    /// Every token that was read, but the keys that prose only talks of.
    pub sightings: Vec<Sighting<'a>>,
    /// Indexes into `sightings`, of the numbers that stand before the keys in one of the input's
    /// statements and are not the board, as the 5 in `keys = 5["up"]`.
    pub skipped_numbers: Vec<usize>,
    /// The error that ended the search early, if one did. It was met at the last sighting.
    pub fault: Option<ParseError>,
}

pub struct Keys<'a> {
    pub list: Vec<Direction>,
    /// As they were written.
    pub text: &'a str,
    /// Whether it is an empty list that could as well be an answer, such as the one in `path = []`.
    pub may_be_an_answer: bool,
}

/// A token, and where it stands.
pub struct Sighting<'a> {
    pub statement: Statement<'a>,
    pub at: usize,
    pub zone: Zone,
    pub section: Section,
    /// How many of `Found::variables` had been named before this token.
    pub variables: usize,
}

impl<'a> Sighting<'a> {
    pub fn token(&self) -> Token<'a> {
        self.statement.0[self.at]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Zone {
    /// In a statement that holds the input, lies within it or works on its variables.
    Input,
    /// The same, where the keys have no brackets. Any word there could be a misspelt one.
    BareInput,
    /// In such a statement, but in a name before its `=` or `:`.
    Name,
    /// In any other statement.
    Prose,
    /// In a name there, such as `My case:`.
    Title,
}

/// Once the keys and the board have been found, a label can start a later section.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Input,
    /// After a label such as `Output`.
    Output,
    /// After a label such as `Explanation` or `출처`, to the end.
    Explanation,
}

pub fn find<'a>(text: &'a str, statements: &[Statement<'a>]) -> Found<'a> {
    let has_list = statements.iter().any(|statement| statement.has_list_of_keys());
    let mut finder = Finder {
        text,
        input_zone: if has_list { Zone::Input } else { Zone::BareInput },
        section: Section::Input,
        preamble: Preamble::default(),
        columns: Vec::new(),
        found: Found::default(),
    };
    let fault = statements.iter().try_for_each(|&statement| finder.read(statement)).err();
    Found { fault, ..finder.found }
}

struct Finder<'a> {
    text: &'a str,
    /// The zone that the input itself has in this paste.
    input_zone: Zone,
    section: Section,
    preamble: Preamble,
    /// The columns of numbers that a table's header has announced and that are to come, last first.
    columns: Vec<Meaning>,
    found: Found<'a>,
}

impl<'a> Finder<'a> {
    fn is_complete(&self) -> bool {
        self.found.keys.is_some() && self.found.board.sides().is_some()
    }

    fn has_bare_keys(&self) -> bool {
        self.input_zone == Zone::BareInput
    }

    fn read(&mut self, statement: Statement<'a>) -> Result<(), ParseError> {
        let is_explanation = self.section == Section::Explanation
            || (self.is_complete() && statement.has_label(Role::Prose));
        let is_inside = self.is_inside(statement, is_explanation);
        for (at, &token) in statement.0.iter().enumerate() {
            let zone = match (!self.has_bare_keys() && statement.is_naming(at), is_inside) {
                (true, true) => Zone::Name,
                (true, false) => Zone::Title,
                (false, true) => self.input_zone,
                (false, false) => Zone::Prose,
            };
            // A key that starts a statement, or stands in the input, would be a lost one.
            let is_key = matches!(token.kind, Kind::BareKeys | Kind::MisspeltKey);
            let is_in_passing = at > 0 && zone != self.input_zone;
            if is_key && is_in_passing && self.may_talk_of_keys(statement, is_explanation) {
                continue;
            }
            let (section, variables) = (self.section, self.found.variables.len());
            self.found.sightings.push(Sighting { statement, at, zone, section, variables });

            if token.is_numbers() {
                self.see_numbers(statement, at, is_inside)?;
            } else if token.is_value() {
                self.see_keys(statement, at)?;
            } else if token.text == "\n" {
                self.see_line_end(statement);
            } else if zone == Zone::Name {
                self.see_name(token, statement.0[at + 1]);
            }
            if let Some(role) = statement.role(at) {
                self.see_label(role);
            }
        }
        Ok(())
    }

    /// Whether a statement is a part of the input, and not prose around it.
    fn is_inside(&self, statement: Statement, is_explanation: bool) -> bool {
        match (self.found.keys.is_some(), self.found.board.sides().is_some()) {
            (false, _) if self.has_bare_keys() || holds_keys_or_board(statement) => true,
            (false, has_board) => has_board && self.works_on_the_input(statement),
            (true, false) => true,
            (true, true) => {
                let may_be_more_keys = self.has_bare_keys()
                    && self.section == Section::Input
                    && !statement.follows_the_input();
                let may_change_it = match is_explanation {
                    true => self.is_code_on_its_variables(statement),
                    false => self.works_on_the_input(statement),
                };
                may_be_more_keys || may_change_it
            }
        }
    }

    /// As `keys.pop()` and `board[0] = 7` do.
    fn works_on_the_input(&self, statement: Statement) -> bool {
        let has_its_label = !statement.follows_the_input()
            && statement.has(|token| token.role().is_some_and(Role::names_the_input));
        let has_its_variable = statement.has(|token| token.is_any_of(&self.found.variables));
        statement.is_code() && (has_its_label || has_its_variable)
    }

    /// An explanation may speak of the input in any way, but a label does not make code harmless.
    fn is_code_on_its_variables(&self, statement: Statement) -> bool {
        let variables = &self.found.variables;
        statement.is_code()
            && statement.has(|token| token.is_any_of(variables))
            && !is_sentence(statement.text(self.text), variables)
    }

    /// As in `We move up twice` above the input, and in `Output: it went left` below it.
    fn may_talk_of_keys(&self, statement: Statement, is_explanation: bool) -> bool {
        if self.found.keys.is_none() {
            return statement.is_prose();
        }
        let is_about_the_output = statement.is_prose() || statement.follows_the_input();
        is_explanation || (self.section == Section::Output && is_about_the_output)
    }

    fn see_label(&mut self, role: Role) {
        match (role, self.is_complete()) {
            (Role::Example, _) | (Role::Prose, false) => return,
            (Role::Prose, true) => self.section = Section::Explanation,
            (Role::Output, true) if self.section == Section::Input => {
                self.section = Section::Output
            }
            _ => {}
        }
        self.preamble.add_label(role);
    }

    fn see_line_end(&mut self, statement: Statement) {
        if let Some(columns) = self.preamble.take_columns(statement.is_prose()) {
            self.columns = columns;
        }
    }

    /// Of the words of a declaration, the variable is the last before each comma or sign.
    fn see_name(&mut self, token: Token<'a>, next: Token) {
        let is_last =
            token.is_word() && !next.is_word() && !next.is_any_of(&["<", ">", "::", "*", "&"]);
        let is_type = token.kind == Kind::FillerWord && next.text != "=";
        let is_variable = is_last && !is_type && !token.follows_the_input();
        if is_variable && self.found.variables.len() < MAX_VARIABLES {
            self.preamble.unknown_names += usize::from(token.role().is_none());
            self.found.variables.push(token.text);
        }
    }

    fn see_keys(&mut self, statement: Statement<'a>, at: usize) -> Result<(), ParseError> {
        let (token, preamble) = (statement.0[at], take(&mut self.preamble));
        let label = preamble.last_label();
        let may_be_other = token.kind == Kind::EmptyList && label != Some(Role::Arguments);
        if may_be_other && self.is_an_empty_answer(statement, at, label) {
            return Ok(());
        }
        // The `3` of `3 up` was no width.
        if let Some(number) = self.found.board.lone_width {
            return Err(not_a_key(self.text, number));
        }
        if self.found.keys.is_some() || (token.kind == Kind::BareKeys && !self.has_bare_keys()) {
            let error = fault(self.text, token.text, "all keys in one list");
            return Err(if self.is_complete() {
                error.hint("is this a second case?")
            } else {
                error
            });
        }
        let is_named_or_late = preamble.unknown_names > 0 || self.found.board.sides().is_some();
        let may_be_an_answer = may_be_other && is_named_or_late;
        self.found.keys =
            Some(Keys { list: keys_in(self.text, token)?, text: token.text, may_be_an_answer });
        Ok(())
    }

    /// `result: []`, or a `[]` that only trails the input.
    fn is_an_empty_answer(&self, statement: Statement, at: usize, label: Option<Role>) -> bool {
        let is_last_value = !statement.0[at + 1..].iter().any(Token::is_value);
        let trails = self.is_complete() && is_last_value && !statement.has_equals_sign();
        trails || label.is_some_and(Role::follows_the_input)
    }

    fn see_numbers(
        &mut self,
        statement: Statement<'a>,
        at: usize,
        is_inside: bool,
    ) -> Result<(), ParseError> {
        let (token, has_keys) = (statement.0[at], self.found.keys.is_some());
        if !has_keys && !self.may_be_an_early_board(statement, at, is_inside) {
            self.found.skipped_numbers.extend(is_inside.then(|| self.found.sightings.len() - 1));
            return Ok(());
        }
        let earlier_value = statement.0[..at].iter().rfind(|token| token.is_value());
        // The pair in `solution(keys, [9, 9])` is a board, even if there is one already.
        let has_variable = statement.has(|token| token.is_any_of(&self.found.variables));
        if statement.is_arguments() && has_variable && earlier_value.is_none() {
            self.preamble.add_label(Role::Size);
        }
        let preamble = take(&mut self.preamble);
        let numbers = Numbers {
            token,
            label: preamble.last_label(),
            column: self.columns.last().copied(),
            unknown_names: preamble.unknown_names,
            is_height: preamble.is_about_a_height_alone(),
            is_set_apart: earlier_value.is_some_and(|value| self.is_set_apart(*value, token)),
        };
        if self.section != Section::Input {
            return self.found.board.see_below(self.text, numbers);
        }
        self.found.board.see(self.text, numbers, has_keys)?;
        // A lone width shares its column with the height.
        if self.found.board.lone_width.is_none() {
            self.columns.pop();
        }
        Ok(())
    }

    /// Above the keys, numbers are a heading's unless they look or are spoken of like a board.
    fn may_be_an_early_board(&self, statement: Statement, at: usize, is_inside: bool) -> bool {
        let token = statement.0[at];
        let is_announced = self.preamble.last_label().and_then(Meaning::of) == Some(Meaning::Board);
        let looks_like_one = token.kind == Kind::Pair
            && (is_inside || token.text.contains('x') || statement.has_label(Role::Size));
        let earlier_value = statement.0[..at].iter().rfind(|token| token.is_value());
        let follows_one = is_inside && earlier_value.is_some_and(|value| value.kind == Kind::Pair);
        self.has_bare_keys() || is_announced || looks_like_one || follows_one
    }

    /// As in `["up"] | | [1, 3]` and `["up"] is [1, 3]`, where the board may have been left out.
    fn is_set_apart(&self, earlier: Token, later: Token) -> bool {
        let start = offset_of(self.text, earlier.text) + earlier.text.len();
        let gap = &self.text[start..offset_of(self.text, later.text)];
        gap.matches([',', '|', '\t']).count() > 1 || gap.trim() == "is"
    }
}

/// In prose, only a pair in square or curly brackets is taken for a board: not `(2 3)`.
fn holds_keys_or_board(statement: Statement) -> bool {
    let is_prose = statement.is_prose();
    let is_board =
        |token: &Token| token.kind == Kind::Pair && (!is_prose || token.text.ends_with([']', '}']));
    statement.has_list_of_keys() || statement.has(is_board)
}
