//! Finds rows of numbers in a paste.
//!
//! A paste is headings, then rows, then perhaps the answer and its source. Among the rows nothing
//! is skipped but names: a mistyped cell goes on to the parser, which refuses it.

use super::labels::{Role, is_harmless, role, words};
use super::names::{assignments, fits, is_row, misplaced};
use super::rows::{cells, gaps_and_cells, has_empty_cell, is_alike, is_hard, is_number};
use super::{fault, line_of, offset_of};
use crate::input::ParseError;
use crate::problems::Problem;

/// Ends a row for the parser without counting as a line.
const ROW_END: char = '\x0c';
const IN_ORDER: &str = "names in the order of the format";

/// How a problem lays out its rows.
pub struct Shape {
    /// For each number of the header, the names that people give it.
    pub fields: &'static [&'static str],
    /// How many numbers have been read at the end of each row of the header.
    pub header_ends: &'static [usize],
    /// How many rows follow a header, and how long each is.
    pub size: fn(header: &[usize]) -> (usize, usize),
    /// Whether cells are single digits, so that a row needs no spaces.
    pub digit_cells: bool,
}

/// Two numbers on a line may be data. In a program they must be a row, since its code has many.
pub fn has_data(text: &str) -> bool {
    let numbers = |line: &str| {
        line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
    };
    match text.contains('(') {
        true => {
            text.lines().any(|line| starts_like_a_row(line) || is_row(line, 3) || numbers(line) > 8)
        }
        false => text.lines().any(|line| numbers(line) > 1),
    }
}

pub fn read<P: Problem>(text: &str, shape: &Shape) -> Result<P, ParseError> {
    let Some(first) = text.lines().find(|line| !is_heading(line, shape)) else {
        // The parser says what it expected in place of the first word.
        return P::parse(text.as_bytes());
    };
    let (headings, below) = text.split_at(offset_of(text, first));
    let first_line = line_of(text, first);
    // A heading may name the header's last row: `N M r c d`.
    let last_row = shape.header_ends.iter().rev().nth(1).map_or(0, |&start| start);
    let only_fields = headings
        .lines()
        .filter(|line| words(line).all(|word| shape.fields.iter().any(|field| fits(word, field))));
    if let Some(name) = only_fields
        .filter(|line| words(line).nth(2).is_some())
        .find_map(|line| misplaced(line, shape.fields.len() - last_row, shape.fields, last_row))
    {
        return Err(fault(text, name, IN_ORDER));
    }
    let has_both = |line: &str| has_role(line, Role::Example) && has_role(line, Role::Output);
    let has_answer_column =
        headings.lines().rfind(|line| words(line).next().is_some()).is_some_and(has_both);
    let judge_text = "\n".repeat(first_line - 1);
    let mut table = Table {
        text,
        shape,
        judge_text,
        header: Vec::new(),
        count: 0,
        has_answer_column,
        variables: Vec::new(),
        row_number: None,
        held_lines: 0,
    };
    let mut tail = "";
    for line in below.lines() {
        let arrow = line
            .rfind('→')
            .filter(|&at| starts_like_a_row(&line[..at]) || cells(&line[..at]).all(is_number));
        let is_over = table.count > 0 && !starts_like_a_row(line) && has_role(line, Role::Output);
        let end = if is_over || table.is_complete() { Some(0) } else { arrow };
        if !table.add_line(&line[..end.unwrap_or(line.len())])? || end.is_some() {
            tail = end.map_or("", |end| &text[offset_of(text, line) + end..]);
            break;
        }
    }
    let problem = P::parse(table.judge_text.as_bytes()).map_err(|error| {
        let at_fault = if error.line() == first_line { headings } else { "" };
        match at_fault.lines().rfind(|line| cells(line).any(is_number)) {
            Some(heading) => {
                error.hint(format!("line {} was taken for a heading", line_of(text, heading)))
            }
            None => error,
        }
    })?;
    table.check_tail(tail).map(|()| problem)
}

