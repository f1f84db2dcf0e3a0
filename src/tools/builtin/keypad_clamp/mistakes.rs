//! The mistakes that people make in the keypad clamp.

use super::mistaken_walk::{Rules, Sticking, walk};
use crate::direction::Direction::{self, East, North, South, West};
use crate::problems::keypad_clamp::Keypad;
use crate::tools::builtin::cases::mistakes::{
    Catalogue, Mistakes, Model, ModelId, Pattern, Predict, Prediction,
};
use crate::tools::builtin::cases::{AnyInput, any_input};
use crate::tools::random::Rng;
use std::sync::LazyLock;

pub const MISTAKES: Mistakes = Mistakes {
    models: || &CATALOGUE.models,
    patterns: &[SIDE_OF_1, NO_KEYS],
    idle_answers: &[&[0, 0]],
    other_starts: Vec::new,
};

static CATALOGUE: LazyLock<Catalogue<Rules>> = LazyLock::new(catalogue);

impl Predict for Keypad {
    fn predict(&self, models: &[ModelId]) -> Prediction {
        Prediction::Exactly(walk(self, &CATALOGUE.rules_with(models)))
    }
}

fn catalogue() -> Catalogue<Rules> {
    let mut catalogue = Catalogue::<Rules>::default();

    let advice = "the keys are added up and the edges applied once, at the end. Check the edge at \
        every key.";
    catalogue.add(Model::new("clamps-at-end", advice), |rules| rules.clamps_only_at_end = true);

    let advice = "the character gets one cell past each edge. Is the place tested before the move \
        and not after it, or is a side halved with `/ 2` where `// 2` is meant?";
    catalogue.add(Model::new("oversteps-edge", advice), |rules| rules.oversteps = true);

    let advice = "the character gets one cell past the left and the bottom edge. Is there a \
        `-side // 2`, which rounds down, in place of `-(side // 2)`?";
    catalogue.add(Model::new("rounds-down", advice), |rules| rules.rounds_down = true);

    let advice = "the character never leaves an edge once it gets there. Ignore only the key that \
        leads off the board.";
    for sticking in [Sticking::ThoseOfThatAxis, Sticking::All] {
        let model = Model::new("sticks-to-edge", advice);
        catalogue.add(model, move |rules| rules.sticks = Some(sticking));
    }

    for (id, fault, sides) in [
        ("swaps-sides", "the width and the height are exchanged", (true, true)),
        ("one-side-for-both", "the width limits both x and y", (false, true)),
        ("one-side-for-both", "the height limits both x and y", (true, false)),
    ] {
        let advice = format!("{fault}. board[0] limits x, and board[1] limits y.");
        catalogue.add(Model::new(id, &advice).of_rule("sides"), move |rules| {
            (rules.limits_x_by_height, rules.limits_y_by_width) = sides
        });
    }

    let advice = "up lowers y. On this board up is +y, unlike the rows of an array.";
    catalogue.add(Model::new("y-flipped", advice), |rules| rules.flips_y = true);

    catalogue
}

const SIDE_OF_1: Pattern = Pattern {
    id: "side-of-1",
    advice: "the program has a fault that shows only where a side is 1. There the centre is on \
        both edges: can the character still leave it?",
    has_sizes: |sizes| sizes[1..].contains(&0),
    examples: &[
        |rng| across_a_side_of_1(North, rng),
        |rng| across_a_side_of_1(East, rng),
        |rng| across_a_side_of_1(South, rng),
        |rng| across_a_side_of_1(West, rng),
        // This one shows the fault also in a program that exchanges the sides.
        |rng| {
            any_input(Keypad { keys: presses(rng.pick(&Direction::ALL), rng), width: 1, height: 1 })
        },
    ],
};

const NO_KEYS: Pattern = Pattern {
    id: "no-keys",
    advice: "the program has a fault that shows only on an empty list of keys. Does it read the \
        first key, or set its answer inside the loop?",
    has_sizes: |sizes| sizes[0] == 0,
    examples: &[|rng| any_input(Keypad { keys: Vec::new(), width: side(rng), height: side(rng) })],
};

fn across_a_side_of_1(key: Direction, rng: &mut Rng) -> AnyInput {
    let keys = presses(key, rng);
    any_input(match key {
        North | South => Keypad { keys, width: side(rng), height: 1 },
        East | West => Keypad { keys, width: 1, height: side(rng) },
    })
}

/// An odd number of them, so that a character that bounces to and fro ends off the centre.
fn presses(key: Direction, rng: &mut Rng) -> Vec<Direction> {
    vec![key; rng.pick(&[1, 3])]
}

/// Any side but 1.
fn side(rng: &mut Rng) -> usize {
    2 * rng.within(1..=8) + 1
}
