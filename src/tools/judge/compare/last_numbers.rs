//! Finds the answer in what a program printed or returned.

use crate::tools::judge::compare::answer::Answer;
use std::ops::Range;

/// A text, cut into its answer and the rest.
#[derive(Debug, Default, PartialEq)]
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
pub fn read_start(text: &str, count: usize) -> Reading {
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

/// Reads an answer's file. That may have a label, as in `answer: 3`, but no other whole number.
pub fn read_stored(text: &str, count: usize) -> Option<Answer> {
    let is_whole = |span: &Range<usize>| text[span.clone()].parse::<i64>().is_ok();
    read_printed(text, count)
        .answer
        .filter(|_| number_spans(text).filter(is_whole).count() == count)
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
