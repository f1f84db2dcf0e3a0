//! Finds rows of numbers in a paste.
//!
//! A paste is [`headings`], then [`rows`], then a [`tail`] with perhaps the answer and its source.
//! Among the rows nothing is skipped but [`names`]: a mistyped cell goes on to the parser, which
//! refuses it.

mod cells;
mod gaps;
mod headings;
mod names;
mod rows;
mod shape;
mod tail;

pub use shape::Shape;

use super::{Bare, Pasted, line_of, offset_of};
use crate::parse_error::ParseError;
use cells::starts_like_a_row;
use names::is_row;
use rows::Rows;

/// Two numbers on a line may be data. In a program they must be a row, since its code has many.
pub fn has_data(text: &str) -> bool {
    let numbers = |line: &str| {
        line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).take(9).count()
    };
    let is_like_a_row = |line| starts_like_a_row(line) || is_row(line, 3) || numbers(line) > 8;
    let may_be_a_program = text.contains('(');
    match may_be_a_program {
        true => text.lines().any(is_like_a_row),
        false => numbers(text) > 5 || text.lines().any(|line| numbers(line) > 1),
    }
}

pub fn read<P: Pasted>(Bare(text): &Bare, shape: &Shape) -> Result<P, ParseError> {
    let Some(first_row) = text.lines().find(|line| !headings::is_heading(line, shape)) else {
        // The parser says what it expected in place of the first word.
        return P::parse(text.as_bytes());
    };
    let (above, below) = text.split_at(offset_of(text, first_row));
    headings::check_order_of_names(text, above, shape)?;

    let mut rows = Rows::new(text, shape, line_of(text, first_row));
    rows.has_answer_column = headings::announce_an_answer_column(above);
    let tail = rows.add_lines(below)?;
    let input = P::parse(rows.judge_text.as_bytes()).map_err(|error| {
        let is_on_first_row = error.line() == line_of(text, first_row);
        if is_on_first_row { headings::with_hint(error, text, above) } else { error }
    })?;
    tail::check(text, tail, &rows).map(|()| input)
}
