//! Reads a statement's limits from `limits.txt`, in the statement's own words.

use super::{OwnProblem, settings};
use crate::parse_error::quote;
use std::time::Duration;

const MIB: f64 = (1 << 20) as f64;
const EXAMPLE: &str = "as in `2 s, 256 MB`";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Time,
    Memory,
}

/// The names of each unit, and its size in seconds or in bytes. On judges, MB means MiB.
const UNITS: [(&[&str], Kind, f64); 5] = [
    (&["s", "sec", "second", "초", "秒"], Kind::Time, 1.0),
    (&["ms", "msec", "millisecond", "밀리초"], Kind::Time, 0.001),
    (&["kb", "kib", "kilobyte", "kibibyte", "킬로바이트"], Kind::Memory, 1024.0),
    (&["mb", "mib", "megabyte", "mebibyte", "메가바이트"], Kind::Memory, MIB),
    (&["gb", "gib", "gigabyte", "gibibyte", "기가바이트"], Kind::Memory, 1024.0 * MIB),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StatedLimits {
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
}

impl StatedLimits {
    pub fn of(problem: &OwnProblem) -> Result<Self, String> {
        let text = settings::read(&problem.folder, settings::LIMITS)?.unwrap_or_default();
        parse(&text).map_err(|error| format!("{}: {error}", problem.shown(settings::LIMITS)))
    }
}

fn parse(text: &str) -> Result<StatedLimits, String> {
    let (mut limits, mut rest) = (StatedLimits::default(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, from_number) = rest.split_at(start);
        let (number, after) = from_number.split_at(len_of_number(from_number));
        let after = after.trim_start();
        let unit = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        rest = &after[unit.len()..];

        let found = quote(format!("{number} {unit}").trim().as_bytes());
        let (kind, size) = unit_named(&unit.to_lowercase()).ok_or(format!(
            "expected a unit of time or memory after each number, {EXAMPLE}, found {found}"
        ))?;
        // `.5 s` and `-1 s` must not pass for 5 s and 1 s.
        let amount = number.replace(',', "").parse().ok().filter(|_| !before.ends_with(['.', '-']));
        let is_second = match (kind, amount.map(|amount: f64| amount * size)) {
            (Kind::Time, Some(seconds @ 0.001..=86_400.0)) => {
                limits.time.replace(Duration::from_secs_f64(seconds)).is_some()
            }
            (Kind::Memory, Some(bytes @ MIB..=1e12)) => {
                limits.memory_bytes.replace(bytes as u64).is_some()
            }
            _ => return Err(format!("expected 1 ms to a day, or 1 MB to 900 GB, found {found}")),
        };
        if is_second {
            return Err(format!("expected one limit of each kind, found a second: {found}"));
        }
    }
    if limits == StatedLimits::default() && !text.trim().is_empty() {
        return Err(format!("expected limits, {EXAMPLE}, found {}", quote(text.trim().as_bytes())));
    }
    Ok(limits)
}

/// The length of the `2.5` or the `1,024` at the start. A comma needs three digits after it, so
/// that `1,5` is not taken for 15.
fn len_of_number(text: &str) -> usize {
    let digits_at = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let mut len = digits_at(0);
    while text[len..].starts_with(',') && digits_at(len + 1) == 3 {
        len += 4;
    }
    if text[len..].starts_with('.') && digits_at(len + 1) > 0 {
        len += 1 + digits_at(len + 1);
    }
    len
}

fn unit_named(word: &str) -> Option<(Kind, f64)> {
    let is_it = |name: &&str| word == *name || word.strip_suffix('s') == Some(name);
    UNITS.iter().find(|(names, ..)| names.iter().any(is_it)).map(|&(_, kind, size)| (kind, size))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_read_as_statements_word_them() {
        for (text, milliseconds, mib) in [
            ("2 s, 256 MB", Some(2000), Some(256)),
            ("1000 ms\r\n", Some(1000), None),
            ("2 seconds 64 megabytes", Some(2000), Some(64)),
            ("시간 제한 1 초 메모리 제한 128 MB", Some(1000), Some(128)),
            ("0.5초 (추가 시간 없음)\t4MB", Some(500), Some(4)),
            ("Time Limit: 2.5 sec / Memory Limit: 1,024 MiB.", Some(2500), Some(1024)),
            ("memory 1 GB", None, Some(1024)),
            (" \n", None, None),
        ] {
            let time = milliseconds.map(Duration::from_millis);
            let wanted = StatedLimits { time, memory_bytes: mib.map(|mib: u64| mib << 20) };
            assert_eq!(parse(text), Ok(wanted), "{text}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        for text in [
            "2",
            "2 256 MB",
            "2 s 3 s",
            "1 min",
            "1,5 s",
            ".5 s",
            "-1 s",
            "0 s",
            "two seconds",
            "1e3 ms",
            "256 M",
        ] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
