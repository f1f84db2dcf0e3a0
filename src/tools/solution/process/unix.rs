//! Process trees and Ctrl-C on Unix.
//!
//! A program gets a process group of its own, so that one call kills all that it starts. That hides
//! it from Ctrl-C, so this process catches the signal, cleans up, and then dies of it.

#[cfg(target_os = "linux")]
#[path = "launcher.rs"]
pub mod launcher;
#[cfg(target_os = "linux")]
#[path = "linux_usage.rs"]
mod linux_usage;
#[cfg(target_os = "linux")]
#[path = "orphans.rs"]
mod orphans;

use super::Usage;
use std::ffi::{c_int, c_long};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::time::Duration;

/// SIGHUP, SIGINT, SIGQUIT and SIGTERM. POSIX fixes these numbers, and SIGKILL's.
const INTERRUPTS: [c_int; 4] = [1, 2, 3, 15];
const SIGKILL: c_int = 9;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
/// Whether the numbers below are right for this system. They differ among Unixes, and are not used
/// on the others.
const IS_KNOWN: bool = cfg!(all(
    any(target_os = "linux", target_os = "macos", target_os = "freebsd"),
    any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64"),
    target_pointer_width = "64"
));
const SIGCHLD: c_int = if cfg!(target_os = "linux") { 17 } else { 20 };
const SIGXFSZ: c_int = 25;
const RUSAGE_SELF: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const WNOHANG: c_int = 1;
/// The unit in which the system gives a peak of memory.
const PEAK_UNIT_BYTES: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// An empty program needs about this much memory, so a peak may as well start here.
#[cfg(target_os = "linux")]
const NEGLIGIBLE_BYTES: u64 = 3 << 20;

/// C's `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Resources {
    /// In the program itself, and in the system on its behalf.
    cpu_times: [TimeValue; 2],
    peak_memory: c_long,
    /// The other fields, and room to spare for a system that has more.
    others: [c_long; 32],
}

/// C's `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct TimeValue {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: c_int,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, soft_and_hard: &mut [u64; 2]) -> c_int;
    safe fn setrlimit(resource: c_int, soft_and_hard: &[u64; 2]) -> c_int;
    safe fn getrusage(whose: c_int, used: &mut Resources) -> c_int;
    safe fn wait4(pid: c_int, status: &mut c_int, options: c_int, used: &mut Resources) -> c_int;
    /// Gives the handler that it replaces. The new one is an address that will be called.
    fn signal(signal: c_int, handler: usize) -> usize;
}

static INTERRUPT: AtomicI32 = AtomicI32::new(0);

/// The signal handler. It makes no call, and so leaves `errno` as it was.
extern "C" fn note_interrupt(number: c_int) {
    INTERRUPT.store(number, SeqCst);
}

extern "C" fn do_nothing(_signal: c_int) {}

/// Catches the signals that would end this process. If one has come, dropping this raises it again.
pub struct Interrupts {
    earlier_handlers: [usize; 4],
}

impl Interrupts {
    pub fn catch() -> Self {
        // If the caller has left SIGCHLD ignored, no child's status could be read.
        if IS_KNOWN {
            // SAFETY: the handler is the C library's own.
            unsafe { signal(SIGCHLD, SIG_DFL) };
            // A write past `ulimit -f` must be an error, and not the end of this process. Unlike
            // `SIG_IGN`, a handler is not passed on to the programs.
            // SAFETY: the handler has the right type.
            unsafe { signal(SIGXFSZ, do_nothing as extern "C" fn(c_int) as usize) };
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
        Interrupts { earlier_handlers: INTERRUPTS.map(catch) }
    }

    pub fn has_come() -> bool {
        INTERRUPT.load(SeqCst) != 0
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        for (number, handler) in INTERRUPTS.into_iter().zip(self.earlier_handlers) {
            // SAFETY: `signal` gave this handler for the same number.
            unsafe { signal(number, handler) };
        }
        if Interrupts::has_come() {
            raise(INTERRUPT.swap(0, SeqCst));
        }
    }
}

/// A program and its descendants. Dropping it ends them all.
pub struct Tree {
    /// It holds the program's pipes. `Child::wait` does not say what a program used, so only
    /// `wait4` may wait for the program.
    pub root: Child,
    pid: c_int,
    measures_memory: bool,
    /// What the program used, once it has ended and been waited for.
    used: Option<Resources>,
}

impl Tree {
    /// `connect` sets the command's streams.
    pub fn spawn(
        mut command: Command,
        connect: &mut dyn FnMut(&mut Command) -> io::Result<()>,
        stack_bytes: Option<usize>,
        measures_memory: bool,
    ) -> io::Result<Self> {
        let program_of = prepare(&mut command, measures_memory);
        connect(command.process_group(0))?;
        let start = |command: &mut Command| {
            let mut child = command.spawn()?;
            program_of(&mut child).map(|pid| (child, pid))
        };

        // The program inherits its limits, so this process has them while it starts that.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        // Writing a core file can take long enough to make a crash look like a timeout.
        let _core = SoftLimit::set(RLIMIT_CORE, 0);
        let _stack = stack_bytes.map(|bytes| SoftLimit::set(RLIMIT_STACK, bytes as u64));
        #[cfg(target_os = "linux")]
        let (root, pid) = orphans::ORPHANS.spawn(&mut command, &start)?;
        #[cfg(not(target_os = "linux"))]
        let (root, pid) = start(&mut command)?;
        Ok(Tree { root, pid, measures_memory, used: None })
    }

