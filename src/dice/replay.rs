//! How `gridjudge stress` reads a generator's rolls, and makes it roll others.
//!
//! The command names a file in the environment, so that stdout and stderr stay the generator's own.
//! The file holds orders, one on each line:
//!
//! - `record N`: record the first N rolls, and the first of each call site.
//! - `cap D SITE`: keep the rolls of that call site within the distance D.
//! - `roll D`, `size D`: make this roll next. With any such line, the seed is not used.
//!
//! A distance is from the number nearest to zero in the range: `2` for a 7 from `5..=9`, and `-3`
//! for a −3 from `-9..=9`. Below the orders, the dice add their record:
//!
//! - `site LINE SHAPE`, before the first roll of a call site.
//! - `roll LOW SPAN ORIGIN OFFSET`, as in [`Bounds`]. For a size, the first word is `size`.
//! - `more`, if rolls were left out.

use super::shapes::{Bounds, CallSite, SIZE};
use std::io::Write;

pub(crate) const REPLAY_FILE: &str = "GRIDJUDGE_REPLAY";

#[derive(Clone, Copy, Default)]
struct ScriptedRoll {
    distance: u128,
    is_below_zero: bool,
    is_size: bool,
}

pub(crate) struct Replay {
    /// The next roll stands last.
    script: Vec<ScriptedRoll>,
    /// How long it was at first. The generator may make no more rolls than that.
    script_len: u128,
    caps: Vec<(usize, u128)>,
    /// It has no buffer, since a generator may end with `exit` and drop nothing.
    record: Box<dyn Write + Send>,
    rolls_to_record: u128,
    rolls_made: u128,
}

impl Replay {
    pub(super) fn of_this_program() -> Option<Self> {
        let path = std::env::var_os(REPLAY_FILE)?;
        let record = std::fs::File::options().append(true).open(&path).expect("a record");
        Some(Replay::new(&std::fs::read_to_string(path).expect("orders"), Box::new(record)))
    }

    pub(crate) fn new(orders: &str, record: Box<dyn Write + Send>) -> Self {
        let (mut script, mut caps) = (Vec::new(), Vec::new());
        let mut rolls_to_record = 0;
        let number = |word: &str| word.trim_start_matches('-').parse::<u128>().expect("a number");
        for line in orders.lines().rev() {
            let words: Vec<_> = line.split(' ').collect();
            match words[0] {
                "record" => rolls_to_record = number(words[1]),
                "cap" => caps.push((number(words[2]) as usize, number(words[1]))),
                kind => script.push(ScriptedRoll {
                    distance: number(words[1]),
                    is_below_zero: line.contains('-'),
                    is_size: kind == SIZE,
                }),
            }
        }
        let script_len = script.len() as u128;
        Replay { script, script_len, caps, record, rolls_to_record, rolls_made: 0 }
    }

    /// The offset that the orders put in place of the seed's.
    pub(super) fn overrule(
        &mut self,
        offset: u128,
        site: usize,
        is_size: bool,
        bounds: Bounds,
    ) -> u128 {
        let Bounds { origin, span, .. } = bounds;
        let mut roll = match self.script_len {
            0 => ScriptedRoll {
                distance: offset.abs_diff(origin),
                is_below_zero: offset < origin,
                is_size,
            },
            _ => self.next_in_the_script(is_size),
        };
        if let Some(cap) = self.caps.iter().find(|cap| cap.0 == site) {
            roll.distance = roll.distance.min(cap.1);
        }
        match (roll.is_below_zero && origin > 0) || origin == span {
            true => origin.saturating_sub(roll.distance),
            false => origin.saturating_add(roll.distance).min(span),
        }
    }

    /// A size takes the script's next size, and no other roll does. So when one list gets shorter,
    /// the next list keeps its own length and its own items.
    ///
    /// It panics past the script's length. That ends a loop that rolls until two places differ, and
    /// is given only zeros.
    fn next_in_the_script(&mut self, is_size: bool) -> ScriptedRoll {
        assert!(self.rolls_made < self.script_len, "more rolls");
        if is_size {
            let next_size = self.script.iter().rposition(|roll| roll.is_size);
            self.script.truncate(next_size.map_or(usize::MAX, |at| at + 1));
        }
        match self.script.last() {
            Some(next) if next.is_size == is_size => self.script.pop().unwrap_or_default(),
            _ => ScriptedRoll::default(),
        }
    }

    pub(super) fn write(&mut self, offset: u128, site: &CallSite, bounds: Bounds) {
        let mut lines = String::new();
        if self.rolls_made == self.rolls_to_record {
            lines += "more\n";
        }
        if site.rolls == 0 {
            lines += &format!("site {} {}\n", site.place.line(), site.words.concat());
        }
        if site.rolls == 0 || self.rolls_made < self.rolls_to_record {
            let Bounds { low, span, origin } = bounds;
            let kind = if site.words[0] == SIZE { SIZE } else { "roll" };
            lines += &format!("{} {} {} {} {}\n", kind, low, span, origin, offset);
        }
        self.record.write_all(lines.as_bytes()).expect("room for the record");
        self.rolls_made += 1;
    }
}
