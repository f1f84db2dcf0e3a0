//! Shrinks an input of any problem, by shrinking the rolls from which its generator made it.
//!
//! It knows nothing of the problem, or of what the text means. It edits the rolls, and the
//! generator runs on them again. So every input that it tries is one that the generator can give.
//!
//! An edit is kept if the program still fails in the same way, and the rolls are fewer, or as many
//! and earlier in dictionary order. The passes propose the edits, and take turns until none helps:
//! those in [`sizes`] make the input shorter, and those in [`values`] make it plainer.

mod sizes;
mod values;

use super::Budget;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::time::Instant;

/// Sizes mostly come first. So before any other pass, these many rolls are tried as sizes.
const FIRST_ROLLS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    /// How far the roll is from the low end of its range: 2 for a 7 from `5..=9`.
    pub distance: u128,
    /// The greatest distance that the range allows.
    pub span: u128,
    /// What the generator got, if that could be a count.
    pub count: Option<u32>,
}

/// The distance of each roll that a generator is to make. It may not make more.
pub type Script = Vec<u128>;

/// The rolls in a generator's record.
pub fn rolls_in(record: &[u8]) -> Vec<Roll> {
    let roll = |line: &str| {
        let mut numbers = line.split(' ').map(|number| number.parse::<u128>().ok());
        let (low, span, distance) = (numbers.next()??, numbers.next()??, numbers.next()??);
        Some(Roll { distance, span, count: low.wrapping_add(distance).try_into().ok() })
    };
    String::from_utf8_lossy(record).lines().filter_map(roll).collect()
}

pub fn is_simpler(rolls: &[Roll], than: &[Roll]) -> bool {
    let first_change = rolls.iter().zip(than).find(|(new, old)| new.distance != old.distance);
    let is_earlier = first_change.is_some_and(|(new, old)| new.distance < old.distance);
    rolls.len() < than.len() || (rolls.len() == than.len() && is_earlier)
}

/// Runs the generator on scripts, and the program on what comes of them.
pub trait Replayer {
    /// How many rolls the generator makes on this script, unless it fails.
    fn count_rolls(&mut self, script: Script) -> Result<Option<usize>, String>;

    /// Finds the first script whose rolls are simpler than these, and on which the program still
    /// fails. It keeps that failure, and gives the script's index and its rolls.
    ///
    /// It may take a few scripts past that one, in order to run them side by side.
    fn first_failure(
        &mut self,
        scripts: &mut dyn Iterator<Item = Script>,
        than: &[Roll],
    ) -> Result<Option<(usize, Vec<Roll>)>, String>;
}

/// A change to some rolls, by their indexes.
#[derive(Default)]
struct Edit {
    new_distances: Vec<(usize, u128)>,
    /// The runs of rolls to delete, from first to last.
    deleted: Vec<Range<usize>>,
}

impl Edit {
    fn setting(new_distances: impl IntoIterator<Item = (usize, u128)>) -> Self {
        Edit { new_distances: new_distances.into_iter().collect(), deleted: Vec::new() }
    }

    /// The script that this edit makes of the rolls, filled with zeros to the old length. A
    /// generator that wants more than that is ended, since its input would be no simpler.
    fn script(&self, rolls: &[Roll]) -> Script {
        let mut all: Script = rolls.iter().map(|roll| roll.distance).collect();
        for &(at, distance) in &self.new_distances {
            all[at] = distance;
        }
        let (mut script, mut copied) = (Script::new(), 0);
        for deleted in &self.deleted {
            script.extend_from_slice(&all[copied..deleted.start]);
            copied = deleted.end;
        }
        script.extend_from_slice(&all[copied..]);
        script.resize(rolls.len(), 0);
        script
    }
}

/// A pass takes steps from 0 up, such as one for each roll. It gives the edits to try at one step,
/// or `None` when it has no more steps.
type Pass = fn(&[Roll], usize) -> Option<Vec<Edit>>;

/// Shrinks the failure that the replayer holds, which came of these rolls.
///
/// Tells whether it got to the end. If the budget ran out first, the best failure so far is held.
pub fn shrink(
    rolls: Vec<Roll>,
    replayer: &mut dyn Replayer,
    budget: Budget,
) -> Result<bool, String> {
    let (tried, started) = (HashSet::new(), Instant::now());
    let mut shrinker = Shrinker { best: rolls, replayer, tried, budget, runs: 0, started };
    shrinker.shrink()?;
    Ok(!shrinker.is_spent())
}

