//! Compares each solver with its naive oracle: on every tiny input, and on seeded larger ones.

mod keypad_clamp;
mod robot_sweep;
mod traffic_signal;

use crate::naive::Naive;
use gridjudge::ParseError;
use std::fmt::Debug;

const SOLVERS: [Solver; 3] = [robot_sweep::SOLVER, traffic_signal::SOLVER, keypad_clamp::SOLVER];

/// A problem's `parse` and `solve`, and what to hold them against.
struct Solver {
    naive: Naive,
    answer: fn(&[u8]) -> Result<String, ParseError>,
}

impl Solver {
    #[track_caller]
    fn check(&self, input: &str) {
        let expected = (self.naive.solve)(input, "").unwrap();
        assert_eq!((self.answer)(input.as_bytes()), Ok(expected), "on\n{input}");
    }
}

/// Tabs for spaces keep a parser off its fast path. With any one byte changed, and cut off
/// anywhere, both paths must give the same input or the same error.
fn check_fast_path<P: PartialEq + Debug>(text: &str, parse: fn(&[u8]) -> Result<P, ParseError>) {
    assert!(parse(text.as_bytes()).is_ok());
    for (at, byte) in (0..text.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut spaced = text.as_bytes().to_vec();
        spaced[at] = byte;
        let tabbed: Vec<_> = spaced.iter().map(|&b| if b == b' ' { b'\t' } else { b }).collect();
        for len in [at + 1, text.len()] {
            assert_eq!(parse(&spaced[..len]), parse(&tabbed[..len]), "{}", spaced.escape_ascii());
        }
    }
}

pub fn is_judge_format(binary: &str, input: &[u8]) -> bool {
    let solver = SOLVERS.iter().find(|solver| solver.naive.binary == binary);
    solver.is_none_or(|solver| (solver.answer)(input).is_ok())
}

/// A linear congruential generator, so that these inputs owe nothing to `generate`.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }
}

fn lines_of(width: usize, values: &[usize]) -> String {
    let words: Vec<_> = values.iter().map(usize::to_string).collect();
    words.chunks(width).map(|row| row.join(" ") + "\n").collect()
}
