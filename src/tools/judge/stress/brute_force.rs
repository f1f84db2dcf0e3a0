//! Someone's brute force: when it is asked, how long it gets, and which failures are its fault.
//!
//! It is slow by design, so most inputs are too large for it. Timing decides only whether it is
//! asked. The program gets every input all the same.

use crate::tools::judge::case::Case;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::solution::process::{End, Task};
use crate::tools::solution::scratch::ScratchFile;
use crate::tools::threads::locked;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// Its time for an input past the small ones, unless the statement allows more.
const TIME_PAST_THE_SMALL: Duration = Duration::from_secs(2);
/// A small input gets twenty times the quickest answer's time, and at least this.
const TIME_FOR_A_SMALL: Duration = Duration::from_secs(1);
/// It is always asked about sizes so close to their low ends.
const TINY_REACH: u128 = 4;
/// Further from their low ends than this, a right brute force may overflow or recurse too deeply.
const SAFE_REACH: u128 = 22;
/// An answer is quick if it takes this long beyond twice the quickest, which is mostly start-up.
const QUICK: Duration = Duration::from_millis(20);
/// Slow answers to small inputs may take this long in all, and a quarter of the quick ones' time.
const TIME_FOR_SLOW_ANSWERS: Duration = Duration::from_secs(1);
/// No answer counts for more, so that one slow moment changes nothing.
const MAX_CHARGE: Duration = Duration::from_millis(600);

pub struct BruteForce {
    pub program: RoleProgram,
    time_past_the_small: Duration,
    /// On large inputs each of its runs may take all that it can get, so they share its limit.
    memory_past_the_small: u64,
    costs: Mutex<Costs>,
    first_loss: Mutex<Option<Fault>>,
}

/// The CPU time that the small inputs have taken.
#[derive(Default)]
struct Costs {
    quickest: Option<Duration>,
    of_quick_answers: Duration,
    of_slow_answers_by_reach: BTreeMap<u128, Duration>,
}

impl BruteForce {
    pub fn new(program: RoleProgram, stated_time: Option<Duration>, jobs: usize) -> Self {
        let time_past_the_small = TIME_PAST_THE_SMALL.max(stated_time.unwrap_or_default());
        let memory_past_the_small = program.limits.shared_by(jobs).memory_bytes;
        let (costs, first_loss) = Default::default();
        BruteForce { program, time_past_the_small, memory_past_the_small, costs, first_loss }
    }

    /// The case with its answer. Any failure is an error.
    pub fn answered(&self, case: Case, is_cancelled: &AtomicBool) -> Result<Case, Fault> {
        let stdout = ScratchFile::new()?;
        let time = self.time_for(&case);
        let mut task = Task { time, ..self.program.task(Patience::Full, is_cancelled) };
        if !case.is_small() {
            task.memory_bytes = Some(self.memory_past_the_small);
        }
        let task = case.task(stdout.path(), task);
        let run = self.program.run(&task)?;
        if let Some(reach) = case.reach().filter(|_| !is_cancelled.load(Relaxed)) {
            locked(&self.costs).note(reach, run.end, run.usage.cpu_time);
        }
        self.program.check_ended_well(&run, &task, Some(&case))?;
        Ok(Case { answer: Some(stdout.into()), ..case })
    }

    /// The case, with no answer if it is too much for the brute force. Only a failure that the
    /// input's size cannot excuse is an error.
    pub fn answered_if_possible(
        &self,
        case: Case,
        is_cancelled: &AtomicBool,
    ) -> Result<Case, Fault> {
        let is_worth_asking = match case.reach() {
            Some(reach) => locked(&self.costs).allow(reach),
            None => self.program.ceiling.admits(&case.input)?,
        };
        if !is_worth_asking {
            return Ok(case);
        }
        let fault = match self.answered(case.clone(), is_cancelled) {
            Err(fault @ Fault::Role(_)) => fault,
            answered => return answered,
        };
        match (case.reach(), fault.end()) {
            (None, Some(end)) => self.program.ceiling.note(&case.input, end, is_cancelled)?,
            (Some(..=SAFE_REACH), end) if end != Some(End::TimedOut) => return Err(fault),
            _ => {}
        }
        locked(&self.first_loss).get_or_insert(fault);
        Ok(case)
    }

    /// Why it first gave no answer.
    pub fn take_first_loss(&self) -> Option<Fault> {
        locked(&self.first_loss).take()
    }

    fn time_for(&self, case: &Case) -> Duration {
        let limit = self.program.limits.time;
        let for_a_small = |quickest| TIME_FOR_A_SMALL.max(20 * quickest).min(limit);
        match case.is_small() {
            true => locked(&self.costs).quickest.map_or(limit, for_a_small),
            false => self.time_past_the_small,
        }
    }
}

impl Costs {
    fn note(&mut self, reach: u128, end: End, time: Duration) {
        if end.is_success() {
            self.quickest = Some(self.quickest.map_or(time, |quickest| quickest.min(time)));
        }
        let has_hung = end == End::TimedOut;
        if has_hung || time > QUICK + 2 * self.quickest.unwrap_or(time) {
            let charge = if has_hung { MAX_CHARGE } else { time.min(MAX_CHARGE) };
            *self.of_slow_answers_by_reach.entry(reach).or_default() += charge;
        } else {
            self.of_quick_answers += time;
        }
    }

    /// Whether inputs that were no larger have left time for another.
    fn allow(&self, reach: u128) -> bool {
        let spent: Duration = self.of_slow_answers_by_reach.range(..=reach).map(|it| *it.1).sum();
        reach <= TINY_REACH || spent <= TIME_FOR_SLOW_ANSWERS + self.of_quick_answers / 4
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_hang_stops_no_asking_and_two_stop_it_from_their_size_up() {
        let mut costs = Costs::default();
        costs.note(10, End::TimedOut, TIME_FOR_A_SMALL);
        assert!(costs.allow(3000));
        costs.note(12, End::TimedOut, TIME_FOR_A_SMALL);
        assert_eq!([11, 12, 3000].map(|reach| costs.allow(reach)), [true, false, false]);
    }
}
