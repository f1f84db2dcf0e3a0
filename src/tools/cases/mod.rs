//! Makes, orders and stores test cases.

pub mod cuts;
pub mod mistakes;
pub mod plan;
pub mod random;
pub mod recipe;
pub mod stored;

use crate::problems::Problem;
use random::Rng;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeInclusive;

/// How to make and shrink inputs. Every input that comes out is within the judge's bounds.
pub trait Cases: Problem {
    /// The judge's bounds on each size. Every `sizes` below is in this order.
    const BOUNDS: &[RangeInclusive<usize>];
    /// For each size, how many times larger than a few it must be for most mistakes to show.
    const SCALES: &[usize];
    /// An input with no size above these is too small to overflow anything.
    const SMALL_SIZES: &[usize];

    /// A kind of input.
    type Style: Copy + 'static;
    /// The most varied style, and then one for each hard case that it seldom reaches.
    const STYLES: &[Self::Style];

    /// How many cells, crossings or keys an input of these sizes has.
    fn items(sizes: &[usize]) -> usize;

    fn generate(sizes: &[usize], style: Self::Style, rng: &mut Rng) -> Self;

    fn sizes(&self) -> Vec<usize>;

    /// Sorts inputs from small to large: by their items, and then by their other sizes.
    fn size_rank(&self) -> (usize, usize) {
        recipe::size_rank::<Self>(&self.sizes())
    }

    /// What the judge promises besides the sizes.
    fn keeps_promises(&self) -> bool {
        true
    }

    fn is_within_bounds(&self) -> bool {
        self.sizes().iter().zip(Self::BOUNDS).all(|(size, bounds)| bounds.contains(size))
            && self.keeps_promises()
    }

    fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.text())
    }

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
