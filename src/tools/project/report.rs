//! Writes the report of a failed case of someone's own problem.
//!
//! A terminal shows the end of a long report, so what matters most comes last: first the input,
//! then what the program printed, and then why that is wrong.

use super::cases::CaseFiles;
use super::checker::{Opinion, Ruling};
use super::compare::{Texts, open, open_decoded};
use super::referee::{Attempt, Limits, MAX_EXTRA_BYTES, Referee, Verdict};
use crate::tools::judging::excerpt::{cause_of_crash, end_of};
use crate::tools::judging::report::paragraphs;
use crate::tools::solution::process::End;
use crate::tools::solution::{Output, Program, editions};
use crate::tools::text::printable;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

/// A text of up to this many bytes is shown whole, if its lines are few enough.
const MAX_WHOLE_BYTES: usize = 1000;
const CUT_LINES: usize = 6;
const CUT_WIDTH: usize = 100;
const STDERR_LINES: usize = 8;
/// A checker's words are all that says why an output is wrong, so they get far more room.
const CHECKER_LINES: usize = 40;
const CHECKER_WIDTH: usize = 400;
const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// Where a failed case came from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The person can open its files, so their start is enough.
    Stored,
    /// The report is all that the person has of it, so it shows more, and both outputs.
    Generated,
}

impl Origin {
    fn max_whole_lines(self) -> usize {
        match self {
            Origin::Stored => 12,
            Origin::Generated => 50,
        }
    }
}

pub struct Failure<'a> {
    pub referee: &'a Referee,
    pub program: &'a Program,
    pub case: CaseFiles<'a>,
    pub attempt: &'a Attempt,
    pub origin: Origin,
}

impl Failure<'_> {
    /// The verdict, as in `Timeout (over 10s)`.
    pub fn title(&self) -> String {
        let Attempt { verdict, time_limit, .. } = self.attempt;
        let detail = match verdict {
            Verdict::Crash(status) => status.to_string(),
            Verdict::Timeout => format!("over {time_limit:?}"),
            Verdict::Flood { stream } => flooded(stream),
            _ => return verdict.name().to_string(),
        };
        format!("{} ({detail})", verdict.name())
    }

    /// All that comes below the title.
    pub fn details(&self) -> Result<String, String> {
        let Attempt { verdict, run, stdout, opinion, .. } = self.attempt;
        let mut parts = vec![input(self.case.input, self.origin)?, stderr(run, self.program)];
        let is_compared = *verdict == Verdict::WrongAnswer && opinion.is_none();
        let answer = Shown::of(open_decoded(self.case.answer)?, self.origin);
        let output = Shown::of(open(stdout.path())?, self.origin);
        // The first difference quotes a line of each, which is often all that there is.
        let is_all_quoted = is_compared && answer.is_one_short_line() && output.is_one_short_line();
        if opinion.is_some() || (self.origin == Origin::Generated && !is_all_quoted) {
            parts.extend([answer.under("Answer"), output.under("Output")]);
        }
        if is_compared {
            let texts = Texts::of(self.case.answer, stdout.path())?;
            parts.push(texts.difference(&self.referee.tolerance)?);
        }
        parts.extend(opinion.as_ref().map(|opinion| checkers_words(self.referee, opinion)));
        Ok(paragraphs(&parts))
    }

    /// A paragraph, if the program is in Rust and passes this case in another edition.
    pub fn remark_on_editions(&self) -> Result<String, String> {
        let Attempt { verdict, time_limit, .. } = *self.attempt;
        // After a timeout these runs get a tenth of the limit, or they would double a long wait.
        let for_the_program =
            if verdict == Verdict::Timeout { time_limit / 10 } else { time_limit };
        let limits = Limits { for_the_program, ..Limits::of(time_limit) };
        let passes = |build: &Program| {
            Ok(self.referee.judge(build, self.case, limits)?.verdict == Verdict::Passed)
        };
        Ok(paragraphs(&[editions::remark_on_a_failure(self.program, &self.attempt.run, &passes)?]))
    }
}

pub fn input(file: &Path, origin: Origin) -> Result<String, String> {
    let shown = Shown::of(open(file)?, origin);
    let remark = match BYTE_ORDER_MARKS.iter().any(|mark| shown.start.starts_with(mark)) {
        true => "The file starts with a byte-order mark, and the program gets that too.",
        false => "",
    };
    Ok(shown.under("Input") + remark)
}

/// Whether a report shows all of this file.
pub fn shows_whole(file: &Path, origin: Origin) -> bool {
    open(file).is_ok_and(|file| Shown::of(file, origin).is_whole)
}

pub fn stderr(run: &Output, program: &Program) -> String {
    let lines = match run.end {
        End::Exited(status) if !status.success() => {
            cause_of_crash(&run.stderr, program.file_name())
        }
        _ => end_of(run.stderr.trim_end(), STDERR_LINES),
    };
    if lines.is_empty() { String::new() } else { format!("From stderr:\n  {}", lines.join("\n  ")) }
}

/// What went wrong with a run, as in "crashed (exit status: 1)".
pub fn mishap(end: End, time_limit: Duration) -> String {
    match end {
        End::Exited(status) => format!("crashed ({status})"),
        End::TimedOut => format!("did not end within {time_limit:?}"),
        End::OutOfMemory => "ran out of memory".to_string(),
        End::Flooded { stream } => flooded(stream),
    }
}

fn flooded(stream: &str) -> String {
    format!("flooded {stream} with over {} MiB", MAX_EXTRA_BYTES >> 20)
}

pub fn checkers_words(referee: &Referee, Opinion { ruling, run, time_limit }: &Opinion) -> String {
    let what_it_did = match (ruling, run.end) {
        (Ruling::Accepts, _) => "accepted the output".to_string(),
        (Ruling::OnlyPrints, _) => {
            "gives its verdict in words, and ends with 0 on a wrong output. \
            Only its status counts: end with another status, such as 1, to reject"
                .to_string()
        }
        // A checker may well reject by an `assert!`, so only its message tells whose fault this is.
        (Ruling::Rejects, _) if run.stderr.contains("panicked at") => "panicked".to_string(),
        (Ruling::Rejects, End::Exited(status)) => format!("rejected the output ({status})"),
        (_, end) => mishap(end, *time_limit),
    };
    let title = referee.checker.as_ref().map_or("the checker", |checker| &checker.title);
    let mut text = format!("T{} {what_it_did}.\n", &title[1..]);
    for stream in [&run.stdout, &run.stderr] {
        let mut lines = stream.lines().filter(|line| !line.trim().is_empty());
        for line in lines.by_ref().take(CHECKER_LINES) {
            text += &format!("  {}\n", printable(line, CHECKER_WIDTH));
        }
        text.extend(lines.next().map(|_| "  ...\n"));
    }
    text
}

/// As much of a file as a report shows.
struct Shown {
    start: Vec<u8>,
    is_whole: bool,
}

impl Shown {
    fn of(file: File, origin: Origin) -> Self {
        let mut start = Vec::new();
        let is_short = file.take(MAX_WHOLE_BYTES as u64 + 1).read_to_end(&mut start).is_ok()
            && start.len() <= MAX_WHOLE_BYTES;
        let lines = start.split_inclusive(|&byte| byte == b'\n').count();
        Shown { start, is_whole: is_short && lines <= origin.max_whole_lines() }
    }

    fn is_one_short_line(&self) -> bool {
        self.start.len() <= 60 && !self.start.trim_ascii().contains(&b'\n')
    }

    fn under(&self, heading: &str) -> String {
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
