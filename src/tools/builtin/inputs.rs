//! The inputs of `stress` for our three problems.
//!
//! The extremes run first, with inputs that expose known mistakes, and then random ones. Shrinking
//! has a budget of runs and of time, so a busy machine may show a larger input.

use super::cases::plan::{Planned, plan};
use super::explain::observation::Outcome;
use super::explain::{CUTTING, POLISHING, shrink};
use super::known_rules::KnownRules;
use super::probing::{Prober, Purpose, case_of};
use crate::tools::judge::Judge;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::run::Run;
use crate::tools::judge::stress::Sampling;
use crate::tools::judge::stress::answers::Answers;
use crate::tools::judge::stress::inputs::{Draw, Inputs, Shrunk};
use crate::tools::random::Rng;
use crate::tools::threads::locked;

pub const DEFAULT_CASES: usize = 1000;

impl Inputs for KnownRules {
    fn small(
        &self,
        Sampling { seed, cases, .. }: Sampling,
    ) -> Box<dyn Iterator<Item = Draw<'_>> + '_> {
        let count = cases.unwrap_or(DEFAULT_CASES);
        let planned = plan(&self.problem.generator, &self.problem.mistakes, count, seed);
        Box::new(planned.map(|Planned { input, is_chosen }| Draw {
            is_required: is_chosen,
            make: Box::new(move |_| Ok(case_of(&*input))),
        }))
    }

    fn shrink(
        &self,
        first: &Run,
        judge: &Judge,
        answers: &Answers,
        seed: u64,
    ) -> Result<Shrunk, Fault> {
        let Some(first) = self.observe(first) else { return Ok(Shrunk::default()) };
        let prober = &mut Prober::new(judge, answers, Purpose::Shrinking);
        let cut = shrink::cut(first.clone(), prober, CUTTING)?;
        let rng = &mut Rng::new(seed.wrapping_neg());
        let smallest =
            shrink::polish(cut.clone(), &self.problem.generator, prober, POLISHING, rng)?
                .case
                .input;
        // Shrinking uses a short time limit, under which a slow run looks like a hang. So the
        // diagnosis is not told of such a hang.
        if cut.outcome != Outcome::NeverEnded {
            locked(&self.observations).push(cut);
        }
        let is_smaller = smallest.fingerprint() != first.case.input.fingerprint();
        let case = is_smaller.then(|| answers.answered(case_of(&*smallest), &false.into()));
        Ok(Shrunk { case: case.transpose()?, ..Shrunk::default() })
    }
}
