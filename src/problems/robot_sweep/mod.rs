//! Robot sweep: "게임 개발" in 이것이 코딩 테스트다, and BOJ 14503 "로봇 청소기".
//!
//! The robot turns left until it faces unvisited land, and steps onto it. If a full turn shows
//! none, it backs one cell without turning, or stops if the sea is behind it. The answer is the
//! number of cells that it visits.
//!
//! The rules leave no choice, so the solution follows them move by move. It ends, because each
//! forward step uses up a cell, and between two of them the robot backs along one straight line.

mod parse;
pub use parse::parse;

use crate::direction::Direction;
use crate::grid::{Grid, Pos};

const MAX_SIDE: usize = 4096;

/// A map, and a robot that stands on its land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    pub(crate) map: Grid<Cell>,
    pub(crate) start: Robot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Land,
    Sea,
    Visited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Robot {
    pub(crate) pos: Pos,
    pub(crate) heading: Direction,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Move {
    Forward,
    Back,
    Stop,
}

/// Counts the cells that the robot visits. Whatever is off the map is sea.
///
/// Memory is O(NM). Time is O(NM) on ordinary maps, but O(NM · max(N, M)) at worst: a map can be
/// built on which the robot backs to and fro along each of many corridors.
///
/// ```
/// use gridjudge::problems::robot_sweep::{parse, solve};
///
/// let sweep = parse("4 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 0 1\n1 1 1 1\n")?;
/// assert_eq!(solve(&sweep), 3);
/// # Ok::<(), gridjudge::ParseError>(())
/// ```
pub fn solve(sweep: &Sweep) -> usize {
    count_visits(sweep.map.clone(), sweep.start)
}

pub(crate) fn count_visits(mut map: Grid<Cell>, mut robot: Robot) -> usize {
    let mut visited = 1;
    loop {
        match robot.next_move(&mut map) {
            Move::Forward => visited += 1,
            Move::Back => {}
            Move::Stop => return visited,
        }
    }
}

impl Robot {
    /// Marks the cell under the robot, and makes one move.
    #[inline(always)]
    pub(crate) fn next_move(&mut self, map: &mut Grid<Cell>) -> Move {
        map[self.pos] = Cell::Visited;
        for _ in 0..4 {
            self.heading = self.heading.left();
            if let Some(ahead) = map.step(self.pos, self.heading) {
                if map[ahead] == Cell::Land {
                    self.pos = ahead;
                    return Move::Forward;
                }
            }
        }
        match map.step(self.pos, self.heading.opposite()) {
            Some(behind) if map[behind] != Cell::Sea => {
                self.pos = behind;
                Move::Back
            }
            _ => Move::Stop,
        }
    }
}
