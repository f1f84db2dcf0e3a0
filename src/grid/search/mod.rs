//! A search for the cheapest ways, whose steps the program gives.

mod queue;
mod state;

use super::{Grid, Pos, off_the_grid};
use crate::direction::Direction;
use queue::Queue;
use state::sealed;
use std::marker::PhantomData;

/// The parent of a state that has not been offered. Its record's cost then means nothing.
const UNREACHED: u32 = u32::MAX;

/// The queue, the table of costs and the parents of a search for the cheapest ways on a grid.
///
/// The program keeps the loop: it takes the cheapest state, and offers each step from it. That is
/// a breadth-first search, a 0-1 search or Dijkstra's, as the costs make it.
///
/// ```
/// use gridjudge::{Grid, Pos, Search};
///
/// let tolls = Grid::from_cells(3, vec![0, 9, 1, 1, 1, 1]).unwrap();
/// let mut search = Search::on(&tolls);
/// search.offer(Pos::new(0, 0), 0);
/// while let Some((pos, paid)) = search.take_cheapest() {
///     for next in tolls.neighbours(pos) {
///         search.offer(next, paid + tolls[next]);
///     }
/// }
/// assert_eq!(search.cost_of(Pos::new(0, 2)), Some(4));
/// ```
///
/// # States and costs
///
/// A state `S` is `Pos`, `(Pos, usize)`, `(Pos, Direction)` or `(Pos, Direction, usize)`. The
/// number is a layer: how many walls are broken, a set of keys, a floor. Layers count from 0, and
/// need not be declared.
///
/// A cost `C` is any `Copy + Ord` type. It is the cost of the whole way and not of its last step,
/// so a maximum works as well as a sum. No step may make it lower.
///
/// # Time and memory
///
/// If each offer has the cost last taken, or that plus one fixed amount, an offer and a take are
/// amortised O(1). Otherwise they are O(log n) for n offers.
///
/// Each state in the layers up to the highest one offered takes a cost and 4 bytes, and the time
/// to fill them in. There may be 2²⁷ such states: cells × layers, and × 4 with a heading.
///
/// # Panics
///
/// A method that is given a place off the grid panics, and so does one that is given a state past
/// that limit, whether its layer is too high or the grid is too large. It names the cause and your
/// line, and reserves no memory first.
#[derive(Debug)]
pub struct Search<S, C> {
    rows: usize,
    cols: usize,
    /// How many layers fit in 2²⁷ states. So an index fits in 32 bits.
    max_layers: usize,
    /// One for each state, layer after layer. It grows when a higher layer is offered.
    records: Vec<Record<C>>,
    queue: Queue<C>,
    /// The index and the cost of the state last taken, from which offers are steps.
    last_taken: Option<(u32, C)>,
    _state: PhantomData<S>,
}

/// The cheapest known way to a state. The two lie side by side, so one read from memory gets both.
#[derive(Clone, Debug)]
struct Record<C> {
    cost: C,
    /// The index of the state before it. A start is its own parent.
    parent: u32,
}

impl<S: sealed::State, C: Copy + Ord> Search<S, C> {
    /// An empty search over the places of a grid of this size. It takes O(1), and does not borrow
    /// the grid.
    ///
    /// ```
    /// # use gridjudge::{Direction, Grid, Pos, Search};
    /// let mut search: Search<(Pos, Direction), u32> = Search::on(&Grid::filled(2, 3, '.'));
    /// assert_eq!(search.take_cheapest(), None);
    /// ```
    pub fn on<T>(grid: &Grid<T>) -> Self {
        let (rows, cols) = (grid.rows, grid.cols);
        let max_layers = (1 << 27) / S::HEADINGS / grid.cells.len().max(1);
        let (records, queue, last_taken) = (Vec::new(), Queue::empty(), None);
        Search { rows, cols, max_layers, records, queue, last_taken, _state: PhantomData }
    }

