//! Which cases a run tries, and in what order.
//!
//! The chosen cases come first: the telling ones, which expose the common mistakes, then the
//! extremes, then one for each rare mistake. Random cases follow.

use super::AnyInput;
use super::generator::{Generator, Style};
use super::mistakes::{Mistakes, ModelId};
use crate::tools::random::Rng;
use std::collections::HashSet;
use std::iter::repeat_with;

/// The telling cases all come within this many, which is the size of a usual judge's test set.
const TELLING_CASES: usize = 30;
/// How many inputs are drawn in search of one that exposes a model. About one quick input in a
/// hundred exposes the rarest.
const MAX_DRAWS: usize = 20_000;
/// A plan repeats no input within this many cases. The limit bounds the memory for that.
pub const MAX_DISTINCT: usize = 100_000;

pub struct Planned {
    pub input: AnyInput,
    /// A chosen case is run however slow a program is.
    pub is_chosen: bool,
}

/// Gives exactly `count` cases, in the order in which they are to run.
pub fn plan<'a>(
    generator: &'a Generator,
    mistakes: &Mistakes,
    count: usize,
    seed: u64,
) -> impl Iterator<Item = Planned> + use<'a> {
    let mut planner = Planner { generator, rng: Rng::new(seed), inputs: Vec::new() };
    planner.choose(mistakes, count);
    let Planner { mut rng, inputs, .. } = planner;

    let chosen = inputs.into_iter().map(|input| Planned { input, is_chosen: true });
    let random =
        repeat_with(move || Planned { input: generator.any_input(&mut rng), is_chosen: false });
    let mut seen = HashSet::new();
    let is_new =
        move |case: &Planned| seen.len() >= MAX_DISTINCT || seen.insert(case.input.fingerprint());
    chosen.chain(random).filter(is_new).take(count)
}

struct Planner<'a> {
    generator: &'a Generator,
    rng: Rng,
    inputs: Vec<AnyInput>,
}

impl Planner<'_> {
    fn choose(&mut self, mistakes: &Mistakes, count: usize) {
        let models = (mistakes.models)();
        let (rare, common): (Vec<_>, Vec<_>) =
            (0..models.len()).partition(|&model| models[model].is_rare);
        let (most_varied, other_styles) = self.generator.styles.split_at(1);
        let extremes = self.extreme_sizes();

        self.add_telling(mistakes, &common, count);
        self.add_each(&extremes, most_varied);
        if self.inputs.len() < count {
            self.expose(&rare, 1);
            self.add_each(&extremes, other_styles);
        }
    }

    /// The least input, quick ones for each pattern and model, and the largest in each style.
    fn add_telling(&mut self, mistakes: &Mistakes, models: &[ModelId], count: usize) {
        let generator = self.generator;
        self.add_each(&[generator.least_sizes()], &generator.styles[..1]);
        for example in mistakes.patterns.iter().flat_map(|pattern| pattern.examples) {
            self.inputs.push(example(&mut self.rng));
        }
        self.expose(models, 1);
        // A real program differs from its model in details, so each gets more than one chance.
        self.expose(models, 3);

        // However short the run, up to a third of it goes to the largest inputs.
        let room_for_largest = generator.styles.len().min(count / 3);
        self.inputs.truncate(count.min(TELLING_CASES) - room_for_largest);
        self.inputs.sort_by_cached_key(|input| generator.rank(&input.sizes()));
        self.add_each(&[generator.greatest_sizes()], generator.styles);
    }

    fn add_each(&mut self, all_sizes: &[Vec<usize>], styles: &[Style]) {
        for sizes in all_sizes {
            self.inputs.extend(styles.iter().map(|style| style(sizes, &mut self.rng)));
        }
    }

    /// Adds quick inputs until `times` of them expose each model.
    fn expose(&mut self, models: &[ModelId], times: usize) {
        for &model in models {
            // The large inputs may expose it too, but finding that out would take long.
            let quick = self.inputs.iter().filter(|input| self.generator.is_quick(&input.sizes()));
            let missing = times - quick.filter(|input| input.exposes(model)).take(times).count();
            let draws = (0..MAX_DRAWS).map(|_| self.generator.quick_input(&mut self.rng));
            self.inputs.extend(draws.filter(|input| input.exposes(model)).take(missing));
        }
    }

    /// Every mix of least and greatest sizes, then each of those bounds alone among middling sizes.
    fn extreme_sizes(&mut self) -> Vec<Vec<usize>> {
        let (least, greatest) = (self.generator.least_sizes(), self.generator.greatest_sizes());
        let mut extremes = vec![least.clone()];
        for index in 0..least.len() {
            let mut raised = extremes.clone();
            raised.iter_mut().for_each(|sizes| sizes[index] = greatest[index]);
            extremes.append(&mut raised);
        }
        for index in 0..least.len() {
            for bound in [least[index], greatest[index]] {
                let middling = least.iter().zip(&greatest).map(|(least, most)| {
                    least + self.rng.within((most - least) / 8..=(most - least) / 4)
                });
                let mut sizes: Vec<_> = middling.collect();
                sizes[index] = bound;
                extremes.push(sizes);
            }
        }
        extremes
    }
}
