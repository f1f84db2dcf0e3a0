//! Looks for a smaller input on which the program fails in the same way.
//!
//! A long input is first cut down by its sizes. Then its rolls are shrunk, if they are few enough.
//! A generator with no dice can only be asked for other inputs.

use super::description::describe;
use super::plan::{Call, seeds_from};
use super::{Generator, record_of};
use crate::tools::explain::rolls::record::{Orders, Record, Roll, Script, Site};
use crate::tools::explain::rolls::{self, Replayer, is_simpler};
use crate::tools::explain::{FURTHER_SEEDS, SHRINKING_LARGE, SHRINKING_ROLLS};
use crate::tools::judge::background::note_on_a_failed_step;
use crate::tools::judge::case::{Case, Origin};
use crate::tools::judge::ceiling::len_without_digits;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::progress::Progress;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::stress::answers::Answers;
use crate::tools::judge::stress::inputs::Shrunk;
use crate::tools::judge::{Judge, Turn};
use crate::tools::text::hash_of;
use crate::tools::threads::locked;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// An input with more rolls is first cut down by its sizes.
const FEW_ROLLS: usize = 2000;
/// The most rolls that are shrunk one by one: of a small input, and of what is left of a middle or a
/// large one. A wrong answer is worth [`FEW_ROLLS`], since its reader must work it out by hand.
const MAX_ROLLS: usize = 1_200_000;
const MAX_ROLLS_OF_A_LARGE_INPUT: usize = 300;
/// In a generator that does not call `size`, so many of the first calls are tried as sizes.
const LIKELY_SIZES: usize = 3;

const STOPPED: &str = "Shrinking stopped at its limit, so a smaller input may fail too.";
const NO_DICE: &str = "\
This is the shortest failing input among further seeds. With a generator that takes its
choices from `gridjudge::Dice`, it could be shrunk.";

type IsWanted<'a> = &'a (dyn Fn(&Case) -> Result<bool, String> + Sync);

/// Whatever goes wrong, it gives the smallest failure so far.
pub fn shrink(generator: &Generator, first: &Run, judge: &Judge, answers: &Answers) -> Shrunk {
    let Origin::Generator { call, .. } = first.case.origin else { return Shrunk::default() };
    // A crash on a large input needs no answer, and waiting for each would use up the time.
    let needs_answers = first.case.answer.is_some()
        && (first.case.is_small()
            || first.verdict == Verdict::WrongAnswer
            || first.rejection.is_some());
    let maker = Maker {
        generator,
        answers: if needs_answers { answers } else { &Answers::Missing },
        // Many of the smaller inputs hang too if the first has.
        patience: if first.verdict == Verdict::Timeout {
            Patience::Short
        } else {
            Patience::Generous
        },
    };
    let mut shrinker = Shrinker {
        judge,
        maker,
        first,
        call,
        smallest: None,
        is_scripted: false,
        passed: &Mutex::default(),
        progress: Progress::new(),
        runs: 0,
    };
    let mut sites = Vec::new();
    let mut search = || {
        let orders = Orders { rolls_to_record: FEW_ROLLS, ..Orders::default() };
        let record = record_of(&generator.recorded(call, &orders)?)?;
        sites.clone_from(&record.sites);
        if sites.is_empty() {
            return shrinker.try_other_seeds().map(|()| NO_DICE);
        }
        Ok(if shrinker.shrink(record)? { "" } else { STOPPED })
    };
    let remark = search()
        .map_or_else(|fault| note_on_a_failed_step("finish shrinking", fault), String::from);
    if let Some(smallest) = &shrinker.smallest {
        sites = record_of(smallest).map(|record| record.sites).unwrap_or_default();
    }
    let description = describe(&sites, !shrinker.is_scripted, &generator.program.program);
    Shrunk { case: shrinker.smallest, description, remark }
}

/// Makes the inputs that shrinking tries.
#[derive(Clone, Copy)]
struct Maker<'a> {
    generator: &'a Generator,
    answers: &'a Answers<'a>,
    patience: Patience,
}

