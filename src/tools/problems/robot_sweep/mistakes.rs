//! The mistakes that people make in the robot sweep.

use super::cases::island;
use crate::direction::Direction;
use crate::grid::{Grid, Pos};
use crate::problems::robot_sweep::{Cell, Robot, Sweep};
use crate::tools::cases::mistakes::{Cause, Mistakes, Pattern, Prediction};
use Model::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Model {
    NeverBacks,
    StraightFirst,
    TurnsRight,
    /// Bit 0 mirrors the table of steps, and the others count quarter turns of it.
    DirectionTable(usize),
    StartSwapped,
    StartUnmarked,
    StartUncounted,
    CountsBackSteps,
    BacksThroughSea,
    TurnsToBack,
    Turns(usize),
    BacksToWrongCell(Marking),
}

/// How a program marks cells, which matters only once its robot jumps.
#[derive(Clone, Copy, PartialEq)]
pub enum Marking {
    OnAStep,
    WhereItStands,
    /// Row -1 and the last row are then two places.
    InASet,
}

impl Mistakes for Sweep {
    type Model = Model;

    const PATTERNS: &[Pattern<Self>] = &[Pattern {
        id: "needs-square",
        advice: "the program fails only where N and M differ. Does it read M rows, or is an array \
            or a bounds check M x N?",
        includes: |sweep| sweep.map.rows() != sweep.map.cols(),
        ways: 2,
        example: |way, rng| {
            let short = rng.within(4..=6);
            let sides = [short, short + rng.within(2..=4)];
            let (rows, cols) = (sides[way], sides[1 - way]);
            let start =
                Robot { pos: Pos::new(rows - 2, cols - 2), heading: rng.pick(&Direction::ALL) };
            island(rows, cols, start, |_| true)
        },
        twin: |sweep| {
            let side = sweep.map.rows().max(sweep.map.cols());
            island(side, side, sweep.start, |pos| sweep.map.get(pos) == Some(&Cell::Land))
        },
    }];

    fn models() -> Vec<Model> {
        let mut models = vec![NeverBacks, StraightFirst, TurnsRight, StartSwapped, StartUnmarked];
        models.extend([StartUncounted, CountsBackSteps, BacksThroughSea, Turns(3), Turns(5)]);
        models.extend((1..8).map(DirectionTable));
        models.extend(
            [Marking::OnAStep, Marking::WhereItStands, Marking::InASet].map(BacksToWrongCell),
        );
        models.push(TurnsToBack);
        models
    }

    #[rustfmt::skip]
    fn cause(model: Model) -> Cause {
        let (id, advice) = match model {
            NeverBacks => ("never-backs", "the robot stops where it should back up. Are visited cells marked as sea?"),
            StraightFirst => ("straight-first", "the robot looks ahead before it turns. Turn left first, then look."),
            TurnsRight => ("turns-right", "the robot turns clockwise. A left turn is (d + 3) % 4."),
            DirectionTable(_) => ("direction-table", "the table of steps is mirrored or rotated. For d = 0, 1, 2, 3 the row changes by -1, 0, 1, 0 and the column by 0, 1, 0, -1."),
            StartSwapped => ("start-swapped", "the start is read as column, row. On line 2 the row comes first."),
            StartUnmarked => ("start-unmarked", "the start is counted again when the robot comes back to it. Mark it before the first move."),
            StartUncounted => ("start-uncounted", "the count is one too low. Is the start counted?"),
            CountsBackSteps => ("counts-back-steps", "each step back is counted. Count a cell only on its first visit."),
            BacksThroughSea => ("backs-through-sea", "the robot backs over the sea, and stops only at the map's edge. Test the cell behind it."),
            TurnsToBack => ("turns-to-back", "the robot turns round when it backs. Does it keep its heading, and are visits marked at all?"),
            Turns(3) => ("three-turns", "the robot backs after three turns, not four. Check where the loop over turns ends."),
            Turns(_) => ("five-turns", "the robot backs after five turns, not four. Check where the count of turns is tested."),
            BacksToWrongCell(_) => ("backs-to-wrong-cell", "the robot backs to (dr - r, c + dc). The cell behind is (r - dr, c - dc)."),
        };
        Cause::new(id, advice)
    }

    fn predict(&self, models: &[Model]) -> Prediction {
        let has = |model| models.contains(&model);
        let (mut table, mut turns, mut jumps) = (0, 4, None);
        for &model in models {
            match model {
                DirectionTable(symmetry) => table = symmetry,
                Turns(count) => turns = count,
                BacksToWrongCell(marking) => jumps = Some(marking),
                _ => {}
            }
        }
        let step = |heading: usize| {
            Direction::ALL[([heading, 4 - heading][table % 2] + table / 2) % 4].offset()
        };
        let (rows, cols) = (self.map.rows(), self.map.cols());
        // In Python a negative index counts from the end.
        let wrapped = |r: isize| if r < 0 && jumps.is_some() { r + rows as isize } else { r };
        let cell = |r, c: isize| self.map.get(Pos::new(wrapped(r) as usize, c as usize));
        let is_land = |r, c| cell(r, c) == Some(&Cell::Land);
        let mut marks = Grid::filled(rows, cols, [false; 2]);
        let mut mark_if_new = |r: isize, c: isize| {
            let layer = usize::from(r < 0 && jumps == Some(Marking::InASet));
            is_land(r, c)
                && !std::mem::replace(
                    &mut marks[Pos::new(wrapped(r) as usize, c as usize)][layer],
                    true,
                )
        };

        let Robot { pos, heading } = self.start;
        let (mut r, mut c, mut heading) = (pos.row as isize, pos.col as isize, heading as usize);
        if has(StartSwapped) {
            (r, c) = (c, r);
        }
        if !is_land(r, c) {
            return Prediction::Undefined;
        }
        if !has(StartUnmarked) {
            mark_if_new(r, c);
        }
        let (mut count, mut backs_in_a_row) = (i64::from(!has(StartUncounted)), 0);
        let turn = if has(TurnsRight) { 1 } else { 3 };
        'moves: while backs_in_a_row <= 4 * rows * cols {
            for _ in 0..turns {
                let looks = if has(StraightFirst) { heading } else { (heading + turn) % 4 };
                heading = (heading + turn) % 4;
                let (dr, dc) = step(looks);
                if mark_if_new(r + dr, c + dc) {
                    (r, c, heading, count, backs_in_a_row) = (r + dr, c + dc, looks, count + 1, 0);
                    continue 'moves;
                }
            }
            let (dr, dc) = step(heading);
            (r, c) = if jumps.is_some() { (dr - r, c + dc) } else { (r - dr, c - dc) };
            if has(NeverBacks) || !(is_land(r, c) || (has(BacksThroughSea) && cell(r, c).is_some()))
            {
                return Prediction::exactly(&[count]);
            }
            count += i64::from(
                has(CountsBackSteps) | (jumps == Some(Marking::WhereItStands) && mark_if_new(r, c)),
            );
            heading = if has(TurnsToBack) { (heading + 2) % 4 } else { heading };
            backs_in_a_row += 1;
        }
        Prediction::NeverEnds
    }
}
