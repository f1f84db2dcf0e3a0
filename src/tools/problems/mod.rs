//! What the tools know of each problem: its side of the traits that `cli::Binary` gathers.

mod keypad_clamp;
mod robot_sweep;
mod traffic_signal;