    /// What the running program has used. Only Linux tells that before the end.
    pub fn usage_so_far(&self) -> Usage {
        #[cfg(target_os = "linux")]
        return linux_usage::of_tree(self.pid);
        #[cfg(not(target_os = "linux"))]
        Usage::default()
    }

    /// The program's status, if it has ended. It must not be called again once it has given one.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.wait_with(WNOHANG)
    }

    /// Ends them all, and tells what the program used.
    pub fn end(mut self) -> Usage {
        self.end_root();
        let Some(used) = self.used.as_ref().filter(|_| IS_KNOWN) else {
            return Usage::default();
        };
        let duration = |time: &TimeValue| {
            Duration::from_secs(time.seconds as u64)
                + Duration::from_micros(time.microseconds as u64)
        };
        let cpu_time = used.cpu_times.iter().map(duration).sum();
        // Unless `prepare` has seen to it, the figure starts at this process's own peak.
        let mut own = Resources::default();
        let is_the_programs = self.measures_memory
            || (getrusage(RUSAGE_SELF, &mut own) == 0 && used.peak_memory > own.peak_memory);
        let peak_bytes = is_the_programs.then_some(used.peak_memory as u64 * PEAK_UNIT_BYTES);
        Usage { cpu_time, peak_bytes }
    }

    fn end_root(&mut self) {
        // Once a process has been waited for, its id may be given to another.
        if self.used.is_none() {
            kill(-self.pid, SIGKILL);
            kill(self.pid, SIGKILL);
            let _ = self.wait_with(0);
        }
    }

    fn wait_with(&mut self, options: c_int) -> io::Result<Option<ExitStatus>> {
        let (mut status, mut used) = (0, Resources::default());
        match wait4(self.pid, &mut status, options, &mut used) {
            0 => Ok(None),
            -1 => Err(io::Error::last_os_error()),
            _ => {
                self.used = Some(used);
                Ok(Some(ExitStatus::from_raw(status)))
            }
        }
    }
}

/// Changes the command so that the program's peak memory will be its own, if that is wanted. Gives
/// the way to learn the program's id once the command has started.
fn prepare(command: &mut Command, measures_memory: bool) -> fn(&mut Child) -> io::Result<c_int> {
    #[cfg(target_os = "linux")]
    if measures_memory && linux_usage::own_forked_bytes() > NEGLIGIBLE_BYTES {
        *command = launcher::wrap(command);
        return launcher::program_of;
    }
    // A closure makes the standard library fork, which takes a third longer for a small case. But
    // only then does the program's peak start at what this process holds now, and not at the most
    // that it has ever held.
    if measures_memory {
        // SAFETY: the closure does nothing.
        unsafe { command.pre_exec(|| Ok(())) };
    }
    |child| Ok(child.id() as c_int)
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.end_root();
        kill(-self.pid, SIGKILL);
        #[cfg(target_os = "linux")]
        orphans::ORPHANS.end_those_of(self.pid);
    }
}

/// A changed limit of this process. Dropping it puts the earlier one back.
struct SoftLimit {
    resource: c_int,
    earlier: [u64; 2],
}

impl SoftLimit {
    fn set(resource: c_int, soft: u64) -> Option<Self> {
        let mut earlier = [0; 2];
        let is_set = IS_KNOWN
            && getrlimit(resource, &mut earlier) == 0
            && setrlimit(resource, &[soft.min(earlier[1]), earlier[1]]) == 0;
        is_set.then(|| SoftLimit { resource, earlier })
    }
}

impl Drop for SoftLimit {
    fn drop(&mut self) {
        setrlimit(self.resource, &self.earlier);
    }
}
