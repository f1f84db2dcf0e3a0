//! The loop of every search: the first candidate that still fails, within a budget.

use super::Budget;
use std::collections::HashSet;
use std::time::Instant;

/// Why a search has had to leave candidates untried.
#[derive(Clone, Copy, PartialEq)]
pub enum Spent {
    Runs,
    Time,
}

/// What a search has tried so far, and what that has cost.
pub struct Attempts {
    budget: Budget,
    started: Instant,
    pub runs: usize,
    /// The hashes of the candidates that need not run again.
    pub tried: HashSet<u64>,
    pub spent: Option<Spent>,
}

/// The index of the first candidate that fails, and what is to be kept of its run.
pub type FirstFailure<T> = Result<Option<(usize, T)>, String>;

impl Attempts {
    pub fn within(budget: Budget) -> Self {
        Attempts { budget, started: Instant::now(), runs: 0, tried: HashSet::new(), spent: None }
    }

    /// Hands `find` the candidates that are new, by their hashes, for as long as the budget lasts.
    ///
    /// `find` may take a few past the one that it gives, to run them side by side. How many depends
    /// on timing, so those leave no trace, and the result is the same with any number of jobs.
    pub fn first_failure<C, T>(
        &mut self,
        candidates: &mut dyn Iterator<Item = (u64, C)>,
        find: &mut dyn FnMut(&mut dyn Iterator<Item = C>) -> FirstFailure<T>,
    ) -> FirstFailure<T> {
        let (mut taken, mut spent) = (Vec::new(), None);
        let mut candidates = candidates.enumerate();
        let found = find(&mut std::iter::from_fn(|| {
            loop {
                let (index, (hash, candidate)) = candidates.next()?;
                spent = self.spent_after(taken.len());
                if spent.is_some() {
                    return None;
                }
                if self.tried.insert(hash) {
                    taken.push((index, hash));
                    return Some(candidate);
                }
            }
        }))?;
        let counted = found.as_ref().map_or(taken.len(), |(at, _)| at + 1);
        for (_, hash) in &taken[counted..] {
            self.tried.remove(hash);
        }
        self.runs += counted;
        self.spent = spent.filter(|_| found.is_none());
        Ok(found.map(|(at, kept)| (taken[at].0, kept)))
    }

    pub fn is_spent(&self) -> bool {
        self.spent_after(0).is_some()
    }

    fn spent_after(&self, more_runs: usize) -> Option<Spent> {
        match self.runs + more_runs >= self.budget.runs {
            true => Some(Spent::Runs),
            false => (self.started.elapsed() >= self.budget.time).then_some(Spent::Time),
        }
    }
}
