//! Where rolls come from: a seed, or else a script of rolls that `gridjudge stress` wants to try.
//!
//! A roll is its distance from the low end of its range. The command names two files in the
//! environment, so that stdout and stderr stay the generator's own. Both hold numbers of 16 bytes.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::io::Write;

/// Names a file with the distance of each roll to make.
pub(crate) const SCRIPT_VARIABLE: &str = "GRIDJUDGE_SCRIPT";
/// Names a file that is to get three numbers for each roll: its low end, its span and its distance.
pub(crate) const RECORD_VARIABLE: &str = "GRIDJUDGE_RECORD";

pub(crate) struct Roller {
    first_seed: u64,
    numbers_drawn: u64,
    pub(crate) script: Option<std::vec::IntoIter<u128>>,
    /// It has no buffer, since a generator may end with `exit` and drop nothing.
    pub(crate) record: Option<Box<dyn Write + Send>>,
}

impl Roller {
    pub(crate) fn seeded_by(first_seed: u64) -> Self {
        Roller { first_seed, numbers_drawn: 0, script: None, record: None }
    }

    pub(super) fn of_this_program() -> Self {
        let mut roller = Roller::seeded_by(match std::env::args_os().nth(1) {
            Some(word) => {
                word.to_string_lossy().chars().fold(0, |seed, c| scrambled(seed, c as u64))
            }
            None => RandomState::new().build_hasher().finish(),
        });
        if let Some(path) = std::env::var_os(SCRIPT_VARIABLE) {
            let bytes = std::fs::read(path).expect("the script of rolls can be read");
            roller.script = Some(numbers_in(&bytes).into_iter());
        }
        if let Some(path) = std::env::var_os(RECORD_VARIABLE) {
            let file = std::fs::OpenOptions::new().append(true).open(path);
            roller.record = Some(Box::new(file.expect("the record of rolls can be opened")));
        }
        roller
    }

    /// A number from 0 to `span`.
    pub(super) fn next_distance(&mut self, low: u128, span: u128) -> u128 {
        let distance = match &mut self.script {
            // This also ends a loop that rolls until two places differ, and is given only zeros.
            Some(script) => script.next().expect("the script has no more rolls").min(span),
            None => self.random_distance(span),
        };
        if let Some(record) = &mut self.record {
            let bytes = [low, span, distance].map(u128::to_le_bytes).concat();
            record.write_all(&bytes).expect("the record of rolls can be written");
        }
        distance
    }

    /// Half of the seeds are uneven. For those, half of the spans give one of their ends, or the
    /// number above the low one, three times in four. The fourth lets a loop that rolls again end.
    fn random_distance(&mut self, span: u128) -> u128 {
        let is_uneven_seed = scrambled(!self.first_seed, 0) & 1 == 0;
        let is_uneven_span = scrambled(!self.first_seed, span as u64) & 2 == 0;
        match self.draw_number() % 4 {
            0 if is_uneven_seed && is_uneven_span => 0,
            1 if is_uneven_seed && is_uneven_span => span.min(1),
            2 if is_uneven_seed && is_uneven_span => span,
            _ => self.even_distance(span),
        }
    }

    fn even_distance(&mut self, span: u128) -> u128 {
        loop {
            let bits = u128::from(self.draw_number()) << 64 | u128::from(self.draw_number());
            let distance = bits.checked_shr(span.leading_zeros()).unwrap_or(0);
            if distance <= span {
                return distance;
            }
        }
    }

    fn draw_number(&mut self) -> u64 {
        self.numbers_drawn += 1;
        scrambled(self.first_seed, self.numbers_drawn)
    }
}

/// The number at this index in the sequence of a seed, by SplitMix64. It is the same everywhere.
pub(crate) fn scrambled(seed: u64, index: u64) -> u64 {
    let bits = seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The numbers of a script or a record.
pub(crate) fn numbers_in(bytes: &[u8]) -> Vec<u128> {
    let mut number = [0; 16];
    let read = |chunk: &[u8]| {
        number.copy_from_slice(chunk);
        u128::from_le_bytes(number)
    };
    bytes.chunks_exact(16).map(read).collect()
}
