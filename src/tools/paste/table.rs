//! Finds rows of numbers in a paste.
//!
//! A paste is headings, then rows, then perhaps the expected output. Among the rows nothing is
//! skipped but names, as in `map = [`: a mistyped cell goes on to the parser, which refuses it.

use super::labels::{Role, role, words};
use super::rows::{Shape, cells, is_number, row_with_empty_cell, rows};
use super::{fault, line_of, offset_of};
use crate::input::ParseError;
use crate::problems::Problem;

pub fn read<P: Problem>(text: &str, shape: &Shape) -> Result<P, ParseError> {
    let Some(first) = text.lines().find(|line| !is_heading(line)) else {
        // The parser says what it expected in place of the first word.
        return P::parse(text.as_bytes());
    };
    let (headings, below) = text.split_at(offset_of(text, first));
    let first_line = line_of(text, first);
    let mut judge_text = "\n".repeat(first_line - 1);
    let mut lines = below.lines();
    let (mut count, mut output_title) = (0, None);
    for line in lines.by_ref() {
        if count > 0 && starts_output(line) {
            output_title = Some(line);
            break;
        }
        let line = without_name(line);
        if let Some(row) = row_with_empty_cell(line) {
            return Err(fault(text, row, "a value between every two separators"));
        }
        match shape.rewrite(line, count, &mut judge_text) {
            Some(sum) => count = sum,
            None => break,
        }
    }
    let problem = P::parse(judge_text.as_bytes()).map_err(|error| {
        let at_fault = if error.line() == first_line { headings } else { "" };
        match at_fault.lines().rfind(|line| cells(line).any(is_number)) {
            Some(heading) => {
                error.hint(format!("line {} was taken for a heading", line_of(text, heading)))
            }
            None => error,
        }
    })?;
    match output_title.into_iter().chain(lines).find(|line| is_row(line)) {
        Some(row) => Err(fault(text, row, "one case").hint("is this a second case?")),
        None => Ok(problem),
    }
}

/// A heading has no digit, or else a real word and at least as many words as numbers.
fn is_heading(line: &str) -> bool {
    let is_word = |cell: &str| {
        let letters = cell.trim_start_matches(|c: char| c.is_ascii_punctuation());
        !cell.is_ascii() || letters.chars().take_while(char::is_ascii_alphabetic).count() > 1
    };
    let numbers = || cells(line).filter(|cell| is_number(cell)).count();
    let is_wordy = || cells(line).any(is_word) && 2 * numbers() <= cells(line).count();
    !line.contains(|c: char| c.is_ascii_digit())
        || (!starts_like_a_row(line) && !is_row(line) && is_wordy())
}

fn starts_like_a_row(line: &str) -> bool {
    cells(line).take(2).filter(|cell| is_number(cell)).count() == 2
}

fn starts_output(line: &str) -> bool {
    let is_arrow = |arrow: &&str| line.starts_with(arrow);
    !starts_like_a_row(line)
        && (["=>", "->", "→"].iter().any(is_arrow)
            || words(line).any(|word| role(word) == Some(Role::Output)))
}

/// Whether a line holds two or more numbers, and nothing else but its name.
fn is_row(line: &str) -> bool {
    let all_cells = || rows(without_name(line)).flat_map(cells);
    all_cells().all(is_number) && all_cells().nth(1).is_some()
}

/// Drops a leading `Input:` or `int[][] map =`.
fn without_name(line: &str) -> &str {
    let is_named = line.trim_start_matches('*').starts_with(char::is_alphabetic);
    let parts = || line.split_once('=').or_else(|| line.split_once([':', '>']));
    match is_named.then(parts).flatten() {
        Some((_, value)) => value.trim_start_matches('*'),
        None => line,
    }
}
