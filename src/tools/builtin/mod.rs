//! Each problem's [`Problem`] table, and what it is made of.

mod keypad_clamp;
mod robot_sweep;
mod traffic_signal;

use super::problem::{HasTools, Problem};
use crate::problems::{keypad_clamp::Keypad, robot_sweep::Sweep, traffic_signal::City};

pub const ALL: [&Problem; 3] = [Sweep::PROBLEM, City::PROBLEM, Keypad::PROBLEM];

pub fn named(name: &str) -> Option<&'static Problem> {
    ALL.into_iter().find(|problem| problem.name == name)
}
