//! Finds rows of numbers in a paste.
//!
//! A paste is headings, then rows, then perhaps the answer and its source. Among the rows nothing
//! is skipped but names: a mistyped cell goes on to the parser, which refuses it.

mod cells;
mod names;
mod rows;

use super::labels::{Role, role, words};
use super::{Pasted, fault, line_of, offset_of};
use crate::input::ParseError;
use cells::{cells, is_number};
use names::{IN_ORDER, fits, is_row, misplaced};
use rows::Rows;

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
        line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).take(9).count()
    };
    let is_like_a_row = |line| starts_like_a_row(line) || is_row(line, 3) || numbers(line) > 8;
    match text.contains('(') {
        true => text.lines().any(is_like_a_row),
        false => numbers(text) > 5 || text.lines().any(|line| numbers(line) > 1),
    }
}

pub fn read<P: Pasted>(text: &str, shape: &Shape) -> Result<P, ParseError> {
    let Some(first) = text.lines().find(|line| !is_heading(line, shape)) else {
        // The parser says what it expected in place of the first word.
        return P::parse(text.as_bytes());
    };
    let (headings, below) = text.split_at(offset_of(text, first));
    let first_line = line_of(text, first);
    if let Some(name) = headings.lines().find_map(|line| misplaced_in_heading(line, shape)) {
        return Err(fault(text, name, IN_ORDER));
    }
    let mut rows = Rows::new(text, shape, first_line);
    let last_heading = headings.lines().rfind(|line| words(line).next().is_some()).unwrap_or("");
    rows.has_answer_column =
        has_role(last_heading, Role::Example) && has_role(last_heading, Role::Output);
    let mut tail = "";
    for line in below.lines() {
        let follows_row =
            |&at: &usize| starts_like_a_row(&line[..at]) || cells(&line[..at]).all(is_number);
        let is_output = rows.count > 0 && !starts_like_a_row(line) && has_role(line, Role::Output);
        let end = if is_output || rows.is_complete() {
            Some(0)
        } else {
            line.rfind('→').filter(follows_row)
        };
        if !rows.add_line(&line[..end.unwrap_or(line.len())])? || end.is_some() {
            tail = end.map_or("", |end| &text[offset_of(text, line) + end..]);
            break;
        }
    }
    let problem = P::parse(rows.judge_text.as_bytes()).map_err(|error| {
        let at_fault = if error.line() == first_line { headings } else { "" };
        match at_fault.lines().rfind(|line| cells(line).any(is_number)) {
            Some(heading) => {
                error.hint(format!("line {} was taken for a heading", line_of(text, heading)))
            }
            None => error,
        }
    })?;
    check_tail(text, tail, &rows, shape).map(|()| problem)
}

/// A heading that is only the names of fields, as in `N M r c d`, must end as the header does.
fn misplaced_in_heading<'a>(line: &'a str, shape: &Shape) -> Option<&'a str> {
    let is_field = |word| shape.fields.iter().any(|field| fits(word, field));
    let last_row = shape.header_ends.iter().rev().nth(1).map_or(0, |&start| start);
    let is_only_names = words(line).all(is_field) && words(line).nth(2).is_some();
    is_only_names.then(|| misplaced(line, shape.fields.len() - last_row, shape.fields, last_row))?
}

/// Below the input may stand one number that cannot be a row, and then labelled text.
fn check_tail(text: &str, tail: &str, rows: &Rows, shape: &Shape) -> Result<(), ParseError> {
    let is_packed_row = |cell: &str| {
        shape.digit_cells && rows.width() == Some(cell.len()) && cell.bytes().all(|b| b <= b'1')
    };
    let mut is_labelled = false;
    for (index, line) in tail.lines().filter(|line| cells(line).next().is_some()).enumerate() {
        let after_arrow = line.trim_start().trim_start_matches('→');
        is_labelled |= after_arrow != line.trim_start()
            || words(line).any(|word| role(word) >= Some(Role::Output));
        let is_alone = index == 0 && cells(line).nth(1).is_none();
        let is_answer = is_alone && cells(line).all(|cell| is_number(cell) && !is_packed_row(cell));
        let error = || fault(text, line, "the end of the input");
        if is_row(after_arrow, 2) {
            return Err(error().hint("is a size too small, or is this a second case?"));
        } else if !(is_labelled || is_answer) || may_change(line, &rows.variables) {
            return Err(error());
        }
    }
    Ok(())
}

/// A variable of the input may only be handed to one call, as in `answer = solution(n, grid)`.
fn may_change(line: &str, variables: &[&str]) -> bool {
    let (names, values) = line.split_once('=').unwrap_or(("", line));
    let mentions = |code| words(code).any(|word| variables.contains(&word));
    let is_plain = !values.contains(['[', '.', '*']) && values.matches('(').count() < 2;
    (mentions(names) || (mentions(values) && !is_plain)) && !has_role(line, Role::Prose)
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
