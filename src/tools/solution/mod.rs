//! Runs someone's solution.

pub mod process;