struct Table<'a> {
    text: &'a str,
    shape: &'a Shape,
    judge_text: String,
    header: Vec<usize>,
    /// How many cells have been read, the header's included.
    count: usize,
    has_answer_column: bool,
    variables: Vec<&'a str>,
    /// The number in the last row's name, as in `row 2:`.
    row_number: Option<usize>,
    /// Line ends that wait for the end of a row, since named values may have a line each.
    held_lines: usize,
}

impl<'a> Table<'a> {
    fn size(&self) -> Option<(usize, usize)> {
        (self.header.len() == self.shape.fields.len()).then(|| (self.shape.size)(&self.header))
    }

    fn is_complete(&self) -> bool {
        self.size().is_some_and(|(rows, width)| {
            self.count - self.header.len() >= rows.saturating_mul(width)
        })
    }

    /// Gives `false` at a cell that is no number: the parser will stop there.
    fn add_line(&mut self, line: &'a str) -> Result<bool, ParseError> {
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
        let number = |names| {
            words(names)
                .find_map(|word| word.trim_start_matches(char::is_alphabetic).parse::<usize>().ok())
        };
        let out_of_order = if names.is_empty() {
            return Ok(());
        } else if self.size().is_none() {
            misplaced(names, cells(values).take(99).count(), self.shape.fields, self.count)
        } else {
            let numbers =
                std::mem::replace(&mut self.row_number, number(names)).zip(self.row_number);
            numbers.filter(|&(last, this)| this.checked_sub(1) != Some(last)).map(|_| names)
        };
        let variables = words(names).filter(|word| {
            !is_number(word) && !is_harmless(word) && role(word) != Some(Role::Example)
        });
        self.variables.extend(variables.take(20 - self.variables.len()));
        out_of_order.map_or(Ok(()), |name| Err(fault(self.text, name, IN_ORDER)))
    }

