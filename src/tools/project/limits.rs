//! Reads a statement's limits from `limits.txt`, in the statement's own words.

use super::{OwnProblem, settings};
use crate::parse_error::quote;
use crate::tools::text::portable_name;
use std::time::Duration;

pub const MIB: f64 = (1 << 20) as f64;
const EXAMPLE: &str = "as in `2 s, 256 MB`";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Time,
    Memory,
}

/// The names of each unit, and its size in seconds or in bytes. On judges, MB means MiB. A capital
/// counts only as a capital: `2m` may be minutes.
const UNITS: [(&str, Kind, f64); 6] = [
    ("s sec second 초 秒 с сек", Kind::Time, 1.0),
    ("ms msec millisecond 밀리초 ミリ秒 毫秒 мс мсек миллисек", Kind::Time, 0.001),
    ("min minute 分钟 мин", Kind::Time, 60.0),
    (
        "K kb kib kbyte kilobyte kibibyte 킬로바이트 キロバイト 千字节 кб килобайт",
        Kind::Memory,
        1024.0,
    ),
    (
        "M mb mib mbyte megabyte mebibyte 메가바이트 メガバイト 兆 мб миб мегабайт мебибайт",
        Kind::Memory,
        MIB,
    ),
    (
        "G gb gib gigabyte gibibyte 기가바이트 ギガバイト гб гиб гигабайт",
        Kind::Memory,
        1024.0 * MIB,
    ),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StatedLimits {
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
}

impl StatedLimits {
    /// Those in the problem's `limits.txt`, or else in one beside the programs. An empty file, as
    /// `gridjudge new` writes it, counts as absent.
    pub fn of(problem: &OwnProblem) -> Result<Self, String> {
        let project = &problem.project;
        for folder in problem.folders().iter().chain([&project.folder_of_programs(), &project.root])
        {
            let text = settings::read(folder, settings::LIMITS)?.unwrap_or_default();
            if !text.trim().is_empty() {
                let file = portable_name(folder.join(settings::LIMITS));
                return parse(&text).map_err(|error| format!("{file}: {error}"));
            }
        }
        Ok(StatedLimits::default())
    }

    /// Sets a limit, in seconds or in bytes. It fails if no statement could mean that amount.
    pub fn set(&mut self, kind: Kind, amount: f64) -> Result<(), &'static str> {
        match (kind, amount) {
            (Kind::Time, 0.001..=86_400.0) => self.time = Some(Duration::from_secs_f64(amount)),
            (Kind::Memory, MIB..=1e12) => self.memory_bytes = Some(amount as u64),
            (Kind::Time, _) => return Err("a time from 1 ms to a day"),
            (Kind::Memory, _) => return Err("a size from 1 MB to 900 GB"),
        }
        Ok(())
    }

    /// These, with the others in place of those that are missing.
    pub fn or(self, others: Self) -> Self {
        let memory_bytes = self.memory_bytes.or(others.memory_bytes);
        StatedLimits { time: self.time.or(others.time), memory_bytes }
    }
}

fn parse(text: &str) -> Result<StatedLimits, String> {
    let text = &text.chars().map(of_usual_width).collect::<String>();
    let mut limits = StatedLimits::default();
    // What is wrong with the first number that is no limit.
    let mut stray = None;
    let mut rest = text.as_str();
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let before = &text[..text.len() - rest.len() + start];
        let (number, amount) = number_at(&rest[start..]);
        rest = rest[start + number.len()..].trim_start();
        let word = word_at(rest);
        let found = quote(format!("{number} {word}").trim().as_bytes());
        let Some((kind, size)) = unit_named(word) else {
            let wanted = "a unit of time or memory after each number";
            stray.get_or_insert(format!("expected {wanted}, {EXAMPLE}, found {found}"));
            continue;
        };
        if may_go_on_from(before, number) {
            return Err(format!(
                "expected a plain number, {EXAMPLE}, but {found} is the end of one"
            ));
        }
        let mut one = StatedLimits::default();
        match one.set(kind, amount * size) {
            Err(wanted) => _ = stray.get_or_insert(format!("expected {wanted}, found {found}")),
            Ok(()) if limits.or(one) == limits => {
                return Err(format!("expected one limit of each kind, found a second: {found}"));
            }
            Ok(()) => limits = limits.or(one),
        }
    }
    match (limits.time, limits.memory_bytes, stray) {
        // A judge's whole row has other numbers too, such as how many have solved the problem.
        (Some(_), Some(_), _) => Ok(limits),
        (.., Some(error)) => Err(error),
        (None, None, None) => {
            Err(format!("expected limits, {EXAMPLE}, found {}", quote(text.trim().as_bytes())))
        }
        _ => Ok(limits),
    }
}

