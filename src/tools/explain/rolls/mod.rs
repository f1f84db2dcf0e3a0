//! Shrinks an input of any problem, by shrinking the rolls from which its generator made it.
//!
//! It knows nothing of the problem, or of what the text means. It edits the rolls, and the
//! generator runs on them again. So every input that it tries is one that the generator can give.
//!
//! An edit is kept if the program still fails in the same way, and the rolls are fewer, or as many
//! and earlier in dictionary order. The passes propose the edits, and take turns until none helps:
//! those in [`sizes`] and [`indexes`] make the input shorter, and those in [`values`] make it plainer.

mod indexes;
pub mod record;
mod sizes;
mod values;

use super::Budget;
use super::attempts::{Attempts, FirstFailure};
use crate::tools::text::hash_of;
use record::{Choice, Roll, Script};
use std::ops::Range;

/// Sizes mostly come first. So before any other pass, these many rolls are tried as sizes.
const FIRST_ROLLS: usize = 8;
/// Among more rolls than this, the passes that take one at a time would never get through.
const MAX_SINGLE_ROLLS: usize = 20_000;
/// A roll is lowered together with each of so many that follow it.
const PARTNERS: usize = 3;
/// Where two sizes go down together, so many edits of each are tried with each of the other.
const EDITS_OF_EACH_SIZE: usize = 10;

pub fn is_simpler(rolls: &[Roll], than: &[Roll]) -> bool {
    let first_change = rolls.iter().zip(than).find(|(new, old)| new.choice() != old.choice());
    let is_earlier = first_change.is_some_and(|(new, old)| new.choice() < old.choice());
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
    ) -> FirstFailure<Vec<Roll>>;
}

/// A change to some rolls, by their indexes.
#[derive(Default)]
struct Edit {
    /// These rolls keep their signs.
    new_distances: Vec<(usize, u128)>,
    /// The rolls that change their signs.
    negated: Vec<usize>,
    /// The runs of rolls to delete, from first to last.
    deleted: Vec<Range<usize>>,
}

impl Edit {
    fn setting(new_distances: impl IntoIterator<Item = (usize, u128)>) -> Self {
        Edit { new_distances: new_distances.into_iter().collect(), ..Edit::default() }
    }

    /// Both edits at once. `None` if they delete the same roll.
    fn and(&self, other: &Edit) -> Option<Edit> {
        let mut deleted = [&self.deleted[..], &other.deleted].concat();
        deleted.sort_by_key(|run| run.start);
        let new_distances = [&self.new_distances[..], &other.new_distances].concat();
        let negated = [&self.negated[..], &other.negated].concat();
        deleted.is_sorted_by(|a, b| a.end <= b.start).then_some(Edit {
            new_distances,
            negated,
            deleted,
        })
    }

    /// The script that this edit makes of the rolls, filled with zeros to the old length. A
    /// generator that wants more than that is ended, since its input would be no simpler.
    fn script(&self, rolls: &[Roll]) -> Script {
        let mut all: Script = rolls.iter().map(Roll::choice).collect();
        for &(at, distance) in &self.new_distances {
            all[at].distance = distance;
        }
        for &at in &self.negated {
            all[at].is_negative ^= true;
        }
        let (mut script, mut copied) = (Script::new(), 0);
        for deleted in &self.deleted {
            script.extend_from_slice(&all[copied..deleted.start]);
            copied = deleted.end;
        }
        script.extend_from_slice(&all[copied..]);
        script.resize(rolls.len(), Choice::default());
        script
    }
}

/// A pass takes steps from 0 up, such as one for each roll. It gives the edits to try at one step,
/// or `None` when it has no more steps.
type Pass = fn(&[Roll], usize) -> Option<Vec<Edit>>;

/// A part of `0..len`. Steps 0 and 1 give the halves, 2 to 5 the quarters, and so on.
fn part_of(len: usize, step: usize) -> Range<usize> {
    let parts = 1 << (step + 2).ilog2();
    let part = step + 2 - parts;
    len * part / parts..len * (part + 1) / parts
}

/// Shrinks the failure that the replayer holds, which came of these rolls.
///
/// Tells whether it got to the end. If the budget ran out first, the best failure so far is held.
pub fn shrink(
    rolls: Vec<Roll>,
    replayer: &mut dyn Replayer,
    budget: Budget,
) -> Result<bool, String> {
    let mut shrinker = Shrinker { best: rolls, replayer, attempts: Attempts::within(budget) };
    shrinker.shrink()?;
    Ok(!shrinker.attempts.is_spent())
}

struct Shrinker<'a> {
    best: Vec<Roll>,
    replayer: &'a mut dyn Replayer,
    attempts: Attempts,
}

