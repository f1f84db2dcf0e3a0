//! Finds the answer in what a program printed or returned.

use super::answer::Answer;
use crate::parse_error::quote;
use crate::tools::judge::text::Text;
use crate::tools::solution::Output;
use crate::tools::text::counted;
use crate::tools::text::encoding::decode;
use std::ops::Range;

const MAX_ANSWER_BYTES: usize = 1000;

/// The numbers that a run gave, beside those that it should have.
#[derive(Clone)]
pub struct Numbers {
    pub expected: Answer,
    /// What counts as its answer: the last numbers, or what a function returned.
    pub taken: Reading,
    /// The first numbers, if it ended normally and is judged by what it prints.
    pub first: Reading,
}

impl Numbers {
    pub fn of(output: &Output, answer: &Text, count: usize) -> Result<Self, String> {
        let is_printed = output.end.is_success() && output.returned.is_none();
        Ok(Numbers {
            expected: read_answer(answer, count)?,
            taken: match &output.returned {
                Some(value) => Reading { answer: read_returned(value), extra: String::new() },
                None => read_printed(&output.stdout, count),
            },
            first: if is_printed { read_start(&output.stdout, count) } else { Reading::default() },
        })
    }

    pub fn are_right(&self) -> bool {
        self.taken.answer.as_ref() == Some(&self.expected)
    }

    pub fn start_right(&self) -> bool {
        self.first.answer.as_ref() == Some(&self.expected)
    }

    /// The first numbers, if they are not the answer.
    pub fn wrong_start(&self) -> Option<&Answer> {
        self.first.answer.as_ref().filter(|_| !self.start_right())
    }
}

/// A text, cut into its answer and the rest.
#[derive(Clone, Default)]
pub struct Reading {
    /// `None` unless there are enough numbers, all whole.
    pub answer: Option<Answer>,
    pub extra: String,
}

/// Takes the last `count` numbers as the answer. Several may have commas and a pair of brackets.
pub fn read_printed(text: &str, count: usize) -> Reading {
    let spans: Vec<_> = number_spans(text).collect();
    let Some(start) = spans.len().checked_sub(count) else {
        return Reading::default();
    };
    read_spans(text, &spans[start..])
}

/// Takes the first `count` numbers as the answer, for a program that prints more after them.
fn read_start(text: &str, count: usize) -> Reading {
    let spans: Vec<_> = number_spans(text).take(count).collect();
    if spans.len() == count { read_spans(text, &spans) } else { Reading::default() }
}

fn read_spans(text: &str, spans: &[Range<usize>]) -> Reading {
    let count = spans.len();
    let mut before = text[..spans[0].start].trim();
    let mut after = text[spans[count - 1].end..].trim();
    let unwrapped = [('[', ']'), ('(', ')')]
        .into_iter()
        .find_map(|(open, close)| before.strip_suffix(open).zip(after.strip_prefix(close)));
    if let Some(outside) = unwrapped.filter(|_| count > 1) {
        (before, after) = outside;
    }
    let gaps = spans.windows(2).map(|pair| text[pair[0].end..pair[1].start].trim());
    let extra: Vec<_> =
        [before].into_iter().chain(gaps.filter(|&gap| gap != ",")).chain([after]).collect();
    let numbers: Option<_> = spans.iter().map(|span| text[span.clone()].parse().ok()).collect();
    Reading { answer: numbers.map(Answer), extra: extra.join(" ").trim().to_string() }
}

/// Reads what a function returned, which must be a flat list. It may write `2.0` or `-0`.
pub fn read_returned(value: &str) -> Option<Answer> {
    let items = value.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?.split(',');
    let whole = |item: &str| {
        let (units, fraction) = item.trim().split_once('.').unwrap_or((item.trim(), ""));
        units.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
    };
    items.map(whole).collect::<Option<_>>().map(Answer)
}

/// Reads a case's answer. That may have a label, as in `answer: 3`, but no other whole number.
pub fn read_answer(answer: &Text, count: usize) -> Result<Answer, String> {
    let text = decode(answer.read()?);
    let text = text.trim();
    let is_whole = |span: &Range<usize>| text[span.clone()].parse::<i64>().is_ok();
    let fits =
        text.len() <= MAX_ANSWER_BYTES && number_spans(text).filter(is_whole).count() == count;
    fits.then(|| read_printed(text, count).answer).flatten().ok_or_else(|| {
        let wanted = counted(count, "whole number");
        let found = quote(text.as_bytes());
        format!("expected {wanted} as the answer, found {found}")
    })
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Where each number stands in the text. `0.3` is one number, so that it is not taken for a 3.
fn number_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let mut end = 0;
    std::iter::from_fn(move || {
        let digit = (end..bytes.len()).find(|&at| is_digit(at))?;
        end = (digit..)
            .find(|&at| !(is_digit(at) || (bytes.get(at) == Some(&b'.') && is_digit(at + 1))))?;
        // In `3-4` the hyphen is not a minus sign.
        let is_negative = text[..digit].ends_with('-') && !(digit > 1 && is_digit(digit - 2));
        Some(digit - usize::from(is_negative)..end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::judge::run::Verdict;
    use crate::tools::solution::process::End;

    fn verdict(stdout: &str, expected: &[i64], is_function: bool) -> Verdict {
        let end = End::Exited(Default::default());
        let output = Output::printing(stdout, end, is_function);
        let answer = Text::from(format!("{expected:?}"));
        match Numbers::of(&output, &answer, expected.len()).unwrap() {
            numbers if !numbers.are_right() => Verdict::WrongAnswer,
            numbers if numbers.taken.extra.is_empty() => Verdict::Passed,
            _ => Verdict::ExtraOutput,
        }
    }

    #[test]
    fn the_answer_is_the_last_numbers_and_the_rest_is_extra() {
        for (wanted, expected, outputs) in [
            (
                Verdict::Passed,
                &[0, -4][..],
                &["[0, -4]\n", "(0,-4)", "-0 -04\r\n", "[ 0, -4 ]", "0\n-4"][..],
            ),
            (Verdict::ExtraOutput, &[0, -4], &["답 - (0, -4)", "[[0, -4]]", "x=0 y=-4", "[0, -4"]),
            (Verdict::ExtraOutput, &[0, -4], &["[0, -3]\n[0, -4]"]),
            (Verdict::WrongAnswer, &[2, 1], &["2.1", "[2.0, 1.0]", "[2, 1, 0]", "21", ""]),
            (Verdict::Passed, &[3], &["\n 3 \n\n"]),
            (Verdict::ExtraOutput, &[3], &["[3]", "Answer: 3."]),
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
        let of = |value| verdict(&format!("7 7\nsolution() returned {value}\n8 8"), &[2, 0], true);
        for right in ["[2, 0]", "(2.0, -0.0)"] {
            assert_eq!(of(right), Verdict::Passed);
        }
        for wrong in ["['2', '0']", "[[2, 0]]", "[2.5, 0]", "[2, NaN]", "[1, 2, 0]", "\"[2, 0]\""] {
            assert_eq!(of(wrong), Verdict::WrongAnswer, "{wrong}");
        }
        // The file's own code may print the driver's label, but the driver prints it last.
        assert_eq!(of("[7, 7]\nsolution() returned [2, 0]"), Verdict::Passed);
        assert_eq!(of("[2, 0]\nsolution() returned [7, 7]"), Verdict::WrongAnswer);
        assert_eq!(verdict("[2, 0]", &[2, 0], true), Verdict::WrongAnswer);
    }
}
