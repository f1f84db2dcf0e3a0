//! Traffic signal: Softeer 6274 (once 580), "안전운전을 도와줄 차세대 지능형 교통시스템".
//!
//! A car arrives at the top-left crossing at time 0, heading north. Each crossing cycles through
//! four signals. A signal admits one heading and offers that car two or three exits; any other car
//! stops for good. The answer is the number of crossings at which a car can arrive by time T. An
//! arrival counts even if the signal then stops the car.
//!
//! A depth-first search is exact here, although it seldom is under a time limit. Call a crossing
//! at a time mod 4 a state. A state admits one heading, so a car that passes it has come from one
//! particular state. The passed states thus form a tree, plus at most one edge back to the start.
//! Without that edge the search meets each state once, at its earliest time, and needs no marks.
//! The tree can be about 2N² deep, so the stack is explicit.

use crate::direction::Direction;
use crate::grid::{Grid, Pos};
use crate::input::{ParseError, Scanner};
use crate::judge::Problem;
use crate::layout::Layout;

const MAX_SIDE: usize = 2000;
const MAX_TIME: usize = 1_000_000_000;

/// A square of crossings with their signals, and a time limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City {
    pub(crate) crossings: Grid<Cycle>,
    pub(crate) time_limit: usize,
}

/// What a crossing shows at each time mod 4.
pub(crate) type Cycle = [Signal; 4];

/// A signal by its number, 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Signal(pub(crate) u8);

impl Signal {
    pub(crate) fn admits(self) -> Direction {
        match self.0 % 4 {
            1 => Direction::East,
            2 => Direction::North,
            3 => Direction::West,
            _ => Direction::South,
        }
    }

    /// Left, straight and right for the car that it admits, and whether each is offered.
    pub(crate) fn turns(self) -> [(Direction, bool); 3] {
        let ahead = self.admits();
        // Signals 5 to 8 lack the right turn, and 9 to 12 the left.
        let (left, right) = (self.0 <= 8, !(5..=8).contains(&self.0));
        [(ahead.left(), left), (ahead, true), (ahead.right(), right)]
    }
}

/// A car as it arrives at a crossing.
#[derive(Clone, Copy)]
pub(crate) struct Car {
    pub(crate) pos: Pos,
    pub(crate) heading: Direction,
    pub(crate) time: usize,
}

pub(crate) const START: Car =
    Car { pos: Pos { row: 0, col: 0 }, heading: Direction::North, time: 0 };

/// What becomes of a car that has arrived.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Passes,
    Stopped,
    OutOfTime,
    BackAtStart,
}

/// Reads `N T`, then N² lines of four signals: one line per crossing, row by row.
///
/// Constraints: 1 ≤ N ≤ 2000; 0 ≤ T ≤ 10⁹; signals are 1 to 12.
/// Time and memory are linear in the text.
///
/// ```
/// use gridjudge::problems::traffic_signal::parse;
///
/// let no_such_signal = parse("1 5\n2 2 13 2\n").unwrap_err();
/// assert_eq!(no_such_signal.line(), 2);
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<City, ParseError> {
    City::parse(text.as_ref())
}

/// Counts the crossings at which some car arrives at a time from 0 to T.
///
/// Time and memory are O(N²), whatever T is.
///
/// ```
/// use gridjudge::problems::traffic_signal::{parse, solve};
///
/// let city = parse("2 1\n2 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 2 2\n")?;
/// assert_eq!(solve(&city), 2);
/// # Ok::<(), gridjudge::ParseError>(())
/// ```
pub fn solve(city: &City) -> usize {
    run(city, |_, _, _| {})
}

