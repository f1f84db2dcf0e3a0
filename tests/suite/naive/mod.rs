//! Slow, literal solutions that share nothing with the library.
//!
//! With no mistake they are the oracles. Each can also make the mistakes that learners make.

pub mod keypad_clamp;
pub mod robot_sweep;
pub mod traffic_signal;

pub const ALL: [Naive; 3] = [robot_sweep::NAIVE, traffic_signal::NAIVE, keypad_clamp::NAIVE];

pub struct Naive {
    pub binary: &'static str,
    pub is_within_bounds: fn(input: &str) -> bool,
    pub mistakes: fn() -> Vec<String>,
    /// Solves an input, making the named mistake unless the name is empty.
    pub solve: fn(input: &str, mistake: &str) -> Result<String, Fault>,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    Crashes,
    NeverEnds,
}

pub fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}