impl<'a> Maker<'a> {
    /// `None` if the input is not wanted, or if the generator or the brute force fails on it.
    fn case(
        self,
        call: Call,
        orders: Option<&Orders>,
        is_wanted: IsWanted,
        is_cancelled: &AtomicBool,
    ) -> Result<Option<Case>, Fault> {
        let make = || {
            let case = self.generator.input(call, orders, self.patience, is_cancelled)?;
            is_wanted(&case)?.then(|| self.answers.answered(case, is_cancelled)).transpose()
        };
        match make() {
            Err(Fault::Role(_)) => Ok(None),
            made => made,
        }
    }

    fn turn(self, call: Call, orders: Option<Orders>, is_wanted: IsWanted<'a>) -> Turn<'a> {
        let make = move |is_cancelled: &AtomicBool| {
            self.case(call, orders.as_ref(), is_wanted, is_cancelled)
        };
        Turn { patience: self.patience, make: Box::new(make) }
    }
}

struct Shrinker<'a> {
    judge: &'a Judge<'a>,
    maker: Maker<'a>,
    first: &'a Run,
    /// What the generator was given for the first failure.
    call: Call,
    smallest: Option<Case>,
    /// Whether the rolls of the smallest have been edited one by one.
    is_scripted: bool,
    /// The hashes of inputs that the program has passed. Many scripts give the same input.
    passed: &'a Mutex<HashSet<u64>>,
    progress: Progress,
    runs: usize,
}

impl Shrinker<'_> {
    /// `record` is that of the first failure. Tells whether shrinking got to its end.
    fn shrink(&mut self, mut record: Record) -> Result<bool, Fault> {
        let is_large = !self.first.case.is_small();
        let is_past_a_limit = self.first.verdict.is_past_a_limit();
        let rolls_to_record = match is_large {
            false if is_past_a_limit => FEW_ROLLS,
            false => MAX_ROLLS,
            true if self.first.verdict == Verdict::WrongAnswer => FEW_ROLLS,
            true => MAX_ROLLS_OF_A_LARGE_INPUT,
        };
        if is_large || record.rolls.is_none() {
            let orders = Orders {
                caps: self.lower_sizes(&record.sites)?,
                rolls_to_record,
                ..Orders::default()
            };
            record = record_of(&self.maker.generator.recorded(self.call, &orders)?)?;
        }
        Ok(match record.rolls {
            // Just past a limit, a run may pass or fail by chance.
            _ if is_large && is_past_a_limit => true,
            Some(rolls) => rolls::shrink(rolls, self, SHRINKING_ROLLS)?,
            None => is_large || is_past_a_limit,
        })
    }

    /// Runs turns up to the first that fails as the first failure did. Keeps that one, and gives
    /// its index.
    fn find(&mut self, turns: &mut dyn Iterator<Item = Turn<'_>>) -> Result<Option<usize>, Fault> {
        let symptom = self.first.symptom();
        let runs_before = self.runs;
        let mut found = None;
        let ran = self.judge.run_each(turns, &mut |run| {
            self.runs += 1;
            self.progress.show(&format!("shrinking the failure: run {}", self.runs));
            let Some(run) = run else { return ControlFlow::Continue(()) };
            if run.verdict == Verdict::Passed {
                locked(self.passed).extend(run.case.input.read().as_ref().map(hash_of));
            }
            if run.symptom() != symptom {
                return ControlFlow::Continue(());
            }
            found = Some(self.runs - runs_before - 1);
            self.smallest = Some(run.case);
            ControlFlow::Break(())
        });
        match ran {
            // A checker that fails on a smaller input has said nothing against the larger one.
            Err(Fault::Role(_)) => Ok(None),
            ran => ran.map(|()| found),
        }
    }

    fn smallest_bytes(&self) -> u64 {
        self.smallest.as_ref().unwrap_or(&self.first.case).input.len()
    }

    fn try_other_seeds(&mut self) -> Result<(), Fault> {
        let calls = seeds_from(self.call.seed).map(|seed| Call { seed, sizes: None });
        let started = Instant::now();
        let maker = self.maker;
        let shortest = &AtomicU64::new(self.smallest_bytes());
        let is_shorter = &|case: &Case| Ok(case.input.len() < shortest.load(Relaxed));
        let in_time =
            calls.take(FURTHER_SEEDS.runs).take_while(|_| started.elapsed() < FURTHER_SEEDS.time);
        let mut turns = in_time.map(|call| maker.turn(call, None, is_shorter));
        while self.find(&mut turns)?.is_some() {
            shortest.store(self.smallest_bytes(), Relaxed);
        }
        Ok(())
    }

    /// Finds a low cap for each size under which the input still fails.
    fn lower_sizes(&mut self, sites: &[Site]) -> Result<Vec<(usize, u128)>, Fault> {
        let has_sizes = sites.iter().any(Site::is_size);
        let is_a_size =
            |&at: &usize| if has_sizes { sites[at].is_size() } else { at < LIKELY_SIZES };
        let sizes: Vec<_> = (0..sites.len()).filter(is_a_size).collect();
        let (started, mut caps) = (Instant::now(), Vec::new());
        let is_past_a_limit = self.first.verdict.is_past_a_limit();
        for (&site, sizes_done) in sizes.iter().zip(1..) {
            let is_in_time =
                || started.elapsed() < SHRINKING_LARGE.time * sizes_done / sizes.len() as u32;
            // The least that fails is from `low` to `high`. Small caps run quickly, so they come
            // first.
            let mut low = 0_u128;
            let mut high = sites[site].first_roll.distance;
            let mut has_failed = false;
            // Close to a limit of time or memory, the failure would only be less sure.
            let is_close =
                |low, high, has_failed| is_past_a_limit && (has_failed || low > high / 4);
            while low < high && is_in_time() && !is_close(low, high, has_failed) {
                let cap = low.saturating_mul(4).min(low + (high - low) / 2);
                match self.fails_under([&caps[..], &[(site, cap)]].concat())? {
                    true => (high, has_failed) = (cap, true),
                    false => low = cap + 1,
                }
            }
            caps.extend(has_failed.then_some((site, high)));
        }
        Ok(caps)
    }

    fn fails_under(&mut self, caps: Vec<(usize, u128)>) -> Result<bool, Fault> {
        let bytes = self.smallest_bytes();
        let is_shorter = &move |case: &Case| Ok(case.input.len() <= bytes);
        let mut turn =
            self.maker.turn(self.call, Some(Orders { caps, ..Orders::default() }), is_shorter);
        // A shorter wait would take a run that is merely slow for a timeout.
        turn.patience = Patience::Full;
        Ok(self.find(&mut [turn].into_iter())?.is_some())
    }
}

