//! The places that moves reach on a grid.
//!
//! The iterators are made by free functions, which get the grid's size and not the grid. So they
//! do not borrow it, and Rust 1.63 does not tie their lifetimes to the type of its cells.

use super::{Grid, Pos, off_the_grid};
use crate::direction::Direction;
use crate::moves;

/// A move, as (rows down, columns right).
pub(super) type Offset = (isize, isize);

impl<T> Grid<T> {
    /// The neighbour of `from`, if it is on the grid, in O(1).
    ///
    /// ```
    /// # use gridjudge::{Direction, Grid, Pos};
    /// let (grid, corner) = (Grid::filled(2, 2, '.'), Pos::new(0, 0));
    /// assert_eq!(grid.step(corner, Direction::East), Some(Pos::new(0, 1)));
    /// assert_eq!(grid.step(corner, Direction::North), None);
    /// ```
    #[inline]
    pub fn step(&self, from: Pos, heading: Direction) -> Option<Pos> {
        moved(from, heading.offset(), self.rows, self.cols)
    }

    /// The place that one move of any length reaches, if it is on the grid, in O(1).
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos};
    /// let (grid, corner) = (Grid::filled(2, 5, '.'), Pos::new(0, 0));
    /// assert_eq!(grid.step_by(corner, (1, 4)), Some(Pos::new(1, 4)));
    /// assert_eq!(grid.step_by(corner, (0, 5)), None);
    /// ```
    #[inline]
    pub fn step_by(&self, pos: Pos, by: Offset) -> Option<Pos> {
        moved(pos, by, self.rows, self.cols)
    }

    /// The place that one move of any length reaches, if each edge leads round to the other side.
    ///
    /// It takes O(1), and panics if `pos` is off the grid.
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos};
    /// let torus = Grid::filled(2, 5, '.');
    /// assert_eq!(torus.step_wrapping(Pos::new(0, 0), (-1, 12)), Pos::new(1, 2));
    /// ```
    #[inline]
    #[track_caller]
    pub fn step_wrapping(&self, pos: Pos, by: Offset) -> Pos {
        if !self.contains(pos) {
            off_the_grid(pos, self.rows, self.cols);
        }
        // Dividing is slow, so it is left to the moves that cross an edge.
        self.step_by(pos, by).unwrap_or_else(|| {
            Pos::new(wrapped(pos.row, by.0, self.rows), wrapped(pos.col, by.1, self.cols))
        })
    }

    /// The up to four places beside `pos`, clockwise from north, each in O(1).
    ///
    /// The grid may change while they are listed.
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos};
    /// let mut grid = Grid::filled(2, 3, '.');
    /// for next in grid.neighbours(Pos::new(0, 1)) {
    ///     grid[next] = '*';
    /// }
    /// assert_eq!(grid.joined(""), "*.*\n.*.");
    /// ```
    #[inline]
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + 'static {
        steps_within(pos, moves::SIDES, self.rows, self.cols)
    }

    /// The places on the grid that one of the [`moves`] reaches from `pos`, in the moves' order.
    ///
    /// A move may be of any length. Time is O(moves). The grid may change while they are listed.
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos, moves};
    /// let board = Grid::filled(8, 8, '.');
    /// let jumps: Vec<Pos> = board.steps_from(Pos::new(0, 0), moves::KNIGHT).collect();
    /// assert_eq!(jumps, [Pos::new(1, 2), Pos::new(2, 1)]);
    /// ```
    #[inline]
    pub fn steps_from<'a>(&self, pos: Pos, moves: &'a [Offset]) -> impl Iterator<Item = Pos> + 'a {
        steps_within(pos, moves, self.rows, self.cols)
    }

    /// The places after `pos` that the move `by` reaches again and again, up to the edge.
    ///
    /// There are none if `by` is `(0, 0)`. Each takes O(1). The grid may change while they are
    /// listed.
    ///
    /// ```
    /// # use gridjudge::{Direction, Grid, Pos};
    /// let hall = Grid::from_cells(5, "C..#.".chars().collect()).unwrap();
    /// let sight = hall.line_from(Pos::new(0, 0), Direction::East.offset());
    /// assert_eq!(sight.take_while(|&pos| hall[pos] != '#').count(), 2);
    /// ```
    #[inline]
    pub fn line_from(&self, pos: Pos, by: Offset) -> impl Iterator<Item = Pos> + 'static {
        line_within(pos, by, self.rows, self.cols)
    }
}

#[inline]
pub(super) fn moved(from: Pos, (down, right): Offset, rows: usize, cols: usize) -> Option<Pos> {
    // A step back from 0 wraps round, so one comparison guards both edges.
    let row = from.row.wrapping_add(down as usize);
    let col = from.col.wrapping_add(right as usize);
    (row < rows && col < cols).then_some(Pos { row, col })
}

/// The sum is made in 128 bits, where no move can overflow it.
#[inline]
fn wrapped(from: usize, by: isize, len: usize) -> usize {
    (from as i128 + by as i128).rem_euclid(len as i128) as usize
}

/// The places on a grid of this size that one of the moves reaches from `from`.
#[inline]
fn steps_within(
    from: Pos,
    moves: &[Offset],
    rows: usize,
    cols: usize,
) -> impl Iterator<Item = Pos> + '_ {
    // Without `copied`, a search in `src/bin` can take half as long again.
    moves.iter().copied().filter_map(move |by| moved(from, by, rows, cols))
}

#[inline]
fn line_within(from: Pos, by: Offset, rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    let next = move |&pos: &Pos| moved(pos, by, rows, cols);
    std::iter::successors(next(&from).filter(|_| by != (0, 0)), next)
}
