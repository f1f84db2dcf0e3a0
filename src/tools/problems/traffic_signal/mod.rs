//! What the tools know of the traffic signals.

mod cases;
mod mistaken_search;
mod mistakes;
mod trace;

use crate::input::ParseError;
use crate::problems::Problem;
use crate::problems::traffic_signal::{self, City};
use crate::tools::bundle::Bundled;
use crate::tools::cli::help::Described;
use crate::tools::judging::{Judged, TimeLimit};
use crate::tools::paste::{Pasted, table};

impl Problem for City {
    type Answer = usize;

    fn parse(text: &[u8]) -> Result<Self, ParseError> {
        traffic_signal::parse(text)
    }

    fn answer(self) -> Self::Answer {
        traffic_signal::solve(&self)
    }
}

impl Described for City {
    const NAME: &str = "traffic-signal";
    const FORMAT: &str = "\
Counts the crossings that a car can reach by time T (Softeer 6274).

Input:
  N T      the side of the grid and the time limit
  then one line per crossing, row by row: its four signals, each 1 to 12";
    const PROMPT: &str = "`N T`, then a line of four signals per crossing";
    const EXAMPLE: &str = include_str!("../../../../samples/traffic-signal/arrival_counts.in");
}

impl Bundled for City {
    const RULES: &str = include_str!("../../../problems/traffic_signal/mod.rs");
    const READER: &str = include_str!("bundle_reader.rs");
}

const SHAPE: table::Shape = table::Shape {
    fields: &["n size side 크기", "t time limit timelimit 시간"],
    header_ends: &[2],
    size: |header| (header[0].saturating_mul(header[0]), 4),
    digit_cells: false,
};

impl Pasted for City {
    fn from_paste(text: &str) -> Result<Self, ParseError> {
        table::read(text, &SHAPE)
    }

    fn has_data(text: &str) -> bool {
        table::has_data(text)
    }

    fn summary(&self) -> String {
        format!("{0} x {0} crossings, and T = {1}", self.crossings.rows(), self.time_limit)
    }
}

impl Judged for City {
    const TIME_LIMITS: &[TimeLimit] = &[TimeLimit { judge: "Softeer", native: 1, other: 2 }];
}
