//! Tells the board from the other numbers in a paste.
//!
//! The board is the pair that a label or a table's header calls so, or else the pair after the
//! keys. One more pair may follow it: the result.

use super::tokens::{Kind, Token, numbers};
use crate::input::ParseError;
use crate::tools::paste::fault;
use crate::tools::paste::labels::Role;

pub const BOARD: &str = "the board as `[width, height]`";
const WIDTH_FIRST: &str = "the width before the height";

type Sides<'a> = [&'a str; 2];

#[derive(Default)]
pub struct BoardFinder<'a> {
    board: Option<Sides<'a>>,
    /// An unlabelled pair before the keys: the board, unless another could be.
    early_pair: Option<Sides<'a>>,
    /// A number that waits for the second of its pair.
    pub width: Option<&'a str>,
    /// The labels since the last value, each once, in the order of their last mention.
    pub labels: Vec<Role>,
    /// The names since the last value that are no labels.
    pub strange_names: usize,
    /// The columns of numbers that a table's header announced, last first.
    columns: Vec<Role>,
    /// Whether the board could as well be a result, if the keys can lead there.
    pub is_doubtful: bool,
    /// Whether the input is complete and an output section has begun.
    pub in_output: bool,
    pub has_keys: bool,
    has_height: bool,
    has_result: bool,
}

impl<'a> BoardFinder<'a> {
    pub fn sides(&self) -> Option<Sides<'a>> {
        self.board.or(self.early_pair)
    }

    pub fn is_complete(&self) -> bool {
        self.has_keys && self.sides().is_some()
    }

    /// Forgets the labels and names before a value, and gives the last label.
    pub fn see_value(&mut self) -> Option<Role> {
        self.strange_names = 0;
        self.labels.drain(..).next_back()
    }

    pub fn see_label(&mut self, text: &str, word: &str, role: Role) -> Result<(), ParseError> {
        match role {
            Role::Width if self.has_height && !self.in_output => {
                return Err(fault(text, word, WIDTH_FIRST));
            }
            Role::Height => self.has_height = true,
            Role::Output | Role::Prose if self.is_complete() => {
                (self.board, self.in_output) = (self.sides(), true)
            }
            Role::Example | Role::Prose => return Ok(()),
            _ => {}
        }
        self.labels.retain(|&earlier| earlier != role);
        self.labels.push(role);
        Ok(())
    }

    /// Labels for the keys and for numbers, with no value between them, are a table's header.
    pub fn see_line_end(&mut self, is_prose: bool) {
        let has = |role| self.labels.contains(&role);
        if has(Role::Arguments)
            && (has(Role::Size) || has(Role::Width) || (has(Role::Output) && !is_prose))
        {
            let columns = self.labels.drain(..).rev().filter(|&role| role != Role::Arguments);
            self.columns = columns.map(|role| role.max(Role::Height)).collect();
            self.columns.dedup();
        }
    }

    /// Numbers that are set apart from the keys, as by an empty cell, may be a result.
    pub fn see_numbers(
        &mut self,
        text: &str,
        token: Token<'a>,
        is_set_apart: bool,
    ) -> Result<(), ParseError> {
        let refuse = |expected| fault(text, token.text, expected);
        let is_height = self.labels.contains(&Role::Height) && !self.labels.contains(&Role::Width);
        let (names, label) =
            (self.strange_names, self.see_value().filter(|&role| role != Role::Arguments));
        let mut numbers = numbers(token.text);
        let pair = match (self.width.take(), token.kind) {
            _ if label >= Some(Role::Output) || (self.in_output && label != Some(Role::Size)) => {
                None
            }
            (None, _) if is_height => return Err(refuse(WIDTH_FIRST)),
            (None, Kind::Number) if names == 0 && self.board.is_none() => {
                self.width = Some(token.text);
                return Ok(());
            }
            (Some(width), Kind::Number) if names == 0 => Some([width, token.text]),
            // Two strange names, as in `n, m =`, may have either order.
            (None, Kind::Pair) if names < 2 => numbers.next().zip(numbers.next()).map(Into::into),
            _ => None,
        };
        match (label.or(self.columns.pop()), pair) {
            (Some(Role::Output | Role::Prose), _) => self.has_result = true,
            (Some(_), Some(pair)) if self.board.is_some_and(|board| board != pair) => {
                return Err(refuse("one board").hint("is this a second case?"));
            }
            _ if self.in_output => {}
            (Some(_), Some(pair)) => (self.board, self.is_doubtful) = (Some(pair), is_set_apart),
            (None, Some(pair)) if self.board.is_some() && !self.has_result => {
                self.has_result = true;
                self.is_doubtful = self.board.is_some_and(|board| is_larger_board(pair, board));
            }
            _ if self.board.is_some() => {
                return Err(refuse("the end of the input").hint("is this a second case?"));
            }
            (_, None) => return Err(refuse(BOARD)),
            (None, Some(pair)) if self.early_pair.is_some_and(|early| early != pair) => {
                let hint = "this is the second: write `board =` before the right one";
                return Err(refuse("one pair that could be the board").hint(hint));
            }
            (None, pair) => {
                self.is_doubtful = names > 0 || is_set_apart;
                *(if self.has_keys { &mut self.board } else { &mut self.early_pair }) = pair;
            }
        }
        Ok(())
    }
}

/// A result lies on its board, so such a pair is more likely the board.
fn is_larger_board(pair: Sides, board: Sides) -> bool {
    let [pair, board] = [pair, board].map(|sides| sides.map(|side| side.parse().unwrap_or(0u64)));
    pair.iter().all(|side| side % 2 == 1) && (pair[0] > board[0] / 2 || pair[1] > board[1] / 2)
}