/// `２` gives `2`.
fn of_usual_width(c: char) -> char {
    if ('！'..='～').contains(&c) {
        char::from((c as u32 - '！' as u32) as u8 + b'!')
    } else {
        c
    }
}

/// The number at the start, and its value. A comma before three digits marks thousands, as in
/// `1,024`. Any other is a decimal comma, as in `1,5` and `0,250`.
fn number_at(text: &str) -> (&str, f64) {
    let digits_at = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let mut len = digits_at(0);
    while !text.starts_with('0') && text[len..].starts_with(',') && digits_at(len + 1) == 3 {
        len += 4;
    }
    let mut plain = text[..len].replace(',', "");
    if text[len..].starts_with(['.', ',']) && digits_at(len + 1) > 0 {
        let decimals = &text[len + 1..][..digits_at(len + 1)];
        plain += &format!(".{decimals}");
        len += 1 + decimals.len();
    }
    (&text[..len], plain.parse().expect("it holds only digits and a point"))
}

/// Whether a number may be the end of a longer one. `.5 s`, `-1 s`, `1e3 ms` and `1 024 MB` must not
/// pass for 5 s, 1 s, 3 ms and 24 MB.
fn may_go_on_from(before: &str, number: &str) -> bool {
    let follows_a_digit = |gaps: &[char]| {
        before.strip_suffix(gaps).is_some_and(|start| start.ends_with(|c: char| c.is_ascii_digit()))
    };
    before.ends_with(['.', '-', '^'])
        || follows_a_digit(&['e', 'E', '*', '×'])
        || (number.len() == 3 && follows_a_digit(&[' ', '\u{a0}', '\u{202f}']))
}

/// The letters at the start. The `ms` of `ms内存` is a word of its own.
fn word_at(text: &str) -> &str {
    let is_latin = text.starts_with(|c: char| c.is_ascii());
    text.split(|c: char| !c.is_alphabetic() || c.is_ascii() != is_latin).next().unwrap_or_default()
}

fn unit_named(word: &str) -> Option<(Kind, f64)> {
    let lower = &word.to_lowercase();
    let is_it = |name: &str| {
        // Letters may follow: an ending in `секунды`, or the next word in a pasted `secondsmemory`.
        let may_go_on = name.len() >= if name.is_ascii() { 6 } else { 3 };
        let is_plural = lower.strip_suffix('s') == Some(name);
        word == name || lower == name || is_plural || (may_go_on && lower.starts_with(name))
    };
    let (_, kind, size) = UNITS.iter().find(|(names, ..)| names.split(' ').any(is_it))?;
    Some((*kind, *size))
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
            ("2 초 64 MB 51234 20345 13456 39.120%", Some(2000), Some(64)),
            ("代码长度限制 16 KB 时间限制400ms内存限制 64 MB", Some(400), Some(64)),
            ("1ケース 2.000秒 / ５１２ＭＢ", Some(2000), Some(512)),
            ("0,5 секунды, 64 мегабайта", Some(500), Some(64)),
            ("per test2 secondsmemory limit per test256 megabytesinput", Some(2000), Some(256)),
            ("2s 512M", Some(2000), Some(512)),
            ("1 min", Some(60_000), None),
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
            "2 s, 64",
            "2m",
            "1 s, 1 024 MB",
            "1 s, 2 s, 64 MB",
            ".5 s",
            "-1 s",
            "0 s",
            "two seconds",
            "1e3 ms, 64 MB",
        ] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
