//! What the tools know of the keypad.

mod cases;
mod function;
mod mistaken_walk;
mod mistakes;
mod paste;
mod trace;

use crate::problems::keypad_clamp::Keypad;
use crate::tools::builtin::problem::{HasTools, Problem, read};
use crate::tools::builtin::time_limits::TimeLimit;
use crate::tools::bundle::Sources;

impl HasTools for Keypad {
    const PROBLEM: &Problem = &PROBLEM;
}

static PROBLEM: Problem = Problem {
    name: "keypad-clamp",
    format: "\
Finds where arrow keys take a character on a board (Programmers 120861).

Input:
  a list of keys, each \"up\", \"down\", \"left\" or \"right\"
  the board as [width, height], both odd",
    prompt: "the keys and the board, as in `up up left 5 3`",
    example: include_str!("../../../../samples/keypad-clamp/no_edge.in"),
    answer_len: 2,
    read: read::<Keypad>,
    sources: Sources {
        rules: include_str!("../../../problems/keypad_clamp/mod.rs"),
        rules_path: "problems/keypad_clamp/mod.rs",
        binary: include_str!("../../../bin/keypad-clamp.rs"),
        reader: include_str!("../../bundle/templates/keypad_clamp_reader.rs"),
    },
    generator: cases::GENERATOR,
    mistakes: mistakes::MISTAKES,
    time_limits: &[TimeLimit { judge: "Programmers", seconds: 10, longer: &[] }],
    function: Some(&function::FUNCTION),
};
