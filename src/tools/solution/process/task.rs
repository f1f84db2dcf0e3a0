//! What one run of a program is given, and what it may take.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Stdin<'a> {
    Empty,
    Text(&'a str),
    File(&'a Path),
}

#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// Arguments to put after the command's own.
    pub arguments: &'a [&'a OsStr],
    /// Variables to add to the environment.
    pub variables: &'a [(&'a str, &'a Path)],
    pub stdin: Stdin<'a>,
    /// An empty file that takes all of stdout.
    pub stdout_file: Option<&'a Path>,
    pub time: Duration,
    /// The program is ended once it has printed more than this.
    pub max_stdout_bytes: u64,
    pub max_stderr_bytes: u64,
    /// Whether its peak memory is needed. If not, it starts faster, and that figure may be far too
    /// high.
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
            stdin: Stdin::Empty,
            stdout_file: None,
            time,
            max_stdout_bytes: Self::USUAL_MAX_STDOUT_BYTES,
            max_stderr_bytes: u64::MAX,
            measures_memory: false,
            is_cancelled: &NEVER,
        }
    }

    pub fn on_text(input: &'a str, time: Duration) -> Self {
        Task { stdin: Stdin::Text(input), ..Task::within(time) }
    }
}
