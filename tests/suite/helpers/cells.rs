//! Rows, copies and text of a whole grid.

use super::{for_each_sample, panic_message};
use gridjudge::{Grid, Pos};
use std::collections::HashSet;
use std::panic::AssertUnwindSafe;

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
fn a_left_turn_makes_each_column_a_row_from_the_last_one_on() {
    for_each_sample(|sample, _| {
        let column = |col| sample.table.iter().map(|row| row[col]).collect();
        let turned = sample.grid.turned_left();
        assert_eq!(
            table_of(&turned),
            (0..sample.cols).rev().map(column).collect::<Vec<Vec<usize>>>()
        );
        assert_eq!(turned.turned_right(), sample.grid);
    });
}

#[test]
fn a_mirror_reverses_each_row() {
    for_each_sample(|sample, _| {
        let opposite = |pos: Pos| sample.table[pos.row][sample.cols - 1 - pos.col];
        assert_eq!(
            sample.grid.mirrored_sideways(),
            Grid::from_fn(sample.rows, sample.cols, opposite)
        );
    });
}

#[test]
fn a_part_is_copied_out_and_in_by_its_corner() {
    for_each_sample(|sample, dice| {
        let corner = Pos::new(dice.below(sample.rows + 1), dice.below(sample.cols + 1));
        let rows = dice.below(sample.rows - corner.row + 1);
        let cols = dice.below(sample.cols - corner.col + 1);
        let part = sample.grid.part_at(corner, rows, cols);
        let cell = |pos: Pos| sample.table[corner.row + pos.row][corner.col + pos.col];
        assert_eq!(part, Grid::from_fn(rows, cols, cell));

        let (mut grid, mut table) = (sample.grid.clone(), sample.table.clone());
        let numbered = Grid::from_fn(rows, cols, |pos| 100 + 10 * pos.row + pos.col);
        grid.put_part_at(corner, &numbered);
        for pos in numbered.positions() {
            table[corner.row + pos.row][corner.col + pos.col] = numbered[pos];
        }
        assert_eq!(table_of(&grid), table);
    });
}

#[test]
fn a_part_that_does_not_fit_panics_and_changes_nothing() {
    let most = usize::MAX;
    for (row, col, rows, cols) in
        [(1, 0, 2, 1), (0, 2, 1, 2), (3, 0, 0, 0), (most, 0, 2, 1), (1, 1, most, 0)]
    {
        let (mut grid, corner) = (Grid::filled(2, 3, 0), Pos::new(row, col));
        let message = panic_message(|| grid.part_at(corner, rows, cols));
        assert!(
            message.contains(&format!("{rows} x {cols} at")) && message.ends_with("2 x 3"),
            "{message}"
        );
        let put = AssertUnwindSafe(|| grid.put_part_at(corner, &Grid::filled(rows, cols, 1)));
        assert_eq!(panic_message(put), message);
        assert_eq!(grid, Grid::filled(2, 3, 0));
    }
}

#[test]
fn the_debug_form_is_the_size_and_a_map_with_its_columns_lined_up() {
    for_each_sample(|sample, _| {
        let grid = sample.grid.map_cells(|&cell| ["é", "", "wide"][cell]);
        let shown = format!("{grid:?}");
        assert_eq!(shown, format!("{grid:#?}"));
        let width =
            |col| (0..sample.rows).map(|row| [3, 2, 6][sample.table[row][col]]).max().unwrap();
        let mut expected = format!("Grid {} x {}", sample.rows, sample.cols);
        for pos in grid.positions() {
            expected += if pos.col == 0 { "\n" } else { " " };
            expected += &format!("{:>1$}", format!("{:?}", grid[pos]), width(pos.col));
        }
        assert_eq!(shown, expected);
    });
    assert_eq!(format!("{:#?}", Grid::filled(1, 2, Some(1))), "Grid 1 x 2\nSome(1) Some(1)");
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
        assert!(grid.regions_of_equals(gridjudge::moves::KING).is_empty());
        let mut copy = grid.part_at(Pos::new(0, 0), grid.rows(), grid.cols());
        copy.put_part_at(Pos::new(0, 0), &grid.mirrored_sideways().turned_left().turned_right());
        assert_eq!(format!("{copy:?}").lines().count(), 1);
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
