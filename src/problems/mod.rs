//! The problems. Each offers a pure `parse`, the only way to build its input, and a pure `solve`.

pub mod keypad_clamp;
pub mod robot_sweep;
pub mod traffic_signal;

pub(crate) mod scanner;
