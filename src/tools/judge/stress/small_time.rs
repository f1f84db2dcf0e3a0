//! The time for the small inputs, which is longer on a busy machine.
//!
//! With a brute force in Python, five seconds may be 300 inputs or, beside other work, 80. A fault that
//! shows on the hundredth must not come and go with that.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// After so many inputs, the time is no longer stretched.
const ENOUGH_INPUTS: usize = 300;
const MAX_STRETCH: f64 = 4.0;

pub struct SmallTime {
    started: Instant,
    usual: Duration,
    /// The time of the program's runs so far, by the clock and in CPU time.
    by_the_clock: Cell<Duration>,
    of_the_cpu: Cell<Duration>,
}

impl SmallTime {
    pub fn start(usual: Duration) -> Self {
        let (by_the_clock, of_the_cpu) = Default::default();
        SmallTime { started: Instant::now(), usual, by_the_clock, of_the_cpu }
    }

    pub fn note_a_run(&self, by_the_clock: Duration, cpu_time: Duration) {
        self.by_the_clock.set(self.by_the_clock.get() + by_the_clock);
        self.of_the_cpu.set(self.of_the_cpu.get() + cpu_time);
    }

    /// Whether the input of this index may still start.
    pub fn lasts_for(&self, index: usize) -> bool {
        self.started.elapsed() < self.total_for(index)
    }

    fn total_for(&self, index: usize) -> Duration {
        let (by_the_clock, of_the_cpu) = (self.by_the_clock.get(), self.of_the_cpu.get());
        if index >= ENOUGH_INPUTS || of_the_cpu.is_zero() {
            return self.usual;
        }
        self.usual.mul_f64(by_the_clock.div_duration_f64(of_the_cpu).clamp(1.0, MAX_STRETCH))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_that_wait_for_a_core_stretch_the_time_for_the_first_inputs() {
        let seconds = Duration::from_secs;
        let time = SmallTime::start(seconds(5));
        time.note_a_run(seconds(3), seconds(1));
        assert_eq!([time.total_for(80), time.total_for(300)], [seconds(15), seconds(5)]);
    }
}
