//! The Unix calls that the standard library lacks, and all of the crate's `unsafe`.

use std::ffi::{c_int, c_short};
use std::io::{self, ErrorKind};
use std::os::fd::RawFd;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::time::Duration;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIGCHLD: c_int = if cfg!(any(target_os = "linux", target_os = "android")) {
    17
} else if cfg!(any(target_os = "illumos", target_os = "solaris")) {
    18
} else {
    20
};
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const WNOHANG: c_int = 1;
pub const READABLE: c_short = 1;
pub const WRITABLE: c_short = 4;

#[cfg(target_os = "linux")]
type PollCount = std::ffi::c_ulong;
#[cfg(not(target_os = "linux"))]
type PollCount = std::ffi::c_uint;

#[repr(C)]
struct PollFd {
    fd: c_int,
    events: c_short,
    revents: c_short,
}

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    safe fn waitpid(pid: c_int, status: Option<&mut c_int>, options: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
    fn write(fd: c_int, bytes: *const std::ffi::c_void, len: usize) -> isize;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

static BELL: AtomicI32 = AtomicI32::new(-1);
static INTERRUPT: AtomicI32 = AtomicI32::new(0);

extern "C" fn ring(number: c_int) {
    if number != SIGCHLD {
        INTERRUPT.store(number, SeqCst);
    }
    // SAFETY: the one byte outlives the call, and `write` may be called in a signal handler.
    unsafe { write(BELL.load(SeqCst), c"!".as_ptr().cast(), 1) };
}

/// Until `release_signals`, a child's end or an interrupt only writes a byte to `bell`.
pub fn catch_signals(bell: RawFd) {
    BELL.store(bell, SeqCst);
    handle_signals(ring as extern "C" fn(c_int) as usize);
}

/// Then dies of the interrupt that came meanwhile, if one did, as a shell expects.
pub fn release_signals() {
    handle_signals(SIG_DFL);
    if is_interrupted() {
        raise(INTERRUPT.load(SeqCst));
    }
}

fn handle_signals(handler: usize) {
    // SAFETY: each handler is a constant of the C library or `ring`, which is async-signal-safe.
    let set = |number, handler| unsafe { signal(number, handler) };
    for number in [SIGCHLD, SIGINT, SIGQUIT, SIGTERM] {
        set(number, handler);
    }
    // What `nohup` has turned off stays off.
    if set(SIGHUP, handler) == SIG_IGN {
        set(SIGHUP, SIG_IGN);
    }
}

pub fn is_interrupted() -> bool {
    INTERRUPT.load(SeqCst) != 0
}

/// Sleeps until a file is ready, a signal comes or the time is up, and tells which files are ready.
pub fn wait_for<const N: usize>(
    files: [(Option<RawFd>, c_short); N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let mut fds = files.map(|(fd, events)| PollFd { fd: fd.unwrap_or(-1), events, revents: 0 });
    let milliseconds = c_int::try_from(timeout.as_millis() + 1).unwrap_or(c_int::MAX);
    // SAFETY: the pointer and the count describe `fds`, which is laid out as `struct pollfd`.
    if unsafe { poll(fds.as_mut_ptr(), N as PollCount, milliseconds) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(fds.map(|fd| fd.revents != 0))
}

/// Kills the process group that `leader` started, if it started one.
pub fn kill_group(leader: u32) {
    kill(-(leader as c_int), SIGKILL);
}

pub fn kill_and_reap(child: u32) {
    if kill(child as c_int, SIGKILL) == 0 {
        waitpid(child as c_int, None, 0);
    }
}

/// Reaps the children that have ended, and tells whether any is left.
pub fn has_children() -> bool {
    loop {
        match waitpid(-1, None, WNOHANG) {
            1.. => {}
            result => return result == 0,
        }
    }
}

/// On Linux, makes this process the parent of each descendant whose own parent ends.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer and no pointer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as std::ffi::c_ulong) };
    }
}
