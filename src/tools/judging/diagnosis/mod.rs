//! Names a failing program's mistakes from its outputs alone. A false name is worse than none, so
//! every guess is first attacked with fresh inputs, and one output against it ends it.

mod hypotheses;
mod models;
mod patterns;

pub use hypotheses::Observation;

use super::judge::{Case, Judge, Run};
use crate::tools::cases::mistakes::{Cause, Mistakes};
use crate::tools::cases::random::Rng;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// No run starts after this.
const BUDGET: Duration = Duration::from_millis(4500);

/// The causes, and a sentence on why to believe them.
struct Diagnosis {
    causes: Vec<Cause>,
    evidence: String,
}

/// A line for each cause and one of evidence, or nothing. `earlier` is what the search has seen.
pub fn diagnose<P: Mistakes>(
    judge: &Judge,
    counter_example: &Run<P>,
    earlier: Vec<Observation<P>>,
    rng: &mut Rng,
) -> Result<String, String> {
    let mut seen = vec![Observation::of(counter_example)];
    let mut tried = HashSet::from([seen[0].problem.fingerprint()]);
    seen.extend(earlier.into_iter().filter(|seen| tried.insert(seen.problem.fingerprint())));
    // The first run of a program that hangs gives no measure of its speed.
    let limit = judge.short_timeout().max(judge.timeout.min(Duration::from_millis(250)));
    let lab = &mut Lab { judge, rng, seen, tried, limit, deadline: Instant::now() + BUDGET };
    let mut diagnosis = patterns::ignores_input(lab, counter_example)?;
    for search in [patterns::of_problem, models::search, patterns::only_large] {
        if diagnosis.is_none() {
            diagnosis = search(lab)?;
        }
    }
    let Some(Diagnosis { causes, evidence }) = diagnosis else {
        return Ok(String::new());
    };
    let lines =
        causes.iter().map(|Cause { id, advice }| format!("Likely cause [{id}]: {advice}\n"));
    Ok(format!("\n{}{evidence}\n", lines.collect::<String>()))
}

/// The program, and all that it has been seen to do. The counter-example is first.
struct Lab<'a, P> {
    judge: &'a Judge,
    rng: &'a mut Rng,
    seen: Vec<Observation<P>>,
    tried: HashSet<u64>,
    limit: Duration,
    deadline: Instant,
}

impl<P: Mistakes> Lab<'_, P> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// Runs the inputs that are new, and tells whether `holds` is true of all. It stops at the
    /// first of which it is not, or when time is up.
    fn all(
        &mut self,
        mut inputs: Vec<P>,
        holds: impl Fn(&Observation<P>) -> bool,
    ) -> Result<bool, String> {
        let mut wanted = HashSet::new();
        inputs.retain(|input| {
            wanted.insert(input.fingerprint()) && !self.tried.contains(&input.fingerprint())
        });
        if !self.seen.iter().filter(|seen| wanted.contains(&seen.problem.fingerprint())).all(&holds)
        {
            return Ok(false);
        }
        let (complete, deadline) = (self.seen.len() + inputs.len(), self.deadline);
        let cases = inputs.into_iter().take_while(|_| Instant::now() < deadline).map(Case::solved);
        let refuted = self.judge.each(cases, self.limit, |run| {
            let seen = Observation::of(&run);
            let flow =
                if holds(&seen) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
            self.tried.insert(seen.problem.fingerprint());
            self.seen.push(seen);
            flow
        })?;
        Ok(refuted.is_none() && self.seen.len() == complete)
    }
}
