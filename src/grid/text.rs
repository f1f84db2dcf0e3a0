//! A grid as text: for a judge, and for a person who is debugging.

use super::Grid;
use std::fmt::{self, Display};

impl<T> Grid<T> {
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

/// The size, and then a row to a line with the columns lined up, so that `dbg!` shows a map.
///
/// It reads the same with `{:#?}`. Time is linear in the text.
///
/// ```
/// # use gridjudge::Grid;
/// let grid = Grid::from_cells(2, vec![1, 20, 300, 4]).unwrap();
/// assert_eq!(format!("{grid:?}"), "Grid 2 x 2\n  1 20\n300  4");
/// ```
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<_> = self.cells.iter().map(|cell| format!("{:?}", cell)).collect();
        let mut widths = vec![0; self.cols.min(texts.len())];
        for (at, text) in texts.iter().enumerate() {
            widths[at % self.cols] = text.chars().count().max(widths[at % self.cols]);
        }
        write!(f, "Grid {} x {}", self.rows, self.cols)?;
        for (at, text) in texts.iter().enumerate() {
            let gap = if at % self.cols == 0 { "\n" } else { " " };
            let padding = " ".repeat(widths[at % self.cols] - text.chars().count());
            write!(f, "{}{}{}", gap, padding, text)?;
        }
        Ok(())
    }
}
