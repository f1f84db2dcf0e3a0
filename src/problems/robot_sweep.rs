//! Robot sweep: "게임 개발" in 이것이 코딩 테스트다, and BOJ 14503 "로봇 청소기".
//!
//! The robot turns left until it faces unvisited land, and steps onto it. If a full turn shows
//! none, it backs one cell without turning, or stops if the sea is behind it. The answer is the
//! number of cells that it visits.
//!
//! The rules leave no choice, so the solution follows them move by move. It ends, because each
//! forward step uses up a cell, and between two of them the robot backs along one straight line.

use crate::direction::Direction;
use crate::grid::{Grid, Pos};
use crate::input::{ParseError, Scanner};
use crate::judge::Problem;
use crate::layout::{Layout, words_in_line};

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

/// Reads `N M`, then `r c d`, then N rows of M cells: 0 for land and 1 for sea.
///
/// Constraints: 1 ≤ N, M ≤ 4096; (r, c) is land; d is 0 to 3, clockwise from north.
/// Time and memory are linear in the text.
///
/// ```
/// use gridjudge::problems::robot_sweep::parse;
///
/// let start_on_sea = parse("1 2\n0 0 0\n1 0\n").unwrap_err();
/// assert_eq!(start_on_sea.line(), 2);
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Sweep, ParseError> {
    Sweep::parse(text.as_ref())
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
    sweep.clone().answer()
}

/// Solves, and shows `observe` each move with the robot as it stands afterwards.
pub(crate) fn run(sweep: Sweep, mut observe: impl FnMut(Move, Robot)) -> usize {
    let mut map = sweep.map;
    let mut robot = sweep.start;
    let mut visited = 1;
    map[robot.pos] = Cell::Visited;
    loop {
        // A constant heading in each arm lets the compiler fold all the turning away.
        let (action, next) = match robot.heading {
            Direction::North => next_move(&map, robot.pos, Direction::North),
            Direction::East => next_move(&map, robot.pos, Direction::East),
            Direction::South => next_move(&map, robot.pos, Direction::South),
            Direction::West => next_move(&map, robot.pos, Direction::West),
        };
        robot = next;
        observe(action, robot);
        match action {
            Move::Forward => {
                map[robot.pos] = Cell::Visited;
                visited += 1;
            }
            Move::Back => {}
            Move::Stop => return visited,
        }
    }
}

#[inline(always)]
fn next_move(map: &Grid<Cell>, pos: Pos, mut heading: Direction) -> (Move, Robot) {
    for _ in 0..4 {
        heading = heading.left();
        match map.step(pos, heading) {
            Some(pos) if map[pos] == Cell::Land => return (Move::Forward, Robot { pos, heading }),
            _ => {}
        }
    }
    match map.step(pos, heading.opposite()) {
        Some(pos) if map[pos] != Cell::Sea => (Move::Back, Robot { pos, heading }),
        _ => (Move::Stop, Robot { pos, heading }),
    }
}

impl Problem for Sweep {
    type Answer = usize;

    fn read(input: &mut Scanner) -> Result<Self, ParseError> {
        let layout = Layout::detect(input);
        let rows = input.number("the height N", 1..=MAX_SIDE)?;
        let cols = input.number("the width M", 1..=MAX_SIDE)?;
        layout.next_row(input, "`N M`")?;

        let at_start = *input;
        let row = input.number("the start row r", 0..=rows - 1)?;
        let col = input.number("the start column c", 0..=cols - 1)?;
        let heading = Direction::ALL[input.number("the heading d", 0..=3)?];
        layout.next_row(input, "`r c d`")?;

        let at_map = *input;
        let map = read_map(input, layout, rows, cols).map_err(|error| {
            if rows != cols && words_in_line(at_map, rows + 1) == rows {
                return error.hint("are N and M swapped?");
            }
            error
        })?;
        let pos = Pos { row, col };
        if map[pos] == Cell::Sea {
            let found = format!("sea at row {row}, column {col}");
            let error = ParseError::new(at_start.line(), "a start on land", found);
            return Err(error.hint("both count from 0"));
        }
        let start = Robot { pos, heading };
        Ok(Sweep { map, start })
    }

    fn answer(self) -> usize {
        run(self, |_, _| {})
    }
}

fn read_map(
    input: &mut Scanner,
    layout: Layout,
    rows: usize,
    cols: usize,
) -> Result<Grid<Cell>, ParseError> {
    // The sizes are only a claim, so reserve no more than the text can fill.
    let mut cells = Vec::with_capacity((rows * cols).min(input.rest.len()));
    for row in 1..=rows {
        let cells_read = read_plain_row(input, cols, &mut cells);
        for col in cells_read + 1..=cols {
            cells.push(match input.peek() {
                b"0" => Cell::Land,
                b"1" => Cell::Sea,
                _ => {
                    let cell = format!("cell {col} of {cols} in row {row} of {rows}");
                    return Err(input.expected(format_args!("0 or 1 as {cell}")));
                }
            });
            input.advance(1);
        }
        if row < rows {
            layout.next_row(input, format_args!("M = {cols} cells"))?;
        }
    }
    Ok(Grid::from_cells(cols, cells).expect("every row is whole"))
}

/// The fast path: reads all cells of a row but the last if each has one space after it, or else
/// none, and tells how many. Neither loop has a branch, so the compiler vectorises both.
fn read_plain_row(input: &mut Scanner, cols: usize, cells: &mut Vec<Cell>) -> usize {
    let text = input.rest.get(..2 * (cols - 1)).unwrap_or(&[]);
    let pairs = text.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    // This leaves 0 of `0 `, 1 of `1 `, and more of anything else.
    let digits = pairs.map(|pair| pair ^ u16::from_le_bytes(*b"0 "));
    if digits.clone().fold(0, |bits, digit| bits | digit) > 1 {
        return 0;
    }
    cells.extend(digits.map(|digit| if digit == 0 { Cell::Land } else { Cell::Sea }));
    input.advance(text.len());
    text.len() / 2
}
