//! What the tools know of the robot sweep.

mod cases;
mod mistaken_sweep;
mod mistakes;
mod paste;
mod trace;

use crate::problems::robot_sweep::Sweep;
use crate::tools::builtin::problem::{HasTools, Problem, read};
use crate::tools::builtin::time_limits::TimeLimit;
use crate::tools::bundle::Sources;

impl HasTools for Sweep {
    const PROBLEM: &Problem = &PROBLEM;
}

static PROBLEM: Problem = Problem {
    name: "robot-sweep",
    format: "\
Counts the cells that a left-turning robot visits (BOJ 14503).

Input:
  N M      the height and width of the map
  r c d    the start, counted from 0; d is 0 north, 1 east, 2 south, 3 west
  then N lines of M cells, 0 for land and 1 for sea",
    prompt: "`N M`, `r c d` and the map, a row per line",
    example: include_str!("../../../../samples/robot-sweep/book.in"),
    answer_len: 1,
    read: read::<Sweep>,
    sources: Sources {
        rules: include_str!("../../../problems/robot_sweep/mod.rs"),
        rules_path: "problems/robot_sweep/mod.rs",
        binary: include_str!("../../../bin/robot-sweep.rs"),
        reader: include_str!("../../bundle/templates/robot_sweep_reader.rs"),
    },
    generator: cases::GENERATOR,
    mistakes: mistakes::MISTAKES,
    time_limits: &[
        TimeLimit { judge: "the book", seconds: 1, longer: &[] },
        TimeLimit {
            judge: "BOJ",
            seconds: 2,
            longer: &[("Java", 5), ("Kotlin", 5), ("Python", 8), ("JavaScript", 8)],
        },
    ],
    function: None,
};
