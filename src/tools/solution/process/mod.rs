//! Runs someone's program on one input, in bounded time and memory, whatever the program does.

#[cfg(any(not(unix), test))]
mod portable;
#[cfg(unix)]
mod strays;
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library lacks these calls")]
mod sys;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::Runner;
#[cfg(unix)]
pub use unix::Runner;

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};

pub const MAX_STDOUT_BYTES: usize = 1 << 20;
const STDERR_TAIL_BYTES: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// The start of a program's stdout and the end of its stderr.
#[derive(Default)]
pub struct Output {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Output {
    fn add_stdout(&mut self, bytes: &[u8]) {
        if !self.is_flooded() {
            self.stdout.extend(bytes);
        }
    }

    fn add_stderr(&mut self, bytes: &[u8]) {
        self.stderr.extend(bytes);
        self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_TAIL_BYTES));
    }

    fn is_flooded(&self) -> bool {
        self.stdout.len() > MAX_STDOUT_BYTES
    }

    /// `status` is `None` for a program that had to be killed.
    fn ended(self, status: Option<ExitStatus>) -> (End, Output) {
        match status {
            _ if self.is_flooded() => (End::Flooded, self),
            Some(status) => (End::Exited(status), self),
            None => (End::TimedOut, self),
        }
    }
}

fn spawn_piped(command: &mut Command) -> io::Result<Child> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}
