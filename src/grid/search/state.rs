//! The four kinds of state, each seen as a place, a heading and a layer.

use crate::direction::Direction;
use crate::grid::Pos;

pub(super) type Parts = (Pos, Direction, usize);

/// A trait in a public bound must be public. This module keeps programs from naming it.
pub(super) mod sealed {
    pub trait State: Copy {
        /// How many headings a place has: 4, or 1 for a state that always faces north.
        const HEADINGS: usize = 1;
        const HAS_LAYERS: bool = false;
        fn parts(self) -> super::Parts;
        fn of(parts: super::Parts) -> Self;
    }
}

impl sealed::State for Pos {
    #[inline]
    fn parts(self) -> Parts {
        (self, Direction::North, 0)
    }
    #[inline]
    fn of((pos, _, _): Parts) -> Self {
        pos
    }
}

impl sealed::State for (Pos, usize) {
    const HAS_LAYERS: bool = true;
    #[inline]
    fn parts(self) -> Parts {
        (self.0, Direction::North, self.1)
    }
    #[inline]
    fn of((pos, _, layer): Parts) -> Self {
        (pos, layer)
    }
}

impl sealed::State for (Pos, Direction) {
    const HEADINGS: usize = 4;
    #[inline]
    fn parts(self) -> Parts {
        (self.0, self.1, 0)
    }
    #[inline]
    fn of((pos, heading, _): Parts) -> Self {
        (pos, heading)
    }
}

impl sealed::State for (Pos, Direction, usize) {
    const HEADINGS: usize = 4;
    const HAS_LAYERS: bool = true;
    #[inline]
    fn parts(self) -> Parts {
        self
    }
    #[inline]
    fn of(parts: Parts) -> Self {
        parts
    }
}
