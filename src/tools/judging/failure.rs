//! Follows up a failure: shrinks it, checks that it repeats, and looks for its cause.

use super::answer_place::AnswerPlace;
use super::judge::Judge;
use super::pace::Patience;
use super::progress::Progress;
use super::verdict::Run;
use crate::tools::cases::Case;
use crate::tools::cases::random::Rng;
use crate::tools::explain::diagnosis::{Diagnosis, Known, diagnose};
use crate::tools::explain::observation::{Observation, Outcome};
use crate::tools::explain::{CUTTING, DIAGNOSING, POLISHING, Runner, shrink};
use std::iter::repeat_n;
use std::ops::ControlFlow;

/// How often the counter-example is run, to see that it always fails in the same way.
const REPEATS: usize = 6;

pub struct Finding {
    pub counter_example: Run,
    /// `None` for a flaky program, whose outputs say nothing certain.
    pub diagnosis: Option<Diagnosis>,
}

/// Shrinks and explains the `first` failure. `observations` are the runs that came before it.
pub fn follow_up(
    first: Run,
    mut observations: Vec<Observation>,
    judge: &Judge,
    rng: &mut Rng,
) -> Result<Finding, String> {
    let (generator, mistakes) = (&judge.problem.generator, &judge.problem.mistakes);
    let diagnosis_rng = &mut Rng::new(rng.next());
    observations.push(first.observation());

    let mut runner = Searching::new(judge, Purpose::Shrinking);
    let cut = shrink::cut(first.observation(), &mut runner, CUTTING)?;
    let smallest = shrink::polish(cut.clone(), generator, &mut runner, POLISHING, rng)?;
    drop(runner);
    // Shrinking uses a short time limit, under which a slow run looks like a hang. So the diagnosis
    // is not told of such a hang.
    if cut.outcome != Outcome::NeverEnded {
        observations.push(cut);
    }

    let is_the_first_hang = smallest.outcome == Outcome::NeverEnded
        && smallest.case.input.fingerprint() == first.case.input.fingerprint();
    // The first failure has already timed out twice, so running it again would only take time.
    let (repeated, is_flaky) =
        if is_the_first_hang { (None, false) } else { repeat(&smallest, judge)? };
    let counter_example = repeated.unwrap_or(first);
    if is_flaky {
        return Ok(Finding { counter_example, diagnosis: None });
    }
    let known = Known { observations, counter_example: counter_example.observation() };
    let runner = &mut Searching::new(judge, Purpose::Diagnosing);
    let diagnosis = diagnose(known, generator, mistakes, runner, DIAGNOSING, diagnosis_rng)?;
    Ok(Finding { counter_example, diagnosis: Some(diagnosis) })
}

/// Runs a failure again with the full timeout. Gives a run that failed in the same way, if any did,
/// and whether the program is flaky.
fn repeat(failure: &Observation, judge: &Judge) -> Result<(Option<Run>, bool), String> {
    let is_hang = failure.outcome == Outcome::NeverEnded;
    let mut cases = repeat_n(failure.case.clone(), if is_hang { 1 } else { REPEATS });
    let (mut repeated, mut has_differed, mut starts) = (None, false, Vec::new());
    judge.run_each(&mut cases, Patience::Full, &mut |run| {
        let again = run.observation();
        has_differed |= again.outcome != failure.outcome;
        starts.push(run.start().answer);
        if again.fails_like(failure) {
            repeated = Some(run);
        }
        ControlFlow::Continue(())
    })?;
    let is_steadily_wrong = AnswerPlace::start_equally_wrong(&starts, &failure.case.expected);
    // A hang that ends when it gets more time was only a slow run.
    Ok((repeated, has_differed && !is_hang && !is_steadily_wrong))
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
        cases: &mut dyn Iterator<Item = Case>,
        visit: &mut dyn FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let (patience, activity) = match self.purpose {
            Purpose::Shrinking => (Patience::Short, "shrinking the failure"),
            Purpose::Diagnosing => (Patience::Generous, "looking for the cause"),
        };
        self.judge.run_each(cases, patience, &mut |mut run| {
            self.runs += 1;
            self.progress.show(&format!("{activity}: run {}", self.runs));
            // A counter-example must be wrong whichever end of the output is the answer.
            if self.purpose == Purpose::Shrinking {
                run = AnswerPlace::judged_alone(run);
            }
            visit(run.observation())
        })
    }
}
