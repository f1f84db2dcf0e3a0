//! The inputs of our three problems.
//!
//! The extremes run first, with inputs that expose known mistakes, and then random ones. Shrinking
//! a failure, and the search for its cause, each have a budget of runs and of time, in
//! [`explain`](crate::tools::explain). So a busy machine may show a larger input, and a search that
//! gives up says so.

use crate::tools::builtin::cases::plan::{plan, within_time};
use crate::tools::builtin::explain::diagnosis::{Known, diagnose};
use crate::tools::builtin::explain::observation::{Observation, Outcome};
use crate::tools::builtin::explain::{CUTTING, DIAGNOSING, POLISHING, Runner, shrink};
use crate::tools::builtin::problem::Problem;
use crate::tools::judge::answer_place::AnswerPlace;
use crate::tools::judge::case::{BuiltinCase, Case};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::progress::Progress;
use crate::tools::judge::report::Background;
use crate::tools::judge::report::warnings::Warnings;
use crate::tools::judge::run::Run;
use crate::tools::judge::stress::tally::Tally;
use crate::tools::judge::stress::{Found, RANDOM_CASES_TIME, Sampling, Shrunk, Source};
use crate::tools::judge::{Judge, Turn};
use crate::tools::random::Rng;
use crate::tools::text::counted;
use std::mem::take;
use std::ops::ControlFlow;
use std::time::Duration;

pub const DEFAULT_CASES: usize = 1000;
/// The diagnosis gets at most this many of the runs.
const MAX_OBSERVATIONS: usize = 200;

pub struct BuiltinInputs<'a> {
    problem: &'a Problem,
    sampling: Sampling,
    count: usize,
    /// The cases that were not random.
    chosen: Vec<BuiltinCase>,
    observations: Vec<Observation>,
    warnings: Warnings,
}

impl<'a> BuiltinInputs<'a> {
    pub fn new(problem: &'a Problem, sampling: Sampling) -> Self {
        let (count, chosen, observations, warnings) = Default::default();
        BuiltinInputs { problem, sampling, count, chosen, observations, warnings }
    }

    /// The random choices of the diagnosis, and those of shrinking.
    fn rngs(&self) -> (Rng, Rng) {
        let mut rng = Rng::new(!self.sampling.seed);
        (Rng::new(rng.next()), rng)
    }
}

impl Source for BuiltinInputs<'_> {
    fn search(&mut self, judge: &Judge) -> Result<Option<Found>, Fault> {
        let (Problem { generator, mistakes, .. }, Sampling { seed, cases }) =
            (self.problem, self.sampling);
        let random_time = if cases.is_some() { Duration::MAX } else { RANDOM_CASES_TIME };
        let planned = plan(generator, mistakes, cases.unwrap_or(DEFAULT_CASES), seed);
        let mut turns = within_time(planned, random_time).map(|planned| {
            let case = BuiltinCase::solved(planned.input);
            self.chosen.extend(planned.is_chosen.then(|| case.clone()));
            Turn::of(Case::Builtin(case), Patience::Full)
        });
        let Tally { count, failure } = Tally::of(judge, "case", &mut turns, &mut |run| {
            if self.observations.len() < MAX_OBSERVATIONS {
                self.observations.extend(run.and_then(Run::observation));
            }
            run.into_iter().for_each(|run| self.warnings.note(run));
            ControlFlow::Continue(())
        })?;
        self.count = count;
        Ok(failure
            .map(|(number, run)| Found { place: format!("case {number} (seed {seed})"), run }))
    }

    fn shrink(&mut self, judge: &Judge, first: &Run) -> Result<Option<Shrunk>, Fault> {
        let Some(first) = first.observation() else { return Ok(None) };
        let (generator, runner) =
            (&self.problem.generator, &mut Searching::new(judge, Purpose::Shrinking));
        let cut = shrink::cut(first.clone(), runner, CUTTING)?;
        let smallest =
            shrink::polish(cut.clone(), generator, runner, POLISHING, &mut self.rngs().1)?;
        let is_smaller = smallest.case.input.fingerprint() != first.case.input.fingerprint();
        self.observations.push(first);
        // Shrinking uses a short time limit, under which a slow run looks like a hang. So the
        // diagnosis is not told of such a hang.
        if cut.outcome != Outcome::NeverEnded {
            self.observations.push(cut);
        }
        let Observation { case, outcome, .. } = smallest;
        Ok(is_smaller.then(|| Shrunk { case: Case::Builtin(case), outcome: Some(outcome) }))
    }

    fn explain(
        &mut self,
        judge: &Judge,
        failure: &mut Run,
        is_flaky: bool,
    ) -> Result<Background, Fault> {
        let mut background = Background::default();
        if failure.verdict.has_right_answer() {
            let count = self.count;
            background.ending.push(format!(
                "All {count} answers are right, but a judge rejects any other text."
            ));
        } else if let Some(counter_example) = failure.observation().filter(|_| !is_flaky) {
            let known = Known { observations: take(&mut self.observations), counter_example };
            let (Problem { generator, mistakes, .. }, rng) = (self.problem, &mut self.rngs().0);
            let runner = &mut Searching::new(judge, Purpose::Diagnosing);
            background.diagnosis =
                Some(diagnose(known, generator, mistakes, runner, DIAGNOSING, rng)?);
        }
        Ok(background)
    }

    fn describe_a_pass(&mut self, judge: &Judge) -> Result<String, Fault> {
        let mut text =
            format!("Passed {} (seed {}).\n", counted(self.count, "case"), self.sampling.seed);
        if self.sampling.cases.is_none() && self.count < DEFAULT_CASES {
            let seconds = RANDOM_CASES_TIME.as_secs();
            text += &format!(
                "That is every chosen case, and the random ones that fitted in {seconds} s.\n\
                 To run more, add --cases {DEFAULT_CASES}.\n"
            );
        }
        Ok(text + &take(&mut self.warnings).into_text(judge, take(&mut self.chosen))?)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Shrinking,
    Diagnosing,
}

/// The judge, as the searches see it.
struct Searching<'a> {
    judge: &'a Judge<'a>,
    purpose: Purpose,
    progress: Progress,
    runs: usize,
}

impl<'a> Searching<'a> {
    fn new(judge: &'a Judge, purpose: Purpose) -> Self {
        Searching { judge, purpose, progress: Progress::new(), runs: 0 }
    }
}

impl Runner for Searching<'_> {
    fn run_each(
        &mut self,
        cases: &mut dyn Iterator<Item = BuiltinCase>,
        visit: &mut dyn FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let (patience, activity) = match self.purpose {
            Purpose::Shrinking => (Patience::Short, "shrinking the failure"),
            Purpose::Diagnosing => (Patience::Generous, "looking for the cause"),
        };
        let mut turns = cases.map(|case| Turn::of(Case::Builtin(case), patience));
        let ran = self.judge.run_each(&mut turns, &mut |run| {
            self.runs += 1;
            self.progress.show(&format!("{activity}: run {}", self.runs));
            // A counter-example must be wrong whichever end of the output is the answer.
            let run = if self.purpose == Purpose::Shrinking {
                run.map(AnswerPlace::judged_alone)
            } else {
                run
            };
            visit(run.and_then(|run| run.observation()).expect("each case is built in"))
        });
        // No generator, brute force or checker runs here, so only the machine can be at fault.
        ran.map_err(Fault::into_words)
    }
}
