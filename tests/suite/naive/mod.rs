//! Slow, literal solutions that share nothing with the library.
//!
//! With no mistake they are the oracles. Each can also make mistakes: those that a report can name
//! start with their id, and the unlisted ones with `other`.

pub mod keypad_clamp;
pub mod robot_sweep;
pub mod traffic_signal;

pub const ALL: [Naive; 3] = [robot_sweep::NAIVE, traffic_signal::NAIVE, keypad_clamp::NAIVE];

pub struct Naive {
    pub binary: &'static str,
    pub is_within_bounds: fn(input: &str) -> bool,
    pub mistakes: fn() -> Vec<String>,
    /// Faults that no model describes.
    pub others: &'static [&'static str],
    /// Solves an input, making the named mistakes, which have `+` between them.
    pub solve: fn(input: &str, mistakes: &str) -> Result<String, Fault>,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    Crashes,
    NeverEnds,
}

/// What follows `name` in the mistake that starts with it.
fn detail<'a>(mistakes: &'a str, name: &str) -> Option<&'a str> {
    mistakes.split('+').find_map(|mistake| mistake.strip_prefix(name)).map(str::trim)
}

pub fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}
