//! Rewrites pasted lines of numbers as judge text.

use super::Shape;
use super::cells::{cells, gaps_and_cells, has_empty_cell, is_number, starts_like_a_row};
use super::gaps::Gaps;
use super::names::{IN_ORDER, assignments, misplaced, reversed_in_name, row_number};
use crate::parse_error::ParseError;
use crate::tools::paste::labels::{Role, has_label, is_filler_word, role, words};
use crate::tools::paste::{fault, offset_of};

/// Ends a row for the parser without counting as a line.
const ROW_END: char = '\x0c';
const MAX_VARIABLES: usize = 20;
/// Counting a line's values stops here, which is far past the length of any header.
const MANY_VALUES: usize = 99;

pub struct Rows<'a> {
    text: &'a str,
    pub shape: &'a Shape,
    pub judge_text: String,
    header: Vec<usize>,
    /// How many cells have been read, the header's included.
    count: usize,
    /// Whether a heading has announced an answer beside the input, which is yet to come.
    pub has_answer_column: bool,
    /// The names that hold the input or a part of it.
    pub variables: Vec<&'a str>,
    last_row_number: Option<usize>,
    /// Line ends that wait for the end of a row, since named values may have a line each.
    held_lines: usize,
}

/// How a line ended.
#[derive(PartialEq)]
enum Ending {
    Whole,
    /// At a cell that is no number. The parser will stop there, so nothing after it matters.
    Mistyped,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, shape: &'a Shape, first_line: usize) -> Self {
        Rows {
            text,
            shape,
            judge_text: "\n".repeat(first_line - 1),
            header: Vec::new(),
            count: 0,
            has_answer_column: false,
            variables: Vec::new(),
            last_row_number: None,
            held_lines: 0,
        }
    }

    /// Reads as far as the input goes, and gives the text after it.
    pub fn add_lines(&mut self, lines: &'a str) -> Result<&'a str, ParseError> {
        for line in lines.lines() {
            let end = if self.is_complete() || self.is_output(line) {
                Some(0)
            } else {
                answer_arrow(line)
            };
            let ending = self.add_line(&line[..end.unwrap_or(line.len())])?;
            if let Some(end) = end {
                return Ok(&lines[offset_of(lines, line) + end..]);
            } else if ending == Ending::Mistyped {
                break;
            }
        }
        Ok("")
    }

    pub fn width(&self) -> Option<usize> {
        self.size().map(|(_, width)| width)
    }

    /// How many rows the header announces and how long each is, once it has been read.
    fn size(&self) -> Option<(usize, usize)> {
        (self.header.len() == self.shape.fields.len()).then(|| (self.shape.size)(&self.header))
    }

    fn is_complete(&self) -> bool {
        let cells = self.count - self.header.len();
        self.size().is_some_and(|(rows, width)| cells >= rows.saturating_mul(width))
    }

    /// A line such as `Output: 1` ends the input even if a row is missing, which it must not fill.
    fn is_output(&self, line: &str) -> bool {
        self.count > 0 && !starts_like_a_row(line) && has_label(line, Role::Output)
    }

    fn add_line(&mut self, line: &'a str) -> Result<Ending, ParseError> {
        let mut is_mid_row = self.held_lines > 0;
        for (names, values) in assignments(line).filter(|_| !line.is_empty()) {
            if !names.is_empty() {
                self.check_order(names, values)?;
                self.note_variables(names);
            }
            let values = self.without_answer(values);
            if self.add_cells(values)? == Ending::Mistyped {
                return Ok(Ending::Mistyped);
            }
            is_mid_row = !names.is_empty() && self.is_within_a_header_row();
            self.judge_text.push(if is_mid_row { ' ' } else { ROW_END });
        }
        self.held_lines += 1;
        if !is_mid_row {
            self.judge_text.extend(std::iter::repeat_n('\n', std::mem::take(&mut self.held_lines)));
        }
        Ok(Ending::Whole)
    }

    /// As after `N = 4`, when `M = 5` is still to come.
    fn is_within_a_header_row(&self) -> bool {
        self.size().is_none() && !self.shape.header_ends.contains(&self.count)
    }

    /// Refuses `c, r, d =` and `col_row =` in the header, and `row 3:` below `row 1:`.
    fn check_order(&mut self, names: &'a str, values: &str) -> Result<(), ParseError> {
        let out_of_order = if self.size().is_none() {
            let values: Vec<_> = cells(values).take(MANY_VALUES).collect();
            let own_fields = &self.shape.fields[self.count..];
            let reversed =
                reversed_in_name(names, &own_fields[..values.len().min(own_fields.len())]);
            let matters = reversed.is_some_and(|(first, second)| values[first] != values[second]);
            misplaced(names, values.len(), self.shape.fields, self.count)
                .or(matters.then_some(names.trim()))
        } else {
            let last = std::mem::replace(&mut self.last_row_number, row_number(names));
            let is_skip = |&(last, this): &(usize, usize)| this.checked_sub(1) != Some(last);
            last.zip(self.last_row_number).filter(is_skip).map(|_| names)
        };
        out_of_order.map_or(Ok(()), |name| Err(fault(self.text, name, IN_ORDER)))
    }

    /// Of `int[][] grid` that is `grid`, and of `Input 2` nothing.
    fn note_variables(&mut self, names: &'a str) {
        let is_title =
            |word| is_number(word) || is_filler_word(word) || role(word) == Some(Role::Example);
        let variables = words(names).filter(|word| !is_title(word));
        self.variables.extend(variables.take(MAX_VARIABLES - self.variables.len()));
    }

    fn without_answer(&mut self, line: &'a str) -> &'a str {
        let may_have_answer = self.count == 0 || self.has_answer_column;
        let Some(start) = may_have_answer.then(|| self.start_of_answer(line)).flatten() else {
            return line;
        };
        self.has_answer_column = false;
        &line[..start]
    }

    /// Where an answer in a column of its own starts. Two of three signs must say that there is
    /// one.
    ///
    /// | Line | Set apart | One number too many | Under `Input Output` |
    /// |---|---|---|---|
    /// | `4 4      3` | yes | yes | |
    /// | `4 4 3` | | yes | yes |
    /// | `1 1 0    3` | yes | | yes |
    /// | `4 4 3`, which has no answer | | yes | |
    fn start_of_answer(&self, line: &str) -> Option<usize> {
        let (mut count, mut gap_before, mut last_gap, mut last_cell) = (0, "", "", "");
        for (gap, cell) in gaps_and_cells(line) {
            (count, gap_before, last_gap, last_cell) = (count + 1, last_gap, gap, cell);
        }
        let is_wide = last_gap.contains(['\t', '|', '"']) || last_gap.contains("   ");
        let is_set_apart = count > 2 && last_gap != gap_before && is_wide;
        let is_one_too_many = self.count == 0 && count == self.shape.header_ends[0] + 1;
        let has_two_signs = match self.has_answer_column {
            true => is_set_apart || is_one_too_many,
            false => is_set_apart && is_one_too_many,
        };
        (has_two_signs && is_number(last_cell)).then(|| offset_of(line, last_gap))
    }

    fn add_cells(&mut self, line: &'a str) -> Result<Ending, ParseError> {
        let gaps = &Gaps::of(line, self.shape, self.count, self.width());
        let is_first_line = self.count == 0;
        for (index, (gap, cell)) in gaps_and_cells(line).enumerate() {
            if index > 0 {
                if has_empty_cell(gap) {
                    return Err(fault(self.text, gap, "a value between every two separators"));
                }
                let ends_row = gaps.marks_rows && self.ends_row(gap, gaps, is_first_line);
                self.judge_text.push(if ends_row { ROW_END } else { ' ' });
            }
            self.add_cell(cell, gaps.is_packed);
            if !is_number(cell) {
                return Ok(Ending::Mistyped);
            }
        }
        if self.shape.digit_cells && self.size().is_some_and(|size| gaps.contradict(size)) {
            return Err(fault(self.text, line, "N rows of M cells").hint("are N and M swapped?"));
        }
        Ok(Ending::Whole)
    }

    /// Whether a row ends at the gap before the next cell.
    fn ends_row(&self, gap: &str, gaps: &Gaps, is_first_line: bool) -> bool {
        let header_len = self.shape.fields.len();
        if self.count <= header_len {
            return self.shape.header_ends.contains(&self.count) && gaps.ends_header_row(gap);
        }
        // A city's rows always have four signals, so a one-line input may group several of them:
        // `2 1; 1 1 1 1 2 2 2 2; 3 3 3 3 4 4 4 4`.
        let may_be_grouped = is_first_line && !self.shape.digit_cells;
        let is_full =
            self.width().is_some_and(|width| (self.count - header_len).is_multiple_of(width));
        gaps.ends_row(gap) || (may_be_grouped && is_full)
    }

    fn add_cell(&mut self, cell: &str, is_packed: bool) {
        let is_in_header = self.count < self.shape.fields.len();
        if is_packed && !is_in_header {
            self.judge_text.extend(cell.chars().flat_map(|digit| [digit, ' ']));
            self.judge_text.push(ROW_END);
            self.count += cell.len();
            return;
        }
        if is_in_header {
            self.header.push(cell.parse().unwrap_or(0));
        }
        self.judge_text.push_str(cell);
        self.count += 1;
    }
}

/// Where the arrow stands in `0 1 1 → 2`. In `Input → 4 4` it leads to the input, not the answer.
fn answer_arrow(line: &str) -> Option<usize> {
    let follows_row =
        |&at: &usize| starts_like_a_row(&line[..at]) || cells(&line[..at]).all(is_number);
    line.rfind('→').filter(follows_row)
}
