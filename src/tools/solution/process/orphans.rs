//! Ends the descendants of a program that left its process group, as daemons do. Linux only.
//!
//! Linux hands an orphan to its nearest ancestor that asks for it, and this process does. Several
//! programs may be running then, so each run puts a mark in the environment, which its descendants
//! inherit. An orphan is spared for as long as its own program runs.

use super::{SIGKILL, kill};
use std::ffi::{c_int, c_ulong};
use std::process::{self, Child, Command};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{fs, io};

/// Each round ends one generation. The limit is for a program that forks faster than it is chased.
const MAX_ROUNDS: usize = 1000;
/// It holds this process's id and the number of a run, as in `4711:3`.
const MARK: &str = "GRIDJUDGE_RUN";

unsafe extern "C" {
    safe fn getpgid(pid: c_int) -> c_int;
    safe fn waitpid(pid: c_int, status: Option<&mut c_int>, options: c_int) -> c_int;
    fn prctl(option: c_int, ...) -> c_int;
}

pub static ORPHANS: LazyLock<Orphans> = LazyLock::new(Orphans::adopt);

pub struct Orphans {
    runs: Mutex<Runs>,
    /// Whether an orphan may be none of ours. After `sleep 9 & exec robot-sweep` in a shell, the
    /// `sleep` is a child of this process, and must be spared.
    may_be_strangers: bool,
}

#[derive(Default)]
struct Runs {
    started: u64,
    /// Each running program's id, with the number of its run.
    running: Vec<(c_int, u64)>,
}

impl Orphans {
    fn adopt() -> Self {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer and no pointer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
        let may_be_strangers = !children().is_empty() || process::id() == 1;
        Orphans { runs: Mutex::default(), may_be_strangers }
    }

    /// Marks the command and calls `start`, which gives the child and its program's id.
    pub fn spawn(
        &self,
        command: &mut Command,
        start: &dyn Fn(&mut Command) -> io::Result<(Child, c_int)>,
    ) -> io::Result<(Child, c_int)> {
        let mut runs = self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        runs.started += 1;
        let number = runs.started;
        command.env(MARK, format!("{}:{number}", process::id()));
        start(command).inspect(|&(_, program)| runs.running.push((program, number)))
    }

    /// Ends what is left of a program that has itself ended and been waited for.
    pub fn end_those_of(&self, program: c_int) {
        let mut runs = self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        runs.running.retain(|&(pid, _)| pid != program);
        let is_left_over = |&pid: &c_int| {
            let (group, run) = (getpgid(pid), run_of(pid));
            let is_its_own = |&(root, number): &(c_int, u64)| {
                root == pid || root == group || Some(number) == run
            };
            let is_ours = !self.may_be_strangers || group == program || run.is_some();
            is_ours && !runs.running.iter().any(is_its_own)
        };
        for _ in 0..MAX_ROUNDS {
            let mut orphans = children();
            orphans.retain(is_left_over);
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

/// The children of the first thread, which is the one that gets orphans.
fn children() -> Vec<c_int> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
    list.unwrap_or_default().split(' ').filter_map(|pid| pid.parse().ok()).collect()
}

/// The number of the run that a process comes from, if it has our mark.
fn run_of(pid: c_int) -> Option<u64> {
    let start = format!("{MARK}={}:", process::id());
    let variables = fs::read(format!("/proc/{pid}/environ")).ok()?;
    let mut variables = variables.split(|&byte| byte == 0);
    let number = variables.find_map(|variable| variable.strip_prefix(start.as_bytes()))?;
    str::from_utf8(number).ok()?.parse().ok()
}