    /// An answer in a column of its own stands after another kind of gap than the cells have.
    fn without_answer(&mut self, line: &'a str) -> &'a str {
        if self.count > 0 && !self.has_answer_column {
            return line;
        }
        let (mut count, mut previous, mut last) = (0, "", ("", ""));
        gaps_and_cells(line).for_each(|next| (count, previous, last) = (count + 1, last.0, next));
        let is_apart = count > 2
            && last.0 != previous
            && (last.0.contains(['\t', '|', '"']) || last.0.contains("   "));
        let follows_first_row = self.count == 0 && count == self.shape.header_ends[0] + 1;
        if [is_apart, follows_first_row, self.has_answer_column]
            .iter()
            .filter(|&&sign| sign)
            .count()
            < 2
            || !is_number(last.1)
        {
            return line;
        }
        self.has_answer_column = false;
        &line[..offset_of(line, last.0)]
    }

    /// In a line of several rows, a gap unlike the one between the first two cells ends a row.
    fn add_cells(&mut self, line: &'a str) -> Result<bool, ParseError> {
        let header = self.shape.fields.len();
        let is_packed = |cell: &str| self.shape.digit_cells && cell.len() > 1 && is_number(cell);
        let body = gaps_and_cells(line).skip(header.saturating_sub(self.count));
        let usual = body.clone().nth(1).map_or("", |(gap, _)| gap);
        let is_one_row = self.size().is_some_and(|(_, width)| body.clone().count() == width);
        let is_break = |gap: &str| {
            is_hard(gap)
                || (!is_alike(gap, usual)
                    && (!is_one_row
                        || gap.contains([';', '|'])
                        || gap.matches(['"', '\'']).count() > 1))
        };
        // A whole input on one line may mark its rows, or else it goes to the parser as one line.
        let all_packed = body.clone().all(|(_, cell)| is_packed(cell));
        let marks_rows =
            self.count > 0 || all_packed || body.clone().skip(1).any(|(gap, _)| is_break(gap));
        let is_whole = self.count == 0;
        let has_body = body.clone().next().is_some();
        let first_gap = gaps_and_cells(line).nth(1).map_or("", |(gap, _)| gap);
        for (index, (gap, cell)) in gaps_and_cells(line).enumerate() {
            if index > 0 && has_empty_cell(gap) {
                return Err(fault(self.text, gap, "a value between every two separators"));
            }
            let ends_row = match self.count <= header {
                true => {
                    self.shape.header_ends.contains(&self.count)
                        && (has_body || !is_alike(gap, first_gap))
                }
                // Rows of a fixed length cannot be miscut, so a one-line input may group them.
                false => {
                    is_break(gap)
                        || (is_whole
                            && !self.shape.digit_cells
                            && self.size().is_some_and(|(_, width)| {
                                (self.count - header).is_multiple_of(width)
                            }))
                }
            };
            if index > 0 {
                self.judge_text.push(if ends_row && marks_rows { ROW_END } else { ' ' });
            }
            if self.count >= header && all_packed {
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
        Ok(true)
    }

    /// A variable of the input may only be handed to one call, as in `answer = solution(n, grid)`.
    fn may_be_changed_by(&self, line: &str) -> bool {
        let (names, values) = line.split_once('=').unwrap_or(("", line));
        let mentions = |code| words(code).any(|word| self.variables.contains(&word));
        let is_plain = !values.contains(['[', '.', '*']) && values.matches('(').count() < 2;
        !has_role(line, Role::Prose) && (mentions(names) || (mentions(values) && !is_plain))
    }

    /// Below the input may stand one number that cannot be a row, and then labelled text.
    fn check_tail(&self, tail: &str) -> Result<(), ParseError> {
        let (mut is_labelled, mut has_answer) = (false, false);

        for line in tail.lines().filter(|line| cells(line).next().is_some()) {
            is_labelled |= line.trim_start().starts_with('→')
                || words(line).any(|word| role(word) >= Some(Role::Output));
            let could_be_row = |cell: &str| {
                self.shape.digit_cells
                    && self.size().is_some_and(|size| size.1 == cell.len())
                    && cell.bytes().all(|byte| byte <= b'1')
            };
            let is_answer = cells(line).count() == 1
                && cells(line).all(|cell| is_number(cell) && !could_be_row(cell));
            let changes_rows = self.may_be_changed_by(line);
            if is_row(line.trim_start_matches([' ', '→']), 2) {
                return Err(fault(self.text, line, "the end of the input")
                    .hint("is a size too small, or is this a second case?"));
            } else if changes_rows
                || !(is_labelled || (is_answer && !std::mem::replace(&mut has_answer, true)))
            {
                return Err(fault(self.text, line, "the end of the input"));
            }
        }
        Ok(())
    }
}

/// A heading has no digit, or else a real word and at least as many words as numbers.
fn is_heading(line: &str, shape: &Shape) -> bool {
    let is_word = |cell: &str| {
        let letters = cell.trim_start_matches(|c: char| c.is_ascii_punctuation());
        !cell.is_ascii() || letters.chars().take_while(char::is_ascii_alphabetic).count() > 1
    };
    let numbers = || cells(line).filter(|cell| is_number(cell)).count();
    let is_wordy = || cells(line).any(is_word) && 2 * numbers() <= cells(line).count();
    let is_first_value =
        || is_row(line, 1) && words(line).take(2).any(|name| fits(name, shape.fields[0]));
    !line.contains(|c: char| c.is_ascii_digit())
        || (!starts_like_a_row(line) && !is_row(line, 2) && !is_first_value() && is_wordy())
}

fn starts_like_a_row(line: &str) -> bool {
    cells(line).take(2).filter(|cell| is_number(cell)).count() == 2
}

fn has_role(line: &str, wanted: Role) -> bool {
    words(line).any(|word| role(word) == Some(wanted))
}
