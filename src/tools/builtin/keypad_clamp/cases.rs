//! Makes and shrinks lists of keys with their boards.

use crate::direction::Direction::{self, East, North, South, West};
use crate::problems::keypad_clamp::{KEY_NAMES, Keypad, solve};
use crate::tools::builtin::cases::cuts::{lower, spans};
use crate::tools::builtin::cases::generator::{Generator, Size};
use crate::tools::builtin::cases::{AnyInput, Input, Inputs, any_input};
use crate::tools::judge::compare::answer::Answer;
use crate::tools::random::Rng;

const KEYS: Size = Size { bounds: 0..=50, unit: 3, large_above: 8 };
/// How far the board reaches from its centre. Unlike a side, that can be any number.
const REACH: Size = Size { bounds: 0..=49, unit: 1, large_above: 9 };

pub const GENERATOR: Generator = Generator {
    sizes: &[KEYS, REACH, REACH],
    items: |sizes| sizes[0],
    styles: &[
        // Each key tends to repeat the one before, which presses on an edge and then leaves it.
        |sizes, rng| generate(sizes, rng.pick(&Direction::ALL), rng.pick(&[0, 30, 60, 90]), rng),
        // It takes 50 of the same key to press on an edge of the widest board.
        |sizes, rng| generate(sizes, North, 100, rng),
        |sizes, rng| generate(sizes, East, 100, rng),
        |sizes, rng| generate(sizes, South, 100, rng),
        |sizes, rng| generate(sizes, West, 100, rng),
    ],
};

fn generate(sizes: &[usize], mut key: Direction, repeat_percent: usize, rng: &mut Rng) -> AnyInput {
    let next_key = |_| {
        if !rng.percent(repeat_percent) {
            key = rng.pick(&[key, key.left(), key.right(), key.opposite(), key.opposite()]);
        }
        key
    };
    let keys = (0..sizes[0]).map(next_key).collect();
    any_input(Keypad { keys, width: 2 * sizes[1] + 1, height: 2 * sizes[2] + 1 })
}

impl Input for Keypad {
    fn answer(&self) -> Answer {
        let end = solve(self);
        Answer(vec![end.x.into(), end.y.into()])
    }

    fn sizes(&self) -> Vec<usize> {
        vec![self.keys.len(), self.width / 2, self.height / 2]
    }

    fn text(&self) -> String {
        let keys: Vec<_> = self.keys.iter().map(|&key| KEY_NAMES[key as usize]).collect();
        format!("{keys:?}\n[{}, {}]\n", self.width, self.height)
    }

    fn smaller(&self) -> Inputs<'_> {
        let sides = |side: usize| lower(side / 2, 0).map(|reach| 2 * reach + 1);
        let narrower = sides(self.width).map(|width| Keypad { width, ..self.clone() });
        let lower = sides(self.height).map(|height| Keypad { height, ..self.clone() });
        let shorter = spans(self.keys.len()).map(|span| {
            let keys = [&self.keys[..span.start], &self.keys[span.end..]].concat();
            Keypad { keys, ..*self }
        });
        Box::new(narrower.chain(lower).chain(shorter).map(any_input))
    }

    fn outside_patterns(&self) -> Option<AnyInput> {
        let keys = if self.keys.is_empty() { vec![North] } else { self.keys.clone() };
        Some(any_input(Keypad { keys, width: self.width.max(3), height: self.height.max(3) }))
    }
}
