//! A whole grid in another form: with other cells, turned, or as text.

use super::Grid;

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
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(change).collect() }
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
            cells.extend((0..self.rows).rev().map(|row| self.cells[row * self.cols + col].clone()));
        }
        Grid { rows: self.cols, cols: self.rows, cells }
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
        T: std::fmt::Display,
    {
        Joined { grid: self, gap }.to_string()
    }
}

/// Through this, one formatter serves all the cells, which is faster than a `write!` for each.
struct Joined<'a, T> {
    grid: &'a Grid<T>,
    gap: &'a str,
}

impl<T: std::fmt::Display> std::fmt::Display for Joined<'_, T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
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
