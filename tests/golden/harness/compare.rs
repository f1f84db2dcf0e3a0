//! Holds an output against an answer, and says briefly where they first differ.

use super::text::excerpt;
use super::tolerance::Tolerance;

/// A report shows this many characters of a line.
const WIDTH: usize = 70;
/// Where a long line is cut, this many characters are kept before the first that differs.
const CONTEXT: usize = 20;

pub fn compare(expected: &str, actual: &str, tolerance: &Tolerance) -> Result<(), String> {
    let (mut expected_lines, mut actual_lines) = (judged_lines(expected), judged_lines(actual));
    loop {
        let (wanted, found) = (expected_lines.next(), actual_lines.next());
        let Some((number, _)) = wanted.or(found) else {
            return Ok(());
        };
        let [wanted, found] = [wanted, found].map(|numbered| numbered.map(|(_, line)| line));
        let difference = match (wanted, found) {
            _ if wanted == found => None,
            (Some(wanted), Some(found)) => first_difference(wanted, found, tolerance),
            _ => Some(Difference::default()),
        };
        if let Some(Difference { alike: [in_wanted, in_found], advice }) = difference {
            return Err(format!(
                "wrong answer on line {number}, column {}\n  expected {}\n  actual   {}{}",
                in_found + 1,
                quoted(wanted, in_wanted),
                quoted(found, in_found),
                advice.map(|advice| format!("\n{advice}")).unwrap_or_default(),
            ));
        }
    }
}

/// The numbered lines, as a judge sees them. It ignores the kind of line end, the spaces before
/// one, and empty lines around the output.
fn judged_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_end().lines().map(str::trim_end);
    (1..).zip(lines).skip_while(|(_, line)| line.is_empty())
}

#[derive(Default)]
struct Difference {
    /// How many characters come before it, in the expected line and in the actual one.
    alike: [usize; 2],
    advice: Option<String>,
}

fn first_difference(
    mut wanted: &str,
    mut found: &str,
    tolerance: &Tolerance,
) -> Option<Difference> {
    let mut alike = [0, 0];
    while !wanted.is_empty() || !found.is_empty() {
        let pieces = [take_piece(&mut wanted), take_piece(&mut found)];
        let [expected, actual] = pieces;
        if !tolerance.accepts(expected, actual) {
            let shared = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
            let advice = tolerance.advice(expected, actual);
            return Some(Difference { alike: alike.map(|count| count + shared), advice });
        }
        for (count, piece) in alike.iter_mut().zip(pieces) {
            *count += piece.chars().count();
        }
    }
    None
}

/// Takes a word off the start of the line, or else one space. Empty at the end of the line.
fn take_piece<'a>(line: &mut &'a str) -> &'a str {
    let word_len = line.bytes().take_while(|byte| !byte.is_ascii_whitespace()).count();
    let (piece, rest) = line.split_at(word_len.max(1).min(line.len()));
    *line = rest;
    piece
}

/// The part of a line that shows what follows its first `alike` characters.
fn quoted(line: Option<&str>, alike: usize) -> String {
    let start = if alike < WIDTH { 0 } else { alike - CONTEXT };
    match line {
        Some(line) => format!("`{}`", excerpt(line, start, WIDTH)),
        None => "the end of the output".to_string(),
    }
}
