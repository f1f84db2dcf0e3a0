//! The robot's run as programs with mistakes make it.

use crate::direction::Direction;
use crate::grid::{Grid, Pos};
use crate::moves;
use crate::problems::robot_sweep::{Cell, Sweep};
use crate::tools::builtin::cases::mistakes::Prediction;
use crate::tools::judge::compare::answer::Answer;

/// The default is the right rules.
#[derive(Default)]
pub struct Rules {
    pub swaps_start: bool,
    pub leaves_start_unmarked: bool,
    pub leaves_start_uncounted: bool,
    pub table: DirectionTable,
    pub turns_right: bool,
    pub looks_before_turning: bool,
    /// How many turns more than four it makes before it backs.
    pub extra_turns: isize,
    pub never_backs: bool,
    pub backs_through_sea: bool,
    pub counts_back_steps: bool,
    pub turns_to_back: bool,
    pub backing: Backing,
    pub marking: Marking,
    /// It floods the land around the start, so nothing about turning or backing matters.
    pub visits_all_land: bool,
}

/// Where the robot goes from (r, c) when it should back, if a step ahead is (dr, dc).
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Backing {
    /// (r - dr, c - dc), which is right.
    #[default]
    Behind,
    /// (r + dr, c + dc).
    Ahead,
    /// (dr - r, c + dc), a jump across the map.
    RowNegated,
    /// (r - dr, r - dc), a jump along a row.
    ColumnFromRow,
}

/// Which way a program steps for each heading.
#[derive(Clone, Copy, Default)]
pub struct DirectionTable {
    /// East and west are exchanged.
    pub is_mirrored: bool,
    /// Clockwise, after any mirroring.
    pub quarter_turns: usize,
}

/// How a program marks cells, which matters only once its robot jumps.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Marking {
    /// When it steps forward onto a cell.
    #[default]
    OnAStep,
    /// Wherever it stands, so after a jump too.
    WhereItStands,
    /// In a set of coordinates, where row -1 and the last row are two places.
    InASet,
}

/// A row and a column, which a mistake can make negative.
type Place = (isize, isize);

impl DirectionTable {
    fn step(self, heading: Direction) -> Place {
        let is_exchanged = self.is_mirrored && matches!(heading, Direction::East | Direction::West);
        let mirrored = if is_exchanged { heading.opposite() } else { heading };
        Direction::ALL[(mirrored as usize + self.quarter_turns) % 4].offset()
    }
}

pub fn predict(sweep: &Sweep, rules: &Rules) -> Prediction {
    let mut run = Run::start(sweep, rules);
    if !run.is_land(run.place) {
        return Prediction::Undefined;
    }
    if rules.visits_all_land {
        return Prediction::Exactly(Answer::count(run.flood()));
    }
    // With no new cell, a robot that has had every place and heading goes round in a circle.
    let states = 4 * sweep.map.cells().len();
    let mut backs_in_a_row = 0;
    while backs_in_a_row <= states {
        if run.step_forward() {
            backs_in_a_row = 0;
        } else if run.step_back() {
            backs_in_a_row += 1;
        } else if rules.backing == Backing::ColumnFromRow && !run.is_on_the_map(run.place) {
            // On a map that is taller than wide, it has jumped past the end of a row.
            return Prediction::Undefined;
        } else {
            return Prediction::Exactly(Answer::count(run.count));
        }
    }
    Prediction::NeverEnds
}

struct Run<'a> {
    map: &'a Grid<Cell>,
    rules: &'a Rules,
    /// For each cell, whether it is marked by its own row number, and by a negative one.
    marks: Grid<[bool; 2]>,
    place: Place,
    heading: Direction,
    count: usize,
}

impl<'a> Run<'a> {
    fn start(sweep: &'a Sweep, rules: &'a Rules) -> Self {
        let (row, col) = (sweep.start.pos.row as isize, sweep.start.pos.col as isize);
        let mut run = Run {
            map: &sweep.map,
            rules,
            marks: Grid::filled(sweep.map.rows(), sweep.map.cols(), [false; 2]),
            place: if rules.swaps_start { (col, row) } else { (row, col) },
            heading: sweep.start.heading,
            count: if rules.leaves_start_uncounted { 0 } else { 1 },
        };
        if !rules.leaves_start_unmarked {
            run.mark_if_new(run.place);
        }
        run
    }

    /// Turns in search of new land, and tells whether it stepped onto some.
    fn step_forward(&mut self) -> bool {
        let rules = self.rules;
        for _ in 0..4 + rules.extra_turns {
            let turned = if rules.turns_right { self.heading.right() } else { self.heading.left() };
            let looks = if rules.looks_before_turning { self.heading } else { turned };
            let (down, right) = rules.table.step(looks);
            let ahead = (self.place.0 + down, self.place.1 + right);
            if self.mark_if_new(ahead) {
                (self.place, self.heading) = (ahead, looks);
                self.count += 1;
                return true;
            }
            self.heading = turned;
        }
        false
    }

    /// Tells whether it could back.
    fn step_back(&mut self) -> bool {
        let rules = self.rules;
        let ((row, col), (down, right)) = (self.place, rules.table.step(self.heading));
        self.place = match rules.backing {
            Backing::Behind => (row - down, col - right),
            Backing::Ahead => (row + down, col + right),
            Backing::RowNegated => (down - row, col + right),
            Backing::ColumnFromRow => (row - down, row - right),
        };
        let is_open = match rules.backs_through_sea {
            true => self.is_on_the_map(self.place),
            false => self.is_land(self.place),
        };
        if rules.never_backs || !is_open {
            return false;
        }
        let is_new = rules.marking == Marking::WhereItStands && self.mark_if_new(self.place);
        if is_new || rules.counts_back_steps {
            self.count += 1;
        }
        if rules.turns_to_back {
            self.heading = self.heading.opposite();
        }
        true
    }

    /// The count once it has marked all the land that it can reach.
    fn flood(mut self) -> usize {
        let mut places = vec![self.place];
        while let Some((row, col)) = places.pop() {
            for (down, right) in moves::SIDES {
                if self.mark_if_new((row + down, col + right)) {
                    places.push((row + down, col + right));
                    self.count += 1;
                }
            }
        }
        self.count
    }

    /// Tells whether a place was unmarked land.
    fn mark_if_new(&mut self, place: Place) -> bool {
        let by_negative_row = place.0 < 0 && self.rules.marking == Marking::InASet;
        let pos = self.pos(place);
        self.is_land(place)
            && !std::mem::replace(&mut self.marks[pos][usize::from(by_negative_row)], true)
    }

    fn is_on_the_map(&self, place: Place) -> bool {
        self.map.get(self.pos(place)).is_some()
    }

    fn is_land(&self, place: Place) -> bool {
        self.map.get(self.pos(place)) == Some(&Cell::Land)
    }

    /// People negate the row in Python, where a negative one counts from the end. Any other
    /// negative coordinate becomes a huge one, which is off the map.
    fn pos(&self, (row, col): Place) -> Pos {
        let counts_from_end = row < 0 && self.rules.backing == Backing::RowNegated;
        let row = if counts_from_end { row + self.map.rows() as isize } else { row };
        Pos::new(row as usize, col as usize)
    }
}
