//! A rectangle of cells in one flat vector.

use crate::direction::Direction;
use std::ops::{Index, IndexMut};

/// A place on a grid, counted from 0 at the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pos {
    /// Grows southwards.
    pub row: usize,
    /// Grows eastwards.
    pub col: usize,
}

/// A rectangle of cells. Indexing it with a [`Pos`] that is off the grid panics.
///
/// ```
/// use gridjudge::{Direction, Grid, Pos};
///
/// let grid = Grid::from_cells(2, vec!['a', 'b', 'c', 'd']).unwrap();
/// let corner = Pos { row: 0, col: 0 };
/// assert_eq!(grid.step(corner, Direction::South).map(|pos| grid[pos]), Some('c'));
/// assert_eq!(grid.step(corner, Direction::West), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Cuts `cells` into rows of `cols`, or gives `None` if the last row would be short.
    pub fn from_cells(cols: usize, cells: Vec<T>) -> Option<Self> {
        let rows = cells.len().checked_div(cols)?;
        (rows * cols == cells.len()).then_some(Grid { rows, cols, cells })
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The neighbour of `from`, if it is on the grid.
    pub fn step(&self, from: Pos, heading: Direction) -> Option<Pos> {
        let (down, right) = heading.offset();
        // A step back from 0 wraps round, so one comparison guards both edges.
        let row = from.row.wrapping_add(down as usize);
        let col = from.col.wrapping_add(right as usize);
        (row < self.rows && col < self.cols).then_some(Pos { row, col })
    }

    fn index_of(&self, pos: Pos) -> usize {
        assert!(pos.row < self.rows && pos.col < self.cols, "off the grid");
        pos.row * self.cols + pos.col
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}
