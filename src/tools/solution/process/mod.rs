//! Runs someone's program on one input, in bounded time and memory, whatever the program does.
//!
//! This file is the portable runner. Each platform's adds what the standard library lacks: a
//! `Tree` that ends all that the program started, and a `Supervisor` that defers Ctrl-C.

mod capture;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "portable.rs")]
#[allow(unsafe_code, reason = "the standard library lacks these calls")]
mod platform;

pub use platform::Supervisor;

use super::scratch::nameless_file;
use capture::Capture;
use platform::Tree;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// More than this is a flood. Debug prints on the largest input stay below it.
pub const MAX_STDOUT_BYTES: usize = 256 << 20;
/// Judges give a program about as much stack as it may have memory.
pub const LARGE_STACK_BYTES: usize = 256 << 20;
const POLL: Duration = Duration::from_millis(10);
/// How long the pipes may stay open once the program is gone.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

impl End {
    pub fn is_success(self) -> bool {
        matches!(self, End::Exited(status) if status.success())
    }
}

/// Of a long stream, only the start and the end are here.
pub struct Outcome {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
    /// `false` if its stdin is still at the start. It may yet have opened `/dev/stdin` by name.
    pub has_read_stdin: bool,
}

pub struct Limits<'a> {
    pub time: Duration,
    pub has_large_stack: bool,
    /// Setting this ends the run early, as if its time were up.
    pub is_cancelled: &'a AtomicBool,
}

impl Limits<'static> {
    /// For a compiler or another tool, which is left to finish.
    pub fn for_a_tool(time: Duration) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Limits { time, has_large_stack: false, is_cancelled: &NEVER }
    }
}

impl Supervisor {
    /// After Ctrl-C this gives an error, so that callers clean up on their way out.
    pub fn run(&self, mut command: Command, input: &[u8], limits: &Limits) -> io::Result<Outcome> {
        // Judges give a file, and fast readers ask for its size or map it.
        let input_file = nameless_file(input).ok();
        let stdin = input_file.as_ref().and_then(|file| file.try_clone().ok());
        command.stdin(stdin.map_or_else(Stdio::piped, Stdio::from));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut tree = Tree::spawn(self, &mut command, limits.has_large_stack)?;
        let started = Instant::now();
        if let Some(mut pipe) = tree.root.stdin.take() {
            let input = input.to_vec();
            thread::Builder::new().spawn(move || pipe.write_all(&input))?;
        }
        let (open, closed) = mpsc::channel();
        let stdout = Capture::start(tree.root.stdout.take(), &[], open.clone())?;
        let stderr =
            Capture::start(tree.root.stderr.take(), &["Error", "Exception", "panicked"], open)?;

        let mut pause = POLL / 200;
        let status = loop {
            let has_closed = closed.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected);
            let status = tree.root.try_wait()?;
            let is_over = started.elapsed() > limits.time || stdout.total() > MAX_STDOUT_BYTES;
            let is_unwanted = limits.is_cancelled.load(Ordering::Relaxed) || self.is_interrupted();
            if status.is_some() || is_over || is_unwanted {
                break status;
            }
            // Closed pipes nearly always mean that the exit is a moment away.
            if has_closed {
                thread::sleep(pause);
                pause = POLL.min(pause + pause / 4);
            }
        };
        let time = started.elapsed();
        drop(tree);
        if self.is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let _ = closed.recv_timeout(PATIENCE);
        let end = match status {
            _ if stdout.total() > MAX_STDOUT_BYTES => End::Flooded,
            Some(status) => End::Exited(status),
            None => End::TimedOut,
        };
        // The program's handle and this one share their position in the file.
        let position = input_file.and_then(|mut file| file.stream_position().ok());
        let has_read_stdin = position != Some(0);
        Ok(Outcome { end, stdout: stdout.take(), stderr: stderr.take(), time, has_read_stdin })
    }
}
