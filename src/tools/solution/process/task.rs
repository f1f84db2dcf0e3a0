//! What one run of a program is given, and what it may take.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Stdin<'a> {
    Text(&'a str),
    File(&'a Path),
}

/// What a time limit counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    Wall,
    /// A busy machine does not add to this. A program that only sleeps or waits is ended too, a
    /// second or more past the limit.
    Cpu,
}

#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// Arguments to put after the command's own.
    pub arguments: &'a [&'a OsStr],
    /// Variables to add to the environment.
    pub variables: &'a [(&'a str, &'a Path)],
    pub stdin: Option<Stdin<'a>>,
    /// An empty file that takes all of stdout.
    pub stdout_file: Option<&'a Path>,
    pub time: Duration,
    pub clock: Clock,
    /// The program is ended once it has more memory than this in use.
    pub memory_bytes: Option<u64>,
    /// The program is ended once it has printed more than this.
    pub max_stdout_bytes: u64,
    pub max_stderr_bytes: u64,
    /// Whether all of stderr is kept, and not only its start and its end.
    pub keeps_all_stderr: bool,
    /// Whether even a small peak of memory must be known. If not, the program starts faster.
    pub measures_memory: bool,
    /// Setting this ends the run early, as if its time were up.
    pub is_cancelled: &'a AtomicBool,
}

impl<'a> Task<'a> {
    /// Debug prints on the largest input of our three problems stay below this.
    pub const USUAL_MAX_STDOUT_BYTES: u64 = 256 << 20;

    /// A run with no input, which nothing cancels.
    pub fn within(time: Duration) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Task {
            arguments: &[],
            variables: &[],
            stdin: None,
            stdout_file: None,
            time,
            clock: Clock::Wall,
            memory_bytes: None,
            max_stdout_bytes: Self::USUAL_MAX_STDOUT_BYTES,
            max_stderr_bytes: u64::MAX,
            keeps_all_stderr: false,
            measures_memory: false,
            is_cancelled: &NEVER,
        }
    }

    pub fn on_text(input: &'a str, time: Duration) -> Self {
        Task { stdin: Some(Stdin::Text(input)), ..Task::within(time) }
    }
}
