//! Where rolls come from: a seed, or else a script of rolls that `gridjudge stress` wants to try.
//!
//! A roll is its distance from the low end of its range. The command names two files of numbers in
//! the environment, so that stdout and stderr stay the generator's own.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::io::Write;

/// Names a file with a line for each roll to make: its distance.
pub(crate) const SCRIPT: &str = "GRIDJUDGE_SCRIPT";
/// Names a file that is to get a line for each roll: its low end, its span and its distance.
pub(crate) const RECORD: &str = "GRIDJUDGE_RECORD";

#[derive(Default)]
pub(crate) struct Roller {
    pub(crate) seed: u64,
    pub(crate) drawn: u64,
    pub(crate) script: Option<std::vec::IntoIter<u128>>,
    /// It has no buffer, since a generator may end with `exit` and drop nothing.
    pub(crate) record: Option<Box<dyn Write + Send>>,
}

impl Roller {
    pub(super) fn of_this_program() -> Self {
        let seed = match std::env::args().nth(1) {
            Some(word) => word.bytes().map(u64::from).fold(0, scrambled),
            None => RandomState::new().build_hasher().finish(),
        };
        let mut roller = Roller { seed, ..Roller::default() };
        if let Some(path) = std::env::var_os(SCRIPT) {
            let text = std::fs::read_to_string(path).expect("a script");
            roller.script = Some(text.lines().flat_map(str::parse).collect::<Vec<_>>().into_iter());
        }
        if let Some(path) = std::env::var_os(RECORD) {
            let file = std::fs::File::options().append(true).open(path);
            roller.record = Some(Box::new(file.expect("a record")));
        }
        roller
    }

    /// A number from 0 to `span`.
    ///
    /// It panics past the end of a script. That ends a loop that rolls until two places differ, and
    /// is given only zeros.
    pub(super) fn next_distance(&mut self, low: u128, span: u128) -> u128 {
        let distance = match &mut self.script {
            Some(script) => script.next().expect("more rolls").min(span),
            None => self.random_distance(span),
        };
        if let Some(record) = &mut self.record {
            let line = format!("{} {} {}\n", low, span, distance);
            record.write_all(line.as_bytes()).expect("room for the record");
        }
        distance
    }

    /// Half of the seeds are uneven. For those, half of the spans give one of their ends, or the
    /// number above the low one, three times in four. The fourth lets a loop that rolls again end.
    fn random_distance(&mut self, span: u128) -> u128 {
        let is_uneven = |index| scrambled(!self.seed, index) % 2 == 0;
        if is_uneven(0) && is_uneven(span as u64) && self.draw() % 4 > 0 {
            return [0, span.min(1), span][self.draw() as usize % 3];
        }
        let bits = self.draw() << 64 | self.draw();
        span.checked_add(1).map_or(bits, |count| bits % count)
    }

    /// 64 random bits.
    fn draw(&mut self) -> u128 {
        self.drawn += 1;
        scrambled(self.seed, self.drawn).into()
    }
}

/// The number at this index in the sequence of a seed, by SplitMix64. It is the same everywhere.
pub(crate) fn scrambled(seed: u64, index: u64) -> u64 {
    let bits = seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
