//! Turns a failure into the smallest one that can be found in about ten seconds.
//!
//! Cutting pieces off an input soon sticks, since most cuts change the whole run. So fresh inputs
//! of smaller sizes are tried too, and each that fails is cut in its turn.

use super::judge::{Case, Judge, Run};
use super::progress::Progress;
use super::verdict::Verdict;
use crate::tools::cases::Cases;
use crate::tools::cases::random::Rng;
use crate::tools::cases::recipe::{Recipe, size_rank};
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(10);
const FRESH_BUDGET: Duration = Duration::from_secs(6);
const FRESH_TRIES: usize = 750;
/// Drawing an input costs far less than running a program on it.
const DRAWS_PER_TRY: usize = 200;
const RERUNS: usize = 10;
const RERUN_BUDGET: Duration = Duration::from_secs(1);

pub struct Finding<P> {
    pub run: Run<P>,
    pub is_flaky: bool,
}

pub fn shrink<P: Cases>(
    first: Run<P>,
    judge: &Judge,
    progress: &mut Progress,
    rng: &mut Rng,
) -> Result<Finding<P>, String> {
    let mut shrinker = Shrinker {
        timeout: judge.short_timeout(),
        started: Instant::now(),
        tried: HashSet::from([first.case.problem.fingerprint()]),
        first: &first,
        best: None,
        judge,
        progress,
    };
    shrinker.descend(|problem| Box::new(problem.smaller()))?;
    shrinker.try_fresh_inputs(rng)?;
    shrinker.descend(|problem| Box::new(problem.plainer()))?;
    shrinker.descend(|problem| Box::new(problem.smaller()))?;

    let best = shrinker.best;
    if first.verdict == Verdict::Timeout {
        // The smaller input has had only the short limit, and only once.
        let again = judge.each(best.map(|run| run.case), judge.timeout, ControlFlow::Break)?;
        let run = again.filter(|run| run.verdict == Verdict::Timeout).unwrap_or(first);
        return Ok(Finding { run, is_flaky: false });
    }
    let run = best.unwrap_or(first);
    let started = Instant::now();
    let reruns =
        (0..RERUNS).take_while(|_| started.elapsed() < RERUN_BUDGET).map(|_| run.case.clone());
    let difference = judge.each(reruns, judge.timeout, |again| {
        let has_same_answer =
            run.verdict != Verdict::WrongAnswer || again.reading.answer == run.reading.answer;
        if again.verdict == run.verdict && has_same_answer {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    Ok(Finding { run, is_flaky: difference.is_some() })
}

type Neighbours<P> = fn(&P) -> Box<dyn Iterator<Item = P> + '_>;

struct Shrinker<'a, P> {
    first: &'a Run<P>,
    best: Option<Run<P>>,
    tried: HashSet<u64>,
    started: Instant,
    timeout: Duration,
    judge: &'a Judge,
    progress: &'a mut Progress,
}

impl<P: Cases> Shrinker<'_, P> {
    fn problem(&self) -> &P {
        &self.best.as_ref().unwrap_or(self.first).case.problem
    }

    /// Keeps the candidate if it fails in the same way.
    fn keeps(&mut self, candidate: P) -> Result<bool, String> {
        if !self.tried.insert(candidate.fingerprint()) {
            return Ok(false);
        }
        self.progress.show(format_args!("shrinking a failure: try {}", self.tried.len()));
        let run = self.judge.run(Case::solved(candidate), self.timeout)?;
        if run.verdict != self.first.verdict {
            return Ok(false);
        }
        self.best = Some(run);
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
    let is_smaller = size_rank::<P>(&recipe.sizes) < problem.size_rank();
    is_smaller.then(|| recipe.fill(rng))
}
