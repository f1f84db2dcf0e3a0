//! Looks for a smaller input on which the program fails in the same way.

use super::fingerprint;
use super::rounds::{Deal, Generated, Played, Round, Rules, Table};
use crate::tools::explain::rolls::record::{Roll, Script};
use crate::tools::explain::rolls::{self, Replayer, is_simpler};
use crate::tools::explain::{FURTHER_SEEDS, SHRINKING_ROLLS};
use crate::tools::judging::progress::Progress;
use crate::tools::project::referee::Verdict;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// Rules under which only the generator runs.
const ONLY_ROLLS: Rules = Rules { is_a_search: true, records_rolls: true, is_wanted: &|_| false };

pub struct Shrunk {
    /// `None` if no smaller input fails.
    pub round: Option<Box<Round>>,
    /// What to say of the search, if anything.
    pub remark: &'static str,
}

/// `seed` gave the first failure, and `further_seeds` have not been tried.
pub fn shrink(
    table: &Table,
    first: &Round,
    seed: u64,
    further_seeds: &mut dyn Iterator<Item = u64>,
) -> Result<Shrunk, String> {
    let (harmless, progress) = (Mutex::default(), Progress::new());
    let mut search = Search { table, first, seed, best: None, harmless, progress, runs: 0 };
    // Recording slows a generator, so only now is it asked for its rolls.
    let recording = Rules { is_a_search: false, ..ONLY_ROLLS };
    let remark = match table.play(
        &Deal { seed, script: None },
        recording,
        &AtomicBool::new(false),
    )? {
        Played::Unwanted(Generated { rolls, .. }) if !rolls.is_empty() => {
            match rolls::shrink(rolls, &mut search, SHRINKING_ROLLS)? {
                true => "",
                false => "Shrinking stopped at its limit, so a smaller input may fail too.",
            }
        }
        _ => {
            search.try_seeds(further_seeds)?;
            "This is the shortest failing input among further seeds. With a generator that takes \
             its\nchoices from `gridjudge::Dice`, it could be shrunk."
        }
    };
    Ok(Shrunk { round: search.best, remark })
}

struct Search<'a> {
    table: &'a Table<'a>,
    first: &'a Round,
    seed: u64,
    best: Option<Box<Round>>,
    /// The fingerprints of inputs that the program has passed. Many scripts give the same input.
    harmless: Mutex<HashSet<u64>>,
    progress: Progress,
    runs: usize,
}

impl Search<'_> {
    fn try_seeds(&mut self, seeds: &mut dyn Iterator<Item = u64>) -> Result<(), String> {
        let (started, shortest) = (Instant::now(), AtomicUsize::new(self.first.input.text.len()));
        let in_time =
            seeds.take(FURTHER_SEEDS.runs).take_while(|_| started.elapsed() < FURTHER_SEEDS.time);
        let is_shorter = |input: &Generated| input.text.len() < shortest.load(Relaxed);
        let rules = Rules { is_a_search: true, records_rolls: false, is_wanted: &is_shorter };
        let mut deals = in_time.map(|seed| Deal { seed, script: None });
        self.table.play_each(&mut deals, rules, &mut |_, played| {
            self.runs += 1;
            self.progress.show(&format!("looking for a shorter failure: run {}", self.runs));
            if let Played::Judged(round) = played
                && round.attempt.verdict == self.first.attempt.verdict
                && is_shorter(&round.input)
                && super::is_answered_rightly(self.table, &round)
            {
                shortest.store(round.input.text.len(), Relaxed);
                self.best = Some(round);
            }
            ControlFlow::Continue(())
        })
    }
}

impl Replayer for Search<'_> {
    fn count_rolls(&mut self, script: Script) -> Result<Option<usize>, String> {
        let deal = &Deal { seed: self.seed, script: Some(script) };
        Ok(match self.table.play(deal, ONLY_ROLLS, &AtomicBool::new(false))? {
            Played::Unwanted(input) => Some(input.rolls.len()),
            _ => None,
        })
    }

    fn first_failure(
        &mut self,
        scripts: &mut dyn Iterator<Item = Script>,
        than: &[Roll],
    ) -> Result<Option<(usize, Vec<Roll>)>, String> {
        let Search { table, first, seed, best, harmless, progress, runs } = self;
        let (harmless, most_bulk) = (&*harmless, bulk_of(&first.input.text));
        let is_wanted = &|input: &Generated| {
            is_simpler(&input.rolls, than)
                && bulk_of(&input.text) <= most_bulk
                && !locked(harmless).contains(&fingerprint(&input.text))
        };
        let rules = Rules { is_a_search: true, records_rolls: true, is_wanted };
        let mut deals = scripts.map(|script| Deal { seed: *seed, script: Some(script) });
        let (runs_before, mut found) = (*runs, None);
        table.play_each(&mut deals, rules, &mut |_, played| {
            *runs += 1;
            progress.show(&format!("shrinking the failure: run {runs}"));
            let Played::Judged(round) = played else {
                return ControlFlow::Continue(());
            };
            if round.attempt.verdict == Verdict::Passed {
                locked(harmless).insert(fingerprint(&round.input.text));
            }
            if round.attempt.verdict != first.attempt.verdict
                || !super::is_answered_rightly(table, &round)
            {
                return ControlFlow::Continue(());
            }
            found = Some((*runs - runs_before - 1, round.input.rolls.clone()));
            *best = Some(round);
            ControlFlow::Break(())
        })?;
        Ok(found)
    }
}

/// The length of a text in which each number counts as one character.
///
/// Simpler rolls may make a longer input, as in `"#".repeat(100 - roll)`, and that is no gain. But
/// a number may get more digits on its way to a low end such as -1000.
fn bulk_of(text: &[u8]) -> usize {
    let is_in_a_number = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
    text.chunk_by(|a, b| is_in_a_number(a) && b.is_ascii_digit()).count()
}

fn locked(set: &Mutex<HashSet<u64>>) -> MutexGuard<'_, HashSet<u64>> {
    set.lock().unwrap_or_else(PoisonError::into_inner)
}
