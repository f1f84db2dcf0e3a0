//! A whole grid in another form: with other cells, turned, mirrored or framed.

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
        let cells = self.cells.iter().map(change).collect();
        Grid { rows: self.rows, cols: self.cols, cells }
    }
}

impl<T: Clone> Grid<T> {
    /// A copy, turned a quarter clockwise, so that its sides are exchanged. Time is O(cells).
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]).unwrap();
    /// assert_eq!(grid.turned_right().joined(" "), "4 1\n5 2\n6 3");
    /// ```
    pub fn turned_right(&self) -> Self {
        let mut cells = Vec::with_capacity(self.cells.len());
        // With no rows there is nothing to copy, however many columns there are.
        for col in 0..self.cols.min(self.cells.len()) {
            let upwards = (0..self.rows).rev();
            cells.extend(upwards.map(|row| self.cells[row * self.cols + col].clone()));
        }
        Grid { rows: self.cols, cols: self.rows, cells }
    }

    /// A copy, turned a quarter anticlockwise, so that its sides are exchanged. Time is O(cells).
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]).unwrap();
    /// assert_eq!(grid.turned_left().joined(" "), "3 6\n2 5\n1 4");
    /// ```
    pub fn turned_left(&self) -> Self {
        let mut turned = self.turned_right();
        // This adds a half turn.
        turned.cells.reverse();
        turned
    }

    /// A copy with each row reversed. Time is O(cells).
    ///
    /// To mirror it upside down, turn this twice.
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// let grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]).unwrap();
    /// assert_eq!(grid.mirrored_sideways().joined(" "), "3 2 1\n6 5 4");
    /// ```
    pub fn mirrored_sideways(&self) -> Self {
        let mut mirrored = self.clone();
        for row in mirrored.cells.chunks_mut(self.cols.max(1)) {
            row.reverse();
        }
        mirrored
    }

    /// A copy with one more cell of `value` on each side, so every place moves by (1, 1).
    ///
    /// A frame of open cells joins all that lies outside a shape. Time is O(cells of the copy).
    ///
    /// ```
    /// # use gridjudge::Grid;
    /// assert_eq!(Grid::filled(1, 2, '#').framed_by('.').joined(""), "....\n.##.\n....");
    /// ```
    pub fn framed_by(&self, value: T) -> Self {
        let (rows, cols) = (self.rows.saturating_add(2), self.cols.saturating_add(2));
        let mut framed = Grid::filled(rows, cols, value);
        for row in 0..self.rows {
            framed.row_cells_mut(row + 1)[1..cols - 1].clone_from_slice(self.row_cells(row));
        }
        framed
    }
}
