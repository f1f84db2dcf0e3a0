//! Turns a failure into a small one with the same symptom.
//!
//! [`cut`] takes pieces off the input. That soon sticks, since most cuts change the whole run. So
//! [`polish`] tries fresh inputs of smaller sizes too, and cuts each that fails in its turn.

use super::observation::Observation;
use super::{Budget, Runner, Stop, Trials};
use crate::tools::builtin::cases::generator::Generator;
use crate::tools::builtin::cases::{AnyInput, Input, Inputs, Probe};
use crate::tools::random::Rng;

const FRESH_TRIES: usize = 900;
/// This many fresh inputs are drawn at a time, so that they can run side by side.
const FRESH_BATCH: usize = 6;
/// Drawing an input costs far less than running a program on it.
const DRAWS_PER_TRY: usize = 200;

pub fn cut(
    failure: Observation,
    runner: &mut dyn Runner,
    budget: Budget,
) -> Result<Observation, String> {
    let mut shrinker = Shrinker::new(failure, runner, budget);
    let ending = shrinker.descend(|input| input.smaller());
    shrinker.best_so_far(ending)
}

/// Half of the budget goes to fresh inputs, and a quarter each to making the failure plain before
/// and after. A plain one has fewer suspects, which aims the fresh inputs better.
pub fn polish(
    failure: Observation,
    generator: &Generator,
    runner: &mut dyn Runner,
    budget: Budget,
    rng: &mut Rng,
) -> Result<Observation, String> {
    let share =
        |parts: u32| Budget { runs: budget.runs / parts as usize, time: budget.time / parts };
    let plain = make_plain(failure, runner, share(4))?;
    let mut shrinker = Shrinker::new(plain.clone(), runner, share(2));
    let ending = shrinker.try_fresh_inputs(generator, rng);
    let smallest = shrinker.best_so_far(ending)?;
    match smallest.case.input.sizes() == plain.case.input.sizes() {
        true => Ok(plain),
        false => make_plain(smallest, runner, share(4)),
    }
}

fn make_plain(
    failure: Observation,
    runner: &mut dyn Runner,
    budget: Budget,
) -> Result<Observation, String> {
    let mut shrinker = Shrinker::new(failure, runner, budget);
    let ending = shrinker
        .descend(|input| input.plainer())
        .and_then(|()| shrinker.descend(|input| input.smaller()));
    shrinker.best_so_far(ending)
}

struct Shrinker<'a> {
    best: Observation,
    trials: Trials<'a>,
}

impl<'a> Shrinker<'a> {
    fn new(failure: Observation, runner: &'a mut dyn Runner, budget: Budget) -> Self {
        let mut trials = Trials::new(runner, budget);
        trials.attempts.tried.insert(failure.case.input.fingerprint());
        Shrinker { best: failure, trials }
    }

    /// The smallest failure that was found. Running out of budget is no error: the failure is then
    /// only larger than it could be.
    fn best_so_far(self, ending: Result<(), Stop>) -> Result<Observation, String> {
        match ending {
            Err(Stop::Error(message)) => Err(message),
            _ => Ok(self.best),
        }
    }

    /// Moves to a failing neighbour, again and again, until there is none.
    fn descend(&mut self, neighbours: fn(&dyn Input) -> Inputs<'_>) -> Result<(), Stop> {
        // If the fifth cut kept the failure, the first four probably still lose it. So the next
        // round starts at the fifth, and they are tried again only at the end.
        let mut skipped = 0;
        loop {
            let input = self.best.case.input.clone();
            match self.keep_first_failing(&mut neighbours(&*input).skip(skipped))? {
                Some(index) => skipped += index,
                None if skipped > 0 => skipped = 0,
                None => return Ok(()),
            }
        }
    }

    fn try_fresh_inputs(&mut self, generator: &Generator, rng: &mut Rng) -> Result<(), Stop> {
        for _ in 0..FRESH_TRIES / FRESH_BATCH {
            let input = &*self.best.case.input;
            if input.sizes() == generator.least_sizes() {
                break;
            }
            let suspects = input.suspects();
            let mut batch = Vec::new();
            for attempt in 0..FRESH_BATCH {
                // The suspects are only a guess, so every third try does without them.
                let wanted = if attempt % 3 == 2 { &[][..] } else { &suspects };
                batch.extend(draw_smaller(input, wanted, generator, rng));
            }
            if self.keep_first_failing(&mut batch.into_iter())?.is_some() {
                self.descend(|input| input.smaller())?;
            }
        }
        Ok(())
    }

    /// Makes the first candidate that fails in the same way the best, and gives its index.
    fn keep_first_failing(
        &mut self,
        candidates: &mut dyn Iterator<Item = AnyInput>,
    ) -> Result<Option<usize>, Stop> {
        let mut probes = candidates.map(Probe::solved);
        let found = self.trials.find(&mut probes, &mut |seen| seen.fails_like(&self.best))?;
        Ok(found.map(|(index, smaller)| {
            self.best = smaller;
            index
        }))
    }
}

/// A fresh input that is a little smaller, and has one of these suspects if there are any.
fn draw_smaller(
    input: &dyn Input,
    suspects: &[u8],
    generator: &Generator,
    rng: &mut Rng,
) -> Option<AnyInput> {
    let sizes = input.sizes();
    for _ in 0..DRAWS_PER_TRY {
        // One size may have to grow for another to shrink.
        let nearby = sizes.iter().zip(generator.sizes).map(|(&value, size)| {
            let value = rng.within(value / 2..=value + value / 2 + 2);
            value.clamp(*size.bounds.start(), *size.bounds.end())
        });
        let nearby: Vec<_> = nearby.collect();
        if generator.rank(&nearby) < generator.rank(&sizes) {
            let fresh = generator.input_of(&nearby, rng);
            if suspects.is_empty() || fresh.suspects().iter().any(|one| suspects.contains(one)) {
                return Some(fresh);
            }
        }
    }
    None
}
