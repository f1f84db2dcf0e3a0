//! What the tools know of the traffic signals.

mod cases;
mod trace;

use super::{Manual, Pasted};
use crate::direction::Direction;
use crate::input::ParseError;
use crate::problems::traffic_signal::{City, Signal};
use crate::tools::paste::{rows::Shape, table};

impl Manual for City {
    const NAME: &str = "traffic-signal";
    const TYPE_NAME: &str = "City";
    const FORMAT: &str = "\
Counts the crossings that a car can reach by time T (Softeer 6274).

Input:
  N T      the side of the grid and the time limit
  then one line per crossing, row by row: its four signals, each 1 to 12";
    const PROMPT: &str = "`N T`, then a line of four signals per crossing";
    const EXAMPLE: &str = include_str!("../../../../samples/traffic-signal/arrival_counts.in");
    const SOURCE: &str = include_str!("../../../problems/traffic_signal.rs");
}

impl Pasted for City {
    fn from_paste(text: &str) -> Result<Self, ParseError> {
        let shape = Shape { header_ends: &[2], digit_cells: false };
        table::read(text, &shape)
    }
}

impl Signal {
    fn exits(self) -> impl Iterator<Item = Direction> {
        let turns = self.turns().into_iter();
        turns.filter_map(|(heading, is_offered)| is_offered.then_some(heading))
    }
}
