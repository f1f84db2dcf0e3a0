//! What the tools know of each problem.

mod keypad_clamp;
mod robot_sweep;
mod traffic_signal;

use super::drawing::Room;
use super::random::Rng;
use crate::input::ParseError;
use crate::judge::Problem;
use std::ops::RangeInclusive;

/// All that a binary needs of its problem.
pub(crate) trait Tools: Manual + Pasted + Cases + Trace {}

impl<P: Manual + Pasted + Cases + Trace> Tools for P {}

/// The texts behind `--help`, the prompt and `bundle`.
pub(crate) trait Manual: Problem {
    /// The binary's name. With `_` for `-` it is the module's name too.
    const NAME: &str;
    /// The name of the type that implements this trait.
    const TYPE_NAME: &str;
    /// The problem and its input format in words.
    const FORMAT: &str;
    /// What to type at a terminal, in a few words.
    const PROMPT: &str;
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

    /// Whether a word could belong to the input, and so must never be dropped as markup.
    fn may_be_data(_word: &str) -> bool {
        false
    }
}

/// How to make and shrink inputs. Every input that comes out is within the judge's bounds.
pub(crate) trait Cases: Problem + Clone {
    /// The judge's bounds on each size. Every `sizes` below is in this order.
    const BOUNDS: &[RangeInclusive<usize>];
    /// For each size, how many times larger than a few it must be for most mistakes to show.
    const SCALES: &[usize];

    /// A kind of input.
    type Style: Copy + 'static;
    /// The most varied style, and then one for each hard case that it seldom reaches.
    const STYLES: &[Self::Style];

    /// How many cells, crossings or keys an input of these sizes has.
    fn items(sizes: &[usize]) -> usize;

    fn generate(sizes: &[usize], style: Self::Style, rng: &mut Rng) -> Self;

    fn sizes(&self) -> Vec<usize>;

    /// The input in judge format.
    fn text(&self) -> String;

    /// Similar inputs of smaller sizes, the boldest cuts first.
    fn smaller(&self) -> impl Iterator<Item = Self>;

    /// Similar inputs of the same sizes, with less in them to distract a reader.
    fn plainer(&self) -> impl Iterator<Item = Self> {
        std::iter::empty()
    }

    /// Whether a fresh input is like enough to this failing one to be worth a run of the program.
    fn resembles(&self, _fresh: &Self) -> bool {
        true
    }
}

/// How to show a run.
pub(crate) trait Trace: Problem {
    /// A picture, an empty line, and the steps in words.
    fn trace(&self, room: Room) -> String;
}
