//! What the tools know of the robot sweep.

mod cases;
mod mistakes;
mod trace;

use crate::input::ParseError;
use crate::problems::Problem;
use crate::problems::robot_sweep::{self, Sweep};
use crate::tools::bundle::Bundled;
use crate::tools::cli::help::Described;
use crate::tools::judging::{Judged, TimeLimit};
use crate::tools::paste::{Pasted, table};
use crate::tools::trace::compass;

impl Problem for Sweep {
    type Answer = usize;

    fn parse(text: &[u8]) -> Result<Self, ParseError> {
        robot_sweep::parse(text)
    }

    fn answer(self) -> Self::Answer {
        robot_sweep::count_visits(self.map, self.start)
    }
}

impl Described for Sweep {
    const NAME: &str = "robot-sweep";
    const FORMAT: &str = "\
Counts the cells that a left-turning robot visits (BOJ 14503).

Input:
  N M      the height and width of the map
  r c d    the start, counted from 0; d is 0 north, 1 east, 2 south, 3 west
  then N lines of M cells, 0 for land and 1 for sea";
    const PROMPT: &str = "`N M`, `r c d` and the map, a row per line";
    const EXAMPLE: &str = include_str!("../../../../samples/robot-sweep/book.in");
}

impl Bundled for Sweep {
    const RULES: &str = include_str!("../../../problems/robot_sweep/mod.rs");
    const READER: &str = include_str!("bundle_reader.rs");
}

/// Solutions call the row `x` or `y` as they like, and keep the format's order.
const SHAPE: table::Shape = table::Shape {
    fields: &[
        "n h r height row rows 세로 행",
        "m w c width col cols column columns 가로 열",
        "r row x y i a 행",
        "c col column x y j b 열",
        "d dir direction heading facing 방향",
    ],
    header_ends: &[2, 5],
    size: |header| (header[0], header[1]),
    digit_cells: true,
};

impl Pasted for Sweep {
    fn from_paste(text: &str) -> Result<Self, ParseError> {
        table::read(text, &SHAPE)
    }

    fn has_data(text: &str) -> bool {
        table::has_data(text)
    }

    fn summary(&self) -> String {
        let (rows, cols, start) = (self.map.rows(), self.map.cols(), self.start);
        let (row, col, heading) = (start.pos.row, start.pos.col, compass(start.heading));
        format!(
            "a {rows} x {cols} map, with the robot at row {row}, column {col}, facing {heading}"
        )
    }
}

impl Judged for Sweep {
    const TIME_LIMITS: &[TimeLimit] = &[
        TimeLimit { judge: "the book", native: 1, other: 1 },
        TimeLimit { judge: "BOJ", native: 2, other: 2 },
    ];
}
