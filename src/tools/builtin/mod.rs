//! All that only our three problems have: their generators, answers, pictures and known mistakes.
//!
//! Each has a [`Problem`] table. [`known_rules`] hands that to the judge.

pub mod cases;
pub mod explain;
pub mod inputs;
mod keypad_clamp;
pub mod known_rules;
mod probing;
pub mod problem;
mod robot_sweep;
pub mod stored;
mod time_limits;
pub mod trace;
mod traffic_signal;

use crate::problems::{keypad_clamp::Keypad, robot_sweep::Sweep, traffic_signal::City};
use problem::{HasTools, Problem};

pub const ALL: [&Problem; 3] = [Sweep::PROBLEM, City::PROBLEM, Keypad::PROBLEM];

pub fn named(name: &str) -> Option<&'static Problem> {
    ALL.into_iter().find(|problem| problem.name == name)
}
