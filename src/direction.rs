//! The four headings on a grid. Each judge's numbering of them stays in its problem's file.

/// A compass heading. North is up the page. Each method takes O(1).
///
/// ```
/// use gridjudge::Direction;
///
/// let heading = Direction::North.right();
/// assert_eq!(heading, Direction::East);
/// assert_eq!(heading.left().opposite(), Direction::South);
/// assert_eq!(heading.offset(), (0, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}
