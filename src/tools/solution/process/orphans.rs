//! Ends the descendants of a program that left its process group, as daemons do. Linux only.
//!
//! Linux hands an orphan to its nearest ancestor that asks for it. Each program asks, and so does
//! this process: an orphan comes here only once its own program has ended, whatever else runs.

use super::{SIGKILL, kill};
use std::ffi::{c_int, c_ulong};
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

/// Each round ends one generation. The limit is for a program that forks faster than it is chased.
const MAX_ROUNDS: usize = 1000;
/// Descendants inherit this variable, which holds this process's id.
const MARK: &str = "GRIDJUDGE_PARENT";

unsafe extern "C" {
    safe fn getpgid(pid: c_int) -> c_int;
    safe fn waitpid(pid: c_int, status: Option<&mut c_int>, options: c_int) -> c_int;
    fn prctl(option: c_int, ...) -> c_int;
}

pub struct Orphans {
    running: Mutex<Vec<c_int>>,
    /// Whether an orphan may be none of ours. After `sleep 9 & exec robot-sweep` in a shell, the
    /// `sleep` is a child of this process, and must be spared.
    may_be_strangers: bool,
}

impl Orphans {
    pub fn adopt() -> Self {
        ask_for_orphans();
        let may_be_strangers = !children().is_empty() || process::id() == 1;
        Orphans { running: Mutex::default(), may_be_strangers }
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let ask = || {
            ask_for_orphans();
            Ok(())
        };
        // SAFETY: the closure only makes a system call.
        unsafe { command.pre_exec(ask) };
        if self.may_be_strangers {
            command.env(MARK, process::id().to_string());
        }
        let mut running = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        command.spawn().inspect(|child| running.push(child.id() as c_int))
    }

    /// Ends what is left of a program that has itself ended and been waited for.
    pub fn end_those_of(&self, program: c_int) {
        let mut running = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        running.retain(|&pid| pid != program);
        let is_ours = |pid| !self.may_be_strangers || getpgid(pid) == program || is_marked(pid);
        for _ in 0..MAX_ROUNDS {
            let mut orphans = children();
            orphans.retain(|&pid| !running.contains(&pid) && is_ours(pid));
            // If an orphan leads a process group, that holds only its descendants, and goes too.
            orphans.retain(|&pid| (kill(-pid, SIGKILL) == 0) | (kill(pid, SIGKILL) == 0));
            if orphans.is_empty() {
                return;
            }
            for pid in orphans {
                waitpid(pid, None, 0);
            }
        }
    }
}

fn ask_for_orphans() {
    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    // SAFETY: this option takes one integer and no pointer.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

/// The children of the first thread, which is the one that gets orphans.
fn children() -> Vec<c_int> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
    list.unwrap_or_default().split(' ').filter_map(|pid| pid.parse().ok()).collect()
}

fn is_marked(pid: c_int) -> bool {
    let mark = format!("{MARK}={}", process::id());
    let variables = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
    variables.split(|&byte| byte == 0).any(|variable| variable == mark.as_bytes())
}
