//! What the tools know of the keypad.

mod cases;
mod mistakes;
mod paste;
mod trace;

use crate::input::ParseError;
use crate::problems::Problem;
use crate::problems::keypad_clamp::{self, Keypad};
use crate::tools::bundle::Bundled;
use crate::tools::cli::help::Described;
use crate::tools::judging::{Judged, TimeLimit};
use crate::tools::solution::Drivers;

impl Problem for Keypad {
    type Answer = keypad_clamp::Point;

    fn parse(text: &[u8]) -> Result<Self, ParseError> {
        keypad_clamp::parse(text)
    }

    fn answer(self) -> Self::Answer {
        keypad_clamp::solve(&self)
    }
}

impl Described for Keypad {
    const NAME: &str = "keypad-clamp";
    const FORMAT: &str = "\
Finds where arrow keys take a character on a board (Programmers 120861).

Input:
  a list of keys, each \"up\", \"down\", \"left\" or \"right\"
  the board as [width, height], both odd";
    const PROMPT: &str = "the keys and the board, as in `up up left 5 3`";
    const EXAMPLE: &str = include_str!("../../../../samples/keypad-clamp/no_edge.in");
}

impl Bundled for Keypad {
    const RULES: &str = include_str!("../../../problems/keypad_clamp/mod.rs");
    const READER: &str = include_str!("bundle_reader.rs");
}

impl Judged for Keypad {
    const TIME_LIMITS: &[TimeLimit] = &[TimeLimit { judge: "Programmers", native: 10, other: 10 }];
    const DRIVERS: Drivers = &[
        ("py", include_str!("../../../../samples/drivers/driver.py")),
        ("java", include_str!("../../../../samples/drivers/Driver.java")),
        ("c", include_str!("../../../../samples/drivers/driver.c")),
        ("cpp", include_str!("../../../../samples/drivers/driver.cpp")),
        ("js", include_str!("../../../../samples/drivers/driver.js")),
        ("rs", include_str!("../../../../samples/drivers/driver.rs")),
    ];
}
