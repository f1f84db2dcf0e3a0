//! Finds in a grid the places of a value, the distances from some starts, and connected regions.

use super::flood::Flood;
use super::steps::Offset;
use super::{Grid, Pos};

impl<T> Grid<T> {
    /// The places that hold `value`, in row order. Time is O(cells).
    ///
    /// ```
    /// # use gridjudge::{Grid, Pos};
    /// let maze = Grid::from_cells(3, "..#S..".chars().collect()).unwrap();
    /// assert_eq!(maze.positions_of('S'), [Pos::new(1, 0)]);
    /// ```
    pub fn positions_of(&self, value: T) -> Vec<Pos>
    where
        T: PartialEq,
    {
        let mut places = Vec::new();
        for (index, cell) in self.cells.iter().enumerate() {
            if *cell == value {
                places.push(Pos::new(index / self.cols, index % self.cols));
            }
        }
        places
    }

    /// The fewest [`moves`](crate::moves) from any of the `starts` to each place, or `None` where
    /// no way leads: a breadth-first search.
    ///
    /// `is_open` says which cells may be entered, and is asked once about each. A start is at 0
    /// whatever it holds. Starts may repeat, but one that is off the grid panics.
    ///
    /// Time is O((starts + cells) × moves), and memory is O(starts + cells).
    ///
    /// ```
    /// # use gridjudge::{JudgeInput, Pos, moves};
    /// let maze = JudgeInput::from_text(".#.\n...").read_chars(2, 3)?;
    /// let distance = maze.distances_from(&[Pos::new(0, 0)], moves::SIDES, |&cell| cell != '#');
    /// assert_eq!(distance.row_cells(0), [Some(0), None, Some(4)]);
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn distances_from(
        &self,
        starts: &[Pos],
        moves: &[Offset],
        is_open: impl FnMut(&T) -> bool,
    ) -> Grid<Option<u32>> {
        let mut flood = Flood::over(self.map_cells(is_open));
        let mut distances = Grid::filled(self.rows, self.cols, None);
        for &start in starts {
            flood.start_at(start);
        }
        // Each round takes a whole wave: all the places at one distance.
        let mut distance = 0;
        while !flood.queue().is_empty() {
            let wave_len = flood.queue().len();
            for index in 0..wave_len {
                let pos = flood.queue()[index];
                distances[pos] = Some(distance);
                flood.spread_from(pos, moves);
            }
            flood.dequeue(wave_len);
            distance += 1;
        }
        distances
    }

    /// The groups of open cells that the [`moves`](crate::moves) connect: a flood fill.
    ///
    /// Each group begins with its first place in row order, and the groups are sorted by that.
    /// `is_open` is asked once about each cell. The moves must hold each one's opposite, or else
    /// "connected" would depend on where the fill begins.
    ///
    /// Time is O(cells × moves), and memory is O(cells).
    ///
    /// ```
    /// # use gridjudge::{Grid, moves};
    /// let map = Grid::from_cells(3, vec![1, 1, 0, 0, 0, 1]).unwrap();
    /// let islands = map.regions_of(moves::SIDES, |&cell| cell == 1);
    /// assert_eq!(islands.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
    /// assert_eq!(map.regions_of(moves::KING, |&cell| cell == 1).len(), 1);
    /// ```
    #[inline(always)]
    pub fn regions_of(&self, moves: &[Offset], is_open: impl FnMut(&T) -> bool) -> Vec<Vec<Pos>> {
        let mut flood = Flood::over(self.map_cells(is_open));
        let (mut regions, mut first) = (Vec::new(), 0);
        while let Some(skipped) = flood.is_free.cells[first..].iter().position(|&free| free) {
            first += skipped;
            flood.start_at(Pos::new(first / self.cols, first % self.cols));
            let mut done = 0;
            while let Some(&pos) = flood.queue().get(done) {
                flood.spread_from(pos, moves);
                done += 1;
            }
            regions.push(flood.queue().to_vec());
            flood.dequeue(done);
        }
        regions
    }

    /// The groups of equal cells that the [`moves`](crate::moves) connect. Each cell is in one.
    ///
    /// They are in the order of [`regions_of`](Self::regions_of), and as there, the moves must hold
    /// each one's opposite. Time is O(cells × moves), and memory is O(cells).
    ///
    /// ```
    /// # use gridjudge::{Grid, moves};
    /// let garden = Grid::from_cells(3, "AABBAB".chars().collect()).unwrap();
    /// let plots = garden.regions_of_equals(moves::SIDES);
    /// assert_eq!(plots.iter().map(Vec::len).collect::<Vec<_>>(), [3, 2, 1]);
    /// ```
    #[inline]
    pub fn regions_of_equals(&self, moves: &[Offset]) -> Vec<Vec<Pos>>
    where
        T: PartialEq,
    {
        let mut is_free = Grid::filled(self.rows, self.cols, true);
        let mut regions = Vec::new();
        for first in self.positions() {
            if !std::mem::take(&mut is_free[first]) {
                continue;
            }
            let (mut region, mut done) = (vec![first], 0);
            while let Some(&pos) = region.get(done) {
                for next in self.steps_from(pos, moves) {
                    if self[next] == self[first] && std::mem::take(&mut is_free[next]) {
                        region.push(next);
                    }
                }
                done += 1;
            }
            regions.push(region);
        }
        regions
    }
}
