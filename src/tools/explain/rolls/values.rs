//! The edits that lower rolls, and leave their number as it is.
//!
//! Rolls of one range are a group, such as all the heights of a map. A failure often needs only
//! their order, or a tie between two of them, so several edits change a whole group at once.

use super::{Edit, Roll, part_of};

/// Only the first groups get edits of their own.
const MAX_GROUPS: usize = 8;
const MAX_ZEROED_RUNS: usize = 510;
const VERY_FEW_ROLLS: usize = 4;
const LOW_DISTANCES: u128 = 40;

pub fn all_lowest(rolls: &[Roll]) -> Edit {
    Edit::setting((0..rolls.len()).map(|at| (at, 0)))
}

/// Replaces a group's rolls by their ranks, or else moves them all down, or else halves them all.
/// One at a time, heights of up to a million would creep down for thousands of runs.
pub fn whole_groups(rolls: &[Roll], step: usize) -> Option<Vec<Edit>> {
    let mut spans = Vec::new();
    for roll in rolls {
        if spans.len() < MAX_GROUPS && roll.span > 1 && !spans.contains(&roll.span) {
            spans.push(roll.span);
        }
    }
    // The first step takes all large rolls as one group, since a bound may tie one to the others.
    let span = if step == 0 { None } else { Some(*spans.get(step - 1)?) };
    let is_in_group =
        |roll: &Roll| span.map_or(roll.span > rolls.len() as u128, |span| roll.span == span);
    let group: Vec<_> = (0..rolls.len()).filter(|&at| is_in_group(&rolls[at])).collect();

    let mut distances: Vec<_> = group.iter().map(|&at| rolls[at].distance).collect();
    distances.sort_unstable();
    distances.dedup();
    let changed = |change: &dyn Fn(u128) -> u128| {
        Edit::setting(group.iter().map(|&at| (at, change(rolls[at].distance))))
    };
    let rank = |distance| distances.partition_point(|&other| other < distance) as u128;
    let least = distances.first().copied().unwrap_or(0);
    let mut edits = vec![changed(&rank), changed(&|distance| distance - least)];
    for bits in [16, 4, 1] {
        edits.push(changed(&|distance| distance >> bits));
    }
    Some(edits)
}

/// Sets each half of the rolls to 0, then each quarter, and so on down to runs of four.
pub fn zero_runs(rolls: &[Roll], step: usize) -> Option<Vec<Edit>> {
    let run = part_of(rolls.len(), step);
    (run.len() >= 4 && step < MAX_ZEROED_RUNS).then(|| vec![Edit::setting(run.map(|at| (at, 0)))])
}

/// Lowers together all the later rolls that equal this one, so that a tie stays a tie.
pub fn equal_rolls(rolls: &[Roll], at: usize) -> Option<Vec<Edit>> {
    let roll = rolls.get(at)?;
    if roll.distance == 0 || rolls[..at].contains(roll) {
        return Some(Vec::new());
    }
    let equals: Vec<_> = (at..rolls.len()).filter(|&other| rolls[other] == *roll).collect();
    let lower = if equals.len() > 1 { lower_distances(roll.distance) } else { Vec::new() };
    Some(lower.into_iter().map(|to| Edit::setting(equals.iter().map(|&at| (at, to)))).collect())
}

pub fn single_rolls(rolls: &[Roll], at: usize) -> Option<Vec<Edit>> {
    let roll = rolls.get(at)?;
    let lower = lower_distances(roll.distance).into_iter().map(|to| Edit::setting([(at, to)]));
    let positive = roll.is_negative.then(|| Edit { negated: vec![at], ..Edit::default() });
    Some(lower.chain(positive).collect())
}

/// Lowers each of these rolls by the same amount, if they all have room for that.
pub fn lowered(rolls: &[Roll], indexes: &[usize], amount: u128) -> Option<Edit> {
    let lower = |&at: &usize| Some((at, rolls.get(at)?.distance.checked_sub(amount)?));
    indexes.iter().map(lower).collect::<Option<Vec<_>>>().map(Edit::setting)
}

/// Lets a roll change places with a lower one of its range that soon follows, or hands its whole
/// distance to that one. The second keeps their sum, as a failure by overflow needs.
pub fn swaps(rolls: &[Roll], at: usize) -> Option<Vec<Edit>> {
    let roll = rolls.get(at)?;
    let mut edits = Vec::new();
    for (next, other) in rolls.iter().enumerate().skip(at + 1).take(2) {
        if other.span == roll.span && other.distance < roll.distance {
            let swap = Edit::setting([(at, other.distance), (next, roll.distance)]);
            let negated =
                if roll.is_negative == other.is_negative { vec![] } else { vec![at, next] };
            edits.push(Edit { negated, ..swap });
        }
        let moved = roll.distance.min(other.span - other.distance);
        if other.span == roll.span && moved > 0 {
            edits
                .push(Edit::setting([(at, roll.distance - moved), (next, other.distance + moved)]));
        }
    }
    Some(edits)
}

/// 0, 1, a half, three quarters and so on, up to one less. The last few are left out of a large
/// number: they lose no digit, so they wait until nothing else helps.
fn lower_distances(distance: u128) -> Vec<u128> {
    let steps_down = (1..=7).map(|bits| distance >> bits).filter(|&step| step > 0);
    let mut lower = vec![0, 1, distance >> 16, distance >> 4];
    lower.extend(steps_down.map(|step| distance - step));
    lower.retain(|&other| other < distance);
    lower
}

/// Tries each low distance in turn, in an input of a few rolls. A failure may need a rare number, such
/// as the square of a prime, and halving 169 never gives 4.
pub fn each_low_distance(rolls: &[Roll], at: usize) -> Option<Vec<Edit>> {
    let roll = rolls.get(at).filter(|_| rolls.len() <= VERY_FEW_ROLLS)?;
    Some((0..roll.distance.min(LOW_DISTANCES)).map(|to| Edit::setting([(at, to)])).collect())
}
