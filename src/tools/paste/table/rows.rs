//! Rewrites pasted lines of numbers as judge text.

use super::Shape;
use super::cells::{cells, gaps_and_cells, has_empty_cell, is_alike, is_hard, is_number};
use super::names::{IN_ORDER, assignments, misplaced, row_number};
use crate::input::ParseError;
use crate::tools::paste::labels::{Role, is_harmless, role, words};
use crate::tools::paste::{fault, offset_of};

/// Ends a row for the parser without counting as a line.
const ROW_END: char = '\x0c';
const MAX_VARIABLES: usize = 20;

pub struct Rows<'a> {
    text: &'a str,
    shape: &'a Shape,
    pub judge_text: String,
    header: Vec<usize>,
    /// How many cells have been read, the header's included.
    pub count: usize,
    pub has_answer_column: bool,
    pub variables: Vec<&'a str>,
    last_row_number: Option<usize>,
    /// Line ends that wait for the end of a row, since named values may have a line each.
    held_lines: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, shape: &'a Shape, first_line: usize) -> Self {
        let (judge_text, header, variables) = ("\n".repeat(first_line - 1), Vec::new(), Vec::new());
        Rows {
            text,
            shape,
            judge_text,
            header,
            count: 0,
            has_answer_column: false,
            variables,
            last_row_number: None,
            held_lines: 0,
        }
    }

    /// How many rows the header announces and how long each is, once it has been read.
    fn size(&self) -> Option<(usize, usize)> {
        (self.header.len() == self.shape.fields.len()).then(|| (self.shape.size)(&self.header))
    }

    pub fn width(&self) -> Option<usize> {
        self.size().map(|(_, width)| width)
    }

    pub fn is_complete(&self) -> bool {
        let cells = self.count - self.header.len();
        self.size().is_some_and(|(rows, width)| cells >= rows.saturating_mul(width))
    }

    /// Gives `false` at a cell that is no number: the parser will stop there.
    pub fn add_line(&mut self, line: &'a str) -> Result<bool, ParseError> {
        let mut is_mid_row = self.held_lines > 0;
        for (names, values) in assignments(line).filter(|_| !line.is_empty()) {
            self.check_names(names, values)?;
            let values = self.without_answer(values);
            if !self.add_cells(values)? {
                return Ok(false);
            }
            is_mid_row = !names.is_empty()
                && self.size().is_none()
                && !self.shape.header_ends.contains(&self.count);
            self.judge_text.push(if is_mid_row { ' ' } else { ROW_END });
        }
        self.held_lines += 1;
        if !is_mid_row {
            self.judge_text.extend(std::iter::repeat_n('\n', std::mem::take(&mut self.held_lines)));
        }
        Ok(true)
    }

    fn check_names(&mut self, names: &'a str, values: &str) -> Result<(), ParseError> {
        let out_of_order = if names.is_empty() {
            return Ok(());
        } else if self.size().is_none() {
            misplaced(names, cells(values).take(99).count(), self.shape.fields, self.count)
        } else {
            let last = std::mem::replace(&mut self.last_row_number, row_number(names));
            let is_skip = |&(last, this): &(usize, usize)| this.checked_sub(1) != Some(last);
            last.zip(self.last_row_number).filter(is_skip).map(|_| names)
        };
        let is_title =
            |word| is_number(word) || is_harmless(word) || role(word) == Some(Role::Example);
        let variables = words(names).filter(|word| !is_title(word));
        self.variables.extend(variables.take(MAX_VARIABLES - self.variables.len()));
        out_of_order.map_or(Ok(()), |name| Err(fault(self.text, name, IN_ORDER)))
    }

    /// Drops an answer in a column of its own, given two of the three signs of one.
    fn without_answer(&mut self, line: &'a str) -> &'a str {
        if self.count > 0 && !self.has_answer_column {
            return line;
        }
        let (mut count, mut usual, mut gap, mut last) = (0, "", "", "");
        for (next_gap, cell) in gaps_and_cells(line) {
            (count, usual, gap, last) = (count + 1, gap, next_gap, cell);
        }
        let is_wide = gap.contains(['\t', '|', '"']) || gap.contains("   ");
        let is_apart = count > 2 && gap != usual && is_wide;
        let follows_first_row = self.count == 0 && count == self.shape.header_ends[0] + 1;
        let signs = [is_apart, follows_first_row, self.has_answer_column].map(usize::from);
        if signs.iter().sum::<usize>() < 2 || !is_number(last) {
            return line;
        }
        self.has_answer_column = false;
        &line[..offset_of(line, gap)]
    }

    /// In a line of several rows, a gap unlike the one between their first two cells ends a row.
    fn add_cells(&mut self, line: &'a str) -> Result<bool, ParseError> {
        let (header, is_first) = (self.shape.fields.len(), self.count == 0);
        let body = gaps_and_cells(line).skip(header.saturating_sub(self.count));
        let [first_gap, usual] =
            [gaps_and_cells(line).nth(1), body.clone().nth(1)].map(Option::unwrap_or_default);
        // Within what is just one row, people mix commas, spaces and tabs.
        let is_one_row = self.width().is_some_and(|width| body.clone().count() == width);
        let is_sloppy = |gap: &str| {
            is_one_row && gap.matches(['"', '\'']).count() < 2 && !gap.contains([';', '|'])
        };
        let is_break = |gap| is_hard(gap) || !(is_alike(gap, usual.0) || is_sloppy(gap));
        let is_packed = body
            .clone()
            .all(|(_, cell)| self.shape.digit_cells && cell.len() > 1 && is_number(cell));
        // A whole input that marks no rows goes to the parser as one line.
        let marks_rows =
            !is_first || is_packed || body.clone().skip(1).any(|(gap, _)| is_break(gap));
        let gap_before_body = body.clone().next().map(|(gap, _)| gap);

        for (index, (gap, cell)) in gaps_and_cells(line).enumerate() {
            let ends_row = if self.count <= header {
                self.shape.header_ends.contains(&self.count)
                    && (gap_before_body.is_some() || !is_alike(gap, first_gap.0))
            } else {
                // Rows of a fixed length cannot be miscut, so a one-line input may group them.
                let fixed = self.width().filter(|_| is_first && !self.shape.digit_cells);
                is_break(gap)
                    || fixed.is_some_and(|width| (self.count - header).is_multiple_of(width))
            };
            if index > 0 && has_empty_cell(gap) {
                return Err(fault(self.text, gap, "a value between every two separators"));
            }
            if index > 0 {
                self.judge_text.push(if ends_row && marks_rows { ROW_END } else { ' ' });
            }
            if self.count >= header && is_packed {
                self.judge_text
                    .extend(cell.chars().flat_map(|digit| [digit, ' ']).chain([ROW_END]));
                self.count += cell.len();
            } else {
                self.judge_text.push_str(cell);
                self.header.extend((self.count < header).then(|| cell.parse().unwrap_or(0)));
                self.count += 1;
            }
            if !is_number(cell) {
                return Ok(false);
            }
        }
        // Cells that are all set off alike are one row, or else one column if the header is too.
        if let Some(gap) = gap_before_body.filter(|gap| !marks_rows && !is_alike(gap, first_gap.0))
            && let Some(size) = self.size().filter(|_| self.shape.digit_cells)
            && let (true, (1, 2..)) | (false, (2.., 1)) = (is_alike(gap, usual.0), size)
        {
            return Err(fault(self.text, line, "N rows of M cells").hint("are N and M swapped?"));
        }
        Ok(true)
    }
}
