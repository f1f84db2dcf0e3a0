//! What the tools know of the keypad.

mod board;
mod cases;
mod paste;
mod pieces;
mod spelling;
mod trace;

use super::Manual;
use crate::problems::keypad_clamp::Keypad;

impl Manual for Keypad {
    const NAME: &str = "keypad-clamp";
    const TYPE_NAME: &str = "Keypad";
    const FORMAT: &str = "\
Finds where arrow keys take a character on a board (Programmers 120861).

Input:
  a list of keys, each \"up\", \"down\", \"left\" or \"right\"
  the board as [width, height], both odd";
    const PROMPT: &str = "the keys and the board, as in `up up left 5 3`";
    const EXAMPLE: &str = include_str!("../../../../samples/keypad-clamp/no_edge.in");
    const SOURCE: &str = include_str!("../../../problems/keypad_clamp.rs");
    const BUNDLE_EXTRA: &str = r#"
/// The function that the statement asks for.
pub fn solution(keyinput: Vec<String>, board: Vec<i32>) -> Vec<i32> {
    let keypad = keypad_clamp::parse(format!("{keyinput:?} {board:?}"));
    let end = keypad_clamp::solve(&keypad.expect("the judge's arguments are valid"));
    vec![end.x, end.y]
}
"#;
}
