//! The edits that leave fewer rolls.
//!
//! A size is a roll that says how many others follow, such as a map's height. Lowering it alone
//! drops the last rolls, and those may be the ones that matter. So the edits here lower it and
//! delete the rolls of some other row, column or item.

use super::{Edit, Roll, part_of};
use crate::tools::random::Rng;
use crate::tools::text::hash_of;
use std::collections::HashSet;
use std::ops::Range;

/// Among up to this many rolls, any may be a size.
const FEW_ROLLS: usize = 64;
/// A cell of a table has at most this many rolls.
const MAX_CELL_ROLLS: usize = 3;
const MAX_STARTS: usize = 3;
/// Where a size could lose more items than this, only that many places are tried for the loss.
const MAX_PLACES: usize = 32;
const MAX_DELETED_RUN: usize = 4;
/// The halves, the quarters and the eighths.
const MAX_DELETED_PARTS: usize = 14;
const REROLLS: usize = 120;

/// A guess at how the rolls that a size controls are laid out.
#[derive(Clone, Copy, PartialEq)]
struct Table {
    start: usize,
    /// 1 for a list, whose cells are its items. The rows of a map are such items too.
    rows: usize,
    /// The size is the number of these.
    cols: usize,
    cell_rolls: usize,
    /// Whether the size is the number of rows too.
    is_square: bool,
}

/// In a long record, a roll with the same range as the three before it is probably a list item.
pub fn may_be_a_size(rolls: &[Roll], at: usize) -> bool {
    let is_in_a_run = at >= 3 && rolls[at - 3..at].iter().all(|roll| roll.span == rolls[at].span);
    let has_followers = at + 1 < rolls.len();
    rolls[at].distance > 0
        && has_followers
        && (rolls.len() <= FEW_ROLLS || !is_in_a_run || rolls[at].is_size)
}

/// The edits for a roll that spares the generator `spared` rolls if it is lowered by one. The
/// boldest come first.
pub fn lowerings(rolls: &[Roll], at: usize, spared: usize) -> Vec<Edit> {
    if spared == 0 {
        return Vec::new();
    }
    let tables = tables_after(rolls, at, spared);
    let distance = rolls[at].distance;
    let mut edits = Vec::new();
    let halvings = std::iter::successors(Some(distance), |&cut| (cut > 1).then(|| cut.div_ceil(2)));
    for cut in halvings {
        let lowered = || Edit::setting([(at, distance - cut)]);
        edits.push(lowered());
        for table in &tables {
            let deletions = table.deletions(cut.try_into().unwrap_or(usize::MAX));
            edits.extend(deletions.into_iter().map(|deleted| Edit { deleted, ..lowered() }));
        }
    }
    edits
}

/// Each table that loses `spared` rolls with one column, and that fits the rolls.
fn tables_after(rolls: &[Roll], at: usize, spared: usize) -> Vec<Table> {
    let count = rolls[at].count.unwrap_or(0) as usize;
    let mut tables = Vec::new();
    let mut add = |table: Table| {
        if table.fits(rolls) && !tables.contains(&table) {
            tables.push(table);
        }
    };
    let side = spared.div_ceil(2);
    for start in starts_after(rolls, at, &[count.saturating_mul(spared), side * side]) {
        // The roll may not be the size itself, as in `1 + roll`. Then the table may reach the end.
        let room = (rolls.len() - start) / spared;
        add(Table {
            start,
            rows: 1,
            cols: room.min(count + 1),
            cell_rolls: spared,
            is_square: false,
        });
        for cell_rolls in
            (1..=MAX_CELL_ROLLS).filter(|len| spared.is_multiple_of(*len) && *len < spared)
        {
            let rows = spared / cell_rolls;
            let cols = if (1..=room).contains(&count) && room != count + 1 { count } else { room };
            add(Table { start, rows, cols, cell_rolls, is_square: false });
            // A square of side n loses 2n - 1 cells.
            let side = rows.div_ceil(2);
            if rows % 2 == 1 && side.abs_diff(count) <= 1 {
                add(Table { start, rows: side, cols: side, cell_rolls, is_square: true });
            }
        }
    }
    tables
}

/// Where a size's table may start: so that it ends with the last roll, if it has one of these
/// lengths; or where the range changes; or right after the size.
fn starts_after(rolls: &[Roll], at: usize, lengths: &[usize]) -> Vec<usize> {
    let to_the_end = lengths.iter().filter_map(|&len| rolls.len().checked_sub(len));
    let changes = (at + 1..rolls.len()).filter(|&next| rolls[next].span != rolls[next - 1].span);
    let near = |&start: &usize| start > at && start < rolls.len() && start <= at + 4;
    let mut starts = Vec::new();
    for start in to_the_end.filter(near).chain(changes.take(MAX_STARTS)).chain([at + 1]) {
        if starts.len() < MAX_STARTS && !starts.contains(&start) {
            starts.push(start);
        }
    }
    starts
}