impl Shrinker<'_> {
    fn shrink(&mut self) -> Result<(), String> {
        self.try_edits(&mut [values::all_lowest(&self.best)].into_iter())?;
        self.try_edits(&mut [sizes::without_repeats(&self.best)].into_iter())?;
        while !self.attempts.is_spent() {
            let before = self.best.clone();
            while self.lower_sizes(FIRST_ROLLS)? {}
            self.run_pass(values::whole_groups)?;
            self.run_pass(sizes::delete_parts)?;
            self.run_pass(values::zero_runs)?;
            if self.lower_sizes(usize::MAX)? {
                continue;
            }
            if self.best.len() > MAX_SINGLE_ROLLS {
                break;
            }
            self.run_pass(indexes::delete_nodes)?;
            self.run_pass(indexes::delete_from_a_permutation)?;
            self.run_pass(values::equal_rolls)?;
            self.run_pass(values::single_rolls)?;
            if self.best != before {
                continue;
            }
            self.lower_exactly()?;
            if self.best == before {
                self.lower_two_sizes()?;
            }
            // These cost many runs and seldom help, so they wait until the others are stuck.
            for pass in
                [sizes::delete_runs, values::swaps, values::each_low_distance, sizes::roll_again]
            {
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
        while at < self.best.len().min(first_rolls) && !self.attempts.is_spent() {
            let edits = self.lowerings_of(at)?;
            match !edits.is_empty() && self.try_edits(&mut edits.into_iter())?.is_some() {
                true => has_helped = true,
                false => at += 1,
            }
        }
        Ok(has_helped)
    }

    /// The edits that lower this roll, if it is a size.
    fn lowerings_of(&mut self, at: usize) -> Result<Vec<Edit>, String> {
        if !sizes::may_be_a_size(&self.best, at) {
            return Ok(Vec::new());
        }
        let lowered = Edit::setting([(at, self.best[at].distance - 1)]).script(&self.best);
        self.attempts.runs += 1;
        let count = self.replayer.count_rolls(lowered)?.unwrap_or(usize::MAX);
        Ok(sizes::lowerings(&self.best, at, self.best.len().saturating_sub(count)))
    }

    /// Lowers two sizes at once. A text `aaaa` and a word `aaa` get to `aaa` and `aa` only together.
    fn lower_two_sizes(&mut self) -> Result<(), String> {
        let sizes: Vec<_> = (0..self.best.len()).filter(|&at| self.best[at].is_size).collect();
        let mut each = Vec::new();
        for &at in sizes.iter().take(PARTNERS + 1) {
            // The gentlest edits stand last. A size that spares no roll may still be tied to another.
            let mut edits = self.lowerings_of(at)?;
            edits.extend(values::lowered(&self.best, &[at], 1));
            each.push(edits.split_off(edits.len().saturating_sub(EDITS_OF_EACH_SIZE)));
        }
        let pairs =
            (0..each.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let each = &each;
        let mut edits = pairs.flat_map(|(first, second)| {
            each[first]
                .iter()
                .flat_map(move |one| each[second].iter().filter_map(|other| one.and(other)))
        });
        self.try_edits(&mut edits).map(drop)
    }

    /// Takes each roll down to the very least that fails: 900, where halving has stopped at 905. It
    /// does so with pairs too, since `107 106` gets to `11 10` only if both go down together.
    fn lower_exactly(&mut self) -> Result<(), String> {
        for at in 0..self.best.len() {
            let is_above_zero = |&other: &usize| self.best[other].distance > 0;
            let later = (at + 1..self.best.len()).filter(is_above_zero).take(PARTNERS);
            let pairs: Vec<_> = later.map(|other| [at, other]).collect();
            self.lower_together(&[at])?;
            pairs.iter().try_for_each(|pair| self.lower_together(pair))?;
        }
        Ok(())
    }

    /// Lowers these rolls by the same amount, which it finds one binary digit at a time.
    fn lower_together(&mut self, indexes: &[usize]) -> Result<(), String> {
        let mut lower_by = |amount: u128| match values::lowered(&self.best, indexes, amount) {
            Some(edit) => self.try_edits(&mut [edit].into_iter()).map(|found| found.is_some()),
            None => Ok(false),
        };
        // Most rolls are at their least already. A step of 2 serves one that must stay even.
        if lower_by(1)? || lower_by(2)? {
            for bit in (0..u128::BITS).rev() {
                lower_by(1 << bit)?;
            }
        }
        Ok(())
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
        let Shrinker { best, replayer, attempts } = self;
        attempts.tried.insert(hash_of(&Edit::default().script(best)));
        let mut scripts =
            edits.map(|edit| edit.script(best)).map(|script| (hash_of(&script), script));
        let found = attempts
            .first_failure(&mut scripts, &mut |scripts| replayer.first_failure(scripts, best))?;
        Ok(found.map(|(index, rolls)| {
            self.best = rolls;
            index
        }))
    }
}

#[cfg(test)]
mod tests;
