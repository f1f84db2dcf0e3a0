//! What the tools know of the traffic signals.

mod cases;
mod mistaken_search;
mod mistakes;
mod paste;
mod trace;

use crate::problems::traffic_signal::City;
use crate::tools::builtin::problem::{HasTools, Problem, read};
use crate::tools::builtin::time_limits::TimeLimit;
use crate::tools::bundle::Sources;

impl HasTools for City {
    const PROBLEM: &Problem = &PROBLEM;
}

static PROBLEM: Problem = Problem {
    name: "traffic-signal",
    format: "\
Counts the crossings that a car can reach by time T (Softeer 6274).

Input:
  N T      the side of the grid and the time limit
  then one line per crossing, row by row: its four signals, each 1 to 12",
    prompt: "`N T`, then a line of four signals per crossing",
    example: include_str!("../../../../samples/traffic-signal/arrival_counts.in"),
    answer_len: 1,
    read: read::<City>,
    sources: Sources {
        rules: include_str!("../../../problems/traffic_signal/mod.rs"),
        rules_path: "problems/traffic_signal/mod.rs",
        binary: include_str!("../../../bin/traffic-signal.rs"),
        reader: include_str!("../../bundle/templates/traffic_signal_reader.rs"),
    },
    generator: cases::GENERATOR,
    mistakes: mistakes::MISTAKES,
    // Softeer stated limits for C, C++, Java, Python and JavaScript. Kotlin goes with Java.
    time_limits: &[TimeLimit {
        judge: "Softeer",
        seconds: 1,
        longer: &[("Java", 2), ("Kotlin", 2), ("Python", 2), ("JavaScript", 2)],
    }],
    function: None,
};
