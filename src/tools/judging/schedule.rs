//! Runs cases side by side, and hands their runs on in the order of the cases.

use super::verdict::{Run, Verdict};
use crate::tools::cases::Case;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread::{self, Scope};

/// How many runs may wait for an earlier one to end.
const MAX_WAITING: usize = 32;

/// Runs one case, and ends it early once the flag is set.
pub type RunCase<'a> = &'a (dyn Fn(Case, &AtomicBool) -> Result<Run, String> + Sync);

pub struct Schedule<'a> {
    pub jobs: usize,
    pub run: RunCase<'a>,
    /// Runs a case that has timed out once more, while no other runs. That run is the one to count.
    pub run_again: Option<RunCase<'a>>,
}

impl<'a> Schedule<'a> {
    /// Shows `visit` each run until it breaks. The cases that are still running are then ended.
    pub fn run_each(
        &self,
        cases: &mut dyn Iterator<Item = Case>,
        visit: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let is_cancelled = &AtomicBool::new(false);
        thread::scope(|scope| {
            let result = self.dispatch(cases, visit, scope, is_cancelled);
            is_cancelled.store(true, Relaxed);
            result
        })
    }

    fn dispatch<'scope>(
        &self,
        cases: &mut dyn Iterator<Item = Case>,
        visit: &mut dyn FnMut(Run) -> ControlFlow<()>,
        scope: &'scope Scope<'scope, '_>,
        is_cancelled: &'scope AtomicBool,
    ) -> Result<(), String>
    where
        'a: 'scope,
    {
        let (sender, results) = mpsc::channel();
        let mut cases = cases.fuse().enumerate();
        // The runs that have ended but have not been shown, by the indexes of their cases.
        let mut waiting = HashMap::<usize, Run>::new();
        let (mut running, mut next_to_show) = (0, 0);
        let second_try = |run: &Run| self.run_again.filter(|_| run.verdict == Verdict::Timeout);
        loop {
            let can_show = |run: &Run| running == 0 || second_try(run).is_none();
            let has_room = running < self.jobs && waiting.len() < MAX_WAITING;
            let needs_quiet = waiting.values().any(|run| second_try(run).is_some());

            if waiting.get(&next_to_show).is_some_and(can_show) {
                let mut run = waiting.remove(&next_to_show).expect("it has just been seen");
                if let Some(run_again) = second_try(&run) {
                    run = run_again(run.case, is_cancelled)?;
                }
                next_to_show += 1;
                if visit(run).is_break() {
                    return Ok(());
                }
            } else if has_room
                && !needs_quiet
                && let Some((index, case)) = cases.next()
            {
                let (run, sender) = (self.run, sender.clone());
                let job = move || drop(sender.send((index, run(case, is_cancelled))));
                let started = thread::Builder::new().spawn_scoped(scope, job);
                started.map_err(|error| format!("cannot start a job: {error}"))?;
                running += 1;
            } else if running > 0 {
                let (index, run) = results.recv().expect("a sender is kept");
                running -= 1;
                waiting.insert(index, run?);
            } else {
                return Ok(());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::keypad_clamp::parse;
    use crate::tools::cases::any_input;
    use crate::tools::solution::Output;
    use crate::tools::solution::process::End;
    use std::sync::atomic::AtomicUsize;

    /// Case `n` has `n` keys.
    fn cases(count: usize) -> impl Iterator<Item = Case> {
        let keypad = |keys| parse(format!("{:?} [1, 1]", vec!["up"; keys])).unwrap();
        (0..count).map(move |keys| Case::solved(any_input(keypad(keys))))
    }

    fn number(case: &Case) -> usize {
        case.input.sizes()[0]
    }

    fn ended(case: Case, end: End) -> Result<Run, String> {
        Ok(Run::judged(case, Output::printing("0 0", end, false)))
    }

    #[test]
    fn runs_are_shown_in_order_and_the_rest_are_ended_after_a_break() {
        let has_second_ended = AtomicBool::new(false);
        let run = |case: Case, is_cancelled: &AtomicBool| {
            match number(&case) {
                0 => wait_for(&has_second_ended),
                1 => has_second_ended.store(true, Relaxed),
                _ => wait_for(is_cancelled),
            }
            ended(case, End::Exited(Default::default()))
        };
        let mut shown = Vec::new();
        let mut visit = |run: Run| {
            shown.push(number(&run.case));
            if shown.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        Schedule { jobs: 3, run: &run, run_again: None }
            .run_each(&mut cases(9), &mut visit)
            .unwrap();
        assert_eq!(shown, [0, 1]);
    }

    fn wait_for(flag: &AtomicBool) {
        while !flag.load(Relaxed) {
            thread::yield_now();
        }
    }

    #[test]
    fn a_timeout_counts_only_if_it_repeats_with_no_other_case_running() {
        let running = AtomicUsize::new(0);
        let run = |case: Case, _: &AtomicBool| {
            running.fetch_add(1, Relaxed);
            thread::yield_now();
            running.fetch_sub(1, Relaxed);
            let times_out = [1, 4].contains(&number(&case));
            ended(case, if times_out { End::TimedOut } else { End::Exited(Default::default()) })
        };
        let run_again = |case: Case, _: &AtomicBool| {
            assert_eq!(running.load(Relaxed), 0);
            let times_out = number(&case) == 4;
            ended(case, if times_out { End::TimedOut } else { End::Exited(Default::default()) })
        };
        let mut timeouts = Vec::new();
        let mut visit = |run: Run| {
            timeouts.extend((run.verdict == Verdict::Timeout).then(|| number(&run.case)));
            ControlFlow::Continue(())
        };
        let schedule = Schedule { jobs: 3, run: &run, run_again: Some(&run_again) };
        schedule.run_each(&mut cases(20), &mut visit).unwrap();
        assert_eq!(timeouts, [4]);
    }
}