struct Shrinker<'a> {
    best: Vec<Roll>,
    replayer: &'a mut dyn Replayer,
    /// The hashes of the scripts that need not run again.
    tried: HashSet<u64>,
    budget: Budget,
    runs: usize,
    started: Instant,
}

impl Shrinker<'_> {
    fn shrink(&mut self) -> Result<(), String> {
        self.try_edits(&mut [values::all_lowest(&self.best)].into_iter())?;
        while !self.is_spent() {
            let before = self.best.clone();
            while self.lower_sizes(FIRST_ROLLS)? {}
            self.run_pass(values::whole_groups)?;
            self.run_pass(values::zero_runs)?;
            if self.lower_sizes(usize::MAX)? {
                continue;
            }
            self.run_pass(values::equal_rolls)?;
            self.run_pass(values::single_rolls)?;
            if self.best != before {
                continue;
            }
            // These cost many runs and seldom help, so they wait until the others are stuck.
            for pass in [sizes::delete_runs, values::swaps, sizes::roll_again] {
                if self.best == before {
                    self.run_pass(pass)?;
                }
            }
            if self.best == before {
                break;
            }
        }
        Ok(())
    }

    /// Tries each of the first rolls as a size, and tells whether that has helped.
    fn lower_sizes(&mut self, first_rolls: usize) -> Result<bool, String> {
        let (mut at, mut has_helped) = (0, false);
        while at < self.best.len().min(first_rolls) && !self.is_spent() {
            let mut edits = Vec::new();
            if sizes::may_be_one(&self.best, at) {
                let lowered = Edit::setting([(at, self.best[at].distance - 1)]).script(&self.best);
                self.runs += 1;
                if let Some(count) = self.replayer.count_rolls(lowered)? {
                    edits = sizes::lowerings(&self.best, at, self.best.len().saturating_sub(count));
                }
            }
            match self.try_edits(&mut edits.into_iter())? {
                Some(_) => has_helped = true,
                None => at += 1,
            }
        }
        Ok(has_helped)
    }

    /// After an edit that helps, the pass goes on from the same step.
    fn run_pass(&mut self, pass: Pass) -> Result<(), String> {
        let mut first_step = 0;
        loop {
            let (rolls, mut steps_of_edits) = (self.best.clone(), Vec::new());
            let steps = (first_step..).map_while(|step| Some((step, pass(&rolls, step)?)));
            let mut edits = steps.flat_map(|(step, edits)| {
                steps_of_edits.resize(steps_of_edits.len() + edits.len(), step);
                edits
            });
            match self.try_edits(&mut edits)? {
                Some(index) => first_step = steps_of_edits[index],
                None => return Ok(()),
            }
        }
    }

    /// Keeps the first edit that helps, and gives its index.
    fn try_edits(
        &mut self,
        edits: &mut dyn Iterator<Item = Edit>,
    ) -> Result<Option<usize>, String> {
        let hash = |script: &Script| BuildHasherDefault::<DefaultHasher>::new().hash_one(script);
        let Shrinker { best, tried, budget, started, .. } = self;
        tried.insert(hash(&Edit::default().script(best)));
        // For each script that is taken: its edit's index, and its hash.
        let mut taken = Vec::new();
        let mut scripts = edits
            .take_while(|_| started.elapsed() < budget.time)
            .enumerate()
            .filter_map(|(index, edit)| {
                let script = edit.script(best);
                let hash = hash(&script);
                tried.insert(hash).then(|| {
                    taken.push((index, hash));
                    script
                })
            })
            .take(budget.runs.saturating_sub(self.runs));
        let found = self.replayer.first_failure(&mut scripts, best)?;

        // How many more were taken depends on timing, so those must leave no trace.
        let counted = found.as_ref().map_or(taken.len(), |(index, _)| index + 1);
        for (_, hash) in &taken[counted..] {
            self.tried.remove(hash);
        }
        self.runs += counted;
        Ok(found.map(|(index, rolls)| {
            self.best = rolls;
            taken[index].0
        }))
    }

    fn is_spent(&self) -> bool {
        self.runs >= self.budget.runs || self.started.elapsed() >= self.budget.time
    }
}

#[cfg(test)]
mod tests;
