//! Each problem's [`Problem`](super::problem::Problem) table, and what it is made of.

mod keypad_clamp;
mod robot_sweep;
mod traffic_signal;
