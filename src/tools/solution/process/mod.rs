//! Runs someone's program once, and ends it if it takes too much time or memory, or floods.
//!
//! This file is the portable runner. Each platform's file adds what the standard library lacks: a
//! `Tree` that says what a program uses and ends all that it started, and `Interrupts`, which puts
//! off Ctrl-C.

mod capture;
#[cfg_attr(unix, path = "polled_pipes.rs")]
#[cfg_attr(not(unix), path = "threaded_pipes.rs")]
#[allow(unsafe_code, reason = "the standard library lacks `poll`")]
mod pipes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[allow(unsafe_code, reason = "the standard library lacks these calls")]
mod platform;
mod supervisor;
mod task;
mod watch;

#[cfg(target_os = "linux")]
pub use platform::launcher::launch_if_asked;
pub use supervisor::Supervisor;
pub use task::{Clock, Stdin, Task};

use super::scratch::nameless_file;
use capture::Capture;
use pipes::Pipes;
use platform::Tree;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};
use watch::Watch;

/// Judges give a program about as much stack as it may have memory.
pub const LARGE_STACK_BYTES: usize = 256 << 20;
/// A full disk cuts a file at a multiple of this.
const DISK_BLOCK_BYTES: u64 = 512;
/// How long the pipes may stay open once the program is gone.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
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
    /// `None` where the system does not tell, or if the run was short and was not measured.
    pub peak_bytes: Option<u64>,
}

impl Usage {
    /// The greater time, and the greater peak.
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            cpu_time: self.cpu_time.max(other.cpu_time),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }
}

/// What came of one run. Of a long stream, only the start and the end are kept.
pub struct RawOutput {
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
    ) -> io::Result<RawOutput> {
        command.args(task.arguments).envs(task.variables.iter().copied());
        let (mut input_file, mut output_file) = (None, None);
        let mut connect = |command: &mut Command| {
            input_file = connect_stdin(command, task.stdin)?;
            output_file = connect_stdout(command.stderr(Stdio::piped()), task)?;
            Ok(())
        };
        let mut tree = Tree::spawn(command, &mut connect, stack_bytes, task.measures_memory)?;
        let mut watch = Watch::start(task);
        if let (Some(mut pipe), Some(Stdin::Text(text))) = (tree.root.stdin.take(), task.stdin) {
            let text = text.to_string();
            thread::Builder::new().spawn(move || pipe.write_all(text.as_bytes()))?;
        }
        let mut pipes = Pipes::of(&mut tree.root, Capture::for_stdout_and_stderr(task))?;
        let flood = |pipes: &Pipes| flood_of(pipes, output_file.as_ref(), task);

        let mut pause = Duration::ZERO;
        let status = loop {
            let have_closed = pipes.read_for(watch.pause);
            let status = tree.try_wait()?;
            let is_unwanted = task.is_cancelled.load(Ordering::Relaxed) || self.is_interrupted();
            if status.is_some()
                || is_unwanted
                || watch.is_past_a_limit(&tree)
                || flood(&pipes).is_some()
            {
                break status;
            }
            // Closed pipes nearly always mean that the exit is a moment away.
            if have_closed {
                thread::yield_now();
                thread::sleep(pause);
                pause = watch.pause.min(pause + pause / 4 + Duration::from_micros(10));
            }
        };
        let (time, longest_pause) = (watch.started.elapsed(), watch.pause);
        let (usage, excess) = watch.finish(tree.end());
        if self.is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let ended = Instant::now();
        while !pipes.read_for(longest_pause) && ended.elapsed() < PATIENCE {}

        let end = flood(&pipes).or(excess).or(status.map(End::Exited)).unwrap_or(End::TimedOut);
        if let Some(file) = output_file {
            check_is_whole(file)?;
        }
        // The program's handle and this one share their position in the file.
        let position = input_file.and_then(|mut file| file.stream_position().ok());
        let [stdout, stderr] = pipes.into_kept();
        Ok(RawOutput { end, stdout, stderr, time, usage, has_read_stdin: position != Some(0) })
    }
}

/// Judges give a file, and fast readers ask for its size or map it. So text goes through a pipe
/// only if no file can be made for it.
fn connect_stdin(command: &mut Command, stdin: Option<Stdin>) -> io::Result<Option<File>> {
    let (file, otherwise) = match stdin {
        None => (None, Stdio::null()),
        Some(Stdin::Text(text)) => (nameless_file(text.as_bytes()).ok(), Stdio::piped()),
        Some(Stdin::File(path)) => (Some(File::open(path)?), Stdio::null()),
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

/// Fails if a full disk may have cut the output short. Most programs do not notice that, and would
/// seem to have given a wrong answer.
fn check_is_whole(mut output: File) -> io::Result<()> {
    let len = output.seek(SeekFrom::End(0))?;
    if !len.is_multiple_of(DISK_BLOCK_BYTES) {
        return Ok(());
    }
    output.write_all(b"\n").and_then(|()| output.set_len(len)).map_err(|error| {
        io::Error::other(format!("the temporary folder has no room for its output: {error}"))
    })
}
