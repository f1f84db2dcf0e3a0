//! Makes and shrinks maps. Each has a border of sea, as the judge promises.

use crate::direction::Direction;
use crate::grid::{Grid, Pos};
use crate::problems::robot_sweep::{Cell, Robot, Sweep, count_visits, solve};
use crate::tools::builtin::cases::cuts::spans;
use crate::tools::builtin::cases::generator::{Generator, Size};
use crate::tools::builtin::cases::{AnyInput, Input, Inputs, any_input};
use crate::tools::judge::compare::answer::Answer;
use crate::tools::random::Rng;
use std::ops::Range;

const SIDE: Size = Size { bounds: 3..=50, unit: 1, large_above: 8 };

pub const GENERATOR: Generator = Generator {
    sizes: &[SIDE, SIDE],
    items: |sizes| sizes[0] * sizes[1],
    styles: &[
        |sizes, rng| generate(sizes, Style::Scattered, rng),
        |sizes, rng| generate(sizes, Style::Open, rng),
        |sizes, rng| generate(sizes, Style::Lanes, rng),
        |sizes, rng| generate(sizes, Style::Shuttle, rng),
    ],
};

enum Style {
    Scattered,
    /// No inland sea, and a start from which the robot visits it all: the longest forward run.
    Open,
    /// Straight lanes, for long backing runs.
    Lanes,
    /// More moves than cells.
    Shuttle,
}

fn generate(sizes: &[usize], style: Style, rng: &mut Rng) -> AnyInput {
    let (rows, cols) = (sizes[0], sizes[1]);
    let (row, col) = (rng.within(1..=rows - 2), rng.within(1..=cols - 2));
    let heading = rng.pick(&Direction::ALL);
    match style {
        Style::Scattered => {
            let sea = rng.pick(&[0, 5, 10, 15, 20, 25, 30, 40]);
            island(rows, cols, robot(row, col, heading), |_| !rng.percent(sea))
        }
        Style::Open => island(rows, cols, robot(rows - 2, cols - 2, Direction::East), |_| true),
        Style::Shuttle if rows >= 7 && cols >= 17 => shuttle(rows, cols),
        Style::Lanes | Style::Shuttle => {
            let (row, col) = rng.pick(&[(row, col), (row, 1), (1, col)]);
            let across = [row, rng.below(rows), rng.below(rows)];
            let down = [col, rng.below(cols), rng.below(cols)];
            let is_lane = |at: Pos| across.contains(&at.row) || down.contains(&at.col);
            island(rows, cols, robot(row, col, heading), is_lane)
        }
    }
}

impl Input for Sweep {
    fn answer(&self) -> Answer {
        Answer::count(solve(self))
    }

    fn into_answer(self: Box<Self>) -> Answer {
        Answer::count(count_visits(self.map, self.start))
    }

    fn sizes(&self) -> Vec<usize> {
        vec![self.map.rows(), self.map.cols()]
    }

    fn keeps_promises(&self) -> bool {
        let is_on_border = |&pos: &Pos| self.map.neighbours(pos).count() < 4;
        self.map.positions().filter(is_on_border).all(|pos| self.map[pos] == Cell::Sea)
    }

    fn text(&self) -> String {
        let (rows, cols) = (self.map.rows(), self.map.cols());
        let Robot { pos, heading } = self.start;
        let mut text = format!("{rows} {cols}\n{} {} {}\n", pos.row, pos.col, heading as u8);
        for row in self.map.cells().chunks(cols) {
            text.extend(row.iter().map(|&cell| if cell == Cell::Sea { "1 " } else { "0 " }));
            text.pop();
            text.push('\n');
        }
        text
    }

