//! Runs cases side by side, and hands their runs on in the order of the cases.

use crate::tools::threads::beside_threads;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How many runs may wait for an earlier one to end.
const MAX_WAITING: usize = 32;

pub struct Schedule<'a, Case, Run> {
    pub jobs: usize,
    /// Runs one case, and ends it early once the flag is set.
    pub run: &'a (dyn Fn(Case, &AtomicBool) -> Run + Sync),
    pub second_try: SecondTry<'a, Run>,
}

/// A case may pass a limit only because it shared the machine with others. So it runs once more
/// while no other does, and that run is the one to count.
pub struct SecondTry<'a, Run> {
    pub is_needed: &'a dyn Fn(&Run) -> bool,
    /// Runs the case again, given its first run.
    pub run: &'a dyn Fn(Run) -> Run,
}

/// What passes between the calling thread and those that run the cases, with each case's index.
struct Queues<Case, Run> {
    to_run: Queue<Option<(usize, Case)>>,
    ended: Queue<(usize, thread::Result<Run>)>,
}

impl<Case: Send, Run: Send> Schedule<'_, Case, Run> {
    /// Calls `visit` with each run, until it gives `Break`. The cases that are still running are
    /// then ended.
    pub fn run_each(
        &self,
        cases: &mut dyn Iterator<Item = Case>,
        visit: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let queues = &Queues { to_run: Queue::new(), ended: Queue::new() };
        let (run, is_cancelled) = (self.run, &AtomicBool::new(false));
        let work = || {
            while let Some((index, case)) = queues.to_run.pop() {
                let result = panic::catch_unwind(AssertUnwindSafe(|| run(case, is_cancelled)));
                queues.ended.push((index, result));
            }
        };
        let mut result = Ok(());
        beside_threads(self.jobs, &work, &mut |have_started| {
            // The threads must be told to stop even after a panic, or it would become a hang.
            if have_started {
                let dispatch = || self.dispatch(cases, visit, queues);
                result = panic::catch_unwind(AssertUnwindSafe(dispatch));
            }
            is_cancelled.store(true, Relaxed);
            (0..self.jobs).for_each(|_| queues.to_run.push(None));
        })?;
        result.map_err(|cause| panic::resume_unwind(cause))
    }

    fn dispatch(
        &self,
        cases: &mut dyn Iterator<Item = Case>,
        visit: &mut dyn FnMut(Run) -> ControlFlow<()>,
        queues: &Queues<Case, Run>,
    ) {
        let SecondTry { is_needed: needs_quiet, run: run_again } = self.second_try;
        // The cases that have started and not been shown, in order. `None` is one that still runs.
        let mut unshown = VecDeque::<Option<Run>>::new();
        let (mut shown, mut running, mut has_more) = (0, 0, true);
        loop {
            let can_show = |run: &mut Run| running == 0 || !needs_quiet(run);
            let has_room = running < self.jobs && unshown.len() - running < MAX_WAITING;

            if let Some(mut run) = unshown.front_mut().and_then(|first| first.take_if(can_show)) {
                if needs_quiet(&run) {
                    run = run_again(run);
                }
                unshown.pop_front();
                shown += 1;
                if visit(run).is_break() {
                    return;
                }
            } else if has_more && has_room && !unshown.iter().flatten().any(needs_quiet) {
                let Some(case) = cases.next() else {
                    has_more = false;
                    continue;
                };
                queues.to_run.push(Some((shown + unshown.len(), case)));
                unshown.push_back(None);
                running += 1;
            } else if running > 0 {
                let (index, result) = queues.ended.pop();
                let run = result.unwrap_or_else(|cause| panic::resume_unwind(cause));
                unshown[index - shown] = Some(run);
                running -= 1;
            } else {
                return;
            }
        }
    }
}

/// A queue between threads. Unlike a channel of the standard library, it may have several readers,
/// and it compiles quickly.
struct Queue<T> {
    items: Mutex<VecDeque<T>>,
    has_grown: Condvar,
}

impl<T> Queue<T> {
    fn new() -> Self {
        Queue { items: Mutex::default(), has_grown: Condvar::new() }
    }

    fn push(&self, item: T) {
        self.items().push_back(item);
        self.has_grown.notify_one();
    }

    /// Waits until there is an item.
    fn pop(&self) -> T {
        let mut items = self.items();
        loop {
            if let Some(item) = items.pop_front() {
                return item;
            }
            items = self.has_grown.wait(items).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn items(&self) -> MutexGuard<'_, VecDeque<T>> {
        self.items.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::AtomicUsize;

    /// A case's number, and whether it timed out.
    type Run = (usize, bool);

    const NEVER: SecondTry<Run> = SecondTry { is_needed: &|_| false, run: &|run| run };

    fn wait_for(flag: &AtomicBool) {
        while !flag.load(Relaxed) {
            thread::yield_now();
        }
    }

    #[test]
    fn runs_are_shown_in_order_and_the_rest_are_ended_after_a_break() {
        let has_second_ended = AtomicBool::new(false);
        let run = &|case, is_cancelled: &AtomicBool| {
            match case {
                0 => wait_for(&has_second_ended),
                1 => has_second_ended.store(true, Relaxed),
                _ => wait_for(is_cancelled),
            }
            (case, false)
        };
        let mut shown = Vec::new();
        let mut visit = |(case, _)| {
            shown.push(case);
            if shown.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        Schedule { jobs: 3, run, second_try: NEVER }.run_each(&mut (0..9), &mut visit).unwrap();
        assert_eq!(shown, [0, 1]);
    }

    #[test]
    fn a_timeout_counts_only_if_it_repeats_with_no_other_case_running() {
        let running = AtomicUsize::new(0);
        let run = &|case, _: &AtomicBool| {
            running.fetch_add(1, Relaxed);
            thread::yield_now();
            running.fetch_sub(1, Relaxed);
            (case, [1, 4].contains(&case))
        };
        let run_again = |(case, _): Run| {
            assert_eq!(running.load(Relaxed), 0);
            (case, case == 4)
        };
        let mut timeouts = Vec::new();
        let mut visit = |(case, has_timed_out): Run| {
            timeouts.extend(has_timed_out.then_some(case));
            ControlFlow::Continue(())
        };
        let second_try = SecondTry { is_needed: &|run: &Run| run.1, run: &run_again };
        Schedule { jobs: 3, run, second_try }.run_each(&mut (0..20), &mut visit).unwrap();
        assert_eq!(timeouts, [4]);
    }

    #[test]
    #[should_panic = "case 5"]
    fn a_panic_in_a_job_is_passed_on() {
        let run = &|case, _: &AtomicBool| if case == 5 { panic!("case 5") } else { (case, false) };
        let schedule = Schedule { jobs: 2, run, second_try: NEVER };
        let _ = schedule.run_each(&mut (0..9), &mut |_| ControlFlow::Continue(()));
    }
}
