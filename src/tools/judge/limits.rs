//! What a run may take, and how long to wait for one that may hang.

use super::ceiling::Ceiling;
use super::run::Verdict;
use crate::tools::solution::Output;
use crate::tools::solution::process::{Clock, End, LARGE_STACK_BYTES, Task};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

pub const DEFAULT_TIME: Duration = Duration::from_secs(10);
pub const DEFAULT_MEMORY_BYTES: u64 = 2 << 30;
const LEAST_SHARE_BYTES: u64 = 512 << 20;
/// The JVM takes no more.
const MAX_STACK_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub clock: Clock,
    pub memory_bytes: u64,
}

/// The size of the stack. Many judges let it fill all of the memory that the statement allows.
pub fn stack_under(stated_memory_bytes: Option<u64>) -> usize {
    LARGE_STACK_BYTES.max(stated_memory_bytes.unwrap_or(0).min(MAX_STACK_BYTES) as usize)
}

/// How long to wait for a program that may hang.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// The whole time limit. A verdict needs that.
    Full,
    /// Twenty times the slowest run so far, and at least a second. Even a busy machine seldom slows
    /// a run so much, so a diagnosis can rely on it.
    Generous,
    /// Three times the slowest run so far, and a tenth of a second more. It serves where many runs
    /// may hang, and where taking a slow one for a hang changes no verdict.
    Short,
}

impl Patience {
    /// The wait for another build's run of a failed case. A hang has cost two time limits already.
    pub fn after(verdict: Verdict) -> Self {
        if verdict == Verdict::Timeout { Patience::Short } else { Patience::Full }
    }
}

impl Limits {
    /// This much time on that clock, and the default memory.
    pub fn of(time: Duration, clock: Clock) -> Self {
        Limits { time, clock, memory_bytes: DEFAULT_MEMORY_BYTES }
    }

    /// The limits for a first try beside others. Sixteen runaway programs of 2 GiB each would harm
    /// the machine, so a run gets all of a large limit only alone.
    pub fn shared_by(self, jobs: usize) -> Self {
        let share = (self.memory_bytes / jobs as u64).max(LEAST_SHARE_BYTES);
        Limits { memory_bytes: self.memory_bytes.min(share), ..self }
    }

    /// Sanitizers take a few times the time and the memory of a judge's build.
    pub fn for_a_second_build(self) -> Self {
        let memory_bytes = self.memory_bytes.max(DEFAULT_MEMORY_BYTES);
        Limits { time: self.time.max(DEFAULT_TIME), memory_bytes, ..self }
    }

    /// A run with no input. Any wait but the full one goes by the clock on the wall, so that a
    /// program that sleeps cannot stretch it.
    pub fn task(self, patience: Patience, pace: &Pace) -> Task<'static> {
        let slowest = Duration::from_micros(pace.slowest_micros.load(Relaxed));
        let wait = match patience {
            Patience::Full => self.time,
            Patience::Generous => Duration::from_secs(1).max(20 * slowest),
            Patience::Short => Duration::from_millis(100) + 3 * slowest,
        };
        let clock = if patience == Patience::Full { self.clock } else { Clock::Wall };
        Task { clock, memory_bytes: Some(self.memory_bytes), ..Task::within(wait.min(self.time)) }
    }
}

/// Learns how long a program takes, so that a search need not wait out the limit on each hang.
#[derive(Default)]
pub struct Pace {
    /// The longest run so far that ended by itself.
    slowest_micros: AtomicU64,
    longest_input: AtomicU64,
    pub of_the_second_build: Ceiling,
}

impl Pace {
    pub fn note(&self, run: &Output) {
        if run.end != End::TimedOut {
            self.slowest_micros.fetch_max(run.time.as_micros() as u64, Relaxed);
        }
    }

    /// Whether an input of this many bytes is the longest so far.
    pub fn is_the_longest_yet(&self, bytes: u64) -> bool {
        self.longest_input.fetch_max(bytes + 1, Relaxed) <= bytes
    }

    /// Whether any run has ended by itself.
    pub fn is_known(&self) -> bool {
        self.slowest_micros.load(Relaxed) > 0
    }

    /// The patience for a case's first try, and for its second if a timeout is to get one.
    pub fn tries(&self, patience: Patience) -> (Patience, Option<Patience>) {
        match patience {
            Patience::Full => (patience, Some(patience)),
            // A shorter wait is a multiple of an earlier run's time, and no run has ended yet.
            Patience::Generous if !self.is_known() => (Patience::Full, None),
            Patience::Generous => (Patience::Short, Some(patience)),
            Patience::Short => (patience, None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stack_is_as_large_as_a_stated_limit_from_256_mib_to_1_gib() {
        let stacks = [None, Some(64), Some(512), Some(4096)]
            .map(|mib| stack_under(mib.map(|mib: u64| mib << 20)) >> 20);
        assert_eq!(stacks, [256, 256, 512, 1024]);
    }
}
