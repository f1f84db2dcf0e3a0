//! The runner for platforms other than Unix: a thread for each pipe.
//!
//! It can kill only the program itself, not what the program has started.

use super::{End, Output, spawn_piped};
use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// How long a quiet pipe is waited for, in case a child's child holds it open.
const PATIENCE: Duration = Duration::from_millis(100);

type Keep = fn(&mut Output, &[u8]);

pub struct Runner;

impl Runner {
    pub fn new() -> io::Result<Self> {
        Ok(Runner)
    }

    pub fn run(
        &mut self,
        command: &mut Command,
        input: &[u8],
        timeout: Duration,
    ) -> io::Result<(End, Output)> {
        let mut child = spawn_piped(command)?;
        let deadline = Instant::now() + timeout;
        let (stdin, input) = (child.stdin.take(), input.to_vec());
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
        let (sender, chunks) = sync_channel(4);
        forward(child.stdout.take(), Output::add_stdout, sender.clone());
        forward(child.stderr.take(), Output::add_stderr, sender);

        let mut output = Output::default();
        let mut status = None;
        while Instant::now() < deadline && !output.is_flooded() {
            status = child.try_wait()?;
            match chunks.recv_timeout(PATIENCE) {
                Ok((keep, chunk)) => keep(&mut output, &chunk),
                Err(_) if status.is_some() => break,
                // Closed pipes mean that the exit is a moment away.
                Err(RecvTimeoutError::Disconnected) => thread::yield_now(),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        child.kill().and_then(|()| child.wait())?;
        Ok(output.ended(status))
    }
}

fn forward(pipe: Option<impl Read + Send + 'static>, keep: Keep, to: SyncSender<(Keep, Vec<u8>)>) {
    thread::spawn(move || {
        let (mut pipe, mut chunk) = (pipe?, [0; 8 << 10]);
        while let Ok(len @ 1..) = pipe.read(&mut chunk) {
            to.send((keep, chunk[..len].to_vec())).ok()?;
        }
        Some(())
    });
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn tells_the_ends_apart() {
        let run = |words: &[&str], seconds| {
            let (mut runner, mut command) = (Runner::new().unwrap(), Command::new(words[0]));
            let timeout = Duration::from_secs_f32(seconds);
            runner.run(command.args(&words[1..]), &[b'7'; 200_000], timeout).unwrap()
        };
        let (end, output) = run(&["cat"], 60.0);
        assert!(matches!(end, End::Exited(status) if status.success()));
        assert_eq!(output.stdout, [b'7'; 200_000]);
        assert_eq!(run(&["yes"], 60.0).0, End::Flooded);
        assert_eq!(run(&["sleep", "60"], 0.1).0, End::TimedOut);
    }
}
