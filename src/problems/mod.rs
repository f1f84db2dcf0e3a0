//! The problems. Each offers a pure `parse`, the only way to build its input, and a pure `solve`.

pub mod keypad_clamp;
pub mod robot_sweep;
pub mod traffic_signal;

use crate::input::ParseError;
use std::fmt::Display;

/// A valid input of some problem, for code that serves them all.
pub(crate) trait Problem: Clone + Send + Sync + 'static {
    type Answer: Display;

    fn parse(text: &[u8]) -> Result<Self, ParseError>;

    /// Takes the input, so that a solver may write on it and spare a copy.
    fn answer(self) -> Self::Answer;
}
