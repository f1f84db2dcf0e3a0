//! The mistakes that people make in the robot sweep.

use super::cases::island;
use super::mistaken_sweep::{Backing, DirectionTable, Marking, Rules, predict};
use crate::direction::Direction;
use crate::grid::Pos;
use crate::problems::robot_sweep::{Robot, Sweep};
use crate::tools::builtin::cases::AnyInput;
use crate::tools::builtin::cases::mistakes::{
    Catalogue, Mistakes, Model, ModelId, Pattern, Predict, Prediction,
};
use crate::tools::random::Rng;
use std::sync::LazyLock;

pub const MISTAKES: Mistakes = Mistakes {
    models: || &CATALOGUE.models,
    patterns: &[NEEDS_SQUARE],
    idle_answers: &[&[0], &[1]],
    other_starts: Vec::new,
};

static CATALOGUE: LazyLock<Catalogue<Rules>> = LazyLock::new(|| {
    let mut catalogue = Catalogue::default();
    add_mistakes_in_turning(&mut catalogue);
    add_mistakes_at_the_start(&mut catalogue);
    add_mistakes_in_backing(&mut catalogue);
    catalogue
});

impl Predict for Sweep {
    fn predict(&self, models: &[ModelId]) -> Prediction {
        predict(self, &CATALOGUE.rules_with(models))
    }
}

fn add_mistakes_in_turning(catalogue: &mut Catalogue<Rules>) {
    let advice = "the robot looks ahead before it turns. Turn left first, then look.";
    catalogue.add(Model::new("straight-first", advice), |rules| rules.looks_before_turning = true);

    let advice = "the robot turns clockwise. A left turn is (d + 3) % 4.";
    catalogue.add(Model::new("turns-right", advice), |rules| rules.turns_right = true);

    let advice = "the robot has turned left once too seldom when it backs. Four turns bring its \
        heading back: check where the loop over turns ends.";
    let model = Model::new("three-turns", advice).of_rule("turns");
    catalogue.add(model, |rules| rules.extra_turns = -1);

    let advice = "the robot has turned left once too often when it backs, as after one turn or \
        five. It must back with the heading that it had before it looked round.";
    let model = Model::new("five-turns", advice).of_rule("turns");
    catalogue.add(model, |rules| rules.extra_turns = 1);

    let advice = "its table of steps is mirrored or rotated. For d = 0, 1, 2, 3 the row changes by \
        -1, 0, 1, 0 and the column by 0, 1, 0, -1. If yours does, check how d is read and used.";
    for quarter_turns in 0..4 {
        for is_mirrored in [false, true] {
            let table = DirectionTable { is_mirrored, quarter_turns };
            if is_mirrored || quarter_turns > 0 {
                let model = Model::new("direction-table", advice);
                catalogue.add(model, move |rules| rules.table = table);
            }
        }
    }
}

fn add_mistakes_at_the_start(catalogue: &mut Catalogue<Rules>) {
    let advice = "the start is read as column, row. On line 2 the row comes first.";
    catalogue.add(Model::new("start-swapped", advice), |rules| rules.swaps_start = true);

    let advice = "the start is counted again when the robot comes back to it. Mark it before the \
        first move.";
    catalogue.add(Model::new("start-unmarked", advice), |rules| rules.leaves_start_unmarked = true);

    let model =
        Model::new("start-uncounted", "the start is not counted. Its answer is one too low.");
    catalogue.add(model, |rules| rules.leaves_start_uncounted = true);
}

fn add_mistakes_in_backing(catalogue: &mut Catalogue<Rules>) {
    let advice = "the robot stops where it should back up. Are visited cells marked as sea?";
    catalogue.add(Model::new("never-backs", advice), |rules| rules.never_backs = true);

    let advice = "each step back is counted. Count a cell only on its first visit.";
    catalogue.add(Model::new("counts-back-steps", advice), |rules| rules.counts_back_steps = true);

    let advice = "the robot backs over the sea, and stops only at the map's edge. Test the cell \
        behind it.";
    catalogue.add(Model::new("backs-through-sea", advice), |rules| rules.backs_through_sea = true);

    let advice = "the robot backs to (dr - r, c + dc). The cell behind is (r - dr, c - dc).";
    let markings = [Marking::OnAStep, Marking::WhereItStands, Marking::InASet];
    let model = Model::new("backs-to-wrong-cell", advice);
    add_wrong_backing(catalogue, model, Backing::RowNegated, &markings);

    let advice = "the robot backs to (r - dr, r - dc), with the row in place of the column. The \
        cell behind is (r - dr, c - dc).";
    let model = Model::new("back-column-from-row", advice);
    add_wrong_backing(catalogue, model, Backing::ColumnFromRow, &markings[..2]);

    let advice = "the robot moves ahead where it should back. The cell behind is (r - dr, c - dc): \
        check the signs.";
    add_wrong_backing(
        catalogue,
        Model::new("backs-forward", advice),
        Backing::Ahead,
        &markings[..1],
    );

    let advice = "the robot visits all the land that it can reach, as a flood fill does. Does a \
        recursion go on to other headings after a step, in place of returning?";
    catalogue.add(Model::new("visits-all-land", advice), |rules| rules.visits_all_land = true);

    let advice = "the robot turns round when it backs. Does it keep its heading, and are visits \
        marked at all?";
    catalogue.add(Model::new("turns-to-back", advice), |rules| rules.turns_to_back = true);
}

fn add_wrong_backing(
    catalogue: &mut Catalogue<Rules>,
    model: Model,
    backing: Backing,
    markings: &[Marking],
) {
    for &marking in markings {
        let model = model.clone().of_rule("cell behind");
        catalogue.add(model, move |rules| (rules.backing, rules.marking) = (backing, marking));
    }
}

const NEEDS_SQUARE: Pattern = Pattern {
    id: "needs-square",
    advice: "the program has a fault that shows only where N and M differ. Does it read M rows, \
        or is an array or a bounds check M x N?",
    has_sizes: |sizes| sizes[0] != sizes[1],
    examples: &[
        |rng| open_map(rng.within(4..=6), rng.within(8..=10), Start::FarCorner, rng),
        |rng| open_map(rng.within(8..=10), rng.within(4..=6), Start::FarCorner, rng),
        |rng| open_map(rng.within(4..=6), rng.within(8..=10), Start::Diagonal, rng),
    ],
};

enum Start {
    /// The south-east corner, which is off the map for a program that exchanges N and M.
    FarCorner,
    /// Row 2, column 2. That is the same cell for a program that exchanges r and c too.
    Diagonal,
}

fn open_map(rows: usize, cols: usize, start: Start, rng: &mut Rng) -> AnyInput {
    let pos = match start {
        Start::FarCorner => Pos::new(rows - 2, cols - 2),
        Start::Diagonal => Pos::new(2, 2),
    };
    island(rows, cols, Robot { pos, heading: rng.pick(&Direction::ALL) }, |_| true)
}
