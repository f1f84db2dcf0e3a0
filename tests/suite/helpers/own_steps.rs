//! `Search`, against a relaxation that tries every step again until nothing changes.

use super::{Dice, for_each_sample, panic_message};
use gridjudge::{Direction, Grid, Pos, Search};
use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt::Debug;

/// The states of one search, each with its steps, and the starts. States go by their indexes.
struct Graph<S> {
    states: Vec<S>,
    /// Where each step leads, and its weight.
    steps: Vec<Vec<(usize, u32)>>,
    starts: Vec<(usize, u32)>,
    /// Makes a way's cost of the cost so far and a weight.
    extend: fn(u32, u32) -> u32,
}

impl<S: Copy + Ord + Debug> Graph<S> {
    fn random(states: Vec<S>, dice: &mut Dice) -> Self {
        let weights = [&[1][..], &[0], &[0, 1], &[0, 5], &[0, 1, 2, 3, 7, 20]][dice.below(5)];
        let extend = [|a, b| a + b, |a, b| a + b, u32::max][dice.below(3)];
        let mut some_steps = |least, most| {
            let count = least + dice.below(most - least + 1);
            let step = |_| (dice.below(states.len()), weights[dice.below(weights.len())]);
            (0..count).map(step).collect()
        };
        let steps = states.iter().map(|_| some_steps(0, 4)).collect();
        Graph { starts: some_steps(1, 3), steps, states, extend }
    }

    fn relaxed(&self) -> Vec<Option<u32>> {
        let mut best = vec![None; self.states.len()];
        let mut offers = self.starts.clone();
        loop {
            let before = best.clone();
            for (to, cost) in offers.drain(..) {
                best[to] = Some(best[to].unwrap_or(cost).min(cost));
            }
            if best == before {
                return best;
            }
            for (steps, cost) in self.steps.iter().zip(&best) {
                let Some(cost) = *cost else { continue };
                offers.extend(steps.iter().map(|&(to, weight)| (to, (self.extend)(cost, weight))));
            }
        }
    }

    /// `None` if it is no way.
    fn cost_along(&self, way: &[usize]) -> Option<u32> {
        let least_to = |steps: &[(usize, u32)], goal| {
            steps.iter().filter(|(to, _)| *to == goal).map(|&(_, weight)| weight).min()
        };
        way.windows(2).try_fold(least_to(&self.starts, way[0])?, |cost, two| {
            Some((self.extend)(cost, least_to(&self.steps[two[0]], two[1])?))
        })
    }
}

/// A macro, since no other crate can name the trait that a state needs.
macro_rules! check_search {
    ($grid:expr, $states:expr, $dice:expr) => {{
        let graph = Graph::random($states.collect(), $dice);
        let indexes: BTreeMap<_, _> = graph.states.iter().copied().zip(0usize..).collect();
        let mut search = Search::on($grid);
        for &(start, cost) in &graph.starts {
            search.offer(graph.states[start], cost);
        }
        let most = [usize::MAX, $dice.below(9)][$dice.below(2)];
        let mut taken = Vec::new();
        while let Some((state, cost)) = search.take_cheapest().filter(|_| taken.len() < most) {
            taken.push((cost, indexes[&state]));
            for &(to, weight) in &graph.steps[indexes[&state]] {
                search.offer(graph.states[to], (graph.extend)(cost, weight));
            }
        }

        let best = graph.relaxed();
        let mut costs: Vec<u32> = best.iter().flatten().copied().collect();
        costs.sort();
        costs.truncate(most);
        assert!(taken.iter().map(|&(cost, _)| cost).eq(costs));
        for (index, &state) in graph.states.iter().enumerate() {
            let times_taken = taken.iter().filter(|&&(_, other)| other == index).count();
            assert!(times_taken <= 1, "{state:?}");
            if times_taken == 1 || most == usize::MAX {
                assert_eq!(search.cost_of(state), best[index], "{state:?}");
            }
            let way = search.way_to(state);
            let way: Option<Vec<_>> = way.map(|way| way.iter().map(|one| indexes[one]).collect());
            assert!(way.as_ref().is_none_or(|way| way.last() == Some(&index)));
            assert_eq!(way.map(|way| graph.cost_along(&way)), search.cost_of(state).map(Some));
        }
    }};
}

#[test]
fn each_kind_of_state_gets_its_cheapest_cost_once_and_a_real_way() {
    for_each_sample(|sample, dice| {
        let (grid, places) = (&sample.grid, sample.places());
        if !(1..=12).contains(&places.len()) {
            return;
        }
        let places = || places.iter().copied();
        let facing = || places().flat_map(|pos| Direction::ALL.map(|heading| (pos, heading)));
        check_search!(grid, places(), dice);
        check_search!(grid, places().flat_map(|pos| [0, 1, 5].map(|layer| (pos, layer))), dice);
        check_search!(grid, facing(), dice);
        check_search!(grid, facing().flat_map(|(pos, to)| [(pos, to, 0), (pos, to, 2)]), dice);
    });
}

