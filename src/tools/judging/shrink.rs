//! Turns a failure into the smallest one that can be found in about ten seconds.
//!
//! Cutting pieces off an input soon sticks, since most cuts change the whole run. So fresh inputs
//! of smaller sizes are tried too, and each that fails is cut in its turn.

use super::progress::Progress;
use super::tester::{Failure, Tester, Verdict};
use crate::tools::cases::Cases;
use crate::tools::cases::random::Rng;
use crate::tools::cases::recipe::{Recipe, size_rank};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(10);
const FRESH_BUDGET: Duration = Duration::from_secs(6);
const FRESH_TRIES: usize = 750;
/// Drawing an input costs far less than running a program on it.
const DRAWS_PER_TRY: usize = 200;
const RERUNS: usize = 10;
const RERUN_BUDGET: Duration = Duration::from_secs(1);

pub struct Finding<P> {
    pub failure: Failure<P>,
    pub is_flaky: bool,
    /// The length of the first input that failed.
    pub first_bytes: usize,
}

pub fn shrink<P: Cases>(
    first: Failure<P>,
    tester: &mut Tester,
    progress: &mut Progress,
    rng: &mut Rng,
) -> Result<Finding<P>, String> {
    let mut shrinker = Shrinker {
        // Each hang costs a whole timeout, so a run far slower than any before it counts as one.
        timeout: tester.timeout.min(4 * tester.slowest + Duration::from_millis(100)),
        started: Instant::now(),
        tried: HashSet::from([fingerprint(&first.problem)]),
        first: &first,
        best: None,
        tester,
        progress,
    };
    shrinker.descend(|problem| Box::new(problem.smaller()))?;
    shrinker.try_fresh_inputs(rng)?;
    shrinker.descend(|problem| Box::new(problem.plainer()))?;
    shrinker.descend(|problem| Box::new(problem.smaller()))?;

    let first_bytes = first.problem.text().len();
    if let Some(failure) = shrinker.best {
        let is_flaky = !repeats(&failure, tester)?;
        // A timeout that does not repeat may owe its verdict to the shorter limit.
        if !(is_flaky && failure.verdict == Verdict::Timeout) {
            return Ok(Finding { failure, is_flaky, first_bytes });
        }
    }
    let is_flaky = !repeats(&first, tester)?;
    Ok(Finding { failure: first, is_flaky, first_bytes })
}

fn repeats<P: Cases>(failure: &Failure<P>, tester: &mut Tester) -> Result<bool, String> {
    let started = Instant::now();
    for _ in (0..RERUNS).take_while(|_| started.elapsed() < RERUN_BUDGET) {
        let again = tester.test(failure.problem.clone(), tester.timeout)?;
        if !again.is_some_and(|again| failure.is_repeated_by(&again)) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn fingerprint(problem: &impl Cases) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(problem.text())
}

type Neighbours<P> = fn(&P) -> Box<dyn Iterator<Item = P> + '_>;

struct Shrinker<'a, P> {
    first: &'a Failure<P>,
    best: Option<Failure<P>>,
    tried: HashSet<u64>,
    started: Instant,
    timeout: Duration,
    tester: &'a mut Tester,
    progress: &'a mut Progress,
}

impl<P: Cases> Shrinker<'_, P> {
    fn problem(&self) -> &P {
        &self.best.as_ref().unwrap_or(self.first).problem
    }

    /// Keeps the candidate if it fails in the same way.
    fn keeps(&mut self, candidate: P) -> Result<bool, String> {
        if !self.tried.insert(fingerprint(&candidate)) {
            return Ok(false);
        }
        self.progress.show(format_args!("shrinking a failure: try {}", self.tried.len()));
        let failure = self.tester.test(candidate, self.timeout)?;
        let Some(failure) = failure.filter(|failure| failure.verdict == self.first.verdict) else {
            return Ok(false);
        };
        self.best = Some(failure);
        Ok(true)
    }

    /// Moves to a failing neighbour until there is none.
    fn descend(&mut self, neighbours: Neighbours<P>) -> Result<(), String> {
        // Cuts that have just failed are likely to fail again, so they wait for the next lap.
        let mut resume_at = 0;
        'laps: loop {
            let problem = self.problem().clone();
            for (index, candidate) in neighbours(&problem).enumerate().skip(resume_at) {
                if self.started.elapsed() > BUDGET {
                    return Ok(());
                }
                if self.keeps(candidate)? {
                    resume_at = index;
                    continue 'laps;
                }
            }
            if std::mem::take(&mut resume_at) == 0 {
                return Ok(());
            }
        }
    }

    fn try_fresh_inputs(&mut self, rng: &mut Rng) -> Result<(), String> {
        let started = self.started;
        for attempt in (0..FRESH_TRIES).take_while(|_| started.elapsed() < FRESH_BUDGET) {
            let problem = self.problem();
            // Likeness is only a guess at where the fault lies, so every third try does without.
            let is_promising = |fresh: &P| attempt % 3 == 2 || problem.resembles(fresh);
            let fresh =
                (0..DRAWS_PER_TRY).filter_map(|_| draw_smaller(problem, rng)).find(is_promising);
            if let Some(fresh) = fresh
                && self.keeps(fresh)?
            {
                self.descend(|problem| Box::new(problem.smaller()))?;
            }
        }
        Ok(())
    }
}

/// A fresh input of nearby sizes, if it happens to be smaller than `problem`.
fn draw_smaller<P: Cases>(problem: &P, rng: &mut Rng) -> Option<P> {
    let sizes = problem.sizes();
    // One size may have to grow for another to shrink.
    let nearby = sizes.iter().zip(P::BOUNDS).map(|(&size, bounds)| {
        rng.within(size / 2..=size + size / 2 + 2).clamp(*bounds.start(), *bounds.end())
    });
    let recipe = Recipe::<P>::of_sizes(nearby.collect(), rng);
    let is_smaller = size_rank::<P>(&recipe.sizes) < size_rank::<P>(&sizes);
    is_smaller.then(|| recipe.fill(rng))
}
