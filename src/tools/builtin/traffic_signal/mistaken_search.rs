//! The traffic search as programs with mistakes run it.
//!
//! It first lists every arrival of a car, as a tree of routes. A program that marks too early cuts
//! off some branches of that tree, and which ones depends on the order of its search.

use crate::direction::Direction;
use crate::grid::{Grid, Pos};
use crate::problems::traffic_signal::{Car, City, START, Signal};
use crate::tools::builtin::cases::mistakes::Prediction;
use crate::tools::judge::compare::answer::Answer;
use std::collections::{HashMap, HashSet, VecDeque};
use std::iter::successors;

/// The default is the right rules.
#[derive(Default)]
pub struct Rules {
    pub reads_by_column: bool,
    /// How much later than T the cars stop.
    pub extra_time: isize,
    /// Where a crossing counts only if its signal admits the car.
    pub needs_admission: Where,
    /// Where a car passes whatever its heading.
    pub ignores_heading: Where,
    pub wrong_exits: Vec<WrongExit>,
    pub marking: Option<Marking>,
}

/// The arrivals that a mistake applies to.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Where {
    #[default]
    Nowhere,
    AtTheStart,
    AfterTheStart,
    Everywhere,
}

#[derive(Clone, Copy)]
pub struct WrongExit {
    pub signal: Signal,
    pub lost: Option<Direction>,
    pub gained: Option<Direction>,
}

/// What a program marks, so that no later car gets past the mark.
#[derive(Clone, Copy, PartialEq)]
pub enum Marking {
    /// A crossing at a time mod 4, as any car arrives.
    States,
    /// A crossing, as a car passes.
    PassedCrossings,
    /// A crossing, as any car arrives.
    Crossings,
    /// A crossing and a heading, as a car passes.
    PassedHeadings,
    /// A crossing and a heading, as any car arrives.
    Headings,
}

impl Where {
    fn applies_to(self, car: Car) -> bool {
        match self {
            Where::Nowhere => false,
            Where::AtTheStart => car.time == 0,
            Where::AfterTheStart => car.time > 0,
            Where::Everywhere => true,
        }
    }
}

pub fn predict(city: &City, rules: &Rules) -> Prediction {
    let arrivals = &drive(city, rules);
    let all = count(arrivals.iter());
    let (least, mut most) = rules.marking.map_or((all, all), |marking| bounds(arrivals, marking));
    // If any car passes, a state can be reached by routes that the tree does not hold.
    if rules.ignores_heading == Where::Everywhere {
        most = all;
    }
    match least == most {
        true => Prediction::Exactly(Answer::count(least)),
        false => Prediction::Between(Answer::count(least), Answer::count(most)),
    }
}

/// A node of the tree of routes. Parents come before their children.
struct Arrival {
    car: Car,
    /// An index into the same list.
    parent: Option<usize>,
    is_admitted: bool,
    /// Whether it makes its crossing count.
    counts: bool,
}

/// Every arrival, breadth first and with no mark in any car's way.
fn drive(city: &City, rules: &Rules) -> Vec<Arrival> {
    let side = city.crossings.rows();
    let time_limit = city.time_limit.saturating_add_signed(rules.extra_time);
    let mut seen = Grid::filled(side, side, [[false; 4]; 4]);
    let (mut arrivals, mut cars) = (Vec::new(), VecDeque::from([(START, None)]));
    while let Some((car @ Car { pos, heading, time }, parent)) = cars.pop_front() {
        if std::mem::replace(&mut seen[pos][time % 4][heading as usize], true) {
            continue;
        }
        let read_from = if rules.reads_by_column { Pos::new(pos.col, pos.row) } else { pos };
        let signal = city.crossings[read_from][time % 4];
        let is_admitted = heading == signal.admits() || rules.ignores_heading.applies_to(car);
        if is_admitted && time < time_limit {
            for heading in exits(signal, rules) {
                if let Some(pos) = city.crossings.step(pos, heading) {
                    cars.push_back((Car { pos, heading, time: time + 1 }, Some(arrivals.len())));
                }
            }
        }
        let counts = is_admitted || !rules.needs_admission.applies_to(car);
        arrivals.push(Arrival { car, parent, is_admitted, counts });
    }
    arrivals
}

