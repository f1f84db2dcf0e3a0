//! Makes random inputs within the judge's bounds.

use super::{AnyInput, Input};
use crate::tools::random::Rng;
use std::ops::RangeInclusive;

/// On up to this many cells, crossings or keys, any program and any model is quick.
const QUICK_ITEMS: usize = 100;

/// Makes one kind of input, of the given sizes.
pub type Style = fn(sizes: &[usize], &mut Rng) -> AnyInput;

pub struct Generator {
    /// The numbers that say how large an input is. Every list of sizes is in this order.
    pub sizes: &'static [Size],
    /// How many cells, crossings or keys an input of these sizes has.
    pub items: fn(sizes: &[usize]) -> usize,
    /// The most varied style, and then one for each hard case that it seldom reaches.
    pub styles: &'static [Style],
}

/// One number that says how large an input is, such as a map's height.
pub struct Size {
    /// What the judge promises.
    pub bounds: RangeInclusive<usize>,
    /// Most random values are 2 to 8 units above the least, since most mistakes show there.
    pub unit: usize,
    /// Only a value above this could overflow an array, an integer or a stack.
    pub large_above: usize,
}

impl Generator {
    pub fn least_sizes(&self) -> Vec<usize> {
        self.sizes.iter().map(|size| *size.bounds.start()).collect()
    }

    pub fn greatest_sizes(&self) -> Vec<usize> {
        self.sizes.iter().map(|size| *size.bounds.end()).collect()
    }

    pub fn is_within_bounds(&self, input: &dyn Input) -> bool {
        let mut sizes = self.sizes.iter().zip(input.sizes());
        sizes.all(|(size, value)| size.bounds.contains(&value)) && input.keeps_promises()
    }

    pub fn is_quick(&self, sizes: &[usize]) -> bool {
        (self.items)(sizes) <= QUICK_ITEMS
    }

    pub fn is_large(&self, input: &dyn Input) -> bool {
        self.sizes.iter().zip(input.sizes()).any(|(size, value)| value > size.large_above)
    }

    /// Sorts inputs from small to large: by their items, and then by the sum of their sizes.
    pub fn rank(&self, sizes: &[usize]) -> (usize, usize) {
        ((self.items)(sizes), sizes.iter().sum())
    }

    pub fn any_input(&self, rng: &mut Rng) -> AnyInput {
        self.input_of(&self.random_sizes(rng), rng)
    }

    pub fn quick_input(&self, rng: &mut Rng) -> AnyInput {
        loop {
            let sizes = self.random_sizes(rng);
            if self.is_quick(&sizes) {
                return self.input_of(&sizes, rng);
            }
        }
    }

    /// A random input of these sizes. Over half of such inputs are in the most varied style.
    pub fn input_of(&self, sizes: &[usize], rng: &mut Rng) -> AnyInput {
        let styles = if rng.percent(50) { &self.styles[..1] } else { self.styles };
        rng.pick(styles)(sizes, rng)
    }

    fn random_sizes(&self, rng: &mut Rng) -> Vec<usize> {
        self.sizes.iter().map(|size| size.random(rng)).collect()
    }
}

impl Size {
    fn random(&self, rng: &mut Rng) -> usize {
        let (least, most) = (*self.bounds.start(), *self.bounds.end());
        let units = rng.pick(&[2, 3, 3, 4, 4, 5, 6, 8, 12, 24, most]);
        let span = (self.unit * units).min(most - least);
        // The greater of two draws is seldom the very least, on which little can go wrong.
        least + rng.within(0..=span).max(rng.within(0..=span))
    }
}
