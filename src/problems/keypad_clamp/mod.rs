//! Keypad clamp: Programmers 120861, "캐릭터의 좌표".
//!
//! A character starts at the centre of a board, and each arrow key moves it one cell. A key that
//! would take it off the board is ignored. The answer is where it ends.
//!
//! The edge has to be checked at every key: adding up the keys and clamping once forgets which of
//! them were ignored.

mod parse;
pub use parse::parse;

use crate::direction::Direction;
use std::fmt::{self, Display};

const MAX_SIDE: usize = 999_999_999;

/// The keys' names, in the order of `Direction::ALL`.
pub(crate) const KEY_NAMES: [&str; 4] = ["up", "right", "down", "left"];

/// A list of keys, and a board with odd sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keypad {
    pub(crate) keys: Vec<Direction>,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

/// A cell of the board, whose centre is `[0, 0]`. It displays as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows upwards.
    pub y: i32,
}

pub(crate) const CENTRE: Point = Point { x: 0, y: 0 };

/// Finds where the character ends.
///
/// Time is linear in the number of keys, and memory is O(1).
///
/// ```
/// use gridjudge::problems::keypad_clamp::{Point, parse, solve};
///
/// let keypad = parse(r#"["left", "right", "up", "right", "right"], [11, 11]"#)?;
/// assert_eq!(solve(&keypad), Point { x: 2, y: 1 });
/// # Ok::<(), gridjudge::ParseError>(())
/// ```
pub fn solve(keypad: &Keypad) -> Point {
    let mut point = CENTRE;
    for &key in &keypad.keys {
        point = keypad.press(point, key);
    }
    point
}

impl Keypad {
    /// Where `key` takes a character at `from`: one step, clamped to the room before each edge.
    pub(crate) fn press(&self, from: Point, key: Direction) -> Point {
        let (reach_x, reach_y) = ((self.width / 2) as i32, (self.height / 2) as i32);
        let (down, right) = key.offset();
        let dx = (right as i32).clamp(-reach_x - from.x, reach_x - from.x);
        let dy = (-down as i32).clamp(-reach_y - from.y, reach_y - from.y);
        Point { x: from.x + dx, y: from.y + dy }
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}
