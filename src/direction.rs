//! The four headings on a grid. Each judge's numbering of them stays in its problem's file.

use crate::grid::Pos;

/// A compass heading. North is up the page. Each method takes O(1).
///
/// Headings sort as in [`ALL`](Self::ALL), so a state that holds one can go into a heap.
///
/// ```
/// use gridjudge::Direction;
///
/// let heading = Direction::North.right();
/// assert_eq!(heading, Direction::East);
/// assert_eq!(heading.left().opposite(), Direction::South);
/// assert_eq!(heading.offset(), (0, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading after a quarter turn anticlockwise.
    pub const fn left(self) -> Self {
        match self {
            Self::North => Self::West,
            Self::East => Self::North,
            Self::South => Self::East,
            Self::West => Self::South,
        }
    }

    /// The heading after a quarter turn clockwise.
    pub const fn right(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
        }
    }

    /// The heading after a half turn.
    pub const fn opposite(self) -> Self {
        self.left().left()
    }

    /// One step this way, as (rows down, columns right).
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::North => (-1, 0),
            Self::East => (0, 1),
            Self::South => (1, 0),
            Self::West => (0, -1),
        }
    }

    /// The heading that leads from a place to its neighbour, or `None` if `to` is no neighbour.
    ///
    /// ```
    /// # use gridjudge::{Direction, Pos};
    /// let way = [Pos::new(0, 0), Pos::new(0, 1), Pos::new(1, 1)];
    /// let letter = |two: &[Pos]| Direction::of_step(two[0], two[1]).unwrap().letter_in("URDL");
    /// assert_eq!(way.windows(2).map(letter).collect::<String>(), "RD");
    /// ```
    #[inline]
    pub fn of_step(from: Pos, to: Pos) -> Option<Self> {
        match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (1, 0) if to.row < from.row => Some(Self::North),
            (1, 0) => Some(Self::South),
            (0, 1) if to.col < from.col => Some(Self::West),
            (0, 1) => Some(Self::East),
            _ => None,
        }
    }

    /// The heading that a letter stands for, or `None` if it is not one of the `letters`.
    ///
    /// Those are the problem's four, clockwise from north. Any other count of them panics.
    ///
    /// ```
    /// # use gridjudge::Direction;
    /// assert_eq!(Direction::of_letter_in('<', "^>v<"), Some(Direction::West));
    /// assert_eq!(Direction::of_letter_in('.', "^>v<"), None);
    /// ```
    #[inline]
    #[track_caller]
    pub fn of_letter_in(letter: char, letters: &str) -> Option<Self> {
        let index = four_letters(letters).iter().position(|&own| own == letter)?;
        Some(Self::ALL[index])
    }

    /// This heading's letter among the problem's four `letters`, clockwise from north.
    ///
    /// Any other count of them panics.
    ///
    /// ```
    /// # use gridjudge::Direction;
    /// assert_eq!(Direction::South.letter_in("URDL"), 'D');
    /// ```
    #[inline]
    #[track_caller]
    pub fn letter_in(self, letters: &str) -> char {
        four_letters(letters)[self as usize]
    }
}

#[inline]
#[track_caller]
fn four_letters(letters: &str) -> [char; 4] {
    let mut chars = letters.chars();
    match [(); 5].map(|()| chars.next()) {
        [Some(north), Some(east), Some(south), Some(west), None] => [north, east, south, west],
        _ => panic!("expected four letters, clockwise from north, found {:?}", letters),
    }
}
