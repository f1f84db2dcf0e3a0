//! The public helpers, as another crate uses them, against naive versions on many tiny grids.

pub mod bundled;
mod cells;
mod lines;
mod own_steps;
mod pruned;
mod reader;
mod released;
mod searches;
mod steps;

use gridjudge::{Grid, Pos, moves};

type Move = (isize, isize);

const HUGE_MOVES: &[Move] =
    &[(isize::MAX, 0), (-isize::MAX, 0), (isize::MIN, isize::MIN), (1, 1 << 32), (-1, -1 << 32)];

/// A seeded source of small numbers.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }

    /// A usual set, or any few, which may repeat, stand still or be far longer than a grid.
    fn moves(&mut self) -> Vec<Move> {
        let any = |dice: &mut Dice| (dice.below(7) as isize - 3, dice.below(7) as isize - 3);
        match self.below(6) {
            0 => moves::SIDES.to_vec(),
            1 => moves::KING.to_vec(),
            2 => moves::KNIGHT.to_vec(),
            3 => [HUGE_MOVES, &[any(self), (0, 0)]].concat(),
            _ => (0..self.below(6)).map(|_| any(self)).collect(),
        }
    }
}

/// A grid of the digits 0 to 2, and the same in nested vectors.
struct Sample {
    grid: Grid<usize>,
    table: Vec<Vec<usize>>,
    rows: usize,
    cols: usize,
}

impl Sample {
    fn places(&self) -> Vec<Pos> {
        (0..self.rows * self.cols)
            .map(|index| Pos::new(index / self.cols, index % self.cols))
            .collect()
    }

    /// In numbers so wide that no move overflows them.
    fn moved(&self, from: Pos, (down, right): Move) -> Option<Pos> {
        let (row, col) = (from.row as i128 + down as i128, from.col as i128 + right as i128);
        let is_inside =
            (0..self.rows as i128).contains(&row) && (0..self.cols as i128).contains(&col);
        is_inside.then(|| Pos::new(row as usize, col as usize))
    }
}

/// Checks 20 grids of each size from 0 × 0 to 6 × 6.
fn for_each_sample(check: impl Fn(&Sample, &mut Dice)) {
    let dice = &mut Dice(1);
    for number in 0..7 * 7 * 20 {
        let (rows, cols) = (number % 7, number / 7 % 7);
        let mut random_row = |_| (0..cols).map(|_| dice.below(3)).collect();
        let table: Vec<Vec<usize>> = (0..rows).map(&mut random_row).collect();
        let grid = Grid::from_fn(rows, cols, |pos| table[pos.row][pos.col]);
        check(&Sample { grid, table, rows, cols }, dice);
    }
}

/// The text that a closure panics with.
pub fn panic_message<T>(action: impl FnOnce() -> T + std::panic::UnwindSafe) -> String {
    let payload = std::panic::catch_unwind(action).err().expect("it panics");
    match payload.downcast::<&str>() {
        Ok(literal) => literal.to_string(),
        Err(payload) => *payload.downcast().unwrap(),
    }
}
