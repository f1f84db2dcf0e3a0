//! Reads a program's stdout and stderr where there is no `poll`: each on a thread of its own.

use super::capture::Capture;
use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

pub struct Pipes {
    /// Stdout and then stderr.
    captures: [Arc<Mutex<Capture>>; 2],
    /// Nothing is sent. Each thread holds a sender until its pipe closes.
    open: Receiver<()>,
}

impl Pipes {
    pub fn of(child: &mut Child, captures: [Capture; 2]) -> io::Result<Self> {
        let captures = captures.map(Mutex::new).map(Arc::new);
        let (sender, open) = mpsc::channel();
        if let Some(pipe) = child.stdout.take() {
            start_reading(pipe, captures[0].clone(), sender.clone())?;
        }
        if let Some(pipe) = child.stderr.take() {
            start_reading(pipe, captures[1].clone(), sender)?;
        }
        Ok(Pipes { captures, open })
    }

    /// Reads what comes within at most this time, and tells whether both pipes have closed.
    pub fn read_for(&mut self, time: Duration) -> bool {
        self.open.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn totals(&self) -> [u64; 2] {
        self.captures.each_ref().map(|capture| locked(capture).total)
    }

    pub fn into_kept(self) -> [Vec<u8>; 2] {
        self.captures.map(|capture| mem::take(&mut locked(&capture).kept))
    }
}

fn start_reading(
    mut pipe: impl Read + Send + 'static,
    capture: Arc<Mutex<Capture>>,
    open: Sender<()>,
) -> io::Result<()> {
    let read_all = move || {
        let mut chunk = [0; 16 << 10];
        while let Ok(len @ 1..) = pipe.read(&mut chunk) {
            locked(&capture).add(&chunk[..len]);
        }
        drop(open);
    };
    thread::Builder::new().stack_size(128 << 10).spawn(read_all).map(drop)
}

fn locked(capture: &Mutex<Capture>) -> MutexGuard<'_, Capture> {
    capture.lock().unwrap_or_else(PoisonError::into_inner)
}