    fn smaller(&self) -> Inputs<'_> {
        // Bands inside the border that leave at least one line of it.
        let bands = |len: usize| spans(len - 2).skip(1).map(|band| band.start + 1..band.end + 1);
        let mut cuts: Vec<_> = bands(self.map.rows()).map(|rows| (rows, 0..0)).collect();
        cuts.extend(bands(self.map.cols()).map(|cols| (0..0, cols)));
        let sides = self.map.rows() + self.map.cols();
        cuts.sort_by_cached_key(|(rows, cols)| sides - rows.len() - cols.len());
        Box::new(cuts.into_iter().map(|(rows, cols)| without(self, &rows, &cols)))
    }

    fn plainer(&self) -> Inputs<'_> {
        let (rows, cols, cells) = (self.map.rows(), self.map.cols(), self.map.cells());
        let floods = spans(cells.len()).filter(|span| cells[span.clone()].contains(&Cell::Land));
        Box::new(floods.map(move |flood| {
            let is_dry = |at: Pos| !flood.contains(&(at.row * cols + at.col));
            island(rows, cols, self.start, |at| self.map[at] == Cell::Land && is_dry(at))
        }))
    }

    /// More sea makes the map square, and leaves the robot's run as it was.
    fn outside_patterns(&self) -> Option<AnyInput> {
        let side = self.map.rows().max(self.map.cols());
        Some(island(side, side, self.start, |pos| self.map.get(pos) == Some(&Cell::Land)))
    }
}

fn robot(row: usize, col: usize, heading: Direction) -> Robot {
    Robot { pos: Pos::new(row, col), heading }
}

/// The border is sea and the start is land, whatever `is_land` says.
pub fn island(
    rows: usize,
    cols: usize,
    start: Robot,
    mut is_land: impl FnMut(Pos) -> bool,
) -> AnyInput {
    let map = Grid::from_fn(rows, cols, |at| {
        let is_inland = (1..rows - 1).contains(&at.row) && (1..cols - 1).contains(&at.col);
        match at == start.pos || (is_inland && is_land(at)) {
            true => Cell::Land,
            false => Cell::Sea,
        }
    });
    any_input(Sweep { map, start })
}

/// The map with a band of rows and a band of columns cut out.
fn without(sweep: &Sweep, rows: &Range<usize>, cols: &Range<usize>) -> AnyInput {
    let (height, width) = (sweep.map.rows() - rows.len(), sweep.map.cols() - cols.len());
    let new = |old: usize, cut: &Range<usize>| old - (cut.start..cut.end.min(old)).len();
    let old = |new: usize, cut: &Range<usize>| {
        if new < cut.start { new } else { new + cut.len() }
    };
    let Robot { pos, heading } = sweep.start;
    let (row, col) = (new(pos.row, rows).min(height - 2), new(pos.col, cols).min(width - 2));
    island(height, width, robot(row, col, heading), |at| {
        sweep.map[Pos::new(old(at.row, rows), old(at.col, cols))] == Cell::Land
    })
}

/// Bands in which the moves grow with the square of the width.
///
/// ```text
/// #............######.#    The robot weaves west along the lower three rows, which leaves gaps
/// #.##########.######.#    of unvisited land in the middle row. It comes round by the top row to
/// #...................#    the widest gap. Then it backs to and fro along the middle row, one gap
/// #.#.#.#.#.#####.#.###    further each time, until it leaves by the east for the band above.
/// #...#...#.......#...#
/// ```
fn shuttle(rows: usize, cols: usize) -> AnyInput {
    let east = (cols - 5) / 4 * 4 + 1;
    let centre = (east / 8 + 1) * 4;
    let bottom = (rows - 1) / 6 * 6 - 1;
    island(rows, cols, robot(bottom, east, Direction::East), |Pos { row, col }| {
        let is_woven = col.abs_diff(centre) > 1;
        row <= bottom
            && match row % 6 {
                1 => col <= centre || col == east + 2,
                2 => col == 1 || col == centre || col == east + 2,
                3 => col <= east + 2,
                4 => col <= east && col % 2 == 1 && is_woven,
                5 => col <= east + 2 && (col % 4 != 0 || !is_woven),
                _ => col == east + 2,
            }
    })
}
