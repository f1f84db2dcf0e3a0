//! Ends the descendants of a program that left its process group, as daemons do.
//!
//! Only Linux hands such orphans to this process. Elsewhere there are none to find.

use super::sys;
use std::fs;

/// Each round ends one generation. The limit is for a program that forks faster than it is chased.
const MAX_ROUNDS: usize = 1000;

pub struct Strays {
    /// Children from before the first run, such as a shell's `>(tee log)`. They are not ours to end.
    inherited: Vec<u32>,
}

impl Strays {
    pub fn watch() -> Self {
        sys::adopt_orphans();
        Strays { inherited: children() }
    }

    pub fn end_all(&self) {
        for _ in 0..MAX_ROUNDS {
            let mut strays = children();
            strays.retain(|child| !self.inherited.contains(child));
            if strays.is_empty() {
                return;
            }
            strays.iter().copied().for_each(sys::kill_group);
            strays.into_iter().for_each(sys::kill_and_reap);
        }
    }
}

fn children() -> Vec<u32> {
    if !sys::has_children() {
        return Vec::new();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    pids.filter(|&pid| parent_of(pid) == Some(std::process::id())).collect()
}

/// The file reads `pid (name) state parent …`, and a name may hold any byte.
fn parent_of(pid: u32) -> Option<u32> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    let after_name = stat.rsplit(|&byte| byte == b')').next()?;
    str::from_utf8(after_name).ok()?.split_whitespace().nth(1)?.parse().ok()
}
