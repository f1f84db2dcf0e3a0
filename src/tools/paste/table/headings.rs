//! The lines above the first row.

use super::Shape;
use super::cells::{cells, is_number, starts_like_a_row};
use super::names::{IN_ORDER, fits, is_row, misplaced};
use crate::parse_error::ParseError;
use crate::tools::paste::labels::{Role, has_label, words};
use crate::tools::paste::{fault, line_of};

/// A heading has no digit, or else is wordy and no row: `14503 로봇 청소기`, but not `N=4, M=5`.
pub fn is_heading(line: &str, shape: &Shape) -> bool {
    let is_data = || starts_like_a_row(line) || is_row(line, 2) || is_first_value(line, shape);
    !line.contains(|c: char| c.is_ascii_digit()) || (!is_data() && is_wordy(line))
}

/// As in `rows = 4`.
fn is_first_value(line: &str, shape: &Shape) -> bool {
    is_row(line, 1) && words(line).take(2).any(|name| fits(name, shape.fields[0]))
}

/// Whether at most half of its cells are numbers, and one is a real word. The `O` of `1 O 1` is
/// not.
fn is_wordy(line: &str) -> bool {
    let is_word = |cell: &str| {
        let letters = cell.trim_start_matches(|c: char| c.is_ascii_punctuation());
        !cell.is_ascii() || letters.chars().take_while(char::is_ascii_alphabetic).count() > 1
    };
    let numbers = || cells(line).filter(|cell| is_number(cell)).count();
    cells(line).any(is_word) && 2 * numbers() <= cells(line).count()
}

/// A heading that is only the names of fields, as in `N M r c d`, must end as the header does.
pub fn check_order_of_names(text: &str, headings: &str, shape: &Shape) -> Result<(), ParseError> {
    let is_field = |word: &str| shape.fields.iter().any(|field| fits(word, field));
    let is_only_names = |line: &&str| words(line).all(is_field) && words(line).nth(2).is_some();
    let last_row_start = shape.header_ends.iter().rev().nth(1).map_or(0, |&start| start);
    let count = shape.fields.len() - last_row_start;
    let mut lists = headings.lines().filter(is_only_names);
    match lists.find_map(|line| misplaced(line, count, shape.fields, last_row_start)) {
        Some(name) => Err(fault(text, name, IN_ORDER)),
        None => Ok(()),
    }
}

/// Whether the last heading is like `Input | Output`.
pub fn announce_an_answer_column(headings: &str) -> bool {
    let last = headings.lines().rfind(|line| words(line).next().is_some()).unwrap_or("");
    has_label(last, Role::Example) && has_label(last, Role::Output)
}

/// An error on the first row may mean that the real first row, such as `two 3`, was skipped.
pub fn with_hint(error: ParseError, text: &str, headings: &str) -> ParseError {
    match headings.lines().rfind(|line| cells(line).any(is_number)) {
        Some(line) => error.hint(format!("line {} was taken for a heading", line_of(text, line))),
        None => error,
    }
}
