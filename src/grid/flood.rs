//! A flood that spreads over a grid, and queues what it enters. It finds distances and regions.

use super::steps::{Offset, moved};
use super::{Grid, Pos};

pub(super) struct Flood {
    /// For each place, whether it is open and has not been entered.
    pub(super) is_free: Grid<bool>,
    /// The first `queued` of these are the queue, and the rest are room for it to grow.
    slots: Vec<Pos>,
    queued: usize,
}

impl Flood {
    pub(super) fn over(is_free: Grid<bool>) -> Self {
        Flood { is_free, slots: Vec::new(), queued: 0 }
    }

    #[inline]
    pub(super) fn queue(&self) -> &[Pos] {
        &self.slots[..self.queued]
    }

    /// Queues a place whether it is free or not.
    #[inline]
    #[track_caller]
    pub(super) fn start_at(&mut self, pos: Pos) {
        self.is_free[pos] = false;
        self.make_room(1);
        self.slots[self.queued] = pos;
        self.queued += 1;
    }

    /// Queues each free place that is one move from `from`. A place is marked as it joins the
    /// queue, and not as it leaves, so that no other neighbour queues it again.
    ///
    /// An `if` on whether a place is free would be slow, since the processor cannot guess it. So
    /// each place is written after the queue in any case.
    ///
    /// This is inlined all the way into the program. There the moves are known, so the compiler
    /// unrolls the loop.
    #[inline(always)]
    pub(super) fn spread_from(&mut self, from: Pos, moves: &[Offset]) {
        self.make_room(moves.len());
        let (rows, cols, mut len) = (self.is_free.rows, self.is_free.cols, self.queued);
        let (is_free, slots) = (&mut self.is_free.cells[..], &mut self.slots[..]);
        for &by in moves {
            if let Some(to) = moved(from, by, rows, cols) {
                // The queue grows over this only if it was free.
                slots[len] = to;
                len += usize::from(std::mem::take(&mut is_free[to.row * cols + to.col]));
            }
        }
        self.queued = len;
    }

    /// Removes the first `count` places from the queue.
    #[inline]
    pub(super) fn dequeue(&mut self, count: usize) {
        self.slots.copy_within(count..self.queued, 0);
        self.queued -= count;
    }

    #[inline]
    fn make_room(&mut self, more: usize) {
        if self.queued + more > self.slots.len() {
            self.slots.resize(2 * (self.queued + more), Pos::new(0, 0));
        }
    }
}
