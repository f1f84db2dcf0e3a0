//! A rectangle of cells in one flat vector.

use crate::direction::Direction;
use std::ops::{Index, IndexMut};

/// A place on a grid, counted from 0 at the north-west corner. Places sort in row order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows southwards.
    pub row: usize,
    /// Grows eastwards.
    pub col: usize,
}

impl Pos {
    /// The place in row `row` and column `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Pos { row, col }
    }
}

/// A rectangle of cells. Indexing it with a [`Pos`] that is off the grid panics.
///
/// The shortest way through a maze, by breadth-first search:
///
/// ```
/// use gridjudge::{Grid, Pos};
/// use std::collections::VecDeque;
///
/// let lines = [b"S.#..", b".##.#", b"....E"];
/// let maze = Grid::from_fn(3, 5, |pos| lines[pos.row][pos.col]);
/// let start = maze.positions().find(|&pos| maze[pos] == b'S').unwrap();
///
/// let mut distance = Grid::filled(maze.rows(), maze.cols(), None);
/// let mut queue = VecDeque::from([(start, 0)]);
/// while let Some((pos, steps)) = queue.pop_front() {
///     if maze[pos] != b'#' && distance[pos].is_none() {
///         distance[pos] = Some(steps);
///         queue.extend(maze.neighbours(pos).map(|next| (next, steps + 1)));
///     }
/// }
/// assert_eq!(distance[Pos::new(2, 4)], Some(6));
/// assert_eq!(distance.get(Pos::new(3, 0)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell. Panics if it would not fit in memory.
    pub fn filled(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        Grid { rows, cols, cells: vec![value; rows.checked_mul(cols).expect("too many cells")] }
    }

    /// A grid that asks `cell` for each of its cells, in row order.
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        Grid { rows, cols, cells: row_order(rows, cols).map(cell).collect() }
    }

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

    /// The cell at `pos`, if that is on the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// Every place, in row order. The grid may change while they are listed.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + 'static {
        row_order(self.rows, self.cols)
    }

    /// The up to four places beside `pos`, clockwise from north. The grid may change meanwhile.
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + 'static {
        IntoIterator::into_iter(Direction::ALL.map(|heading| self.step(pos, heading))).flatten()
    }

    /// The neighbour of `from`, if it is on the grid.
    #[inline]
    pub fn step(&self, from: Pos, heading: Direction) -> Option<Pos> {
        let (down, right) = heading.offset();
        // A step back from 0 wraps round, so one comparison guards both edges.
        let row = from.row.wrapping_add(down as usize);
        let to = Pos::new(row, from.col.wrapping_add(right as usize));
        self.contains(to).then_some(to)
    }

    #[inline]
    fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    #[inline]
    fn index_of(&self, pos: Pos) -> usize {
        assert!(self.contains(pos), "off the grid");
        pos.row * self.cols + pos.col
    }
}

fn row_order(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}
