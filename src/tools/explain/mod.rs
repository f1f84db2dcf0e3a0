//! Shrinks a failure of any problem by its generator's [`rolls`], within a [`Budget`].

pub mod attempts;
pub mod rolls;

use std::time::Duration;

/// How much a search may spend. While the time lasts, its result is the same on every machine.
#[derive(Clone, Copy)]
pub struct Budget {
    pub runs: usize,
    pub time: Duration,
}

/// Most faults are shrunk in a few hundred runs. The time is for a generator or a brute force in a
/// language that is slow to start.
pub const SHRINKING_ROLLS: Budget = Budget { runs: 5000, time: Duration::from_secs(30) };
/// Each run on a large input takes long, and its sizes and shapes already say most of what matters.
pub const SHRINKING_LARGE: Budget = Budget { runs: 1000, time: Duration::from_secs(4) };
/// A generator with no dice can only be asked for more inputs. Most runs here are of it alone.
pub const FURTHER_SEEDS: Budget = Budget { runs: 500, time: Duration::from_secs(20) };
