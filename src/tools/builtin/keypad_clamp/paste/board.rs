//! Tells the board from the other numbers in a paste.
//!
//! The board is the pair that a label or a table's header calls so, or else the pair after the
//! keys. One more pair may follow it: the result.

use super::pieces::numbers;
use super::token::{Kind, Token};
use crate::parse_error::ParseError;
use crate::tools::paste::fault;
use crate::tools::paste::labels::Role;

pub const BOARD: &str = "the board as `[width, height]`";
pub const WIDTH_FIRST: &str = "the width before the height";

/// The width and the height, as slices of the paste.
pub type Sides<'a> = [&'a str; 2];

/// What numbers stand for.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Board,
    Result,
}

impl Meaning {
    pub fn of(role: Role) -> Option<Self> {
        match role {
            Role::Size | Role::Width | Role::Height => Some(Meaning::Board),
            Role::Output | Role::Prose => Some(Meaning::Result),
            Role::Example | Role::Arguments => None,
        }
    }
}

/// A token of numbers, and what the text around it says of them.
pub struct Numbers<'a> {
    pub token: Token<'a>,
    /// The last label before them.
    pub label: Option<Role>,
    /// What a table's header calls their column.
    pub column: Option<Meaning>,
    /// How many variables they are assigned to whose names are no labels: two in `n, m =`.
    pub unknown_names: usize,
    /// Whether the labels before them speak of a height, and of no width.
    pub is_height: bool,
    /// Whether more than a separator parts them from the value before, such as an empty cell.
    pub is_set_apart: bool,
}

/// How far the search for the board has come.
#[derive(Clone, Copy, Default)]
enum Progress<'a> {
    #[default]
    Missing,
    /// An unlabelled pair stood before the keys. It is the board, unless a label names another.
    Early(Sides<'a>),
    Found(Sides<'a>),
}

#[derive(Default)]
pub struct Board<'a> {
    progress: Progress<'a>,
    /// A number that waits for the second of its pair, as after `width: 5`.
    pub lone_width: Option<&'a str>,
    has_result: bool,
    /// Whether the sides could as well be a result, if the keys can lead there.
    pub may_be_a_result: bool,
}

impl<'a> Board<'a> {
    pub fn sides(&self) -> Option<Sides<'a>> {
        match self.progress {
            Progress::Missing => None,
            Progress::Early(sides) | Progress::Found(sides) => Some(sides),
        }
    }

    /// For numbers within the input. `text` is the paste.
    pub fn see(
        &mut self,
        text: &str,
        numbers: Numbers<'a>,
        has_keys: bool,
    ) -> Result<(), ParseError> {
        let refuse = |expected| fault(text, numbers.token.text, expected);
        let width = self.lone_width.take();
        let is_labelled_as_result = numbers.label.is_some_and(Role::follows_the_input);
        if width.is_none() && !is_labelled_as_result {
            if numbers.is_height {
                return Err(refuse(WIDTH_FIRST));
            }
            if numbers.is_one_side() && !matches!(self.progress, Progress::Found(_)) {
                self.lone_width = Some(numbers.token.text);
                return Ok(());
            }
        }
        match (numbers.meaning(), numbers.pair(width), self.progress) {
            (Some(Meaning::Result), _, _) => self.has_result = true,

            (Some(Meaning::Board), Some(pair), Progress::Found(board)) if pair != board => {
                return Err(second_board(text, numbers.token));
            }
            (Some(Meaning::Board), Some(pair), _) => {
                self.progress = Progress::Found(pair);
                self.may_be_a_result = numbers.is_set_apart;
            }

            (None, Some(pair), Progress::Found(board)) if !self.has_result => {
                self.has_result = true;
                self.may_be_a_result = is_more_like_a_board(pair, board);
            }
            (_, _, Progress::Found(_)) => {
                return Err(refuse("the end of the input").hint("is this a second case?"));
            }
            (_, None, _) => return Err(refuse(BOARD)),

            (None, Some(pair), Progress::Early(early)) if pair != early => {
                let hint = "this is the second: write `board =` before the right one";
                return Err(refuse("one pair that could be the board").hint(hint));
            }
            (None, Some(pair), _) => {
                self.progress =
                    if has_keys { Progress::Found(pair) } else { Progress::Early(pair) };
                self.may_be_a_result = numbers.unknown_names > 0 || numbers.is_set_apart;
            }
        }
        Ok(())
    }

    /// For numbers below the input, which are skipped unless they are called another board.
    pub fn see_below(&self, text: &str, numbers: Numbers<'a>) -> Result<(), ParseError> {
        if numbers.label != Some(Role::Size) {
            return Ok(());
        }
        match numbers.pair(None) {
            _ if numbers.is_height => Err(fault(text, numbers.token.text, WIDTH_FIRST)),
            Some(pair) if Some(pair) != self.sides() => Err(second_board(text, numbers.token)),
            _ => Ok(()),
        }
    }
}

impl<'a> Numbers<'a> {
    fn meaning(&self) -> Option<Meaning> {
        self.label.and_then(Meaning::of).or(self.column)
    }

    fn is_one_side(&self) -> bool {
        self.token.kind == Kind::Number && self.unknown_names == 0
    }

    /// These numbers as two sides, or else this one as the height that goes with `width`.
    fn pair(&self, width: Option<&'a str>) -> Option<Sides<'a>> {
        if let Some(width) = width {
            return self.is_one_side().then_some([width, self.token.text]);
        }
        // Two unknown names, as in `n, m =`, may have either order.
        let is_in_order = self.token.kind == Kind::Pair && self.unknown_names < 2;
        let mut sides = numbers(self.token.text).filter(|_| is_in_order);
        Some([sides.next()?, sides.next()?])
    }
}

fn second_board(text: &str, numbers: Token) -> ParseError {
    fault(text, numbers.text, "one board").hint("is this a second case?")
}

/// A result lies on its board. In `[1, 3] [9, 9]` the second pair does not, and has odd sides.
fn is_more_like_a_board(pair: Sides, board: Sides) -> bool {
    let [pair, board] = [pair, board].map(|sides| sides.map(|side| side.parse().unwrap_or(0u64)));
    pair.iter().all(|side| side % 2 == 1) && (pair[0] > board[0] / 2 || pair[1] > board[1] / 2)
}
