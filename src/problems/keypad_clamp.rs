//! Keypad clamp: Programmers 120861, "캐릭터의 좌표".
//!
//! A character starts at the centre of a board, and each arrow key moves it one cell. A key that
//! would take it off the board is ignored. The answer is where it ends.
//!
//! The edge has to be checked at every key: adding up the keys and clamping once forgets which of
//! them were ignored.

use crate::direction::Direction;
use crate::input::{ParseError, Scanner};
use crate::judge::Problem;
use std::fmt::{self, Display};

const MAX_SIDE: usize = 999_999_999;

/// The keys as the input spells them, in the order of `Direction::ALL`.
pub(crate) const KEYS: [&str; 4] = ["\"up\"", "\"right\"", "\"down\"", "\"left\""];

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

impl Point {
    pub(crate) fn step(self, key: Direction) -> Self {
        let (down, right) = key.offset();
        Point { x: self.x + right as i32, y: self.y - down as i32 }
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// Reads two JSON lists: the keys, then `[width, height]`. A comma may stand between them.
///
/// Constraints: the keys are `"up"`, `"down"`, `"left"` and `"right"`; both sides are odd and
/// below 10⁹. Time and memory are linear in the text.
///
/// ```
/// use gridjudge::problems::keypad_clamp::parse;
///
/// let even_side = parse("[\"up\"]\n[4, 3]\n").unwrap_err();
/// assert_eq!(even_side.line(), 2);
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Keypad, ParseError> {
    Keypad::parse(text.as_ref())
}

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
    run(keypad, |_, _| {})
}

/// Solves, and shows `observe` each key with the character's place afterwards.
pub(crate) fn run(keypad: &Keypad, mut observe: impl FnMut(Direction, Point)) -> Point {
    let reach_x = (keypad.width / 2) as i32;
    let reach_y = (keypad.height / 2) as i32;
    let mut point = Point { x: 0, y: 0 };
    for &key in &keypad.keys {
        let wanted = point.step(key);
        point.x = pull_back(wanted.x, reach_x);
        point.y = pull_back(wanted.y, reach_y);
        observe(key, point);
    }
    point
}

/// `clamp` for a value that is at most 1 too far, with no branch to mispredict at an edge.
fn pull_back(value: i32, reach: i32) -> i32 {
    value - i32::from(value > reach) + i32::from(value < -reach)
}

impl Problem for Keypad {
    type Answer = Point;

    fn read(input: &mut Scanner) -> Result<Self, ParseError> {
        let keys = read_keys(input)?;
        accept(input, ",");
        require(input, "[", "the board as `[width, height]`")?;
        let width = read_side(input, "width")?;
        require(input, ",", "a comma and the height")?;
        let height = read_side(input, "height")?;
        require(input, "]", "`]` after the board's two sides")?;
        Ok(Keypad { keys, width, height })
    }

    fn answer(self) -> Point {
        solve(&self)
    }
}

fn read_keys(input: &mut Scanner) -> Result<Vec<Direction>, ParseError> {
    require(input, "[", "a list of keys")?;
    // Room for the most keys that could follow. Unused pages cost nothing.
    let mut keys = Vec::with_capacity(input.rest.len() / "\"up\",".len());
    if accept(input, "]") {
        return Ok(keys);
    }
    loop {
        read_plain_keys(input, &mut keys);
        match KEYS.iter().position(|key| accept(input, key)) {
            Some(index) => keys.push(Direction::ALL[index]),
            None => return Err(input.expected(KEYS.join(" or "))),
        }
        if accept(input, "]") {
            return Ok(keys);
        }
        require(input, ",", "`,` or `]` after a key")?;
        input.skip_whitespace();
    }
}

/// The fast path: reads keys for as long as each has `, ` after it. From the initial on that is
/// one machine word, and the initial says which word to expect, so no branch depends on the key.
fn read_plain_keys(input: &mut Scanner, keys: &mut Vec<Direction>) {
    const BY_INITIAL: &[(Direction, u8, [u8; 8]); 16] = &{
        let mut table = [(Direction::North, 5, *br#"up",    "#); 16];
        table[b'r' as usize % 16] = (Direction::East, 8, *br#"right", "#);
        table[b'd' as usize % 16] = (Direction::South, 7, *br#"down",  "#);
        table[b'l' as usize % 16] = (Direction::West, 7, *br#"left",  "#);
        table
    };
    let mut rest = input.rest;
    while let Some([b'"', word @ ..]) = rest.get(..9) {
        let (key, len, expected) = BY_INITIAL[word[0] as usize % 16];
        let mut found = [0; 8];
        found.copy_from_slice(word);
        let difference = u64::from_le_bytes(found) ^ u64::from_le_bytes(expected);
        if difference << (64 - 8 * len) != 0 {
            break;
        }
        keys.push(key);
        rest = &rest[1 + len as usize..];
    }
    input.rest = rest;
}

fn read_side(input: &mut Scanner, name: &str) -> Result<usize, ParseError> {
    input.skip_whitespace();
    let at_side = *input;
    let side = input.number(format_args!("the {name}"), 1..=MAX_SIDE)?;
    if side % 2 == 0 {
        return Err(at_side.expected(format_args!("an odd {name}")));
    }
    Ok(side)
}

/// Reads `token` if it comes next.
fn accept(input: &mut Scanner, token: &str) -> bool {
    input.skip_whitespace();
    let rest = input.rest.strip_prefix(token.as_bytes());
    input.rest = rest.unwrap_or(input.rest);
    rest.is_some()
}

fn require(input: &mut Scanner, token: &str, what: &str) -> Result<(), ParseError> {
    if accept(input, token) {
        return Ok(());
    }
    Err(input.expected(what))
}
