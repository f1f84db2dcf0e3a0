//! The mistakes that people make in the keypad clamp.

use crate::direction::Direction;
use crate::problems::keypad_clamp::Keypad;
use crate::tools::cases::mistakes::{Cause, Mistakes, Pattern, Prediction};
use crate::tools::cases::random::Rng;
use Model::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Model {
    ClampsAtEnd,
    OverstepsEdge,
    SticksToEdge { on_both_axes: bool },
    SwapsSides,
    YFlipped,
}

impl Mistakes for Keypad {
    type Model = Model;

    const PATTERNS: &[Pattern<Self>] = &[
        Pattern {
            id: "side-of-1",
            advice: "the program fails only where a side is 1. There the centre is on both edges: \
                can the character still leave it?",
            includes: |keypad| keypad.width == 1 || keypad.height == 1,
            ways: 4,
            example: |way, rng| {
                let (keys, other) = (vec![Direction::ALL[way]; 2 * rng.below(2) + 1], side(rng));
                let [width, height] = [[other, 1], [1, other]][way % 2];
                Keypad { keys, width, height }
            },
            twin: |keypad| Keypad {
                width: keypad.width.max(3),
                height: keypad.height.max(3),
                ..keypad.clone()
            },
        },
        Pattern {
            id: "no-keys",
            advice: "the program fails only on an empty list of keys. Does it read the first key, \
                or set its answer inside the loop?",
            includes: |keypad| keypad.keys.is_empty(),
            ways: 1,
            example: |_, rng| Keypad { keys: Vec::new(), width: side(rng), height: side(rng) },
            twin: |keypad| match keypad.keys[..] {
                [] => Keypad { keys: vec![Direction::North], ..*keypad },
                _ => keypad.clone(),
            },
        },
    ];

    fn models() -> Vec<Model> {
        let [sticks, freezes] = [false, true].map(|on_both_axes| SticksToEdge { on_both_axes });
        vec![ClampsAtEnd, OverstepsEdge, sticks, freezes, SwapsSides, YFlipped]
    }

    #[rustfmt::skip]
    fn cause(model: Model) -> Cause {
        let (id, advice) = match model {
            ClampsAtEnd => ("clamps-at-end", "the keys are added up and the edges applied once, at the end. Check the edge at every key."),
            OverstepsEdge => ("oversteps-edge", "the character gets one cell past each edge. Test the place after the move, not before it."),
            SticksToEdge { .. } => ("sticks-to-edge", "the character never leaves an edge once it gets there. Ignore only the key that leads off the board."),
            SwapsSides => ("swaps-sides", "the width and the height are exchanged. board[0] limits x, and board[1] limits y."),
            YFlipped => ("y-flipped", "up lowers y. On this board up is +y, unlike the rows of an array."),
        };
        Cause::new(id, advice)
    }

    fn predict(&self, models: &[Model]) -> Prediction {
        let has = |model| models.contains(&model);
        let sides =
            if has(SwapsSides) { [self.height, self.width] } else { [self.width, self.height] };
        let reach = sides.map(|side| side as i64 / 2 + i64::from(has(OverstepsEdge)));
        let mut place = [0i64; 2];
        for key in &self.keys {
            let (down, right) = key.offset();
            let axis = usize::from(down != 0);
            let is_on_edge = |axis: usize| place[axis].abs() == reach[axis];
            if (has(SticksToEdge { on_both_axes: false }) && is_on_edge(axis))
                || (has(SticksToEdge { on_both_axes: true }) && (is_on_edge(0) || is_on_edge(1)))
            {
                continue;
            }
            place[axis] += (right + if has(YFlipped) { down } else { -down }) as i64;
            if !has(ClampsAtEnd) {
                place[axis] = place[axis].clamp(-reach[axis], reach[axis]);
            }
        }
        Prediction::exactly(&[0, 1].map(|axis| place[axis].clamp(-reach[axis], reach[axis])))
    }
}

/// Any side but 1.
fn side(rng: &mut Rng) -> usize {
    2 * rng.within(1..=8) + 1
}
