//! Rewrites pasted rows of numbers as judge text.
//!
//! A paste is headings, then rows, then perhaps the expected output. Among the rows nothing is
//! skipped but names, as in `map = [`: a mistyped cell goes on to the parser, which refuses it.

use super::labels::{Role, role, words};
use super::{fault, line_of, offset_of};
use crate::input::ParseError;
use crate::judge::Problem;

/// Ends a row for the parser without counting as a line.
const ROW_END: char = '\x0c';
const OPENERS: [char; 3] = ['[', '{', '('];

/// How a problem lays out its rows.
pub struct Shape {
    /// How many numbers have been read at the end of each row of the header.
    pub header_ends: &'static [usize],
    /// Whether cells are single digits, so that a row needs no spaces.
    pub digit_cells: bool,
}

pub fn read<P: Problem>(text: &str, shape: &Shape) -> Result<P, ParseError> {
    let Some(first) = text.lines().find(|line| !is_heading(line)) else {
        // The parser says what it expected in place of the first word.
        return P::parse(text.as_bytes());
    };
    let (headings, below) = text.split_at(offset_of(text, first));
    let output = below.lines().skip(1).find(|line| starts_output(line));
    let (data, output) = below.split_at(output.map_or(below.len(), |at| offset_of(below, at)));

    let first_line = line_of(text, first);
    let mut judge_text = "\n".repeat(first_line - 1);
    let mut count = 0;
    for line in data.lines().map(without_name) {
        if let Some(row) = rows(line).find(|row| has_empty_cell(row)) {
            let row = row.trim_matches(is_separator);
            return Err(fault(text, row, "a value between every two separators"));
        }
        count = shape.rewrite(line, count, &mut judge_text);
    }
    let problem = P::parse(judge_text.as_bytes()).map_err(|error| {
        let has_number = |line: &&str| cells(line).any(is_number);
        match headings.lines().rfind(has_number) {
            Some(heading) if error.line() == first_line => {
                error.hint(format!("line {} was taken for a heading", line_of(text, heading)))
            }
            _ => error,
        }
    })?;
    match output.lines().find(|line| is_row(line)) {
        Some(row) => Err(fault(text, row, "one case and its output").hint("a second case?")),
        None => Ok(problem),
    }
}

impl Shape {
    /// Appends a line that comes after `count` cells, and gives the new count.
    fn rewrite(&self, line: &str, mut count: usize, judge_text: &mut String) -> usize {
        let header = self.header_ends.last().copied().unwrap_or(0);
        let is_packed = |cell: &str| self.digit_cells && cell.len() > 1 && is_number(cell);
        // An input on one line may mark its rows by brackets or by packing, but not its header.
        let first_cell = rows(line).flat_map(cells).nth(header).filter(|_| count == 0);
        let all_packed = first_cell.is_some_and(is_packed);
        let first_row = rows(line).map(|row| cells(row).count()).find(|&len| len > 0);
        let cuts_header = all_packed || (first_cell.is_some() && first_row == Some(header));
        for row in rows(line) {
            let cell_is_row = all_packed || cells(row).nth(1).is_none();
            for cell in cells(row) {
                count += 1;
                if count > header && cell_is_row && is_packed(cell) {
                    judge_text.extend(cell.chars().flat_map(|digit| [digit, ' ']));
                    judge_text.push(ROW_END);
                } else {
                    let ends_row = cuts_header && self.header_ends.contains(&count);
                    judge_text.push_str(cell);
                    judge_text.push(if ends_row { ROW_END } else { ' ' });
                }
            }
            judge_text.push(ROW_END);
        }
        judge_text.push('\n');
        count
    }
}

/// A heading has no digit, or else a real word and at least as many words as numbers.
fn is_heading(line: &str) -> bool {
    let count = |is_kind: fn(&str) -> bool| cells(line).filter(|&cell| is_kind(cell)).count();
    let has_word = cells(line).any(|cell| {
        let letters = cell.trim_start_matches(|c: char| c.is_ascii_punctuation());
        !cell.is_ascii() || letters.chars().take_while(char::is_ascii_alphabetic).count() > 1
    });
    !line.contains(|c: char| c.is_ascii_digit())
        || (has_word && !is_row(line) && count(|cell| !is_number(cell)) >= count(is_number))
}

fn starts_output(line: &str) -> bool {
    let starts_with_number = cells(line).next().is_some_and(is_number);
    ["=>", "->", "→"].iter().any(|arrow| line.starts_with(arrow))
        || (!starts_with_number && words(line).any(|word| role(word) == Some(Role::Output)))
}

/// Whether a line holds two or more numbers, and nothing else but its name.
fn is_row(line: &str) -> bool {
    let all_cells = || rows(without_name(line)).flat_map(cells);
    all_cells().all(is_number) && all_cells().nth(1).is_some()
}

/// Drops a leading `Input:` or `int[][] map =`.
fn without_name(line: &str) -> &str {
    let is_name = |name: &str| name.trim_start_matches('*').starts_with(char::is_alphabetic);
    match line.split_once('=').or(line.split_once([':', '>'])) {
        Some((name, value)) if is_name(name) => value.trim_start_matches('*'),
        _ => line,
    }
}

/// Brackets end rows, as do `\n` in a string and a semicolon that follows several cells.
fn rows(line: &str) -> impl Iterator<Item = &str> {
    let is_constructor =
        |piece: &str| piece.ends_with(OPENERS) && !piece.contains(char::is_numeric);
    let pieces = line.split_inclusive(is_bracket);
    let pieces = pieces.filter(move |piece| !is_constructor(piece));
    pieces.flat_map(|piece| piece.split("\\n")).flat_map(|piece| {
        let before_semicolon = piece.split(';').next().unwrap_or(piece);
        let semicolon_ends_rows = cells(before_semicolon).nth(1).is_some();
        piece.split(move |c| c == ';' && semicolon_ends_rows)
    })
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_separator).filter(|cell| !cell.is_empty())
}

/// Empty cells at either end are a spreadsheet's padding; one in the middle is a lost value.
fn has_empty_cell(row: &str) -> bool {
    let inner = row.trim_matches(is_separator);
    !inner.is_empty() && inner.split([',', ';', '|']).any(|cell| cells(cell).next().is_none())
}

fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '`') || is_bracket(c)
}

fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}
