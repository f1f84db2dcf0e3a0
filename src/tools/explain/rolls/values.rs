//! The edits that lower rolls, and leave their number as it is.
//!
//! Rolls of one range are a group, such as all the heights of a map. A failure often needs only
//! their order, or a tie between two of them, so several edits change a whole group at once.

use super::{Edit, Roll};

/// Only the first groups get edits of their own.
const MAX_GROUPS: usize = 8;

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

    let mut distances = Vec::new();
    for &at in &group {
        if let Err(place) = distances.binary_search(&rolls[at].distance) {
            distances.insert(place, rolls[at].distance);
        }
    }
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
    // Steps 0 and 1 are the halves, 2 to 5 the quarters, and so on.
    let parts = 1 << (step + 2).ilog2();
    let part = step + 2 - parts;
    let run = rolls.len() * part / parts..rolls.len() * (part + 1) / parts;
    (rolls.len() / parts >= 4).then(|| vec![Edit::setting(run.map(|at| (at, 0)))])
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
    let lower = lower_distances(rolls.get(at)?.distance);
    Some(lower.into_iter().map(|to| Edit::setting([(at, to)])).collect())
}

/// Lets a roll change places with a lower one of its range that soon follows, or hands its whole
/// distance to that one. The second keeps their sum, as a failure by overflow needs.
pub fn swaps(rolls: &[Roll], at: usize) -> Option<Vec<Edit>> {
    let roll = rolls.get(at)?;
    let mut edits = Vec::new();
    for (next, other) in rolls.iter().enumerate().skip(at + 1).take(2) {
        if other.span == roll.span && other.distance < roll.distance {
            edits.push(Edit::setting([(at, other.distance), (next, roll.distance)]));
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
/// number, which would cost many runs and not lose a digit by them.
fn lower_distances(distance: u128) -> Vec<u128> {
    let steps_down = (1..=7).map(|bits| distance >> bits).filter(|&step| step > 0);
    let mut lower = vec![0, 1, distance >> 16, distance >> 4];
    lower.extend(steps_down.map(|step| distance - step));
    lower.retain(|&other| other < distance);
    lower
}
