//! Process trees and Ctrl-C on Windows: a job object holds all that a program starts.

use super::Usage;
use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{self, Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

const CREATE_SUSPENDED: u32 = 0x4;
const BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const EXTENDED_LIMIT_INFORMATION: i32 = 9;
/// Without this, a crash would wait in a dialog box and look like a timeout.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`, of which the flags and the last peak matter here.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    sizes: [usize; 4],
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 3],
    peak_job_bytes: usize,
}

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobAccount {
    /// In the programs themselves and in the system, in units of 100 ns.
    cpu_times: [u64; 2],
    others: [u64; 4],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(job: RawHandle, class: i32, limits: &JobLimits, len: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        information: *mut c_void,
        len: u32,
        len_written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Runs on a thread of its own. If the console is closing, the process ends when this returns.
extern "system" fn note_interrupt(_event: u32) -> i32 {
    IS_INTERRUPTED.store(true, SeqCst);
    thread::sleep(Duration::from_secs(4));
    1
}

/// Catches Ctrl-C. If that has come, dropping this ends the process.
pub struct Interrupts;

impl Interrupts {
    pub fn catch() -> Self {
        SetConsoleCtrlHandler(note_interrupt, 1);
        Interrupts
    }

    pub fn has_come() -> bool {
        IS_INTERRUPTED.load(SeqCst)
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        SetConsoleCtrlHandler(note_interrupt, 0);
        if Interrupts::has_come() {
            process::exit(STATUS_CONTROL_C_EXIT as i32);
        }
    }
}

/// A program and its descendants. Dropping it ends them all.
pub struct Tree {
    pub root: Child,
    job: OwnedHandle,
    started: Instant,
}

impl Tree {
    /// Starts the program in a job of its own. On Windows only the linker can set the size of the
    /// stack.
    pub fn spawn(
        mut command: Command,
        connect: &mut dyn FnMut(&mut Command) -> io::Result<()>,
        _stack_bytes: Option<usize>,
        _measures_memory: bool,
    ) -> io::Result<Self> {
        connect(&mut command)?;
        // SAFETY: both pointers may be null.
        let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        // It starts suspended, so that it can start nothing before it is in the job.
        let root = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let tree = Tree { root, job, started: Instant::now() };
        let (job, root) = (tree.job.as_raw_handle(), tree.root.as_raw_handle());
        let flags = DIE_ON_UNHANDLED_EXCEPTION | KILL_ON_JOB_CLOSE;
        let limits = JobLimits { flags, ..JobLimits::default() };
        let len = size_of::<JobLimits>();
        // SAFETY: `tree` keeps both handles open, and `limits` has the layout of its class.
        let is_running = unsafe {
            SetInformationJobObject(job, EXTENDED_LIMIT_INFORMATION, &limits, len as u32) != 0
                && AssignProcessToJobObject(job, root) != 0
                && NtResumeProcess(root) >= 0
        };
        if is_running { Ok(tree) } else { Err(io::Error::last_os_error()) }
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.root.try_wait()
    }

    /// Ends them all, and tells what they used.
    pub fn end(self) -> Usage {
        self.usage_so_far()
    }

    pub fn usage_so_far(&self) -> Usage {
        // SAFETY: each type has the layout of its class.
        let account: JobAccount = unsafe { self.query(BASIC_ACCOUNTING_INFORMATION) };
        // SAFETY: as above.
        let limits: JobLimits = unsafe { self.query(EXTENDED_LIMIT_INFORMATION) };
        match limits.peak_job_bytes as u64 {
            // Wine leaves a job's figures at 0, so there the clock has to stand in.
            0 => Usage { cpu_time: self.started.elapsed(), peak_bytes: None },
            bytes => {
                let cpu_time = Duration::from_nanos(100 * account.cpu_times.iter().sum::<u64>());
                Usage { cpu_time, peak_bytes: Some(bytes) }
            }
        }
    }

    /// Gives zeros if the call fails.
    ///
    /// # Safety
    ///
    /// `T` must be the structure of integers that this class fills in.
    unsafe fn query<T: Default>(&self, class: i32) -> T {
        let (job, mut information) = (self.job.as_raw_handle(), T::default());
        let (start, len) = ((&raw mut information).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the length is that of `information`.
        unsafe { QueryInformationJobObject(job, class, start, len, ptr::null_mut()) };
        information
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.root.kill();
        let _ = self.root.wait();
    }
}
