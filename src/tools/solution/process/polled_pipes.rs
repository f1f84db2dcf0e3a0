//! Reads a program's stdout and stderr on Unix, where one thread can wait for both.
//!
//! A thread for each pipe would make the run of a small case take a third longer.

use super::capture::Capture;
use std::ffi::{c_int, c_short, c_ulong};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::process::Child;
use std::time::Duration;

const POLLIN: c_short = 1;
/// `poll` passes over a negative descriptor.
const CLOSED: c_int = -1;

/// C's `struct pollfd`.
#[repr(C)]
struct Watched {
    descriptor: c_int,
    wanted_events: c_short,
    events: c_short,
}

unsafe extern "C" {
    fn poll(watched: *mut Watched, count: c_ulong, milliseconds: c_int) -> c_int;
}

/// Each array has stdout and then stderr.
pub struct Pipes {
    open: [Option<File>; 2],
    captures: [Capture; 2],
}

impl Pipes {
    pub fn of(child: &mut Child, captures: [Capture; 2]) -> io::Result<Self> {
        let stdout = child.stdout.take().map(|pipe| OwnedFd::from(pipe).into());
        let stderr = child.stderr.take().map(|pipe| OwnedFd::from(pipe).into());
        Ok(Pipes { open: [stdout, stderr], captures })
    }

    /// Reads what comes within at most this time, and tells whether both pipes have closed.
    pub fn read_for(&mut self, time: Duration) -> bool {
        if self.have_closed() {
            return true;
        }
        let mut watched = [watch(&self.open[0]), watch(&self.open[1])];
        // SAFETY: the pointer leads to two entries. If the call fails, they show no event.
        unsafe { poll(watched.as_mut_ptr(), 2, time.as_millis() as c_int) };
        for (stream, watched) in watched.iter().enumerate() {
            if watched.events != 0 {
                self.read_once(stream);
            }
        }
        self.have_closed()
    }

    pub fn totals(&self) -> [u64; 2] {
        [self.captures[0].total, self.captures[1].total]
    }

    pub fn into_kept(self) -> [Vec<u8>; 2] {
        let [stdout, stderr] = self.captures;
        [stdout.kept, stderr.kept]
    }

    fn read_once(&mut self, stream: usize) {
        let mut chunk = [0; 16 << 10];
        match self.open[stream].as_mut().map(|pipe| pipe.read(&mut chunk)) {
            Some(Ok(len @ 1..)) => self.captures[stream].add(&chunk[..len]),
            Some(Err(error)) if error.kind() == ErrorKind::Interrupted => {}
            _ => self.open[stream] = None,
        }
    }

    fn have_closed(&self) -> bool {
        matches!(self.open, [None, None])
    }
}

fn watch(pipe: &Option<File>) -> Watched {
    let descriptor = pipe.as_ref().map_or(CLOSED, File::as_raw_fd);
    Watched { descriptor, wanted_events: POLLIN, events: 0 }
}
