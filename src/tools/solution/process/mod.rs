//! Runs someone's program once, and ends it if it takes too long or prints too much.
//!
//! Its memory is measured, but not limited. This file is the portable runner. Each platform's file
//! adds what the standard library lacks: a `Tree` that ends all that the program started and says
//! what it used, and `Interrupts`, which puts off Ctrl-C.

mod capture;
#[cfg_attr(unix, path = "polled_pipes.rs")]
#[cfg_attr(not(unix), path = "threaded_pipes.rs")]
#[allow(unsafe_code, reason = "the standard library lacks `poll`")]
mod pipes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "portable.rs")]
#[allow(unsafe_code, reason = "the standard library lacks these calls")]
mod platform;
mod supervisor;
mod task;

pub use supervisor::Supervisor;
pub use task::{Stdin, Task};

use super::scratch::nameless_file;
use pipes::Pipes;
use platform::Tree;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

/// Judges give a program about as much stack as it may have memory.
pub const LARGE_STACK_BYTES: usize = 256 << 20;
const POLL: Duration = Duration::from_millis(10);
/// How long the pipes may stay open once the program is gone.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded { stream: &'static str },
}

impl End {
    pub fn is_success(self) -> bool {
        matches!(self, End::Exited(status) if status.success())
    }
}

/// What a program used, with the processes that it waited for.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// `None` where the system does not tell. On Linux it is never less than what this process
    /// held when it started the program, so a caller that reports it must stay small.
    pub peak_bytes: Option<u64>,
}

/// What came of one run. Of a long stream, only the start and the end are kept.
pub struct Outcome {
    pub end: End,
    /// Empty if the task sent it to a file.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// By the clock, so a busy machine adds to it.
    pub time: Duration,
    pub usage: Usage,
    /// `false` if its stdin is still at the start. It may yet have opened `/dev/stdin` by name.
    pub has_read_stdin: bool,
}

impl Supervisor {
    /// Runs a command to its end. With no `stack_bytes`, it gets the system's usual stack.
    ///
    /// After Ctrl-C this gives an error, so that callers clean up on their way out.
    pub fn run(
        &self,
        mut command: Command,
        task: &Task,
        stack_bytes: Option<usize>,
    ) -> io::Result<Outcome> {
        command.args(task.arguments).envs(task.variables.iter().copied());
        let input_file = connect_stdin(&mut command, task.stdin)?;
        let output_file = connect_stdout(&mut command, task)?;
        let mut tree =
            Tree::spawn(command.stderr(Stdio::piped()), stack_bytes, task.measures_memory)?;
        let started = Instant::now();
        if let (Some(mut pipe), Stdin::Text(text)) = (tree.root.stdin.take(), task.stdin) {
            let text = text.to_string();
            thread::Builder::new().spawn(move || pipe.write_all(text.as_bytes()))?;
        }
        let mut pipes = Pipes::of(&mut tree.root)?;
        let flood = |pipes: &Pipes| flood_of(pipes, output_file.as_ref(), task);

        let mut pause = Duration::ZERO;
        let status = loop {
            let have_closed = pipes.read_for(POLL);
            let status = tree.try_wait()?;
            let is_unwanted = task.is_cancelled.load(Ordering::Relaxed) || self.is_interrupted();
            if status.is_some()
                || is_unwanted
                || started.elapsed() > task.time
                || flood(&pipes).is_some()
            {
                break status;
            }
            // Closed pipes nearly always mean that the exit is a moment away.
            if have_closed {
                thread::yield_now();
                thread::sleep(pause);
                pause = POLL.min(pause + pause / 4 + Duration::from_micros(10));
            }
        };
        let time = started.elapsed();
        let usage = tree.end().unwrap_or(Usage { cpu_time: time, peak_bytes: None });
        if self.is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let ended = Instant::now();
        while !pipes.read_for(POLL) && ended.elapsed() < PATIENCE {}

        let end = flood(&pipes).or(status.map(End::Exited)).unwrap_or(End::TimedOut);
        // The program's handle and this one share their position in the file.
        let position = input_file.and_then(|mut file| file.stream_position().ok());
        let [stdout, stderr] = pipes.into_kept();
        Ok(Outcome { end, stdout, stderr, time, usage, has_read_stdin: position != Some(0) })
    }
}

/// Judges give a file, and fast readers ask for its size or map it. So text goes through a pipe
/// only if no file can be made for it.
fn connect_stdin(command: &mut Command, stdin: Stdin) -> io::Result<Option<File>> {
    let (file, otherwise) = match stdin {
        Stdin::Empty => (None, Stdio::null()),
        Stdin::Text(text) => (nameless_file(text.as_bytes()).ok(), Stdio::piped()),
        Stdin::File(path) => (Some(File::open(path)?), Stdio::null()),
    };
    let handle = file.as_ref().map(File::try_clone).transpose()?;
    command.stdin(handle.map_or(otherwise, Stdio::from));
    Ok(file)
}

fn connect_stdout(command: &mut Command, task: &Task) -> io::Result<Option<File>> {
    let file = task.stdout_file.map(|path| File::options().write(true).open(path)).transpose()?;
    let handle = file.as_ref().map(File::try_clone).transpose()?;
    command.stdout(handle.map_or_else(Stdio::piped, Stdio::from));
    Ok(file)
}

fn flood_of(pipes: &Pipes, output_file: Option<&File>, task: &Task) -> Option<End> {
    let [piped_bytes, stderr_bytes] = pipes.totals();
    let file_bytes = output_file.and_then(|file| file.metadata().ok()).map(|file| file.len());
    if file_bytes.unwrap_or(piped_bytes) > task.max_stdout_bytes {
        return Some(End::Flooded { stream: "stdout" });
    }
    (stderr_bytes > task.max_stderr_bytes).then_some(End::Flooded { stream: "stderr" })
}
