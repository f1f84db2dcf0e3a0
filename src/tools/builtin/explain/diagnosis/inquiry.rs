//! The program under diagnosis, and all that it has been seen to do.

use super::Known;
use crate::tools::builtin::cases::generator::Generator;
use crate::tools::builtin::cases::mistakes::Mistakes;
use crate::tools::builtin::cases::{AnyInput, Probe};
use crate::tools::builtin::explain::observation::Observation;
use crate::tools::builtin::explain::{Stop, Trials};
use crate::tools::random::Rng;
use std::collections::{HashMap, HashSet};

pub struct Inquiry<'a> {
    pub generator: &'a Generator,
    pub mistakes: &'a Mistakes,
    pub rng: &'a mut Rng,
    /// The runs so far, in their order, without the counter-example.
    pub observations: Vec<Observation>,
    /// The index of each observation, by its input's fingerprint.
    indexes: HashMap<u64, usize>,
    counter_example: Observation,
    trials: Trials<'a>,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        known: Known,
        generator: &'a Generator,
        mistakes: &'a Mistakes,
        trials: Trials<'a>,
        rng: &'a mut Rng,
    ) -> Self {
        let Known { mut observations, counter_example } = known;
        let mut indexes = HashMap::new();
        observations.retain(|seen| {
            let next = indexes.len();
            *indexes.entry(seen.case.input.fingerprint()).or_insert(next) == next
        });
        Inquiry { generator, mistakes, rng, observations, indexes, counter_example, trials }
    }

    /// The observations and the counter-example. A cause is named only if it fits them all.
    pub fn all_observations(&self) -> impl Iterator<Item = &Observation> {
        let last = Some(&self.counter_example).filter(|last| !self.has_tried(&last.case.input));
        self.observations.iter().chain(last)
    }

    pub fn has_tried(&self, input: &AnyInput) -> bool {
        self.indexes.contains_key(&input.fingerprint())
    }

    /// Different quick inputs that are `wanted`, or fewer if such are hard to find.
    pub fn draw(&mut self, count: usize, wanted: &dyn Fn(&AnyInput) -> bool) -> Vec<AnyInput> {
        const DRAWS_PER_INPUT: usize = 100;
        let mut drawn = HashSet::new();
        let draws = (0..count * DRAWS_PER_INPUT).map(|_| self.generator.quick_input(self.rng));
        let is_new = |input: &AnyInput| {
            let fingerprint = input.fingerprint();
            !self.indexes.contains_key(&fingerprint) && drawn.insert(fingerprint)
        };
        draws.filter(wanted).filter(is_new).take(count).collect()
    }

    /// Whether a claim is true of the program on all these inputs. It runs those that are new, up
    /// to the first on which the claim is false.
    pub fn holds_on(
        &mut self,
        mut inputs: Vec<AnyInput>,
        claim: &dyn Fn(&Observation) -> bool,
    ) -> Result<bool, Stop> {
        let Inquiry { observations, indexes, trials, .. } = self;
        let earlier = |input: &AnyInput| indexes.get(&input.fingerprint());
        if !inputs.iter().filter_map(earlier).all(|&index| claim(&observations[index])) {
            return Ok(false);
        }
        inputs.retain(|input| earlier(input).is_none());
        let refutation = trials.find(&mut inputs.into_iter().map(Probe::solved), &mut |seen| {
            indexes.insert(seen.case.input.fingerprint(), observations.len());
            observations.push(seen.clone());
            !claim(seen)
        })?;
        Ok(refutation.is_none())
    }

    /// Runs an input with more text after it. That is no valid input, so it is not remembered.
    pub fn run_with_surplus(&mut self, case: &Probe, surplus: String) -> Result<Observation, Stop> {
        let mut cases = std::iter::once(Probe { surplus, ..case.clone() });
        let tried = std::mem::take(&mut self.trials.attempts.tried);
        let found = self.trials.find(&mut cases, &mut |_| true);
        self.trials.attempts.tried = tried;
        Ok(found?.expect("the only run is the one sought").1)
    }
}
