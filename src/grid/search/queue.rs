//! A priority queue that needs no heap for a breadth-first or a 0-1 search from starts of one cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The indexes of the states that wait to be taken, by their costs.
///
/// A breadth-first or 0-1 search has only two costs waiting at a time, such as 7 and 8. One list
/// holds the cost last taken, and another holds the first other cost that is offered. Any further
/// cost goes to the heap. So before the first take, a second start at another cost goes there too.
#[derive(Debug)]
pub(super) struct Queue<C> {
    /// The states at the cost of the last pop. They leave from the end.
    now: Vec<u32>,
    now_cost: Option<C>,
    /// The states at one higher cost, in the order in which they came.
    next: Vec<u32>,
    next_cost: Option<C>,
    heap: BinaryHeap<Reverse<(C, u32)>>,
}

impl<C: Copy + Ord> Queue<C> {
    pub(super) fn empty() -> Self {
        let heap = BinaryHeap::new();
        Queue { now: Vec::new(), now_cost: None, next: Vec::new(), next_cost: None, heap }
    }

    /// The cost must not be below that of the last pop, unless that pop gave `None`.
    #[inline]
    pub(super) fn enqueue(&mut self, index: u32, cost: C) {
        if self.now_cost == Some(cost) {
            self.now.push(index);
        } else if *self.next_cost.get_or_insert(cost) == cost {
            self.next.push(index);
        } else {
            self.heap.push(Reverse((cost, index)));
        }
    }

    #[inline(always)]
    pub(super) fn pop_cheapest(&mut self) -> Option<(u32, C)> {
        if self.now.is_empty() {
            self.move_to_next_cost();
        }
        Some((self.now.pop()?, self.now_cost?))
    }

    #[inline(never)]
    fn move_to_next_cost(&mut self) {
        match self.heap.peek() {
            Some(&Reverse((cost, index))) if self.next_cost.map_or(true, |c| cost < c) => {
                let _ = self.heap.pop();
                self.now.push(index);
                self.now_cost = Some(cost);
            }
            _ => {
                std::mem::swap(&mut self.now, &mut self.next);
                self.now.reverse();
                self.now_cost = self.next_cost.take();
            }
        }
    }
}
