//! Finds the answer in what a program printed, and gives the verdict.

use crate::tools::cases::mistakes::Numbers;
use crate::tools::solution::process::End;
use crate::tools::solution::{Output, RETURN_LABEL};
use std::ops::Range;
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Passed,
    /// The right answer, with other text that holds no digit, such as a prompt.
    Labelled,
    /// The right answer, after other numbers.
    ExtraOutput,
    WrongAnswer,
    Flood,
    Crash(ExitStatus),
    Timeout,
}

impl Verdict {
    pub fn has_right_answer(self) -> bool {
        matches!(self, Verdict::Passed | Verdict::Labelled | Verdict::ExtraOutput)
    }

    pub fn name(self) -> &'static str {
        match self {
            Verdict::Passed => "Passed",
            Verdict::Labelled | Verdict::ExtraOutput => "Extra output",
            Verdict::WrongAnswer | Verdict::Flood => "Wrong answer",
            Verdict::Crash(_) => "Crash",
            Verdict::Timeout => "Timeout",
        }
    }
}

/// A text, cut into its answer and the rest.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    /// `None` unless there are enough numbers, all whole.
    pub answer: Option<Numbers>,
    pub extra: String,
}

pub fn judge(output: &Output, expected: &Numbers, is_function: bool) -> (Verdict, Reading) {
    let reading = match returned(&output.stdout) {
        Some(value) => Reading { answer: whole_numbers(value), extra: String::new() },
        None if is_function => Reading::default(),
        None => read(&output.stdout, expected.len()),
    };
    let verdict = match output.end {
        End::TimedOut => Verdict::Timeout,
        End::Flooded => Verdict::Flood,
        End::Exited(status) if !status.success() => Verdict::Crash(status),
        _ if reading.answer.as_ref() != Some(expected) => Verdict::WrongAnswer,
        _ if reading.extra.is_empty() => Verdict::Passed,
        _ if reading.extra.contains(|c: char| c.is_ascii_digit()) => Verdict::ExtraOutput,
        _ => Verdict::Labelled,
    };
    (verdict, reading)
}

/// The value that a driver got from the solution's function.
pub fn returned(stdout: &str) -> Option<&str> {
    stdout.rsplit_once(&format!("\n{RETURN_LABEL}"))?.1.lines().next()
}

/// A flat list, whose numbers may be written as `2.0` or `-0`.
fn whole_numbers(value: &str) -> Option<Numbers> {
    let items = value.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?.split(',');
    let whole = |item: &str| {
        let (units, fraction) = item.trim().split_once('.').unwrap_or((item.trim(), ""));
        units.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
    };
    items.map(whole).collect()
}

/// All the numbers of an answer that is known to be well formed.
pub fn numbers_of(answer: &str) -> Numbers {
    number_spans(answer).filter_map(|span| answer[span].parse().ok()).collect()
}

/// The answer is the last `count` numbers. Several may have commas and a pair of brackets.
pub fn read(text: &str, count: usize) -> Reading {
    let spans: Vec<_> = number_spans(text).collect();
    let Some(spans @ [first, ..]) = spans.len().checked_sub(count).map(|start| &spans[start..])
    else {
        return Reading::default();
    };
    let (mut before, mut after) = (text[..first.start].trim(), text[spans[count - 1].end..].trim());
    let bare = |(open, close)| Some((before.strip_suffix(open)?, after.strip_prefix(close)?));
    if let Some(outside) = [('[', ']'), ('(', ')')].into_iter().find_map(bare).filter(|_| count > 1)
    {
        (before, after) = outside;
    }
    let gaps = spans.windows(2).map(|pair| text[pair[0].end..pair[1].start].trim());
    let extra: Vec<_> =
        [before].into_iter().chain(gaps.filter(|&gap| gap != ",")).chain([after]).collect();
    Reading {
        answer: spans.iter().map(|span| text[span.clone()].parse().ok()).collect(),
        extra: extra.join(" ").trim().to_string(),
    }
}

/// A fraction is one number, so that `0.3` is not taken for a 3.
fn number_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let mut end = 0;
    std::iter::from_fn(move || {
        let digit = (end..bytes.len()).find(|&at| is_digit(at))?;
        end = (digit..)
            .find(|&at| !(is_digit(at) || (bytes.get(at) == Some(&b'.') && is_digit(at + 1))))?;
        let is_negative = text[..digit].ends_with('-') && !(digit > 1 && is_digit(digit - 2));
        Some(digit - usize::from(is_negative)..end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(stdout: &str, expected: &[i64], is_function: bool) -> Verdict {
        let end = End::Exited(ExitStatus::default());
        let output =
            Output { end, stdout: stdout.into(), stderr: String::new(), time: Default::default() };
        judge(&output, &expected.to_vec(), is_function).0
    }

    #[test]
    fn the_answer_is_the_last_numbers_and_the_rest_is_extra() {
        for (wanted, expected, outputs) in [
            (
                Verdict::Passed,
                &[0, -4][..],
                &["[0, -4]\n", "(0,-4)", "-0 -04\r\n", "[ 0, -4 ]", "0\n-4"][..],
            ),
            (Verdict::Labelled, &[0, -4], &["답 - (0, -4)", "[[0, -4]]", "x=0 y=-4", "[0, -4"]),
            (Verdict::ExtraOutput, &[0, -4], &["[0, -3]\n[0, -4]"]),
            (Verdict::WrongAnswer, &[2, 1], &["2.1", "[2.0, 1.0]", "[2, 1, 0]", "21", ""]),
            (Verdict::Passed, &[3], &["\n 3 \n\n"]),
            (Verdict::Labelled, &[3], &["[3]", "Answer: 3."]),
            (Verdict::ExtraOutput, &[3], &["now at 1 2\n3"]),
            (Verdict::WrongAnswer, &[3], &["3.0", "0.3", "-3", "3\n4", "18446744073709551619"]),
        ] {
            for output in outputs {
                assert_eq!(verdict(output, expected, false), wanted, "{output}");
            }
        }
    }

    #[test]
    fn a_function_is_judged_by_what_it_returns_alone() {
        let of = |value| verdict(&format!("7 7\n{RETURN_LABEL}{value}\n8 8"), &[2, 0], true);
        for right in ["[2, 0]", "(2.0, -0.0)"] {
            assert_eq!(of(right), Verdict::Passed);
        }
        for wrong in ["['2', '0']", "[[2, 0]]", "[2.5, 0]", "[2, NaN]", "[1, 2, 0]", "\"[2, 0]\""] {
            assert_eq!(of(wrong), Verdict::WrongAnswer, "{wrong}");
        }
        assert_eq!(verdict("[2, 0]", &[2, 0], true), Verdict::WrongAnswer);
    }
}
