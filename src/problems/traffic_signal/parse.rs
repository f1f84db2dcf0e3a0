//! Reads a city in judge format, and checks all of it.

use super::{City, Cycle, MAX_SIDE, MAX_TIME, Signal};
use crate::grid::Grid;
use crate::parse_error::ParseError;
use crate::problems::scanner::Scanner;
use crate::problems::scanner::layout::Layout;

/// Reads `N T`, then N² lines of four signals: one line per crossing, row by row.
///
/// Constraints: 1 ≤ N ≤ 2000; 0 ≤ T ≤ 10⁹; signals are 1 to 12.
/// Time and memory are linear in the text.
///
/// ```
/// use gridjudge::problems::traffic_signal::parse;
///
/// let no_such_signal = parse("1 5\n2 2 13 2\n").unwrap_err();
/// assert_eq!(no_such_signal.line(), 2);
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<City, ParseError> {
    Scanner::read_all(text.as_ref(), read_city)
}

fn read_city(input: &mut Scanner) -> Result<City, ParseError> {
    let layout = Layout::detect(input);
    let side = input.number("the side N", 1..=MAX_SIDE)?;
    let time_limit = input.number("the time limit T", 0..=MAX_TIME)?;
    layout.next_row(input, "`N T`")?;

    let count = side * side;
    // The side is only a claim, so reserve no more than the text can fill.
    let mut cycles = Vec::with_capacity(count.min(input.rest.len() / 7));
    while cycles.len() < count {
        if layout == Layout::RowPerLine {
            read_plain_lines(input, count - 1, &mut cycles);
        }
        cycles.push(read_cycle(input, cycles.len() + 1, count)?);
        if cycles.len() < count {
            layout.next_row(input, "four signals")?;
        }
    }
    let crossings = Grid::from_cells(side, cycles).expect("every row is whole");
    Ok(City { crossings, time_limit })
}

fn read_cycle(input: &mut Scanner, crossing: usize, count: usize) -> Result<Cycle, ParseError> {
    let mut cycle = [Signal(0); 4];
    for (signal, place) in cycle.iter_mut().zip(1..) {
        signal.0 = input.number(
            format_args!("signal {place} of 4 for crossing {crossing} of {count}"),
            1..=12,
        )? as u8;
    }
    Ok(cycle)
}

/// The fast path: reads lines of four signals, one space apart, until there are `most`.
fn read_plain_lines(input: &mut Scanner, most: usize, cycles: &mut Vec<Cycle>) {
    let mut rest = input.rest;
    while let Some((cycle, len)) = plain_line(rest).filter(|_| cycles.len() < most) {
        cycles.push(cycle);
        rest = &rest[len..];
    }
    input.rest = rest;
    input.skip_whitespace();
}

/// The signals of a line such as `3 12 7 10`, and its length.
///
/// The processor cannot guess whether a signal has one digit or two, and a wrong guess is slow. So
/// nothing here branches on that, and tests are joined by `&`, which unlike `&&` is no branch.
#[clippy::msrv = "1.88"] // No bundle holds this file.
fn plain_line(text: &[u8]) -> Option<(Cycle, usize)> {
    // The longest such line has 12 bytes.
    let line: &[u8; 16] = text.first_chunk()?;
    let (mut cycle, mut len, mut is_plain) = ([Signal(0); 4], 0, true);
    for (signal, end) in cycle.iter_mut().zip(*b"   \n") {
        let read = plain_signal([line[len], line[len + 1], line[len + 2]], end);
        *signal = read.signal;
        len += read.len;
        is_plain &= read.is_valid;
    }
    is_plain.then_some((cycle, len))
}

struct PlainSignal {
    signal: Signal,
    /// With the space or the line end after it.
    len: usize,
    is_valid: bool,
}

/// The signal that these bytes start with, which must have `end` after it.
///
/// With a space as the end, `12 ` gives 12 and a length of 3, and `7 1` gives 7 and a length of 2.
fn plain_signal(bytes: [u8; 3], end: u8) -> PlainSignal {
    // 1 if there are two digits. A digit has the bit 0x10, and a space or a line end has not.
    let tens = bytes[1] >> 4 & 1;
    let (units, after) = (bytes[tens as usize].wrapping_sub(b'0'), bytes[tens as usize + 1]);
    let number = units.wrapping_add(10 * tens);

    let has_only_digits = ((tens == 0) | (bytes[0] == b'1')) & (units < 10);
    let is_valid = has_only_digits & (1..=12).contains(&number) & (after == end);
    PlainSignal { signal: Signal(number), len: 2 + tens as usize, is_valid }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fast path that read nothing would pass every other test, since the slow one takes over.
    #[test]
    fn the_fast_path_takes_plain_lines() {
        let mut cycles = Vec::new();
        let input = &mut Scanner::new(b"1 12 3 10\n11 10 9 8\n7 7 7 7\n6 6 6 6\n5 5 5 5\n");
        read_plain_lines(input, 2, &mut cycles);
        assert_eq!(cycles, [[1, 12, 3, 10].map(Signal), [11, 10, 9, 8].map(Signal)]);
        assert!(input.rest.starts_with(b"7 7"));
    }
}
