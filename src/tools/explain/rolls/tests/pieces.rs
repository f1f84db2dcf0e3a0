//! The pieces of the dice, against naive checks. Each must be valid under any seed and any script.

use super::dice::with;
use super::shrunk;
use crate::Dice;
use crate::dice::replay::Replay;
use crate::dice::roller::Sizes;
use crate::dice::shapes::SHAPES;
use crate::tools::random::Rng;
use std::collections::HashSet;

type Edges = Vec<(usize, usize)>;

/// Dice with this seed or, for an odd one, with a script of small rolls.
fn any_dice(seed: u64) -> Dice {
    let rng = &mut Rng::new(seed);
    let script: String = (0..200).map(|_| format!("roll {}\n", rng.next() % 9)).collect();
    let replay = (seed % 2 == 1).then(|| Replay::new(&script, Box::new(std::io::sink())));
    with(seed / 2, Sizes::HighestBut(0), replay)
}

/// What a piece gives in each of the shapes that the large inputs are sure to have.
fn in_each_shape<T>(piece: impl Fn(&mut Dice) -> T) -> Vec<T> {
    (0..SHAPES.len() as u64)
        .map(|seed| piece(&mut with(seed, Sizes::HighestBut(0), None)))
        .collect()
}

/// How many steps each node that can be reached is from `start`, in rising order.
fn depths_from(start: usize, edges: &Edges) -> Vec<usize> {
    let mut reached = vec![(start, 0)];
    let mut at = 0;
    while let Some(&(node, depth)) = reached.get(at) {
        for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if from == node && reached.iter().all(|known| known.0 != to) {
                reached.push((to, depth + 1));
            }
        }
        at += 1;
    }
    reached.iter().map(|&(_, depth)| depth).collect()
}

fn degrees_of(edges: &Edges, nodes: usize) -> Vec<usize> {
    (0..nodes)
        .map(|node| edges.iter().filter(|edge| edge.0 == node || edge.1 == node).count())
        .collect()
}

#[test]
fn lists_are_what_was_asked_for() {
    for seed in 0..400 {
        let (len, room) = (seed as usize % 7, seed as usize / 7 % 4);
        let range = -2..=(len + room) as i8 - 3;
        let numbers = any_dice(seed).distinct_rolls(len, range.clone());
        assert!(numbers.iter().all(|number| range.contains(number)), "{numbers:?}");
        assert_eq!(numbers.iter().collect::<HashSet<_>>().len(), len, "{numbers:?}");
        assert_eq!(any_dice(seed).distinct_rolls(len, i128::MIN..=i128::MAX).len(), len);

        let total = len + 1 + room * room;
        let parts = any_dice(seed).parts_of(total, len + 1);
        assert!(parts.len() == len + 1 && !parts.contains(&0), "{parts:?}");
        assert_eq!(parts.iter().sum::<usize>(), total);
    }
}

#[test]
fn trees_and_graphs_are_what_was_asked_for_however_full() {
    for seed in 0..1000 {
        let count = 1 + seed as usize / 2 % 7;
        let (nodes, pairs) = (3..=count + 2, count * (count - 1) / 2);
        let any = Rng::new(seed).next() as usize % (pairs + 1);
        let enough = any.max(count - 1);
        for (edges, len, is_connected) in [
            (any_dice(seed).tree_on(nodes.clone()), count - 1, true),
            (any_dice(seed).graph_on(nodes.clone(), any), any, false),
            (any_dice(seed).connected_graph_on(nodes.clone(), enough), enough, true),
        ] {
            let different: HashSet<_> = edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
            assert_eq!((edges.len(), different.len()), (len, len), "{edges:?}");
            assert!(different.iter().all(|(a, b)| a < b && nodes.contains(a) && nodes.contains(b)));
            assert!(!is_connected || depths_from(3, &edges).len() == count, "{edges:?}");
        }
    }
    assert!(in_each_shape(|dice| dice.graph_on(0..=usize::MAX, 5)).iter().all(|it| it.len() == 5));
}

