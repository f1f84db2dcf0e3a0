//! Holds what a program did against a golden file, and says briefly how they differ.

use super::printable;
use super::process::Output;

/// These promise the answer and one line end, and nothing on stderr.
const EXACT: [&str; 3] = ["robot-sweep", "traffic-signal", "keypad-clamp"];
const WIDTH: usize = 70;
/// So many characters of a long line are shown before the first that differs.
const CONTEXT: usize = 20;
const STDERR_LINES: usize = 4;
const STDERR_WIDTH: usize = 160;

pub fn check(output: &Output, expected: &str, problem: &str) -> Result<(), String> {
    let Output { status, stdout, stderr } = output;
    if !status.success() {
        return Err(format!("the program failed ({status}){}", cause_in(stderr)));
    }
    if let Some(difference) = first_difference(expected, stdout) {
        return Err(difference);
    }
    let is_exact = *stdout == format!("{}\n", expected.trim()) && stderr.is_empty();
    if EXACT.contains(&problem) && !is_exact {
        return Err(format!(
            "the answer is right, but is not alone on one line{}",
            cause_in(stderr)
        ));
    }
    Ok(())
}

/// The numbered lines, as a judge sees them. It ignores the kind of line end, the spaces before
/// one, and empty lines around the output.
fn judged_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_end().lines().map(str::trim_end);
    (1..).zip(lines).skip_while(|(_, line)| line.is_empty())
}

fn first_difference(expected: &str, actual: &str) -> Option<String> {
    let (mut expected_lines, mut actual_lines) = (judged_lines(expected), judged_lines(actual));
    loop {
        let (wanted, found) = (expected_lines.next(), actual_lines.next());
        let (number, _) = wanted.or(found)?;
        let [wanted, found] = [wanted, found].map(|numbered| numbered.map(|(_, line)| line));
        if wanted != found {
            return Some(difference_in_words(number, wanted, found));
        }
    }
}

fn difference_in_words(number: usize, wanted: Option<&str>, found: Option<&str>) -> String {
    let pairs = wanted.unwrap_or("").chars().zip(found.unwrap_or("").chars());
    let alike = pairs.take_while(|(a, b)| a == b).count();
    let start = if alike < WIDTH { 0 } else { alike - CONTEXT };
    let [wanted, found] = [wanted, found].map(|line| match line {
        Some(line) => format!("`{}`", excerpt(line, start, WIDTH)),
        None => "the end of the output".to_string(),
    });
    let column = alike + 1;
    format!(
        "wrong answer on line {number}, column {column}\n  expected {wanted}\n  actual   {found}"
    )
}

fn excerpt(line: &str, start: usize, width: usize) -> String {
    let mut rest = line.chars().skip(start);
    let shown: String = rest.by_ref().take(width).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{}{}", dots(start > 0), printable(&shown), dots(rest.next().is_some()))
}

/// The lines from a panic on, or else the last ones. Debug prints come before either.
fn cause_in(stderr: &str) -> String {
    let last_lines = stderr.trim_end().rmatch_indices('\n').nth(STDERR_LINES - 1);
    let start = stderr.rfind("panicked at").or(last_lines.map(|(at, _)| at)).unwrap_or(0);
    let lines = stderr[start..].lines().filter(|line| !line.is_empty()).take(STDERR_LINES);
    lines.map(|line| format!("\n  {}", excerpt(line, 0, STDERR_WIDTH))).collect()
}
