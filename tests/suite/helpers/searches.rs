//! The searches, against relaxing every move until nothing changes.

use super::{Move, Sample, for_each_sample};
use gridjudge::{Grid, Pos, moves};
use std::collections::BTreeMap;

/// A 0 is a wall.
fn naive_distances(sample: &Sample, starts: &[Pos], moves: &[Move]) -> BTreeMap<Pos, u32> {
    let mut distances: BTreeMap<_, _> = starts.iter().map(|&start| (start, 0)).collect();
    loop {
        let before = distances.clone();
        for (&from, &distance) in &before {
            for to in moves.iter().filter_map(|&by| sample.moved(from, by)) {
                if sample.table[to.row][to.col] != 0 {
                    let best = distances.entry(to).or_insert(u32::MAX);
                    *best = (distance + 1).min(*best);
                }
            }
        }
        if distances == before {
            return distances;
        }
    }
}

#[test]
fn a_value_is_found_in_row_order() {
    for_each_sample(|sample, dice| {
        let (value, mut expected) = (dice.below(4), sample.places());
        expected.retain(|pos| sample.table[pos.row][pos.col] == value);
        assert_eq!(sample.grid.positions_of(value), expected);
    });
}

#[test]
fn distances_are_the_fewest_moves_from_any_start() {
    for_each_sample(|sample, dice| {
        let (places, moves) = (sample.places(), dice.moves());
        // There may be none, and they may repeat or be walls.
        let count = if places.is_empty() { 0 } else { dice.below(4) };
        let starts: Vec<_> = (0..count).map(|_| places[dice.below(places.len())]).collect();
        let naive = naive_distances(sample, &starts, &moves);
        let expected = Grid::from_fn(sample.rows, sample.cols, |pos| naive.get(&pos).copied());
        let distances = sample.grid.distances_from(&starts, &moves, |&cell| cell != 0);
        assert_eq!(distances, expected, "{:?} {starts:?} {moves:?}", sample.table);
    });
}

#[test]
fn regions_are_what_their_first_places_reach() {
    for_each_sample(|sample, dice| {
        let mut moves = dice.moves();
        moves.extend(moves.clone().iter().map(|by| (by.0.wrapping_neg(), by.1.wrapping_neg())));
        let mut expected: Vec<Vec<Pos>> = Vec::new();
        for pos in sample.places() {
            if sample.table[pos.row][pos.col] != 0 && !expected.concat().contains(&pos) {
                expected.push(naive_distances(sample, &[pos], &moves).into_keys().collect());
            }
        }
        let mut regions = sample.grid.regions_of(&moves, |&cell| cell != 0);
        // Only the first place of each has a promised position.
        regions.iter_mut().for_each(|region| region[1..].sort());
        assert_eq!(regions, expected, "{:?} {moves:?}", sample.table);
    });
}

#[test]
fn regions_of_equals_are_the_regions_of_each_value() {
    for_each_sample(|sample, dice| {
        let moves = [moves::SIDES, moves::KING, moves::KNIGHT, &[]][dice.below(4)];
        let of_value = |value| sample.grid.regions_of(moves, |&cell| cell == value);
        let mut expected: Vec<_> = (0..3).flat_map(of_value).collect();
        expected.sort();
        assert_eq!(sample.grid.regions_of_equals(moves), expected);
    });
    assert_eq!(Grid::filled(1, 2, f64::NAN).regions_of_equals(moves::SIDES).len(), 2);
}

#[test]
fn a_long_corridor_needs_no_deep_stack_and_no_small_integer() {
    let corridor = Grid::filled(1, 70_000, ());
    let distances = corridor.distances_from(&[Pos::new(0, 0)], moves::SIDES, |_| true);
    assert_eq!(distances.cells().last(), Some(&Some(69_999)));
    assert_eq!(corridor.regions_of(moves::SIDES, |_| true)[0].len(), 70_000);
}
