//! What programs on the earlier releases rely on.

use gridjudge::problems::{keypad_clamp, robot_sweep, traffic_signal};
use gridjudge::{Direction, Grid, ParseError, Pos};

#[test]
fn a_grid_lists_its_places_in_row_order() {
    let grid = Grid::from_fn(2, 3, |pos| 10 * pos.row + pos.col);
    assert_eq!((grid.rows(), grid.cols(), grid.cells()), (2, 3, &[0, 1, 2, 10, 11, 12][..]));
    assert!(
        grid.positions().is_sorted() && grid.positions().map(|pos| &grid[pos]).eq(grid.cells())
    );
    assert_eq!(grid.get(Pos::new(1, 2)), Some(&12));
    assert_eq!([Pos::new(0, 3), Pos::new(2, 0)].map(|pos| grid.get(pos)), [None; 2]);
}

#[test]
fn a_grid_can_change_while_places_are_listed() {
    let mut degrees = Grid::filled(2, 3, 0);
    for pos in degrees.positions() {
        for neighbour in degrees.neighbours(pos) {
            degrees[neighbour] += 1;
        }
    }
    assert_eq!(degrees.cells(), [2, 3, 2, 2, 3, 2]);
    let clockwise = [Pos::new(0, 1), Pos::new(1, 2), Pos::new(1, 0)];
    assert!(degrees.neighbours(Pos::new(1, 1)).eq(clockwise));
}

#[test]
fn empty_and_ragged_grids() {
    assert_eq!(Grid::filled(3, 0, 'x').positions().count(), 0);
    assert_eq!(Grid::from_fn(0, 3, |_| 'x').get(Pos::new(0, 0)), None);
    assert_eq!(Grid::from_cells(2, vec![1, 2, 3]), None);
    assert_eq!(Grid::<u8>::from_cells(0, Vec::new()), None);
}

#[test]
#[should_panic = "off the grid"]
fn an_index_past_a_rows_end_does_not_wrap_to_the_next() {
    let _ = Grid::filled(2, 2, 0)[Pos::new(0, 2)];
}

#[test]
fn directions_turn_and_step() {
    use Direction::{East, North, South, West};
    assert_eq!(Direction::ALL.map(Direction::left), [West, North, East, South]);
    assert_eq!(Direction::ALL.map(Direction::right), [East, South, West, North]);
    assert_eq!(Direction::ALL.map(Direction::opposite), [South, West, North, East]);
    assert_eq!(Direction::ALL.map(Direction::offset), [(-1, 0), (0, 1), (1, 0), (0, -1)]);
}

/// It fails to compile if a signature of the first release changes.
#[test]
fn the_first_releases_items_keep_their_types() {
    type Parse<P> = fn(&'static str) -> Result<P, ParseError>;
    fn answer<P: Clone + Eq, A>(parse: Parse<P>, solve: fn(&P) -> A, text: &'static str) -> A {
        solve(&parse(text).unwrap())
    }
    let _: [fn() -> std::process::ExitCode; 3] = [
        gridjudge::main::<robot_sweep::Sweep>,
        gridjudge::main::<traffic_signal::City>,
        gridjudge::main::<keypad_clamp::Keypad>,
    ];
    assert_eq!(answer(robot_sweep::parse, robot_sweep::solve, "1 1 0 0 0 0"), 1usize);
    assert_eq!(answer(traffic_signal::parse, traffic_signal::solve, "1 1 2 2 2 2"), 1usize);
    let end = answer(keypad_clamp::parse, keypad_clamp::solve, "[\"up\"] [3, 3]");
    assert_eq!(end, keypad_clamp::Point { x: 0i32, y: 1i32 });
    let grid = Grid::from_cells(1, vec![(); 2]).unwrap();
    assert_eq!(grid.step(Pos { row: 0, col: 0 }, Direction::South), Some(Pos { row: 1, col: 0 }));
}