#[test]
fn each_piece_takes_its_extremes_unasked() {
    let sorted: Vec<_> = (1..=20).collect();
    let reversed: Vec<_> = (1..=20).rev().collect();
    let shuffled = |dice: &mut Dice| {
        let mut items = sorted.clone();
        dice.shuffle(&mut items);
        items
    };
    for orders in [in_each_shape(|dice| dice.distinct_rolls(20, 1..=20)), in_each_shape(shuffled)] {
        assert!(orders.contains(&sorted) && orders.contains(&reversed));
    }
    let parts = in_each_shape(|dice| dice.parts_of(900, 3));
    assert!(parts.contains(&vec![300; 3]) && parts.contains(&vec![898, 1, 1]));

    let trees = in_each_shape(|dice| dice.tree_on(0..=30));
    let kinds: Vec<_> = trees
        .iter()
        .map(|it| (depths_from(0, it)[30], degrees_of(it, 31).into_iter().max()))
        .collect();
    // A path, a star around node 0 and around another, a caterpillar, and a balanced tree.
    for (depth, degree) in [(30, 2), (1, 30), (2, 30), (15, 3), (4, 3)] {
        assert!(kinds.contains(&(depth, Some(degree))), "{kinds:?}");
    }
    let grids = in_each_shape(|dice| dice.connected_graph_on(0..=24, 40));
    let is_a_grid = |it: &Edges| {
        degrees_of(it, 25).iter().filter(|&&it| it == 4).count() == 9
            && it.iter().all(|(a, b)| [1, 5].contains(&a.abs_diff(*b)))
    };
    assert!(grids.iter().any(is_a_grid));
    let cores = in_each_shape(|dice| dice.graph_on(0..=99, 45));
    assert!(cores.iter().any(|it| degrees_of(it, 10) == [9; 10]));
}

fn flat(edges: Edges) -> Vec<i64> {
    edges.into_iter().flat_map(|(a, b)| [a as i64, b as i64]).collect()
}

fn edges_in(input: &[i64]) -> Edges {
    input.chunks(2).map(|pair| (pair[0] as usize, pair[1] as usize)).collect()
}

fn assert_lens(inputs: Vec<Vec<i64>>, len: usize) {
    assert!(inputs.len() == 8 && inputs.iter().all(|input| input.len() == len), "{inputs:?}");
}

#[test]
fn a_failing_tree_comes_out_with_the_fewest_nodes() {
    let tree = |dice: &mut Dice| {
        let count = dice.size(2..=100);
        flat(dice.tree_on(0..=count - 1))
    };
    let has_two_forks =
        |input: &[i64]| degrees_of(&edges_in(input), 100).iter().filter(|&&it| it > 2).count() > 1;
    assert_lens(shrunk(tree, has_two_forks), 2 * 5);
    let has_a_deep_fork =
        |input: &[i64]| depths_from(0, &edges_in(input)).iter().filter(|&&it| it == 3).count() > 1;
    assert_lens(shrunk(tree, has_a_deep_fork), 2 * 4);
}

#[test]
fn so_do_a_graph_and_a_permutation() {
    let graph = |dice: &mut Dice| {
        let count = dice.size(1..=100);
        let edges = dice.size(0..=count * (count - 1) / 2);
        [vec![count as i64; 2], flat(dice.graph_on(1..=count, edges))].concat()
    };
    let has_a_fork =
        |input: &[i64]| degrees_of(&edges_in(&input[2..]), 100).iter().any(|&it| it > 2);
    assert!(
        shrunk(graph, has_a_fork).iter().all(|input| input[0] == 4 && input.len() == 2 + 2 * 3)
    );

    let permutation = |dice: &mut Dice| {
        let len = dice.size(1..=100);
        dice.distinct_rolls(len as usize, 1..=len)
    };
    let has_a_peak = |list: &[i64]| list.windows(3).any(|it| it[2] < it[0] && it[0] < it[1]);
    assert_eq!(shrunk(permutation, has_a_peak), [[2, 3, 1]; 8]);
}