    /// Keeps the state if `cost` is its lowest so far.
    ///
    /// An offer is a start if it comes before the first take, or after a take that gave `None`. Any
    /// other is a step from the state last taken, and panics if it would be kept at a lower cost
    /// than that state's, as after a negative step. For its time,
    /// see [above](Self#time-and-memory).
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos, Search};
    /// let (mut search, corner) = (Search::on(&Grid::filled(2, 3, '.')), Pos::new(0, 0));
    /// for cost in [5, 3, 4] {
    ///     search.offer(corner, cost);
    /// }
    /// assert_eq!(search.cost_of(corner), Some(3));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn offer(&mut self, state: S, cost: C) {
        let index = self.index_of_state(state);
        match self.records.get(index) {
            Some(known) if known.parent != UNREACHED && known.cost <= cost => {}
            _ => self.keep_offer(index, cost),
        }
    }

    /// The cheapest state that has not been taken, and its cost, which is now final.
    ///
    /// Each state comes once, unless a new start makes it cheaper. For its time,
    /// see [above](Self#time-and-memory).
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos, Search};
    /// let mut search = Search::on(&Grid::filled(2, 3, '.'));
    /// search.offer(Pos::new(0, 0), 5);
    /// search.offer(Pos::new(1, 2), 3);
    /// assert_eq!(search.take_cheapest(), Some((Pos::new(1, 2), 3)));
    /// ```
    #[inline(always)]
    pub fn take_cheapest(&mut self) -> Option<(S, C)> {
        loop {
            let cheapest = self.queue.pop_cheapest();
            if cheapest.is_none() {
                self.last_taken = None;
            }
            let (index, queued_cost) = cheapest?;
            let cost = self.records[index as usize].cost;
            // A state that got a better offer is still queued at its old cost too.
            if cost == queued_cost {
                self.last_taken = Some((index, cost));
                return Some((self.state_at(index), cost));
            }
        }
    }

    /// The state's lowest cost so far, in O(1), or `None` if it has not been offered.
    ///
    /// The cost is final once the state has been taken.
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos, Search};
    /// let (mut search, corner) = (Search::on(&Grid::filled(2, 3, '.')), Pos::new(0, 0));
    /// search.offer((corner, 0), 7);
    /// assert_eq!([0, 1].map(|layer| search.cost_of((corner, layer))), [Some(7), None]);
    /// ```
    #[inline]
    #[track_caller]
    pub fn cost_of(&self, state: S) -> Option<C> {
        self.record_at(self.index_of_state(state)).map(|known| known.cost)
    }

    /// The states from a start to this one, with both, or `None` if it has not been offered.
    ///
    /// It is a way of the cost that [`cost_of`](Self::cost_of) gives. Time is linear in its length.
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos, Search};
    /// let mut search = Search::on(&Grid::filled(2, 3, '.'));
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(1, 2));
    /// search.offer(start, 0);
    /// search.take_cheapest();
    /// search.offer(goal, 1);
    /// assert_eq!(search.way_to(goal), Some(vec![start, goal]));
    /// ```
    #[track_caller]
    pub fn way_to(&self, state: S) -> Option<Vec<S>> {
        let (mut way, mut index) = (vec![state], self.index_of_state(state));
        loop {
            let parent = self.record_at(index)?.parent;
            if parent as usize == index {
                way.reverse();
                return Some(way);
            }
            way.push(self.state_at(parent));
            index = parent as usize;
        }
    }

    /// This is kept apart so that `offer` stays small, and a loop over four neighbours is unrolled.
    #[inline(never)]
    #[track_caller]
    fn keep_offer(&mut self, index: usize, cost: C) {
        let (parent, least) = self.last_taken.unwrap_or((index as u32, cost));
        if cost < least {
            panic!("an offer is cheaper than the state last taken");
        }
        if index >= self.records.len() {
            let layer_len = self.rows * self.cols * S::HEADINGS;
            let len = (index / layer_len + 1) * layer_len;
            self.records.resize(len, Record { cost, parent: UNREACHED });
        }
        self.records[index] = Record { cost, parent };
        self.queue.enqueue(index as u32, cost);
    }

    #[inline]
    fn record_at(&self, index: usize) -> Option<&Record<C>> {
        self.records.get(index).filter(|record| record.parent != UNREACHED)
    }

    #[inline(always)]
    #[track_caller]
    fn index_of_state(&self, state: S) -> usize {
        let (pos, heading, layer) = state.parts();
        if pos.row >= self.rows || pos.col >= self.cols {
            off_the_grid(pos, self.rows, self.cols);
        }
        if layer >= self.max_layers {
            let culprit = if self.max_layers == 0 { "grid" } else { "layer" };
            panic!("the {} is past the limit of 2^27 states", culprit);
        }
        ((layer * self.rows + pos.row) * self.cols + pos.col) * S::HEADINGS + heading as usize
    }

    /// It divides in 32 bits, which is faster than in 64.
    #[inline(always)]
    fn state_at(&self, index: u32) -> S {
        let (rows, cols) = (self.rows as u32, self.cols as u32);
        let (cell, heading) = (index / S::HEADINGS as u32, index as usize % S::HEADINGS);
        let (row, col) = (cell / cols, cell % cols);
        let (layer, row) = if S::HAS_LAYERS { (row / rows, row % rows) } else { (0, row) };
        S::of((Pos::new(row as usize, col as usize), Direction::ALL[heading], layer as usize))
    }
}
