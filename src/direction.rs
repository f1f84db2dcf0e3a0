//! The four headings on a grid. Each judge's numbering of them stays in its problem's file.

/// A compass heading. North is up the page.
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
        self.opposite().right()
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
        self.right().right()
    }

    /// One step this way, as (rows down, columns right).
    pub const fn offset(self) -> (isize, isize) {
        // A reference, or the table would be copied to the stack at every step.
        const OFFSETS: &[(isize, isize); 4] = &[(-1, 0), (0, 1), (1, 0), (0, -1)];
        OFFSETS[self as usize]
    }
}
