//! Starts a program from a fresh copy of this one, so that its peak memory is its own. Linux only.
//!
//! Linux starts a child's peak at what its parent holds. A judge that has listed 20,000 cases holds
//! 10 MiB, and would show that for an empty program. A fresh copy holds nearly nothing. It starts
//! the program and ends at once, and Linux then hands the program to this process as an orphan.

use std::ffi::{OsString, c_int};
use std::fs::File;
use std::io::{self, Read, Write};
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};

/// The first argument of the copy. The program's command follows it.
const FLAG: &str = "--launch-for-the-judge";

/// A command that makes a copy of this program start the given one.
pub fn wrap(program: &Command) -> Command {
    let mut copy = Command::new("/proc/self/exe");
    copy.arg(FLAG).arg(program.get_program()).args(program.get_args());
    copy.envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = program.get_current_dir() {
        copy.current_dir(folder);
    }
    copy
}

/// Waits for the copy, and gives the id of the program that it has started.
pub fn program_of(copy: &mut Child) -> io::Result<c_int> {
    // `wait` would close a pipe to stdin, which the program shares.
    let stdin = copy.stdin.take();
    let status = copy.wait()?;
    copy.stdin = stdin;
    if !status.success() {
        let error_code = status.code().map(io::Error::from_raw_os_error);
        return Err(error_code.unwrap_or(io::ErrorKind::Interrupted.into()));
    }
    let mut id = [0; 4];
    copy.stderr.as_mut().expect("stderr is a pipe").read_exact(&mut id)?;
    Ok(c_int::from_ne_bytes(id))
}

/// Does the copy's job and ends this process, if these arguments ask for that.
pub fn launch_if_asked(arguments: &[OsString]) {
    let [flag, program, rest @ ..] = arguments else { return };
    if flag != FLAG {
        return;
    }
    // The program's id goes first on its own stderr, before it can write anything there.
    let tell_the_id = || {
        // SAFETY: stderr is open, and is not closed here.
        let mut stderr = ManuallyDrop::new(unsafe { File::from_raw_fd(2) });
        stderr.write_all(&process::id().to_ne_bytes())
    };
    let mut command = Command::new(program);
    // SAFETY: the closure takes no lock and allocates nothing.
    unsafe { command.args(rest).process_group(0).pre_exec(tell_the_id) };
    process::exit(command.spawn().err().map_or(0, |error| error.raw_os_error().unwrap_or(1)));
}
