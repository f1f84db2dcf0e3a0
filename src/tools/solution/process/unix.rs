//! Process trees and Ctrl-C on Unix.
//!
//! A program gets a process group of its own, so that one call kills all that it starts. That hides
//! it from Ctrl-C, so this process catches the signal, cleans up, and then dies of it.

#[cfg(target_os = "linux")]
#[path = "orphans.rs"]
mod orphans;

use super::LARGE_STACK_BYTES;
use std::ffi::c_int;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

/// SIGHUP, SIGINT, SIGQUIT and SIGTERM. POSIX fixes these numbers, and SIGKILL's.
const INTERRUPTS: [c_int; 4] = [1, 2, 3, 15];
const SIGKILL: c_int = 9;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
/// Other numbers differ, so they are used only on the systems for which they are known.
const IS_KNOWN: bool = cfg!(all(
    any(target_os = "linux", target_os = "macos", target_os = "freebsd"),
    any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64"),
    target_pointer_width = "64"
));
const SIGCHLD: c_int = if cfg!(target_os = "linux") { 17 } else { 20 };
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, soft_and_hard: &mut [u64; 2]) -> c_int;
    safe fn setrlimit(resource: c_int, soft_and_hard: &[u64; 2]) -> c_int;
    /// Gives the handler that it replaces. The new one is an address that will be called.
    fn signal(signal: c_int, handler: usize) -> usize;
}

static INTERRUPT: AtomicI32 = AtomicI32::new(0);

/// It makes no call, and so leaves `errno` as it was.
extern "C" fn note_interrupt(number: c_int) {
    INTERRUPT.store(number, SeqCst);
}

/// It handles the signals of the whole process, so only one may exist at a time.
pub struct Supervisor {
    earlier_handlers: [usize; 4],
    #[cfg(target_os = "linux")]
    orphans: orphans::Orphans,
}

impl Supervisor {
    pub fn start() -> Self {
        // If the caller has left SIGCHLD ignored, no child's status could be read.
        if IS_KNOWN {
            // SAFETY: the handler is the C library's own.
            unsafe { signal(SIGCHLD, SIG_DFL) };
        }
        let catch = |number| {
            // SAFETY: the handler is the C library's own.
            let earlier = unsafe { signal(number, SIG_IGN) };
            // What `nohup` or `&` has turned off stays off.
            if earlier != SIG_IGN {
                // SAFETY: the handler has the right type, and only stores a number.
                unsafe { signal(number, note_interrupt as extern "C" fn(c_int) as usize) };
            }
            earlier
        };
        Supervisor {
            earlier_handlers: INTERRUPTS.map(catch),
            #[cfg(target_os = "linux")]
            orphans: orphans::Orphans::adopt(),
        }
    }

    pub(super) fn is_interrupted(&self) -> bool {
        INTERRUPT.load(SeqCst) != 0
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        for (number, handler) in INTERRUPTS.into_iter().zip(self.earlier_handlers) {
            // SAFETY: `signal` gave this handler for the same number.
            unsafe { signal(number, handler) };
        }
        if self.is_interrupted() {
            raise(INTERRUPT.swap(0, SeqCst));
        }
    }
}

/// A program and its descendants. Dropping it ends them all.
pub struct Tree<'a> {
    pub root: Child,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    supervisor: &'a Supervisor,
}

impl<'a> Tree<'a> {
    pub fn spawn(
        supervisor: &'a Supervisor,
        command: &mut Command,
        has_large_stack: bool,
    ) -> io::Result<Self> {
        let set_limits = move || {
            // Writing a core file can take long enough to make a crash look like a timeout.
            set_soft_limit(RLIMIT_CORE, 0);
            if has_large_stack {
                set_soft_limit(RLIMIT_STACK, LARGE_STACK_BYTES as u64);
            }
            Ok(())
        };
        // SAFETY: the closure only makes system calls.
        unsafe { command.process_group(0).pre_exec(set_limits) };
        #[cfg(target_os = "linux")]
        let root = supervisor.orphans.spawn(command)?;
        #[cfg(not(target_os = "linux"))]
        let root = command.spawn()?;
        Ok(Tree { root, supervisor })
    }
}

impl Drop for Tree<'_> {
    fn drop(&mut self) {
        kill(-(self.root.id() as c_int), SIGKILL);
        let _ = self.root.kill().and_then(|()| self.root.wait());
        #[cfg(target_os = "linux")]
        self.supervisor.orphans.end_those_of(self.root.id() as c_int);
    }
}

fn set_soft_limit(resource: c_int, soft: u64) {
    let mut limits = [0; 2];
    if IS_KNOWN && getrlimit(resource, &mut limits) == 0 {
        setrlimit(resource, &[soft.min(limits[1]), limits[1]]);
    }
}
