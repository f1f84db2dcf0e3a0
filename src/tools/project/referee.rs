//! Runs a program on one case, and gives it a verdict: by the problem's checker, or else by the
//! answer.

use super::cases::CaseFiles;
use super::checker::{Checker, Opinion, Ruling};
use super::compare::Texts;
use super::tolerance::Tolerance;
use crate::tools::solution::process::{End, Stdin, Task};
use crate::tools::solution::scratch::ScratchFile;
use crate::tools::solution::{Output, Program};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// A program that writes this much more than the answer has, to either stream, is flooding.
pub const MAX_EXTRA_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Crash(ExitStatus),
    Timeout,
    Flood {
        stream: &'static str,
    },
    /// The checker is at fault, so nothing is known of the output.
    Undecided,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Passed => "Passed",
            Verdict::WrongAnswer | Verdict::Flood { .. } => "Wrong answer",
            Verdict::Crash(_) => "Crash",
            Verdict::Timeout => "Timeout",
            Verdict::Undecided => "No verdict",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub for_the_program: Duration,
    pub for_the_checker: Duration,
    /// Setting this ends the runs early, as if their time were up.
    pub is_cancelled: &'a AtomicBool,
}

impl Limits<'_> {
    /// A time limit for runs that nothing cancels.
    pub fn of(time: Duration) -> Self {
        let is_cancelled = Task::within(time).is_cancelled;
        Limits { for_the_program: time, for_the_checker: time, is_cancelled }
    }
}

/// All that came of one run.
pub struct Attempt {
    pub verdict: Verdict,
    pub run: Output,
    pub stdout: ScratchFile,
    pub time_limit: Duration,
    /// What the checker said, if it was asked.
    pub opinion: Option<Opinion>,
}

impl Attempt {
    /// Whether the program or the checker ran out of time.
    pub fn has_timed_out(&self) -> bool {
        let checking = self.opinion.as_ref().map(|opinion| opinion.run.end);
        self.run.end == End::TimedOut || checking == Some(End::TimedOut)
    }
}

pub struct Referee {
    pub checker: Option<Checker>,
    pub tolerance: Tolerance,
    /// The folder for outputs.
    pub scratch: PathBuf,
    /// Whether the peak memory of each run is wanted.
    pub measures_memory: bool,
}

impl Referee {
    pub fn judge(
        &self,
        program: &Program,
        case: CaseFiles,
        limits: Limits,
    ) -> Result<Attempt, String> {
        let (stdout, time_limit) = (ScratchFile::new(&self.scratch)?, limits.for_the_program);
        let run = program.run(&Task {
            stdin: Stdin::File(case.input),
            stdout_file: Some(stdout.path()),
            measures_memory: self.measures_memory,
            ..task_for(Some(case.answer), time_limit, limits.is_cancelled)
        })?;
        let (verdict, opinion) = match run.end {
            End::TimedOut | End::OutOfMemory => (Verdict::Timeout, None),
            End::Flooded { stream } => (Verdict::Flood { stream }, None),
            End::Exited(status) if !status.success() => (Verdict::Crash(status), None),
            End::Exited(_) => self.decide_on(stdout.path(), case, limits)?,
        };
        Ok(Attempt { verdict, run, stdout, time_limit, opinion })
    }

    pub fn decide_on(
        &self,
        output: &Path,
        case: CaseFiles,
        limits: Limits,
    ) -> Result<(Verdict, Option<Opinion>), String> {
        let Some(checker) = &self.checker else {
            let is_right = Texts::of(case.answer, output)?.agree(&self.tolerance)?;
            return Ok((if is_right { Verdict::Passed } else { Verdict::WrongAnswer }, None));
        };
        let opinion =
            checker.opinion_on(output, case, limits.for_the_checker, limits.is_cancelled)?;
        let verdict = match opinion.ruling {
            Ruling::Accepts => Verdict::Passed,
            Ruling::Rejects => Verdict::WrongAnswer,
            Ruling::Fails | Ruling::OnlyPrints => Verdict::Undecided,
        };
        Ok((verdict, Some(opinion)))
    }
}

/// A run with no input, under the limits that every program of a problem has.
pub fn task_for<'a>(
    answer: Option<&Path>,
    time: Duration,
    is_cancelled: &'a AtomicBool,
) -> Task<'a> {
    let answer_bytes = answer.and_then(|file| file.metadata().ok()).map_or(0, |file| file.len());
    let most = answer_bytes + MAX_EXTRA_BYTES;
    Task { max_stdout_bytes: most, max_stderr_bytes: most, is_cancelled, ..Task::within(time) }
}
