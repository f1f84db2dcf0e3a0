//! As much of an input, an output or stderr as a report shows.

use super::case::Case;
use super::excerpt::{cause_of_crash, end_of, names_an_error};
use super::text::Text;
use crate::tools::solution::process::End;
use crate::tools::solution::{Output, Program};
use crate::tools::text::encoding::decode;
use crate::tools::text::printable;

/// A text of up to this many bytes is shown whole, if its lines are few enough.
const MAX_WHOLE_BYTES: usize = 1000;
/// The person can open a stored case, so its start is enough. Of a generated one the report is all
/// that they have.
const MAX_STORED_LINES: usize = 26;
const MAX_GENERATED_LINES: usize = 50;
const CUT_LINES: usize = 6;
const CUT_WIDTH: usize = 100;
const STDERR_LINES: usize = 8;

/// The start of a text.
pub struct Shown {
    start: Vec<u8>,
    is_whole: bool,
}

impl Shown {
    /// `text` is the input or the answer of this case, or an output for it.
    pub fn of(text: &Text, case: &Case) -> Self {
        let start = text.start(MAX_WHOLE_BYTES + 1).unwrap_or_else(String::into_bytes);
        let is_short = start.len() <= MAX_WHOLE_BYTES;
        let lines = start.split_inclusive(|&byte| byte == b'\n').count();
        let most = if case.is_generated() { MAX_GENERATED_LINES } else { MAX_STORED_LINES };
        Shown { start, is_whole: is_short && lines <= most }
    }

    pub fn is_one_short_line(&self) -> bool {
        self.start.len() <= 60 && !self.start.trim_ascii().contains(&b'\n')
    }

    pub fn under(&self, heading: &str) -> String {
        // A text that is cut inside a character would look like another encoding.
        let text = if self.is_whole {
            decode(self.start.clone())
        } else {
            String::from_utf8_lossy(&self.start).into()
        };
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
    Shown::of(&case.input, case).under("Input")
}

/// Whether a report shows all of the input.
pub fn is_whole(case: &Case) -> bool {
    Shown::of(&case.input, case).is_whole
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
