//! What the reports on our three problems have beyond the usual: a picture, a likely cause, and the
//! real judges' time limits.

use super::cases::Probe;
use super::explain::DIAGNOSING;
use super::explain::diagnosis::{Known, diagnose};
use super::explain::observation::{Crash, Observation, Outcome};
use super::probing::{Prober, Purpose, case_of, observe};
use super::problem::Problem;
use super::time_limits;
use super::trace::Extent;
use crate::tools::judge::answer_place::AnswerPlace;
use crate::tools::judge::case::Case;
use crate::tools::judge::compare::last_numbers::Numbers;
use crate::tools::judge::explainer::{Explainer, LikelyCause};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::run::Run;
use crate::tools::judge::stress::answers::{Answers, Solver};
use crate::tools::judge::{Judge, shown};
use crate::tools::random::Rng;
use crate::tools::threads::locked;
use std::mem::take;
use std::sync::Mutex;
use std::time::Duration;

/// The diagnosis gets at most this many of the runs before the first failure.
const MAX_OBSERVATIONS: usize = 200;
/// A longer input gets no picture, since a corner of its run would explain nothing.
const MAX_PICTURED_LINES: usize = 26;

pub struct KnownRules {
    pub problem: &'static Problem,
    /// What the program has done so far, as evidence of its mistake.
    pub(super) observations: Mutex<Vec<Observation>>,
}

impl KnownRules {
    pub fn of(problem: &'static Problem) -> Self {
        KnownRules { problem, observations: Mutex::default() }
    }

    /// `None` if the input is not one of this problem's.
    pub(super) fn observe(&self, run: &Run) -> Option<Observation> {
        let input = (self.problem.read)(run.case.input.read().ok()?).ok()?.input;
        Some(observe(Probe::solved(input.into()), run))
    }

    /// The known mistakes predict only what happens within the judge's bounds.
    fn evidence_in(&self, run: &Run) -> Option<Observation> {
        let is_within =
            |seen: &Observation| self.problem.generator.is_within_bounds(&*seen.case.input);
        self.observe(run).filter(is_within)
    }
}

impl Solver for KnownRules {
    fn answer(&self, input: Vec<u8>) -> Result<String, String> {
        let loaded = (self.problem.read)(input).map_err(|error| error.to_string())?;
        Ok(format!("{}\n", loaded.input.into_answer()))
    }
}

impl Explainer for KnownRules {
    fn picture(&self, failure: &Run) -> String {
        let has_the_answer =
            failure.finding.is_some() || failure.numbers.as_ref().is_some_and(Numbers::are_right);
        let is_worth_one = shown::is_whole(&failure.case) && !has_the_answer;
        let Some(Observation { case, outcome, .. }) =
            is_worth_one.then(|| self.observe(failure)).flatten()
        else {
            return String::new();
        };
        let may_have_strayed = match outcome {
            Outcome::Answered(_) | Outcome::NeverEnded | Outcome::Crashed(Crash::Other(_)) => true,
            Outcome::Unreadable | Outcome::NoNumber | Outcome::Crashed(_) => false,
        };
        match may_have_strayed && case.input.text().lines().count() <= MAX_PICTURED_LINES {
            true => format!("The right run:\n{}", case.input.trace(Extent::BRIEF)),
            false => String::new(),
        }
    }

    fn largest_cases(&self) -> Vec<Case> {
        let generator = &self.problem.generator;
        let rng = &mut Rng::new(1);
        let largest = generator.styles.iter().map(|style| style(&generator.greatest_sizes(), rng));
        largest.map(|input| case_of(&*input)).collect()
    }

    fn warning_on_time(&self, language: Option<&str>, cpu_time: Duration) -> Option<String> {
        time_limits::warning(self.problem.time_limits, language, cpu_time)
    }

    fn in_judge_format(&self, input: Vec<u8>) -> Vec<u8> {
        (self.problem.read)(input.clone()).map_or(input, |loaded| loaded.input.text().into())
    }

    fn note(&self, run: &Run) {
        let mut observations = locked(&self.observations);
        if observations.len() < MAX_OBSERVATIONS || AnswerPlace::is_surely_wrong(run) {
            observations.extend(self.evidence_in(run));
        }
    }

    fn cause_of(
        &self,
        failure: &Run,
        judge: &Judge,
        answers: &Answers,
        seed: u64,
    ) -> Result<Option<LikelyCause>, Fault> {
        let Some(counter_example) = self.evidence_in(failure) else { return Ok(None) };
        let mut observations = take(&mut *locked(&self.observations));
        if !observations.iter().any(Observation::has_failed) {
            observations.push(counter_example.clone());
        }
        let Problem { generator, mistakes, .. } = self.problem;
        let known = Known { observations, counter_example };
        let prober = &mut Prober::new(judge, answers, Purpose::Diagnosing);
        let rng = &mut Rng::new(Rng::new(!seed).next());
        let diagnosis = diagnose(known, generator, mistakes, prober, DIAGNOSING, rng)?;
        Ok(Some(LikelyCause {
            text: diagnosis.in_words(),
            is_about_streams: diagnosis.is_about_streams(),
        }))
    }
}
