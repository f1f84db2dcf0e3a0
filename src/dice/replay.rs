//! How `gridjudge stress` reads a generator's rolls, and makes it roll others.
//!
//! The command names a file in the environment, so that stdout and stderr stay the generator's own.
//! The file holds orders, one on each line:
//!
//! - `record N`: record the first N rolls, and the first of each call site.
//! - `cap D SITE`: keep the rolls of that call site within the distance D.
//! - `roll D`: make this roll next. With any such line, the seed is not used.
//!
//! A distance is from the number nearest to zero in the range: `2` for a 7 from `5..=9`, and `-3`
//! for a −3 from `-9..=9`. Below the orders, the dice add their record:
//!
//! - `site LINE SHAPE`, before the first roll of a call site.
//! - `roll LOW SPAN ORIGIN OFFSET`, as in [`Bounds`].
//! - `more`, if rolls were left out.

use super::shapes::{Bounds, CallSite};
use std::io::Write;

pub(crate) const REPLAY_FILE: &str = "GRIDJUDGE_REPLAY";

#[derive(Default)]
pub(crate) struct Replay {
    /// Each roll's distance, and whether it is below zero. The next one stands last.
    script: Vec<(u128, bool)>,
    has_script: bool,
    caps: Vec<(usize, u128)>,
    /// It has no buffer, since a generator may end with `exit` and drop nothing.
    record: Option<Box<dyn Write + Send>>,
    rolls_to_record: u128,
    rolls_made: u128,
}

impl Replay {
    pub(super) fn of_this_program() -> Self {
        std::env::var_os(REPLAY_FILE).map_or(Replay::default(), |path| {
            let record = std::fs::File::options().append(true).open(&path).expect("a record");
            Replay::new(&std::fs::read_to_string(path).expect("orders"), Box::new(record))
        })
    }

    pub(crate) fn new(orders: &str, record: Box<dyn Write + Send>) -> Self {
        let mut replay = Replay { record: Some(record), ..Replay::default() };
        let number = |word: &str| word.trim_start_matches('-').parse::<u128>().expect("a number");
        for line in orders.lines().rev() {
            let words: Vec<_> = line.split(' ').collect();
            match words[0] {
                "record" => replay.rolls_to_record = number(words[1]),
                "cap" => replay.caps.push((number(words[2]) as usize, number(words[1]))),
                _ => replay.script.push((number(words[1]), line.contains('-'))),
            }
        }
        replay.has_script = !replay.script.is_empty();
        replay
    }

    /// The offset that the orders put in place of the seed's.
    ///
    /// It panics past the end of a script. That ends a loop that rolls until two places differ, and
    /// is given only zeros.
    pub(super) fn overrule(&mut self, offset: u128, site: usize, bounds: Bounds) -> u128 {
        let Bounds { origin, span, .. } = bounds;
        let (mut distance, is_below) = match self.has_script {
            true => self.script.pop().expect("more rolls"),
            false => (offset.abs_diff(origin), offset < origin),
        };
        if let Some(cap) = self.caps.iter().find(|cap| cap.0 == site) {
            distance = distance.min(cap.1);
        }
        match (is_below && origin > 0) || origin == span {
            true => origin.saturating_sub(distance),
            false => origin.saturating_add(distance).min(span),
        }
    }

    pub(super) fn write(&mut self, offset: u128, site: &CallSite, bounds: Bounds) {
        if let Some(record) = &mut self.record {
            let mut lines = String::new();
            if self.rolls_made == self.rolls_to_record {
                lines += "more\n";
            }
            if site.rolls == 0 {
                lines += &format!("site {} {}\n", site.place.line(), site.shape.in_words());
            }
            if site.rolls == 0 || self.rolls_made < self.rolls_to_record {
                let Bounds { low, span, origin } = bounds;
                lines += &format!("roll {} {} {} {}\n", low, span, origin, offset);
            }
            record.write_all(lines.as_bytes()).expect("room for the record");
            self.rolls_made += 1;
        }
    }
}
