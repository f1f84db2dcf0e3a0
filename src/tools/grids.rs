//! What the tools need of a grid and bundles do not.

use crate::grid::{Grid, Pos};

impl<T> Grid<T> {
    /// Asks `cell` for each cell, row by row. `cols` must not be 0.
    pub(crate) fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        let places = (0..rows).flat_map(|row| (0..cols).map(move |col| Pos { row, col }));
        Grid::from_cells(cols, places.map(cell).collect()).expect("every row is whole")
    }
}
