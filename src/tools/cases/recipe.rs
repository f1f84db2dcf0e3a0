//! Chooses the sizes and styles of generated inputs.

use super::Cases;
use super::random::Rng;
use std::ops::RangeInclusive;

/// What to ask of a problem's generator.
pub struct Recipe<P: Cases> {
    pub sizes: Vec<usize>,
    pub style: P::Style,
}

impl<P: Cases> Recipe<P> {
    pub fn random(rng: &mut Rng) -> Self {
        let sizes =
            P::BOUNDS.iter().zip(P::SCALES).map(|(bounds, &scale)| random_size(bounds, scale, rng));
        Recipe::of_sizes(sizes.collect(), rng)
    }

    pub fn of_sizes(sizes: Vec<usize>, rng: &mut Rng) -> Self {
        let styles = if rng.percent(50) { &P::STYLES[..1] } else { P::STYLES };
        let style = rng.pick(styles);
        Recipe { sizes, style }
    }

    pub fn fill(&self, rng: &mut Rng) -> P {
        P::generate(&self.sizes, self.style, rng)
    }
}

/// Mostly small, since nearly every mistake shows on a small input, and rarely the very smallest.
fn random_size(bounds: &RangeInclusive<usize>, scale: usize, rng: &mut Rng) -> usize {
    let (least, most) = (*bounds.start(), *bounds.end());
    let span = (scale * rng.pick(&[2, 3, 3, 4, 4, 5, 6, 8, 12, 24, most])).min(most - least);
    least + rng.within(0..=span).max(rng.within(0..=span))
}

pub fn largest_sizes<P: Cases>() -> Vec<usize> {
    P::BOUNDS.iter().map(|bounds| *bounds.end()).collect()
}

pub fn size_rank<P: Cases>(sizes: &[usize]) -> (usize, usize) {
    (P::items(sizes), sizes.iter().sum())
}

/// A random input on which any program is quick, and any model too.
pub fn small_input<P: Cases>(rng: &mut Rng) -> P {
    const MAX_ITEMS: usize = 100;
    loop {
        let recipe = Recipe::<P>::random(rng);
        if P::items(&recipe.sizes) <= MAX_ITEMS {
            return recipe.fill(rng);
        }
    }
}

pub fn one_input<P: Cases>(seed: u64, max: bool) -> String {
    let rng = &mut Rng::new(seed);
    let recipe = match max {
        true => Recipe::<P>::of_sizes(largest_sizes::<P>(), rng),
        false => Recipe::random(rng),
    };
    recipe.fill(rng).text()
}
