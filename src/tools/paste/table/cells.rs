//! Cuts a pasted line into cells, and tells the kinds of gap between them apart.

use crate::tools::paste::labels::{is_filler_word, role, words};
use crate::tools::paste::{BRACKETS, OPENING_BRACKETS};
use std::iter::from_fn;

/// Code that adds a row at the end keeps the order.
const APPENDERS: [&str; 4] = ["append", "add", "push", "push_back"];

/// Each cell with the gap before it. A harmless word that opens a list, such as `vec!`, is a gap.
pub fn gaps_and_cells(line: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    let mut rest = line;
    from_fn(move || {
        let mut after_gap = rest;
        loop {
            after_gap = after_gap.trim_start_matches(is_separator);
            let len = after_gap.find(|c| is_separator(c) || c == '\\').unwrap_or(after_gap.len());
            if let Some(after) =
                after_gap.strip_prefix("\\n").or_else(|| after_constructor(after_gap))
            {
                after_gap = after;
                continue;
            }
            let (cell, after) = after_gap.split_at_checked(len.max(1).min(after_gap.len()))?;
            let gap = &rest[..rest.len() - after_gap.len()];
            rest = after;
            return Some((gap, cell)).filter(|_| !cell.is_empty());
        }
    })
}

/// Skips the `vec!` of `vec![`, the `new int` of `new int[]` and the `grid.append` of
/// `grid.append(`.
fn after_constructor(code: &str) -> Option<&str> {
    if code.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let in_name = |c: char| c.is_ascii_alphabetic() || " _.:!<>&".contains(c);
    let (name, after) = code.split_at(code.chars().take(80).position(|c| !in_name(c))?);
    let is_appender = words(name).next_back().is_some_and(|word| APPENDERS.contains(&word));
    let is_known = words(name).next().is_some()
        && (is_appender || words(name).all(|word| is_filler_word(word) || role(word).is_some()));
    (is_known && after.starts_with(OPENING_BRACKETS)).then_some(after)
}

pub fn cells(line: &str) -> impl Iterator<Item = &str> + Clone {
    gaps_and_cells(line).map(|(_, cell)| cell)
}

/// Brackets and `\n` end a row anywhere.
pub fn is_hard(gap: &str) -> bool {
    gap.contains(BRACKETS) || gap.contains("\\n")
}

/// Whether two gaps are the same but for their spaces and tabs.
pub fn is_alike(first: &str, second: &str) -> bool {
    let is_mark = |byte: &u8| !byte.is_ascii_whitespace();
    first.bytes().filter(is_mark).eq(second.bytes().filter(is_mark))
}

/// Empty cells at either end of a row are a spreadsheet's padding; one inside is a lost value.
pub fn has_empty_cell(gap: &str) -> bool {
    !is_hard(gap) && gap.matches([',', ';', '|']).count() > 1
}

pub fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '`') || BRACKETS.contains(&c)
}

pub fn starts_like_a_row(line: &str) -> bool {
    cells(line).take(2).filter(|cell| is_number(cell)).count() == 2
}
