//! Traffic signal: Softeer 6274 (once 580), "안전운전을 도와줄 차세대 지능형 교통시스템".
//!
//! A car arrives at the top-left crossing at time 0, heading north. Each crossing cycles through
//! four signals. A signal admits one heading and offers that car two or three exits; any other car
//! stops for good. The answer is the number of crossings at which a car can arrive by time T. An
//! arrival counts even if the signal then stops the car.
//!
//! A depth-first search is exact here, although it seldom is under a time limit. Call a crossing,
//! a heading and a time mod 4 a state. A signal admits one heading, so each state can be entered
//! from only one other. The states thus form a tree, plus at most one edge back to the start, and
//! the search meets each first at its earliest time. The tree is deep, so the stack is explicit.

mod parse;
pub use parse::parse;

use crate::direction::Direction;
use crate::grid::{Grid, Pos};
use Direction::{East, North, South, West};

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

/// A car as it arrives at a crossing.
#[derive(Clone, Copy)]
pub(crate) struct Car {
    pub(crate) pos: Pos,
    pub(crate) heading: Direction,
    pub(crate) time: usize,
}

pub(crate) const START: Car = Car { pos: Pos::new(0, 0), heading: North, time: 0 };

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
#[inline(never)] // Inlined into a bundle's `main`, the search runs slower.
pub fn solve(city: &City) -> usize {
    search(city, |_| {})
}

/// Solves, and shows `observe` each car that arrives in a new state.
pub(crate) fn search(city: &City, mut observe: impl FnMut(Car)) -> usize {
    let crossings = &city.crossings;
    // One bit for each of a crossing's 16 states.
    let mut seen = Grid::filled(crossings.rows(), crossings.cols(), 0u16);
    let mut stack = vec![START];
    while let Some(car) = stack.pop() {
        let state = 1 << (car.heading as u8 * 4 + (car.time % 4) as u8);
        if seen[car.pos] & state != 0 {
            continue;
        }
        seen[car.pos] |= state;
        observe(car);

        let signal = crossings[car.pos][car.time % 4];
        if car.time < city.time_limit && car.heading == signal.admits() {
            for &heading in signal.exits() {
                if let Some(pos) = crossings.step(car.pos, heading) {
                    stack.push(Car { pos, heading, time: car.time + 1 });
                }
            }
        }
    }
    seen.cells().iter().filter(|&&states| states != 0).count()
}

impl Signal {
    pub(crate) fn admits(self) -> Direction {
        const ADMITS: &[Direction; 4] = &[South, East, North, West];
        ADMITS[self.0 as usize % 4]
    }

    /// The headings on which the admitted car may leave.
    #[rustfmt::skip]
    pub(crate) fn exits(self) -> &'static [Direction] {
        const EXITS: &[&[Direction]; 12] = &[
            &[North, East, South], &[West, North, East], &[South, West, North], &[East, South, West],
            &[North, East],        &[West, North],       &[South, West],        &[East, South],
            &[East, South],        &[North, East],       &[West, North],        &[South, West],
        ];
        EXITS[self.0 as usize - 1]
    }
}
