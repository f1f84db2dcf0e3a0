//! Tells the board from the other numbers in a paste.
//!
//! The board is the pair that a label or a table's header calls so, or else the pair after the
//! keys. One more list may follow it: the result.

use crate::input::ParseError;
use crate::tools::paste::fault;
use crate::tools::paste::labels::Role;

pub const BOARD: &str = "the board as `[width, height]`";

pub type Sides<'a> = [&'a str; 2];

/// Numbers that stand together.
pub struct Group<'a> {
    /// The slice of the paste that holds them.
    pub span: &'a str,
    /// `None` unless there are exactly two.
    pub pair: Option<Sides<'a>>,
    pub is_list: bool,
}

#[derive(Default)]
pub struct BoardFinder<'a> {
    board: Option<Sides<'a>>,
    /// An unlabelled pair before the keys: the board, unless another could be.
    early_pair: Option<Sides<'a>>,
    /// The labels since the last value, each once, in the order of their last mention.
    labels: Vec<Role>,
    /// The columns of numbers that a table's header announced, last first.
    columns: Vec<Role>,
    has_keys: bool,
    has_height: bool,
    has_result: bool,
    in_output: bool,
}

impl<'a> BoardFinder<'a> {
    pub fn is_found(&self) -> bool {
        self.board.is_some()
    }

    pub fn is_announced(&self) -> bool {
        self.labels.last() == Some(&Role::Size)
    }

    /// Whether the input is complete and an output section has begun.
    pub fn in_output(&self) -> bool {
        self.in_output
    }

    pub fn see_keys(&mut self) {
        self.has_keys = true;
        self.labels.clear();
    }

    pub fn see_label(&mut self, text: &str, word: &str, role: Role) -> Result<(), ParseError> {
        match role {
            Role::Example => return Ok(()),
            Role::Width if self.has_height && !self.in_output => {
                return Err(fault(text, word, "the width before the height"));
            }
            Role::Height => self.has_height = true,
            Role::Output if self.has_keys => {
                self.board = self.board.or(self.early_pair);
                self.in_output = self.is_found();
            }
            _ => {}
        }
        let role = if role.is_side() { Role::Size } else { role };
        self.labels.retain(|&earlier| earlier != role);
        self.labels.push(role);
        Ok(())
    }

    /// Labels for both arguments with no value between them are a table's header.
    pub fn see_line_end(&mut self) {
        if self.labels.contains(&Role::Arguments) && self.labels.contains(&Role::Size) {
            self.columns = self.labels.drain(..).rev().collect();
            self.columns.retain(|&role| role != Role::Arguments);
        }
    }

    pub fn see_numbers(&mut self, text: &str, group: &Group<'a>) -> Result<(), ParseError> {
        let label = self.labels.drain(..).next_back().filter(|&role| role != Role::Arguments);
        let refuse = |expected| fault(text, group.span, expected);
        match (label.or(self.columns.pop()), group.pair) {
            (Some(Role::Output), _) => self.has_result = true,
            (Some(_), Some(pair)) if self.board.is_some_and(|board| board != pair) => {
                return Err(refuse("one board").hint("is this a second case?"));
            }
            _ if self.in_output => {}
            (Some(_), Some(pair)) => self.board = Some(pair),
            (None, Some(_)) if self.is_found() && group.is_list && !self.has_result => {
                self.has_result = true;
            }
            _ if self.is_found() => return Err(refuse("the end of the input")),
            (_, None) => return Err(refuse(BOARD)),
            (None, Some(_)) if self.early_pair.is_some() => {
                let hint = "this is the second: write `board =` before the right one";
                return Err(refuse("one pair that could be the board").hint(hint));
            }
            (None, pair) if self.has_keys => self.board = pair,
            (None, pair) => self.early_pair = pair,
        }
        Ok(())
    }

    pub fn finish(self) -> Option<Sides<'a>> {
        self.board.or(self.early_pair)
    }
}
