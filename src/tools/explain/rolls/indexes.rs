//! The edits that delete an item to which other rolls refer by its number, and renumber those.

use super::{Edit, Roll};
use std::ops::Range;

/// A node has at most this many rolls.
const MAX_NODE_ROLLS: usize = 6;
const MAX_ITEMS: usize = 64;
/// So many of the rolls before a list are tried as its size.
const SIZES: usize = 3;

/// Deletes each node of a tree whose rolls start here, and hands its children to its parent.
///
/// A tree shows in that each node's first roll picks among the earlier nodes, so the ranges of those
/// rolls widen by one.
pub fn delete_nodes(rolls: &[Roll], start: usize) -> Option<Vec<Edit>> {
    let mut edits = Vec::new();
    for node_rolls in
        (1..=MAX_NODE_ROLLS).filter(|_| rolls.get(start).is_some_and(|it| it.span == 0))
    {
        let firsts = (start..rolls.len()).step_by(node_rolls).zip(0..);
        let parents: Vec<_> =
            firsts.take_while(|&(at, span)| rolls[at].span == span).map(|it| it.0).collect();
        let end = start + parents.len() * node_rolls;
        if !(3..=MAX_ITEMS).contains(&parents.len()) || end > rolls.len() {
            continue;
        }
        for (index, &at) in parents.iter().enumerate() {
            let node = index as u128 + 1;
            let renumbered = |&later: &usize| match rolls[later].distance {
                parent if parent == node => (later, rolls[at].distance),
                parent => (later, parent - u128::from(parent > node)),
            };
            let renumbered: Vec<_> = parents[index + 1..].iter().map(renumbered).collect();
            let own = at..at + node_rolls;
            edits.extend(with_a_lower_size(rolls, start, &renumbered, std::slice::from_ref(&own)));
            // The weights of the edges may follow the tree.
            if end + index < rolls.len() {
                let weight = end + index..end + index + 1;
                edits.extend(with_a_lower_size(rolls, start, &renumbered, &[own, weight]));
            }
        }
    }
    (start < rolls.len()).then_some(edits)
}

/// Deletes each item of a permutation whose rolls start here, and lowers the items above it.
pub fn delete_from_a_permutation(rolls: &[Roll], start: usize) -> Option<Vec<Edit>> {
    let span = rolls.get(start)?.span;
    let items = start..start + (span.min(MAX_ITEMS as u128) as usize + 1);
    let is_one = rolls.get(items.clone()).is_some_and(|own| own.iter().all(|it| it.span == span));
    let without = |deleted: usize| {
        let above = items.clone().filter(|&at| rolls[at].distance > rolls[deleted].distance);
        let lowered: Vec<_> = above.map(|at| (at, rolls[at].distance - 1)).collect();
        with_a_lower_size(rolls, start, &lowered, std::slice::from_ref(&(deleted..deleted + 1)))
    };
    Some(items.clone().filter(|_| is_one && span > 1).flat_map(without).collect())
}

/// The edit, once with each of the last sizes before `start` lowered by one.
fn with_a_lower_size(
    rolls: &[Roll],
    start: usize,
    changes: &[(usize, u128)],
    deleted: &[Range<usize>],
) -> Vec<Edit> {
    let has_sizes = rolls.iter().any(|roll| roll.is_size);
    let may_be_it = |&at: &usize| rolls[at].distance > 0 && (rolls[at].is_size || !has_sizes);
    let edit = |size: usize| {
        let lowered = changes.iter().copied().chain([(size, rolls[size].distance - 1)]);
        Edit { deleted: deleted.to_vec(), ..Edit::setting(lowered) }
    };
    (0..start).rev().filter(may_be_it).take(SIZES).map(edit).collect()
}
