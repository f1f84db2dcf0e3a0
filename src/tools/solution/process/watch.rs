//! Holds a running program to its limits on time and memory.

use super::platform::Tree;
use super::{Clock, End, Task, Usage};
use std::time::{Duration, Instant};

const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// No program fills fresh memory faster than this.
const MAX_BYTES_PER_MILLISECOND: u64 = 8 << 20;
/// A program may sleep or wait for this long past a limit on its CPU time.
const GRACE: Duration = Duration::from_secs(1);
/// A program that gets less CPU time than this in a whole [`GRACE`] is idle. One that is merely
/// waiting for its turn gets more, even with ten other programs on its core.
const IDLE_CPU_TIME: Duration = Duration::from_millis(30);

pub struct Watch<'a> {
    task: &'a Task<'a>,
    pub started: Instant,
    /// How long the program may go unwatched.
    pub pause: Duration,
    last_look: Instant,
    /// The most that the program has been seen to use.
    seen: Usage,
    /// When the program was last seen to make progress, and its CPU time then.
    last_progress: (Instant, Duration),
}

impl<'a> Watch<'a> {
    pub fn start(task: &'a Task) -> Self {
        // Under a small limit it looks more often, so that the program cannot double it unseen.
        let milliseconds = task.memory_bytes.map(|bytes| bytes / MAX_BYTES_PER_MILLISECOND);
        let pause =
            LONGEST_PAUSE.min(Duration::from_millis(milliseconds.unwrap_or(u64::MAX).max(1)));
        let (started, seen) = (Instant::now(), Usage::default());
        let last_progress = (started, Duration::ZERO);
        Watch { task, started, pause, last_look: started, seen, last_progress }
    }

    /// Whether the running program must be ended now.
    pub fn is_past_a_limit(&mut self, tree: &Tree) -> bool {
        if self.last_look.elapsed() >= self.pause {
            self.last_look = Instant::now();
            self.note(tree.usage_so_far());
        }
        let (elapsed, limit) = (self.started.elapsed(), self.task.time);
        let is_late = match self.task.clock {
            Clock::Wall => elapsed > limit,
            Clock::Cpu => elapsed > limit + GRACE && self.last_progress.0.elapsed() > GRACE,
        };
        is_late || self.excess().is_some()
    }

    /// Takes in the figures of a program that has ended. Gives all that it used, and the limit that
    /// this is past, if any.
    pub fn finish(mut self, last: Usage) -> (Usage, Option<End>) {
        self.note(last);
        (self.seen, self.excess())
    }

    fn note(&mut self, usage: Usage) {
        self.seen = self.seen.max(usage);
        if self.seen.cpu_time >= self.last_progress.1 + IDLE_CPU_TIME {
            self.last_progress = (Instant::now(), self.seen.cpu_time);
        }
    }

    fn excess(&self) -> Option<End> {
        let Task { time, clock, memory_bytes, .. } = *self.task;
        if memory_bytes.is_some() && self.seen.peak_bytes > memory_bytes {
            return Some(End::OutOfMemory);
        }
        (clock == Clock::Cpu && self.seen.cpu_time > time).then_some(End::TimedOut)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_just_past_a_limit_fails_and_one_at_it_does_not() {
        let limited = Task::within(Duration::from_millis(1000));
        let task = &Task { clock: Clock::Cpu, memory_bytes: Some(5000), ..limited };
        let excess = |milliseconds, bytes| {
            let cpu_time = Duration::from_millis(milliseconds);
            Watch::start(task).finish(Usage { cpu_time, peak_bytes: Some(bytes) }).1
        };
        assert_eq!(excess(1000, 5000), None);
        assert_eq!(excess(1001, 5000), Some(End::TimedOut));
        assert_eq!(excess(1000, 5001), Some(End::OutOfMemory));
    }
}
