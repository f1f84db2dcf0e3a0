//! Copies a rectangle out of a grid, or into it.

use super::{Grid, Pos};

impl<T: Clone> Grid<T> {
    /// A copy of the `rows` × `cols` cells whose top left corner is `corner`.
    ///
    /// It panics if they do not fit on the grid. Time is O(cells of the part).
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos};
    /// let grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]).unwrap();
    /// assert_eq!(grid.part_at(Pos::new(0, 1), 2, 2).joined(" "), "2 3\n5 6");
    /// ```
    #[track_caller]
    pub fn part_at(&self, corner: Pos, rows: usize, cols: usize) -> Self {
        self.check_part_fits(corner, rows, cols);
        let cell = |pos: Pos| self[Pos::new(corner.row + pos.row, corner.col + pos.col)].clone();
        Grid::from_fn(rows, cols, cell)
    }

    /// Copies `part` onto the grid, with its top left corner at `corner`.
    ///
    /// If it does not fit, this panics and changes nothing. Time is O(cells of the part).
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos};
    /// let mut grid = Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]).unwrap();
    /// let corner = Pos::new(0, 1);
    /// grid.put_part_at(corner, &grid.part_at(corner, 2, 2).turned_right());
    /// assert_eq!(grid.joined(" "), "1 5 2\n4 6 3");
    /// ```
    #[track_caller]
    pub fn put_part_at(&mut self, corner: Pos, part: &Self) {
        self.check_part_fits(corner, part.rows, part.cols);
        for (row, cells) in part.cells.chunks(part.cols.max(1)).enumerate() {
            self.row_cells_mut(corner.row + row)[corner.col..][..part.cols].clone_from_slice(cells);
        }
    }

    #[track_caller]
    fn check_part_fits(&self, corner: Pos, rows: usize, cols: usize) {
        let fits = |start: usize, len: usize, side: usize| start <= side && len <= side - start;
        if !fits(corner.row, rows, self.rows) || !fits(corner.col, cols, self.cols) {
            panic!(
                "a part of {} x {} at {:?} does not fit on the grid, whose size is {} x {}",
                rows, cols, corner, self.rows, self.cols
            );
        }
    }
}
