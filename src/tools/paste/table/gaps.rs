//! Finds where rows end within one line, as in `2 3; 0 1 2; 1 0 0; 0 1 1`.

use super::Shape;
use super::cells::{gaps_and_cells, is_alike, is_hard, is_number};

/// What the gaps of one line say. Its body is those of its cells that come after the header.
pub struct Gaps<'a> {
    /// Between its first two cells.
    first: &'a str,
    /// Between the header and the body, if it has a body.
    before_body: Option<&'a str>,
    /// Between the first two cells of the body. A gap that is unlike this one ends a row.
    usual: &'a str,
    /// Whether the body has just as many cells as a row.
    is_one_row: bool,
    /// Whether each cell of the body is a whole row with no spaces, as in `100 011`.
    pub is_packed: bool,
    /// If not, it is a whole input such as `2 3 0 1 2 1 0 0 0 1 1`, and stays one line.
    pub marks_rows: bool,
}

impl<'a> Gaps<'a> {
    /// `cells_before` have been read from earlier lines. `width` is that of a row, if it is known.
    pub fn of(line: &'a str, shape: &Shape, cells_before: usize, width: Option<usize>) -> Self {
        let body = || gaps_and_cells(line).skip(shape.fields.len().saturating_sub(cells_before));
        let gap_of = |entry: Option<(&'a str, &str)>| entry.map(|(gap, _)| gap);
        let mut gaps = Gaps {
            first: gap_of(gaps_and_cells(line).nth(1)).unwrap_or(""),
            before_body: gap_of(body().next()),
            usual: gap_of(body().nth(1)).unwrap_or(""),
            is_one_row: width.is_some_and(|width| body().count() == width),
            is_packed: body()
                .all(|(_, cell)| shape.digit_cells && cell.len() > 1 && is_number(cell)),
            marks_rows: true,
        };
        if cells_before == 0 && !gaps.is_packed {
            gaps.marks_rows = body().skip(1).any(|(gap, _)| gaps.ends_row(gap));
        }
        gaps
    }

    /// Whether a gap within the body ends a row.
    pub fn ends_row(&self, gap: &str) -> bool {
        is_hard(gap) || !(is_alike(gap, self.usual) || self.is_sloppy(gap))
    }

    /// Within what is just one row, people mix commas, spaces and tabs: `1, 0 0`.
    fn is_sloppy(&self, gap: &str) -> bool {
        self.is_one_row && gap.matches(['"', '\'']).count() < 2 && !gap.contains([';', '|'])
    }

    /// Whether a gap that stands where a row of the header should end does end one. It does in
    /// `2 3; 0 1 2`. In `2 3 0 1 2`, with no map after it, the first row is simply too long.
    pub fn ends_header_row(&self, gap: &str) -> bool {
        self.before_body.is_some() || !is_alike(gap, self.first)
    }

    /// Whether a one-line map is written as a row but announced as a column, as in
    /// `3 1; 0 0 0; 0 0 1`, or the other way round, as in `1 3; 0 0 0; 0; 0; 1`.
    pub fn contradict(&self, (rows, width): (usize, usize)) -> bool {
        let sets_header_apart = |gap: &&str| !self.marks_rows && !is_alike(gap, self.first);
        let Some(row_end) = self.before_body.filter(sets_header_apart) else {
            return false;
        };
        let is_written_as_column = is_alike(row_end, self.usual);
        if is_written_as_column { rows == 1 && width > 1 } else { width == 1 && rows > 1 }
    }
}
