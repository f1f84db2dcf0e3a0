//! A rectangle of cells in one flat vector.

mod find;
mod flood;
mod parts;
pub mod reader;
pub mod search;
mod steps;
mod text;
mod transform;

use std::ops::{Index, IndexMut};

/// A place on a grid, counted from 0 at the north-west corner. Places sort in row order.
///
/// ```
/// use gridjudge::Pos;
///
/// assert!(Pos::new(0, 9) < Pos::new(1, 0));
/// ```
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

/// A rectangle of cells, indexed by [`Pos`]. Either side may be 0.
///
/// Indexing takes O(1). Off the grid it panics, and names the place, the grid's size and your line.
/// A grid can be compared and hashed, so a search can remember the boards that it has met.
/// `dbg!` shows it as a map.
///
/// ```
/// use gridjudge::{Grid, Pos};
/// use std::collections::HashSet;
///
/// let mut board = Grid::filled(2, 3, '.');
/// let seen = HashSet::from([board.clone()]);
/// board[Pos::new(1, 2)] = '#';
/// assert!(!seen.contains(&board));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    ///
    /// The cells must fit in memory. Time is O(cells).
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// assert_eq!(Grid::filled(2, 3, '.').joined(""), "...\n...");
    /// ```
    pub fn filled(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        let len = rows.checked_mul(cols).expect("too many cells");
        Grid { rows, cols, cells: vec![value; len] }
    }

    /// A grid that asks `cell` for each of its cells, in row order.
    ///
    /// The cells must fit in memory. Time is O(cells).
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let sums = Grid::from_fn(2, 3, |pos| pos.row + pos.col);
    /// assert_eq!(sums.joined(" "), "0 1 2\n1 2 3");
    /// ```
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        Grid { rows, cols, cells: row_order(rows, cols).map(cell).collect() }
    }

    /// Cuts `cells` into rows of `cols`, in O(1).
    ///
    /// It gives `None` if the last row would be short, or if `cols` is 0.
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]).unwrap();
    /// assert_eq!((grid.rows(), grid.cols()), (2, 3));
    /// assert_eq!(Grid::from_cells(3, vec![1, 2, 3, 4]), None);
    /// ```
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

    /// Every cell, row by row, in O(1).
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// assert_eq!(Grid::filled(2, 3, 5).cells().iter().sum::<i32>(), 30);
    /// ```
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The cells of one row, in O(1). It panics if the row is off the grid.
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let grid = Grid::from_cells(2, vec![1, 2, 3, 4]).unwrap();
    /// assert_eq!(grid.row_cells(1), [3, 4]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn row_cells(&self, row: usize) -> &[T] {
        &self.cells[self.start_of_row(row)..][..self.cols]
    }

    /// The cells of one row, to change, in O(1). It panics if the row is off the grid.
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let mut belts = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]).unwrap();
    /// belts.row_cells_mut(0).rotate_right(1);
    /// assert_eq!(belts.joined(" "), "3 1 2\n4 5 6");
    /// ```
    #[inline]
    #[track_caller]
    pub fn row_cells_mut(&mut self, row: usize) -> &mut [T] {
        let start = self.start_of_row(row);
        &mut self.cells[start..][..self.cols]
    }

    /// The cell at `pos`, if that is on the grid, in O(1).
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos};
    /// let grid = Grid::filled(2, 3, '.');
    /// assert_eq!(grid.get(Pos::new(1, 2)), Some(&'.'));
    /// assert_eq!(grid.get(Pos::new(2, 1)), None);
    /// ```
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// Every place, in row order, each in O(1). The grid may change while they are listed.
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let mut grid = Grid::filled(2, 2, 0);
    /// for pos in grid.positions() {
    ///     grid[pos] = pos.row;
    /// }
    /// assert_eq!(grid.cells(), [0, 0, 1, 1]);
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Pos> + 'static {
        row_order(self.rows, self.cols)
    }

    #[inline]
    fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    #[inline]
    #[track_caller]
    fn index_of(&self, pos: Pos) -> usize {
        if !self.contains(pos) {
            off_the_grid(pos, self.rows, self.cols);
        }
        pos.row * self.cols + pos.col
    }

    #[inline]
    #[track_caller]
    fn start_of_row(&self, row: usize) -> usize {
        if row >= self.rows {
            off_the_grid(Pos::new(row, 0), self.rows, self.cols);
        }
        row * self.cols
    }
}

/// Rows with no columns hold nothing, and take no time however many there are.
#[inline]
fn row_order(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    let rows = if cols == 0 { 0 } else { rows };
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

#[cold]
#[track_caller]
fn off_the_grid(pos: Pos, rows: usize, cols: usize) -> ! {
    panic!("{:?} is off the grid, whose size is {} x {}", pos, rows, cols)
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline(always)]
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