impl Replayer for Shrinker<'_> {
    fn count_rolls(&mut self, script: Script) -> Result<Option<usize>, String> {
        let count = Mutex::new(None);
        let note_the_count = &|case: &Case| {
            *locked(&count) = record_of(case)?.rolls.map(|rolls| rolls.len());
            Ok(false)
        };
        let made = self.maker.case(
            self.call,
            Some(&following(script)),
            note_the_count,
            &AtomicBool::new(false),
        );
        made.map(|_| *locked(&count)).map_err(Fault::into_words)
    }

    fn first_failure(
        &mut self,
        scripts: &mut dyn Iterator<Item = Script>,
        than: &[Roll],
    ) -> Result<Option<(usize, Vec<Roll>)>, String> {
        let (maker, call, passed) = (self.maker, self.call, self.passed);
        // Simpler rolls may make a longer input, as in `"#".repeat(100 - roll)`, and that is no gain.
        // But a number may get more digits as its roll shrinks, as in `roll - 1000`.
        let longest = len_without_digits(&self.first.case.input.read()?);
        let is_wanted = &|case: &Case| {
            let text = case.input.read()?;
            Ok(len_without_digits(&text) <= longest
                && !locked(passed).contains(&hash_of(&text))
                && record_of(case)?.rolls.is_some_and(|rolls| is_simpler(&rolls, than)))
        };
        let mut turns = scripts.map(|script| maker.turn(call, Some(following(script)), is_wanted));
        let found = self.find(&mut turns).map_err(Fault::into_words)?;
        let Some((index, case)) = found.zip(self.smallest.as_ref()) else { return Ok(None) };
        self.is_scripted = true;
        Ok(record_of(case)?.rolls.map(|rolls| (index, rolls)))
    }
}

fn following(script: Script) -> Orders {
    Orders { rolls_to_record: script.len(), script, caps: Vec::new() }
}