thread_local!(static COMPARISONS: Cell<usize> = const { Cell::new(0) });

/// A cost that counts how often it is ordered, which a heap does about log n times a take.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Counted(u32);

impl Ord for Counted {
    fn cmp(&self, other: &Self) -> Ordering {
        COMPARISONS.set(COMPARISONS.get() + 1);
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Counted {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[test]
fn steps_of_nothing_or_one_fixed_amount_need_no_heap() {
    let (grid, dice) = (Grid::filled(1, 5000, ()), &mut Dice(1));
    for weights in [[1, 1], [0, 1], [0, 7]] {
        let (mut search, mut offers) = (Search::on(&grid), 0);
        COMPARISONS.set(0);
        (0..100).for_each(|col| search.offer(Pos::new(0, col), Counted(0)));
        while let Some((_, Counted(cost))) = search.take_cheapest() {
            for weight in weights {
                search.offer(Pos::new(0, dice.below(5000)), Counted(cost + weight));
                offers += 1;
            }
        }
        assert!(offers > 5000 && COMPARISONS.get() <= 2 * offers, "{weights:?}");
    }
}

#[test]
fn a_search_goes_on_after_it_has_run_dry() {
    let [a, b, c, d] = [0, 1, 2, 3].map(|col| Pos::new(0, col));
    let mut search = Search::on(&Grid::filled(1, 4, ()));
    search.offer(a, 9);
    search.offer(a, 1);
    assert_eq!([search.take_cheapest(), search.take_cheapest()], [Some((a, 1)), None]);
    for (pos, cost) in [(b, 9), (c, 2), (d, 0), (a, 1)] {
        search.offer(pos, cost);
    }
    assert!(std::iter::from_fn(|| search.take_cheapest()).eq([(d, 0), (c, 2), (b, 9)]));
    assert_eq!([b, d].map(|pos| search.way_to(pos)), [Some(vec![b]), Some(vec![d])]);

    // A new start makes a state that has come cheaper, and so it comes again.
    search.offer(c, 0);
    assert_eq!(search.take_cheapest(), Some((c, 0)));
    search.offer(b, 1);
    assert_eq!([search.take_cheapest(), search.take_cheapest()], [Some((b, 1)), None]);
    assert_eq!(search.way_to(b), Some(vec![c, b]));
}

#[test]
fn the_limit_on_states_counts_headings_and_blames_what_is_too_large() {
    let row_of = |cells: usize| Grid::from_cells(cells, [()].repeat(cells)).unwrap();
    let (corner, north) = (Pos::new(0, 0), Direction::North);
    let facing = |cells| Search::<_, u8>::on(&row_of(cells)).cost_of((corner, north));
    let layered =
        |cells, layer| Search::<_, u8>::on(&row_of(cells)).cost_of((corner, north, layer));
    assert_eq!([facing(1 << 25), layered(1 << 24, 1)], [None; 2]);
    assert_eq!(Search::<_, u8>::on(&row_of(1 << 27)).cost_of(corner), None);
    for (message, culprit) in [
        (panic_message(|| facing((1 << 25) + 1)), "the grid"),
        (panic_message(|| layered((1 << 25) + 1, 0)), "the grid"),
        (panic_message(|| layered(1 << 24, 2)), "the layer"),
    ] {
        assert_eq!(message, format!("{culprit} is past the limit of 2^27 states"));
    }
}

#[test]
fn misuse_panics_with_its_cause() {
    let (corner, outside) = (Pos::new(0, 0), Pos::new(0, 3));
    let started = || {
        let mut search = Search::on(&Grid::filled(2, 3, ()));
        search.offer((corner, 0), 5);
        search.take_cheapest();
        search
    };
    let huge = || Search::on(&Grid::from_cells(1 << 30, vec![(); 1 << 62]).unwrap());
    for (message, cause) in [
        (panic_message(|| started().offer((outside, 0), 6)), "off the grid"),
        (panic_message(|| started().cost_of((outside, 0))), "off the grid"),
        (panic_message(|| started().way_to((Pos::new(2, 0), 0))), "off the grid"),
        (panic_message(|| started().offer((corner, 1), 4)), "cheaper than the state last taken"),
        (panic_message(|| started().offer((corner, 0), 4)), "cheaper than the state last taken"),
        (panic_message(|| started().offer((corner, (1 << 27) / 6), 6)), "2^27 states"),
        (panic_message(|| started().offer((corner, usize::MAX), 6)), "2^27 states"),
        (panic_message(|| huge().offer((corner, Direction::North), 0)), "2^27 states"),
    ] {
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(started().cost_of((corner, (1 << 27) / 6 - 1)), None);
}
