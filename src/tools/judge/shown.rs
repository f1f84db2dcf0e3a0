//! As much of an input, an output or stderr as a report shows.

use super::case::{Case, CaseFiles};
use super::compare::open;
use super::excerpt::{cause_of_crash, end_of, names_an_error, start_of};
use crate::tools::solution::process::End;
use crate::tools::solution::{Output, Program};
use crate::tools::text::printable;
use std::fs::File;
use std::io::Read;

/// A text of up to this many bytes is shown whole, if its lines are few enough.
const MAX_WHOLE_BYTES: usize = 1000;
/// The person can open a stored case, so its start is enough. Of a generated one the report is all
/// that they have. A built-in one has its picture above it.
const MAX_STORED_LINES: usize = 12;
const MAX_GENERATED_LINES: usize = 50;
const MAX_BUILTIN_LINES: usize = 26;
const CUT_LINES: usize = 6;
const CUT_WIDTH: usize = 100;
const STDERR_LINES: usize = 8;
pub const EXCERPT_LINES: usize = 4;

/// The start of a file.
pub struct Shown {
    start: Vec<u8>,
    is_whole: bool,
}

impl Shown {
    /// `file` is the input or the answer of this case, or an output for it.
    pub fn of(file: File, case: &CaseFiles) -> Self {
        let mut start = Vec::new();
        let is_short = file.take(MAX_WHOLE_BYTES as u64 + 1).read_to_end(&mut start).is_ok()
            && start.len() <= MAX_WHOLE_BYTES;
        let lines = start.split_inclusive(|&byte| byte == b'\n').count();
        let most = if case.is_generated { MAX_GENERATED_LINES } else { MAX_STORED_LINES };
        Shown { start, is_whole: is_short && lines <= most }
    }

    pub fn is_one_short_line(&self) -> bool {
        self.start.len() <= 60 && !self.start.trim_ascii().contains(&b'\n')
    }

    pub fn under(&self, heading: &str) -> String {
        let text = String::from_utf8_lossy(&self.start);
        if self.is_whole && text.trim().is_empty() {
            return format!("{heading}: (empty)\n");
        }
        let (count, width, end) = match self.is_whole {
            true => (usize::MAX, usize::MAX, ""),
            false => (CUT_LINES, CUT_WIDTH, "...\n"),
        };
        let lines = text.lines().take(count).map(|line| printable(line, width) + "\n");
        format!("{heading}:\n{}{end}", lines.collect::<String>())
    }
}

pub fn input(case: &Case) -> String {
    match case {
        Case::Files(files) => open(files.input.path())
            .map_or_else(|error| error, |file| Shown::of(file, files).under("Input")),
        Case::Builtin(builtin) if is_whole(case) => format!("Input:\n{}", builtin.input.text()),
        Case::Builtin(builtin) => {
            let text = builtin.input.text();
            let (lines, start) = (text.lines().count(), start_of(&text, EXCERPT_LINES).join("\n"));
            format!("The start of the input, which has {lines} lines:\n{start}")
        }
    }
}

/// Whether a report shows all of the input.
pub fn is_whole(case: &Case) -> bool {
    match case {
        Case::Files(files) => {
            open(files.input.path()).is_ok_and(|file| Shown::of(file, files).is_whole)
        }
        Case::Builtin(builtin) => {
            let text = builtin.input.text();
            text.lines().count() <= MAX_BUILTIN_LINES && text.len() <= MAX_WHOLE_BYTES
        }
    }
}

/// The cause of a crash, or else the end of stderr.
pub fn stderr(run: &Output, program: &Program) -> String {
    // An exception on another thread leaves the status 0.
    let may_have_crashed = match run.end {
        End::Exited(status) => !status.success() || names_an_error(&run.stderr),
        end => end == End::OutOfMemory,
    };
    let lines = match may_have_crashed {
        true => cause_of_crash(&run.stderr, program.file_name()),
        false => end_of(run.stderr.trim_end(), STDERR_LINES),
    };
    if lines.is_empty() { String::new() } else { format!("From stderr:\n  {}", lines.join("\n  ")) }
}
