//! Makes and shrinks lists of keys with their boards.

use crate::direction::Direction;
use crate::problems::keypad_clamp::{KEY_NAMES, Keypad};
use crate::tools::cases::Cases;
use crate::tools::cases::cuts::{lower, spans};
use crate::tools::cases::random::Rng;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub enum Style {
    /// Each key tends to repeat the one before, which presses on an edge and then leaves it.
    Runs,
    /// One key alone. Nothing less presses on an edge of the widest board.
    Only(Direction),
}

impl Cases for Keypad {
    /// The number of keys, and how far the board reaches from its centre each way.
    const BOUNDS: &[RangeInclusive<usize>] = &[0..=50, 0..=49, 0..=49];
    const SCALES: &[usize] = &[3, 1, 1];
    const SMALL_SIZES: &[usize] = &[8, 9, 9];

    type Style = Style;
    const STYLES: &[Style] = &[
        Style::Runs,
        Style::Only(Direction::North),
        Style::Only(Direction::East),
        Style::Only(Direction::South),
        Style::Only(Direction::West),
    ];

    fn items(sizes: &[usize]) -> usize {
        sizes[0]
    }

    fn generate(sizes: &[usize], style: Style, rng: &mut Rng) -> Self {
        let (mut key, repeats) = match style {
            Style::Runs => (rng.pick(&Direction::ALL), rng.pick(&[0, 30, 60, 90])),
            Style::Only(key) => (key, 100),
        };
        let next_key = |_| {
            if !rng.percent(repeats) {
                key = rng.pick(&[key, key.left(), key.right(), key.opposite(), key.opposite()]);
            }
            key
        };
        Keypad {
            keys: (0..sizes[0]).map(next_key).collect(),
            width: 2 * sizes[1] + 1,
            height: 2 * sizes[2] + 1,
        }
    }

    fn sizes(&self) -> Vec<usize> {
        vec![self.keys.len(), self.width / 2, self.height / 2]
    }

    fn text(&self) -> String {
        let keys: Vec<_> = self.keys.iter().map(|&key| KEY_NAMES[key as usize]).collect();
        format!("{keys:?}\n[{}, {}]\n", self.width, self.height)
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        let sides = |side: usize| lower(side / 2, 0).map(|reach| 2 * reach + 1);
        let narrower = sides(self.width).map(|width| Keypad { width, ..self.clone() });
        let lower = sides(self.height).map(|height| Keypad { height, ..self.clone() });
        let shorter = spans(self.keys.len()).map(|span| {
            let keys = [&self.keys[..span.start], &self.keys[span.end..]].concat();
            Keypad { keys, ..*self }
        });
        narrower.chain(lower).chain(shorter)
    }
}
