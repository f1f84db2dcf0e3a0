//! A whole grid in another form: with other cells, turned, framed, or as text.

use super::Grid;
use std::fmt::{self, Display};

impl<T> Grid<T> {
    /// A grid of the same shape, with what `change` makes of each cell, in row order.
    ///
    /// Time is O(cells).
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let digits = JudgeInput::from_text("12\n34").read_chars(2, 2)?;
    /// let numbers = digits.map_cells(|cell| cell.to_digit(10).unwrap());
    /// assert_eq!(numbers.cells(), [1, 2, 3, 4]);
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    #[inline]
    pub fn map_cells<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change).collect();
        Grid { rows: self.rows, cols: self.cols, cells }
    }

    /// A copy, turned a quarter clockwise, so that its sides are exchanged. Time is O(cells).
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]).unwrap();
    /// assert_eq!(grid.turned_right().joined(" "), "4 1\n5 2\n6 3");
    /// ```
    pub fn turned_right(&self) -> Self
    where
        T: Clone,
    {
        let mut cells = Vec::with_capacity(self.cells.len());
        // With no rows there is nothing to copy, however many columns there are.
        for col in 0..self.cols.min(self.cells.len()) {
            let upwards = (0..self.rows).rev();
            cells.extend(upwards.map(|row| self.cells[row * self.cols + col].clone()));
        }
        Grid { rows: self.cols, cols: self.rows, cells }
    }

    /// A copy with one more cell of `value` on each side, so every place moves by (1, 1).
    ///
    /// A frame of open cells joins all that lies outside a shape. Time is O(cells of the copy).
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// assert_eq!(Grid::filled(1, 2, '#').framed_by('.').joined(""), "....\n.##.\n....");
    /// ```
    pub fn framed_by(&self, value: T) -> Self
    where
        T: Clone,
    {
        let (rows, cols) = (self.rows.saturating_add(2), self.cols.saturating_add(2));
        let mut framed = Grid::filled(rows, cols, value);
        for row in 0..self.rows {
            framed.row_cells_mut(row + 1)[1..cols - 1].clone_from_slice(self.row_cells(row));
        }
        framed
    }

    /// The cells with `gap` between them, a row to a line, and no line end after the last row.
    ///
    /// Time is linear in the text. One `println!` of it is far faster than one for each cell.
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let grid = Grid::from_cells(2, vec![1, 20, 3, 4]).unwrap();
    /// assert_eq!(grid.joined(" "), "1 20\n3 4");
    /// ```
    pub fn joined(&self, gap: &str) -> String
    where
        T: Display,
    {
        Joined { grid: self, gap }.to_string()
    }
}

/// Through this, one formatter serves all the cells, which is faster than a `write!` for each.
struct Joined<'a, T> {
    grid: &'a Grid<T>,
    gap: &'a str,
}

impl<T: Display> Display for Joined<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.grid.rows {
            if row > 0 {
                f.write_str("\n")?;
            }
            for (col, cell) in self.grid.row_cells(row).iter().enumerate() {
                if col > 0 {
                    f.write_str(self.gap)?;
                }
                cell.fmt(f)?;
            }
        }
        Ok(())
    }
}