fn exits(signal: Signal, rules: &Rules) -> impl Iterator<Item = Direction> {
    let wrong = rules.wrong_exits.iter().find(|wrong| wrong.signal == signal);
    let (lost, gained) = wrong.map_or((None, None), |wrong| (wrong.lost, wrong.gained));
    signal.exits().iter().copied().filter(move |&exit| Some(exit) != lost).chain(gained)
}

fn count<'a>(arrivals: impl Iterator<Item = &'a Arrival>) -> usize {
    let counted = arrivals.filter(|arrival| arrival.counts);
    let mut crossings: Vec<_> = counted.map(|arrival| arrival.car.pos).collect();
    crossings.sort_by_cached_key(|pos| (pos.row, pos.col));
    crossings.dedup();
    crossings.len()
}

impl Arrival {
    /// The mark that this car sets, and that stops it if another car has set it first.
    fn mark(&self, marking: Marking) -> Option<(Pos, usize)> {
        match marking {
            Marking::States => Some((self.car.pos, self.car.time % 4)),
            Marking::PassedCrossings | Marking::PassedHeadings if !self.is_admitted => None,
            Marking::PassedCrossings | Marking::Crossings => Some((self.car.pos, 0)),
            Marking::PassedHeadings | Marking::Headings => {
                Some((self.car.pos, self.car.heading as usize))
            }
        }
    }
}

/// The least and the most that any order of search can count.
fn bounds(arrivals: &[Arrival], marking: Marking) -> (usize, usize) {
    let leads_to = |earlier: usize, later: usize| {
        successors(Some(later), |&at| arrivals[at].parent).any(|at| at == earlier)
    };
    // In the worst order, each rival takes the mark first, unless its route runs through this car.
    // In the best order, only a rival that is earlier on this car's own route does.
    let least = count_with_marks(arrivals, marking, &|car, rival| !leads_to(car, rival));
    let most = count_with_marks(arrivals, marking, &|car, rival| leads_to(rival, car));
    (least, most)
}

/// Cars with the same mark are rivals. A car goes on only if it comes after none of its rivals.
fn count_with_marks(
    arrivals: &[Arrival],
    marking: Marking,
    comes_after: &dyn Fn(usize, usize) -> bool,
) -> usize {
    let mut by_mark = HashMap::<_, Vec<usize>>::new();
    for (at, arrival) in arrivals.iter().enumerate() {
        if let Some(mark) = arrival.mark(marking) {
            by_mark.entry(mark).or_default().push(at);
        }
    }
    let (mut goes_on, mut counted) = (Vec::new(), Vec::new());
    for (at, arrival) in arrivals.iter().enumerate() {
        let rivals = arrival.mark(marking).map_or(&[][..], |mark| &by_mark[&mark]);
        let arrives = arrival.parent.is_none_or(|parent| goes_on[parent]);
        let is_first = !rivals.iter().any(|&rival| rival != at && comes_after(at, rival));
        goes_on.push(arrives && is_first);
        // If every rival would count the crossing, it does not matter which is first.
        if arrives && (is_first || rivals.iter().all(|&rival| arrivals[rival].counts)) {
            counted.push(arrival);
        }
    }
    count(counted.into_iter())
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    BreadthFirst,
    DepthFirst,
    DepthFirstWithExitsReversed,
}

/// Whether this marking gives too low a count in each order in which people search.
pub fn fails_in_every_usual_order(city: &City, marking: Marking) -> bool {
    let arrivals = &drive(city, &Rules::default());
    let orders = [Order::BreadthFirst, Order::DepthFirst, Order::DepthFirstWithExitsReversed];
    let right = count(arrivals.iter());
    orders.into_iter().all(|order| count_in_order(arrivals, marking, order) < right)
}

fn count_in_order(arrivals: &[Arrival], marking: Marking, order: Order) -> usize {
    let (mut cars, mut marked, mut arrived) = (VecDeque::from([0]), HashSet::new(), Vec::new());
    while let Some(at) = cars.pop_front() {
        arrived.push(&arrivals[at]);
        if arrivals[at].mark(marking).is_some_and(|mark| !marked.insert(mark)) {
            continue;
        }
        let first_child = arrivals.partition_point(|child| child.parent < Some(at));
        let children = first_child..arrivals.partition_point(|child| child.parent <= Some(at));
        match order {
            Order::BreadthFirst => cars.extend(children),
            Order::DepthFirst => children.rev().for_each(|child| cars.push_front(child)),
            Order::DepthFirstWithExitsReversed => children.for_each(|child| cars.push_front(child)),
        }
    }
    count(arrived.into_iter())
}
