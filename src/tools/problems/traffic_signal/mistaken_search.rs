//! The traffic search as programs with mistakes run it.

use super::mistakes::Marks;
use super::mistakes::Model::{self, *};
use crate::grid::{Grid, Pos};
use crate::problems::traffic_signal::{Car, City, START};
use std::collections::{HashMap, HashSet, VecDeque};
use std::iter::successors;

/// A node of the tree of routes. Parents come before their children.
pub struct Arrival {
    car: Car,
    /// An index into the same list.
    parent: Option<usize>,
    is_admitted: bool,
    counts: bool,
}

/// Every arrival under these mistakes, breadth first and with no mark in any car's way.
pub fn drive(city: &City, models: &[Model]) -> Vec<Arrival> {
    let has = |model| models.contains(&model);
    let late = isize::from(has(StopsLate(1))) - isize::from(has(StopsLate(-1)));
    let (side, limit) = (city.crossings.rows(), city.time_limit.saturating_add_signed(late));
    let mut seen = Grid::filled(side, side, [[false; 4]; 4]);
    let (mut arrivals, mut cars) = (Vec::new(), VecDeque::from([(START, None)]));
    while let Some((car @ Car { pos, heading, time }, parent)) = cars.pop_front() {
        if std::mem::replace(&mut seen[pos][time % 4][heading as usize], true) {
            continue;
        }
        let read_from = if has(ColumnByColumn) { Pos::new(pos.col, pos.row) } else { pos };
        let signal = city.crossings[read_from][time % 4];
        let is_admitted = heading == signal.admits()
            || has(IgnoresHeading { only_at_start: false })
            || (has(IgnoresHeading { only_at_start: true }) && time == 0);
        let needs_admission = has(CountsOnlyAdmitted { counts_start: false })
            || (has(CountsOnlyAdmitted { counts_start: true }) && time > 0);
        let change = models.iter().find_map(|&model| match model {
            WrongExit { signal: wrong, lost, gained } if wrong == signal => Some((lost, gained)),
            _ => None,
        });
        let (lost, gained) = change.unwrap_or_default();
        let exits = signal.exits().iter().copied().filter(|&exit| Some(exit) != lost).chain(gained);
        for heading in exits.filter(|_| is_admitted && time < limit) {
            let next =
                city.crossings.step(pos, heading).map(|pos| Car { pos, heading, time: time + 1 });
            cars.extend(next.map(|car| (car, Some(arrivals.len()))));
        }
        arrivals.push(Arrival {
            car,
            parent,
            is_admitted,
            counts: is_admitted || !needs_admission,
        });
    }
    arrivals
}

pub fn count<'a>(arrivals: impl Iterator<Item = &'a Arrival>) -> i64 {
    let mut crossings: Vec<_> =
        arrivals.filter(|arrival| arrival.counts).map(|arrival| arrival.car.pos).collect();
    crossings.sort_unstable();
    crossings.dedup();
    crossings.len() as i64
}

impl Arrival {
    fn mark(&self, marks: Marks) -> Option<(Pos, usize)> {
        match marks {
            Marks::States => Some((self.car.pos, self.car.time % 4)),
            Marks::PassedCrossings if !self.is_admitted => None,
            _ => Some((self.car.pos, 0)),
        }
    }
}

/// The least and the most that any order of search can count. A car always loses a mark to one on
/// its own route, and may lose it to any other that does not descend from it.
pub fn bounds(arrivals: &[Arrival], marks: Marks) -> (i64, i64) {
    let mut rivals = HashMap::<_, Vec<usize>>::new();
    for (at, arrival) in arrivals.iter().enumerate() {
        arrival.mark(marks).into_iter().for_each(|mark| rivals.entry(mark).or_default().push(at));
    }
    let is_on_route =
        |on, to| successors(Some(to), |&at: &usize| arrivals[at].parent).any(|at| at == on);
    let count_if = |loses_to: &dyn Fn(usize, usize) -> bool| {
        let (mut goes_on, mut counted) = (Vec::new(), Vec::new());
        for (at, arrival) in arrivals.iter().enumerate() {
            let arrives = arrival.parent.is_none_or(|parent| goes_on[parent]);
            let loses =
                |mark| rivals[&mark].iter().any(|&rival| rival != at && loses_to(at, rival));
            goes_on.push(arrives && !arrival.mark(marks).is_some_and(loses));
            // A car that loses adds nothing, unless the winner is one that counts too.
            let winner_counts = |mark| rivals[&mark].iter().all(|&rival| arrivals[rival].counts);
            counted.extend(
                (goes_on[at] || (arrives && arrival.mark(marks).is_some_and(winner_counts)))
                    .then_some(arrival),
            );
        }
        count(counted.into_iter())
    };
    (
        count_if(&|car, rival| !is_on_route(car, rival)),
        count_if(&|car, rival| is_on_route(rival, car)),
    )
}

/// Whether the count is right breadth first, or depth first with the exits in either order.
pub fn survives_some_order(arrivals: &[Arrival], marks: Marks) -> bool {
    [(false, false), (true, false), (true, true)].into_iter().any(
        |(is_depth_first, is_reversed)| {
            let (mut cars, mut marked, mut arrived) =
                (VecDeque::from([0]), HashSet::new(), Vec::new());
            while let Some(at) = if is_depth_first { cars.pop_back() } else { cars.pop_front() } {
                arrived.push(&arrivals[at]);
                if arrivals[at].mark(marks).is_none_or(|mark| marked.insert(mark)) {
                    let first = arrivals.partition_point(|child| child.parent < Some(at));
                    let children =
                        first..arrivals.partition_point(|child| child.parent <= Some(at));
                    if is_reversed { cars.extend(children.rev()) } else { cars.extend(children) }
                }
            }
            count(arrived.into_iter()) == count(arrivals.iter())
        },
    )
}
