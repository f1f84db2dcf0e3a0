//! Which cases a run tries, and in what order.

use crate::tools::cases::Cases;
use crate::tools::cases::random::Rng;
use crate::tools::cases::recipe::{Recipe, largest_sizes, size_rank};
use std::time::Duration;

pub const DEFAULT_CASES: usize = 1000;

/// How long a default run spends before only the essential cases are left.
const BUDGET: Duration = Duration::from_secs(35);

pub struct Case<P: Cases> {
    pub recipe: Recipe<P>,
    /// Its own seed, so that skipping one case changes no other.
    pub seed: u64,
    is_essential: bool,
}

impl<P: Cases> Case<P> {
    /// Whether a default run that has taken `elapsed` so far is too slow for this case.
    pub fn can_be_skipped(&self, index: usize, elapsed: Duration) -> bool {
        // The root gives small cases more than their share, since they show the most.
        let share = ((index + 1) as f64 / DEFAULT_CASES as f64).sqrt();
        !self.is_essential && elapsed > BUDGET.mul_f64(share)
    }
}

/// Exactly `count` cases, in rounds that each go from small to large.
pub fn cases<P: Cases>(count: usize, seed: u64) -> impl Iterator<Item = Case<P>> {
    let mut rng = Rng::new(seed);
    let starts = (0..count).step_by(DEFAULT_CASES);
    starts.flat_map(move |start| round(DEFAULT_CASES.min(count - start), &mut rng))
}

fn round<P: Cases>(count: usize, rng: &mut Rng) -> Vec<Case<P>> {
    let mut recipes = Vec::new();
    for sizes in extremes::<P>(rng) {
        for (index, &style) in P::STYLES.iter().enumerate() {
            let is_essential = index == 0 || sizes == largest_sizes::<P>();
            let sizes = sizes.clone();
            recipes.push((Recipe { sizes, style }, is_essential));
        }
    }
    // A short run keeps half of its cases for random sizes.
    recipes.sort_by_key(|&(_, is_essential)| !is_essential);
    recipes.truncate(count.div_ceil(2));
    recipes.resize_with(count, || (Recipe::random(rng), false));
    recipes.sort_by_key(|(recipe, _)| size_rank::<P>(&recipe.sizes));
    let case = |(recipe, is_essential)| Case { recipe, seed: rng.next(), is_essential };
    recipes.into_iter().map(case).collect()
}

/// Every mix of least and greatest sizes, then each of those bounds alone among middling sizes.
fn extremes<P: Cases>(rng: &mut Rng) -> Vec<Vec<usize>> {
    let ends: Vec<_> = P::BOUNDS.iter().map(|b| [*b.start(), *b.end()]).collect();
    let corner = |bits: usize| (0..ends.len()).map(|i| ends[i][bits >> i & 1]).collect();
    let mut extremes: Vec<Vec<_>> = (0..1 << ends.len()).map(corner).collect();
    for (index, &bounds) in ends.iter().enumerate() {
        for bound in bounds {
            let middling = |&[least, most]: &[usize; 2]| {
                least + rng.within((most - least) / 8..=(most - least) / 4)
            };
            let mut sizes: Vec<_> = ends.iter().map(middling).collect();
            sizes[index] = bound;
            extremes.push(sizes);
        }
    }
    extremes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::keypad_clamp::Keypad;

    /// The sizes that a default run tries if each case takes `each`.
    fn tried(each: Duration) -> Vec<Vec<usize>> {
        let mut tried = Vec::new();
        for (index, case) in cases::<Keypad>(DEFAULT_CASES, 1).enumerate() {
            if !case.can_be_skipped(index, each * tried.len() as u32) {
                tried.push(case.recipe.sizes);
            }
        }
        tried
    }

    #[test]
    fn only_a_slow_program_skips_cases_and_never_an_extreme() {
        assert_eq!(tried(Duration::from_millis(30)).len(), DEFAULT_CASES);
        let slow = tried(Duration::from_secs(1));
        assert!(slow.len() < 50, "{}", slow.len());
        for corner in &extremes::<Keypad>(&mut Rng::new(1)) {
            assert!(slow.contains(corner), "{corner:?}");
        }
    }
}
