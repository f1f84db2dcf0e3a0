//! Reads a map in judge format, and checks all of it.

use super::{Cell, MAX_SIDE, Robot, Sweep};
use crate::direction::Direction;
use crate::grid::{Grid, Pos};
use crate::parse_error::ParseError;
use crate::problems::scanner::Scanner;
use crate::problems::scanner::layout::{Layout, words_in_line};

/// Reads `N M`, then `r c d`, then N rows of M cells: 0 for land and 1 for sea.
///
/// Constraints: 1 ≤ N, M ≤ 4096; (r, c) is land; d is 0 to 3, clockwise from north.
/// Time and memory are linear in the text.
///
/// ```
/// use gridjudge::problems::robot_sweep::parse;
///
/// let start_on_sea = parse("1 2\n0 0 0\n1 0\n").unwrap_err();
/// assert_eq!(start_on_sea.line(), 2);
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Sweep, ParseError> {
    Scanner::read_all(text.as_ref(), read_sweep)
}

fn read_sweep(input: &mut Scanner) -> Result<Sweep, ParseError> {
    let layout = Layout::detect(input);
    let rows = input.number("the height N", 1..=MAX_SIDE)?;
    let cols = input.number("the width M", 1..=MAX_SIDE)?;
    layout.next_row(input, "`N M`")?;

    let at_start = *input;
    let row = input.number("the start row r", 0..=rows - 1)?;
    let col = input.number("the start column c", 0..=cols - 1)?;
    let heading = Direction::ALL[input.number("the heading d", 0..=3)?];
    layout.next_row(input, "`r c d`")?;

    let at_map = *input;
    let map = read_map(input, layout, rows, cols).map_err(|error| {
        if rows != cols && words_in_line(at_map, rows + 1) == rows {
            return error.hint("are N and M swapped?");
        }
        error
    })?;
    let pos = Pos::new(row, col);
    if map[pos] == Cell::Sea {
        let found = format!("sea at row {row}, column {col}");
        let error = ParseError::new(at_start.line(), "a start on land", found);
        return Err(error.hint("both count from 0"));
    }
    Ok(Sweep { map, start: Robot { pos, heading } })
}

fn read_map(
    input: &mut Scanner,
    layout: Layout,
    rows: usize,
    cols: usize,
) -> Result<Grid<Cell>, ParseError> {
    // The sizes are only a claim, so reserve no more than the text can fill.
    let mut cells = Vec::with_capacity((rows * cols).min(input.rest.len()));
    for row in 1..=rows {
        let cells_read = read_plain_row(input, cols, &mut cells);
        for col in cells_read + 1..=cols {
            cells.push(match input.peek() {
                b"0" => Cell::Land,
                b"1" => Cell::Sea,
                _ => {
                    let cell = format!("cell {col} of {cols} in row {row} of {rows}");
                    return Err(input.expected(format_args!("0 or 1 as {cell}")));
                }
            });
            input.advance(1);
        }
        if row < rows {
            layout.next_row(input, format_args!("M = {cols} cells"))?;
        }
    }
    Ok(Grid::from_cells(cols, cells).expect("every row is whole"))
}

/// The fast path, for a row such as `1 0 1`. It reads every cell but the last, which has no space
/// after it, and tells how many it has read. If the row is spaced in any other way, it reads none.
///
/// The loop has no branch, so the compiler can make it take many cells at a time.
#[clippy::msrv = "1.88"] // No bundle holds this file.
fn read_plain_row(input: &mut Scanner, cols: usize, cells: &mut Vec<Cell>) -> usize {
    let text = input.rest.get(..2 * (cols - 1)).unwrap_or(&[]);
    let (pairs, _) = text.as_chunks::<2>();
    let (start, mut all_bits) = (cells.len(), 0);
    cells.resize(start + pairs.len(), Cell::Land);
    for (cell, &pair) in cells[start..].iter_mut().zip(pairs) {
        // The two bytes `0 ` give 0, and `1 ` give 1. Any other pair gives a larger number.
        let digit = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
        all_bits |= digit;
        *cell = if digit == 0 { Cell::Land } else { Cell::Sea };
    }
    // One larger number would have left a higher bit here.
    if all_bits > 1 {
        cells.truncate(start);
        return 0;
    }
    input.advance(text.len());
    pairs.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fast path that read nothing would pass every other test, since the slow one takes over.
    #[test]
    fn the_fast_path_takes_a_plain_row() {
        let mut cells = Vec::new();
        let input = &mut Scanner::new(b"1 0 1\n");
        assert_eq!(read_plain_row(input, 3, &mut cells), 2);
        assert_eq!((&cells[..], input.rest), (&[Cell::Sea, Cell::Land][..], &b"1\n"[..]));
    }
}
