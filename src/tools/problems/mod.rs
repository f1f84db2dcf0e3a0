//! What the tools know of each problem.

mod keypad_clamp;
mod robot_sweep;
mod traffic_signal;

use crate::input::ParseError;
use crate::judge::Problem;

/// The texts behind `--help` and `bundle`.
pub(crate) trait Manual: Problem {
    /// The binary's name. With `_` for `-` it is the module's name too.
    const NAME: &str;
    /// The name of the type that implements this trait.
    const TYPE_NAME: &str;
    /// The problem and its input format in words.
    const FORMAT: &str;
    /// A valid input.
    const EXAMPLE: &str;
    /// The problem's file in the core.
    const SOURCE: &str;
    /// What a judge needs at the bundle's root besides `main`.
    const BUNDLE_EXTRA: &str = "";
}

/// How to read text that is not in judge format.
pub(crate) trait Pasted: Problem {
    /// `text` has plain characters, balanced brackets and no comments.
    fn from_paste(text: &str) -> Result<Self, ParseError>;
}
