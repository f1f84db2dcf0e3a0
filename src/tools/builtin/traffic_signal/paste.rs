//! Reads a pasted city.

use crate::parse_error::ParseError;
use crate::problems::traffic_signal::{City, parse};
use crate::tools::paste::{Bare, Pasted, table};

const SHAPE: table::Shape = table::Shape {
    fields: &["n size side 크기", "t time limit timelimit 시간"],
    header_ends: &[2],
    size: |header| (header[0].saturating_mul(header[0]), 4),
    digit_cells: false,
};

impl Pasted for City {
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
        format!("{0} x {0} crossings, and T = {1}", self.crossings.rows(), self.time_limit)
    }
}
