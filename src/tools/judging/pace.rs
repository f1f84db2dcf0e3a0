//! Learns how long a program takes, so that a search need not wait out the timeout of each hang.

use crate::tools::solution::Output;
use crate::tools::solution::process::End;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// How long to wait for a program that may hang.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// The whole timeout. A verdict needs that.
    Full,
    /// Twenty times the slowest run so far, and at least a second. Even a busy machine seldom slows
    /// a run so much, so a diagnosis can rely on it.
    Generous,
    /// Three times the slowest run so far, and a tenth of a second more. Shrinking meets many
    /// hangs, and can afford to be wrong about one, since its result is run again.
    Short,
}

pub struct Pace {
    pub timeout: Duration,
    /// The longest run so far that ended by itself.
    slowest_micros: AtomicU64,
}

impl Pace {
    pub fn new(timeout: Duration) -> Self {
        Pace { timeout, slowest_micros: 0.into() }
    }

    pub fn note(&self, run: &Output) {
        if run.end != End::TimedOut {
            self.slowest_micros.fetch_max(run.time.as_micros() as u64, Relaxed);
        }
    }

    /// Whether any run has ended by itself.
    pub fn is_known(&self) -> bool {
        self.slowest_micros.load(Relaxed) > 0
    }

    pub fn limit(&self, patience: Patience) -> Duration {
        let slowest = Duration::from_micros(self.slowest_micros.load(Relaxed));
        self.timeout.min(match patience {
            Patience::Full => self.timeout,
            Patience::Generous => Duration::from_secs(1).max(20 * slowest),
            Patience::Short => Duration::from_millis(100) + 3 * slowest,
        })
    }
}
