//! Rows, copies and text of a whole grid.

use super::{for_each_sample, panic_message};
use gridjudge::{Grid, Pos};
use std::collections::HashSet;

fn table_of<T: Clone>(grid: &Grid<T>) -> Vec<Vec<T>> {
    let row = |row| (0..grid.cols()).map(|col| grid[Pos::new(row, col)].clone()).collect();
    (0..grid.rows()).map(row).collect()
}

#[test]
fn a_row_is_a_slice_that_can_change() {
    for_each_sample(|sample, _| {
        let (mut grid, mut table) = (sample.grid.clone(), sample.table.clone());
        for row in 0..sample.rows {
            assert_eq!(grid.row_cells(row), table[row]);
            grid.row_cells_mut(row).reverse();
            table[row].reverse();
            assert_eq!(table_of(&grid), table);
        }
    });
}

#[test]
fn cells_are_mapped_in_row_order_to_the_same_shape() {
    for_each_sample(|sample, _| {
        let mut count = 0;
        let mapped = sample.grid.map_cells(|&cell| {
            count += 1;
            (count, cell)
        });
        assert_eq!((mapped.rows(), mapped.cols()), (sample.rows, sample.cols));
        assert_eq!(mapped.cells(), (1..).zip(sample.table.concat()).collect::<Vec<_>>());
    });
}

#[test]
fn a_turn_makes_each_column_a_row_from_the_bottom_up() {
    for_each_sample(|sample, _| {
        let column = |col| sample.table.iter().rev().map(|row| row[col]).collect();
        let turned = sample.grid.turned_right();
        assert_eq!(table_of(&turned), (0..sample.cols).map(column).collect::<Vec<Vec<usize>>>());
        assert_eq!(turned.turned_right().turned_right().turned_right(), sample.grid);
    });
}

#[test]
fn cells_and_rows_are_joined() {
    for_each_sample(|sample, dice| {
        let gap = ["", " ", ", ", "\n"][dice.below(4)];
        let line =
            |row: &Vec<usize>| row.iter().map(usize::to_string).collect::<Vec<_>>().join(gap);
        let lines: Vec<_> = sample.table.iter().map(line).collect();
        assert_eq!(sample.grid.joined(gap), lines.join("\n"));
    });
}

#[test]
fn a_set_tells_grids_apart_by_their_cells_and_their_shape() {
    let sizes = [(2, 3), (3, 2), (0, 1), (1, 0), (2, 3)];
    let mut seen = HashSet::from(sizes.map(|(rows, cols)| Grid::filled(rows, cols, 0)));
    assert_eq!(seen.len(), 4);
    assert!(seen.insert(Grid::filled(2, 3, 1)));
}

#[test]
fn a_place_off_the_grid_is_named_with_the_grids_size() {
    let grid = || Grid::filled(2, 3, 0);
    for (message, place) in [
        (panic_message(|| grid()[Pos::new(0, 3)]), "row: 0, col: 3"),
        (panic_message(|| grid()[Pos::new(2, 1)] = 1), "row: 2, col: 1"),
        (panic_message(|| grid().row_cells(2).len()), "row: 2"),
        (panic_message(|| grid().row_cells_mut(7).len()), "row: 7"),
        (panic_message(|| grid().distances_from(&[Pos::new(0, 3)], &[], |_| true)), "col: 3"),
    ] {
        assert!(message.contains(place) && message.ends_with("2 x 3"), "{message}");
    }
}

#[test]
fn a_grid_with_no_cells_takes_no_time_however_long_its_other_side() {
    for grid in [Grid::filled(usize::MAX, 0, 0), Grid::filled(0, usize::MAX, 0)] {
        assert_eq!(grid.positions().count() + grid.positions_of(0).len(), 0);
        assert_eq!(grid.turned_right().cols(), grid.rows());
        assert!(grid.regions_of(gridjudge::moves::KING, |_| true).is_empty());
    }
}

#[test]
fn a_frame_moves_every_place_by_one() {
    for_each_sample(|sample, _| {
        let expected = Grid::from_fn(sample.rows + 2, sample.cols + 2, |pos| {
            sample.moved(pos, (-1, -1)).map_or(9, |inner| sample.table[inner.row][inner.col])
        });
        assert_eq!(sample.grid.framed_by(9), expected);
    });
}
