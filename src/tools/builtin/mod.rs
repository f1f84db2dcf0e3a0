//! Each problem's [`Problem`] table, and what it is made of.

pub mod cases;
pub mod explain;
pub mod inputs;
mod keypad_clamp;
pub mod problem;
mod robot_sweep;
pub mod stored;
pub mod trace;
mod traffic_signal;

use crate::problems::{keypad_clamp::Keypad, robot_sweep::Sweep, traffic_signal::City};
use problem::{HasTools, Problem};

pub const ALL: [&Problem; 3] = [Sweep::PROBLEM, City::PROBLEM, Keypad::PROBLEM];

pub fn named(name: &str) -> Option<&'static Problem> {
    ALL.into_iter().find(|problem| problem.name == name)
}
