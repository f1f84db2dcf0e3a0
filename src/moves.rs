//! The usual sets of moves. A move is (rows down, columns right), and any slice of them will do.
//!
//! ```
//! use gridjudge::{Grid, Pos, moves};
//!
//! let (board, centre) = (Grid::filled(3, 3, '.'), Pos::new(1, 1));
//! assert_eq!(board.steps_from(centre, moves::KING).count(), 8);
//!
//! let down_or_right = &[(1, 0), (0, 1)];
//! assert_eq!(board.steps_from(centre, down_or_right).count(), 2);
//! ```

/// The 4 steps to a cell that shares a side, clockwise from north.
///
/// ```
/// # use gridjudge::{Direction, moves};
/// assert_eq!(moves::SIDES, Direction::ALL.map(Direction::offset));
/// ```
pub const SIDES: &[(isize, isize)] = &[(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The 8 steps to a cell that shares a side or a corner, clockwise from north.
///
/// ```
/// # use gridjudge::moves;
/// let north_east = moves::KING[1];
/// assert_eq!(north_east, (-1, 1));
/// ```
pub const KING: &[(isize, isize)] =
    &[(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The 8 jumps of a chess knight, clockwise from north.
///
/// ```
/// # use gridjudge::{Grid, Pos, moves};
/// let board = Grid::filled(8, 8, ());
/// let jumps = board.distances_from(&[Pos::new(0, 0)], moves::KNIGHT, |_| true);
/// assert_eq!(jumps[Pos::new(7, 7)], Some(6));
/// ```
pub const KNIGHT: &[(isize, isize)] =
    &[(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