/// Solves, and shows `observe` each arrival with the signal that the car meets.
pub(crate) fn run(city: &City, mut observe: impl FnMut(Car, Signal, Fate)) -> usize {
    let crossings = &city.crossings;
    let mut reached = vec![false; crossings.cells().len()];
    // Which turns are offered and which cars pass are coin tosses for the branch predictor. So a
    // car is pushed for every turn, and taken back by arithmetic unless it exists and passes.
    let mut arrive = |car: Car, exists: bool, passing: &mut Vec<Car>| {
        let signal = crossings[car.pos][car.time % 4];
        let fate = fate(car, signal, city.time_limit);
        reached[car.pos.row * crossings.cols() + car.pos.col] |= exists;
        if exists {
            observe(car, signal, fate);
        }
        let kept = passing.len() + (exists & (fate == Fate::Passes)) as usize;
        passing.push(car);
        passing.truncate(kept);
    };
    let mut passing = Vec::new();
    arrive(START, true, &mut passing);
    while let Some(car) = passing.pop() {
        let time = car.time + 1;
        for &(heading, is_offered) in &crossings[car.pos][car.time % 4].turns() {
            if let Some(pos) = crossings.step(car.pos, heading) {
                arrive(Car { pos, heading, time }, is_offered, &mut passing);
            }
        }
    }
    reached.iter().filter(|&&reached| reached).count()
}

fn fate(car: Car, signal: Signal, time_limit: usize) -> Fate {
    let is_admitted = car.heading == signal.admits();
    if car.time == time_limit {
        Fate::OutOfTime
    } else if car.pos == START.pos && car.time % 4 == 0 && car.time > 0 && is_admitted {
        Fate::BackAtStart
    } else if is_admitted {
        Fate::Passes
    } else {
        Fate::Stopped
    }
}

impl Problem for City {
    type Answer = usize;

    fn read(input: &mut Scanner) -> Result<Self, ParseError> {
        let layout = Layout::detect(input);
        let side = input.number("the side N", 1..=MAX_SIDE)?;
        let time_limit = input.number("the time limit T", 0..=MAX_TIME)?;
        layout.next_row(input, "`N T`")?;

        let count = side * side;
        // The side is only a claim, so reserve no more than the text can fill.
        let mut cycles = Vec::with_capacity(count.min(input.rest.len() / 7));
        for crossing in 1..=count {
            cycles.push(match read_plain_cycle(input) {
                Some(cycle) => cycle,
                None => read_cycle(input, crossing, count)?,
            });
            if crossing < count {
                layout.next_row(input, "four signals")?;
            }
        }
        let crossings = Grid::from_cells(side, cycles).expect("every row is whole");
        Ok(City { crossings, time_limit })
    }

    fn answer(self) -> usize {
        solve(&self)
    }
}

fn read_cycle(input: &mut Scanner, crossing: usize, count: usize) -> Result<Cycle, ParseError> {
    let mut cycle = [Signal(0); 4];
    for (signal, place) in cycle.iter_mut().zip(1..) {
        signal.0 = input.number(
            format_args!("signal {place} of 4 for crossing {crossing} of {count}"),
            1..=12,
        )? as u8;
    }
    Ok(cycle)
}

/// The fast path: reads four signals if they are one space apart, and else reads nothing.
/// One digit or two is a coin toss for the branch predictor, so no branch depends on it.
fn read_plain_cycle(input: &mut Scanner) -> Option<Cycle> {
    let line = input.rest.get(..12)?;
    let mut cycle = [Signal(0); 4];
    let mut at = 0;
    for (place, signal) in cycle.iter_mut().enumerate() {
        let tens = (line[at + 1] > b' ') as u8;
        let (first, after) = (line[at], line[at + tens as usize + 1]);
        let units = line[at + tens as usize].wrapping_sub(b'0');
        signal.0 = units.wrapping_add(10 * tens);
        let has_digits = (units < 10) & ((tens == 0) | (first == b'1'));
        let is_ended = after == b' ' || (place == 3 && after < b' ');
        if !(has_digits && is_ended && (1..=12).contains(&signal.0)) {
            return None;
        }
        at += tens as usize + 2;
    }
    input.advance(at - 1);
    Some(cycle)
}