impl Table {
    /// The cells of one row have the same ranges. A list's items need not, as in a shuffle.
    fn fits(&self, rolls: &[Roll]) -> bool {
        let row_len = self.cols * self.cell_rolls;
        let Some(own) = rolls.get(self.start..self.start + self.rows * row_len) else {
            return false;
        };
        let is_regular = |row: &[Roll]| {
            row.iter().zip(&row[self.cell_rolls..]).all(|(roll, next)| roll.span == next.span)
        };
        self.cols > 0 && (self.rows == 1 || own.chunks(row_len).all(is_regular))
    }

    /// The ways to take `cut` neighbouring columns out of it, and out of a square as many rows.
    fn deletions(&self, cut: usize) -> Vec<Vec<Range<usize>>> {
        let Some(last_place) = self.cols.checked_sub(cut) else {
            return Vec::new();
        };
        let step = cut.max(self.cols.div_ceil(MAX_PLACES));
        let places: Vec<_> = (0..last_place).step_by(step).chain([last_place]).collect();
        let mut ways = Vec::new();
        for &col in &places {
            // In a table of distances, a row and the column of the same number belong together.
            ways.push(
                self.without(if self.is_square { col..col + cut } else { 0..0 }, col..col + cut),
            );
        }
        if self.is_square && places.len().pow(2) <= 2 * MAX_PLACES {
            for &row in &places {
                ways.extend(places.iter().map(|&col| self.without(row..row + cut, col..col + cut)));
            }
        }
        ways
    }

    fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Vec<Range<usize>> {
        let index = |row: usize, col: usize| self.start + (row * self.cols + col) * self.cell_rolls;
        let of_row = |row| match rows.contains(&row) {
            true => index(row, 0)..index(row, self.cols),
            false => index(row, cols.start)..index(row, cols.end),
        };
        (0..self.rows).map(of_row).collect()
    }
}

/// Deletes each roll that repeats an earlier one. A loop that rolls until it gets a new number
/// makes a thousand of those if its shape is "always low".
pub fn without_repeats(rolls: &[Roll]) -> Edit {
    let mut seen = HashSet::new();
    let is_a_repeat = |&at: &usize| {
        let Roll { distance, is_negative, span, is_size, .. } = rolls[at];
        !seen.insert(hash_of(&(distance, is_negative, span))) && !is_size
    };
    let deleted = (0..rolls.len()).filter(is_a_repeat).map(|at| at..at + 1).collect();
    Edit { deleted, ..Edit::default() }
}

/// Deletes a half of a long list of rolls, or else a quarter, and so on, and lowers no size. That
/// serves a generator that has thrown away many tries.
pub fn delete_parts(rolls: &[Roll], step: usize) -> Option<Vec<Edit>> {
    let part = part_of(rolls.len(), step);
    (part.len() >= FEW_ROLLS && step < MAX_DELETED_PARTS)
        .then(|| vec![Edit { deleted: Vec::from([part; 1]), ..Edit::default() }])
}

/// Deletes a few rolls in a row, and lowers no size. That serves a generator that rolls for
/// whether to go on, or that rolls again until a condition holds.
pub fn delete_runs(rolls: &[Roll], at: usize) -> Option<Vec<Edit>> {
    rolls.get(at)?;
    let ends = at + 1..=rolls.len().min(at + MAX_DELETED_RUN);
    Some(
        ends.rev()
            .map(|end| Edit { deleted: Vec::from([at..end; 1]), ..Edit::default() })
            .collect(),
    )
}

/// Lowers one of the first rolls, and rolls many of the later ones anew.
///
/// A maze of 4 × 4 cells may pass without any one of its rows or columns, although another maze of
/// 2 × 4 fails. Only chance leads from one to the other.
pub fn roll_again(rolls: &[Roll], step: usize) -> Option<Vec<Edit>> {
    let is_a_size = |&at: &usize| (1..rolls.len() as u128).contains(&rolls[at].distance);
    let sizes: Vec<_> = (0..rolls.len().min(3)).filter(is_a_size).collect();
    if step >= REROLLS.min(rolls.len().pow(2) / 3) || sizes.is_empty() {
        return None;
    }
    let rng = &mut Rng::new(step as u64);
    let size = rng.pick(&sizes);
    let lower = rolls[size].distance.saturating_sub(rng.pick(&[1, 1, 2]));
    let mut edit = Edit::setting([(size, lower)]);
    // Another size may have to grow for that.
    if rng.percent(50) && size < 2 {
        let other = 1 - size;
        edit.new_distances.push((other, rolls[other].distance.saturating_add(1)));
    }
    for (at, roll) in rolls.iter().enumerate().skip(size.max(1) + 1) {
        let any =
            (u128::from(rng.next()) << 64 | u128::from(rng.next())) % roll.span.saturating_add(1);
        let anothers = rng.pick(rolls).distance;
        edit.new_distances.push((at, rng.pick(&[0, roll.span, any, anothers])));
    }
    Some(vec![edit])
}
