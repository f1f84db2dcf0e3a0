//! Reads a pasted map.

use crate::parse_error::ParseError;
use crate::problems::robot_sweep::{Sweep, parse};
use crate::tools::builtin::trace::compass;
use crate::tools::paste::{Bare, Pasted, table};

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
    fn parse(text: &[u8]) -> Result<Self, ParseError> {
        parse(text)
    }

    fn from_paste(text: &Bare) -> Result<Self, ParseError> {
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
