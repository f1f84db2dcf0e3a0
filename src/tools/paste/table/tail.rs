//! Checks the lines below the last row.

use super::cells::{cells, is_number};
use super::names::is_row;
use super::rows::Rows;
use crate::parse_error::ParseError;
use crate::tools::paste::fault;
use crate::tools::paste::labels::{Role, has_label, has_label_after_input, words};
use crate::tools::paste::prose::is_sentence;

/// Below the input may stand its answer alone, and then labelled text.
pub fn check(text: &str, tail: &str, rows: &Rows) -> Result<(), ParseError> {
    let mut is_labelled = false;
    for (index, line) in tail.lines().filter(|line| cells(line).next().is_some()).enumerate() {
        let after_arrow = line.trim_start().trim_start_matches('→');
        is_labelled |= after_arrow != line.trim_start() || has_label_after_input(line);
        let is_answer = index == 0 && is_lone_answer(line, rows);
        let error = || fault(text, line, "the end of the input");
        if is_row(after_arrow, 2) {
            return Err(error().hint("is a size too small, or is this a second case?"));
        }
        if !(is_labelled || is_answer) || may_change(line, &rows.variables) {
            return Err(error());
        }
    }
    Ok(())
}

/// One number, which cannot be a row too many as `011` can below rows of three cells.
fn is_lone_answer(line: &str, rows: &Rows) -> bool {
    let is_packed_row = |cell: &str| {
        rows.shape.digit_cells
            && rows.width() == Some(cell.len())
            && cell.bytes().all(|b| b <= b'1')
    };
    cells(line).nth(1).is_none() && cells(line).all(|cell| is_number(cell) && !is_packed_row(cell))
}

/// A variable of the input may only be handed to one call, as in `answer = solution(n, grid)`.
fn may_change(line: &str, variables: &[&str]) -> bool {
    let (names, values) = line.split_once('=').unwrap_or(("", line));
    let mentions = |code| words(code).any(|word| variables.contains(&word));
    let is_plain = !values.contains(['[', '.', '*']) && values.matches('(').count() < 2;
    let works_on_one = mentions(names) || (mentions(values) && !is_plain);
    let only_explains = has_label(line, Role::Prose) && is_sentence(line, variables);
    works_on_one && !only_explains
}
