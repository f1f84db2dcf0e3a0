//! The runner for Unix: one thread, asleep in `poll` until a pipe is ready or the program ends.
//!
//! The program gets a process group of its own, so that all that it starts can be killed with it.
//! That hides it from Ctrl-C, so the runner catches the signal, kills the group, and then dies.

use super::strays::Strays;
use super::sys::{self, READABLE, WRITABLE};
use super::{End, Output, spawn_piped};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

const CHUNK_BYTES: usize = 64 << 10;
/// A pipe holds at most 1 MiB.
const CHUNKS_IN_A_PIPE: usize = 16;

/// It handles the signals of the whole process, so only one may exist at a time.
pub struct Runner {
    /// Becomes readable when a child ends or an interrupt comes.
    bell: Pipe,
    _rope: Pipe,
    strays: Strays,
}

impl Runner {
    pub fn new() -> io::Result<Self> {
        let (bell, rope) = io::pipe()?;
        let rope_fd = rope.as_raw_fd();
        let (bell, _rope) = (Pipe::new(Some(bell))?, Pipe::new(Some(rope))?);
        sys::catch_signals(rope_fd);
        let strays = Strays::watch();
        Ok(Runner { bell, _rope, strays })
    }

    pub fn run(
        &mut self,
        command: &mut Command,
        input: &[u8],
        timeout: Duration,
    ) -> io::Result<(End, Output)> {
        let mut child = spawn_piped(command.process_group(0))?;
        let attended = self.attend(&mut child, input, Instant::now() + timeout);
        sys::kill_group(child.id());
        let reaped = child.kill().and_then(|()| child.wait());
        self.strays.end_all();
        if sys::is_interrupted() {
            sys::release_signals();
        }
        reaped.and(attended)
    }

    fn attend(
        &mut self,
        child: &mut Child,
        mut input: &[u8],
        deadline: Instant,
    ) -> io::Result<(End, Output)> {
        let mut stdin = Pipe::new(child.stdin.take())?;
        let mut stdout = Pipe::new(child.stdout.take())?;
        let mut stderr = Pipe::new(child.stderr.take())?;
        let mut output = Output::default();
        let chunk = &mut [0; CHUNK_BYTES];
        let status: Option<ExitStatus> = loop {
            stdin.feed(&mut input);
            let time_left = deadline.saturating_duration_since(Instant::now());
            let pipes = [
                (&self.bell, READABLE),
                (&stdout, READABLE),
                (&stderr, READABLE),
                (&stdin, WRITABLE),
            ];
            let files = pipes.map(|(pipe, event)| (pipe.0.as_ref().map(File::as_raw_fd), event));
            let [rang, has_stdout, has_stderr, _] = sys::wait_for(files, time_left)?;
            if has_stdout {
                output.add_stdout(stdout.read(chunk));
            }
            if has_stderr {
                output.add_stderr(stderr.read(chunk));
            }
            if rang {
                self.bell.read(chunk);
            }
            let status = child.try_wait()?;
            if status.is_some()
                || time_left.is_zero()
                || output.is_flooded()
                || sys::is_interrupted()
            {
                break status;
            }
        };
        // The last output may still be in the pipes, which a child's child may hold open for ever.
        stdout.drain(chunk, |bytes| output.add_stdout(bytes));
        stderr.drain(chunk, |bytes| output.add_stderr(bytes));
        Ok(output.ended(status))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        sys::release_signals();
    }
}

/// One end of a pipe that never blocks. `None` once it is closed.
struct Pipe(Option<File>);

impl Pipe {
    fn new(end: Option<impl Into<OwnedFd>>) -> io::Result<Self> {
        let Some(end) = end else {
            return Ok(Pipe(None));
        };
        // The standard library offers this for sockets only, but its call works on any file.
        let end = UnixStream::from(end.into());
        end.set_nonblocking(true)?;
        Ok(Pipe(Some(OwnedFd::from(end).into())))
    }

    /// Tells how many bytes moved, and closes the pipe at its end or on an error.
    fn transfer(&mut self, transfer: impl FnOnce(&mut File) -> io::Result<usize>) -> usize {
        match self.0.as_mut().map(transfer) {
            Some(Ok(len @ 1..)) => return len,
            Some(Err(e)) if matches!(e.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            _ => self.0 = None,
        }
        0
    }

    /// Writes what fits. A program is free not to read its input.
    fn feed(&mut self, input: &mut &[u8]) {
        *input = &input[self.transfer(|file| file.write(input))..];
        if input.is_empty() {
            self.0 = None;
        }
    }

    fn read<'a>(&mut self, chunk: &'a mut [u8]) -> &'a [u8] {
        let len = self.transfer(|file| file.read(chunk));
        &chunk[..len]
    }

    fn drain(&mut self, chunk: &mut [u8], mut keep: impl FnMut(&[u8])) {
        for _ in 0..CHUNKS_IN_A_PIPE {
            match self.read(chunk) {
                [] => return,
                bytes => keep(bytes),
            }
        }
    }
}
