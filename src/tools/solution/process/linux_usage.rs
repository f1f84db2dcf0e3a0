//! Reads from `/proc` what running processes use. Linux only.

use crate::tools::solution::process::Usage;
use std::ffi::c_int;
use std::fs;
use std::time::Duration;

/// The unit of CPU time in `/proc`.
const TICK: Duration = Duration::from_millis(10);
/// The count ends here, for a program that forks without end.
const MAX_PROCESSES: usize = 1000;

/// What a process and its descendants have used so far.
pub fn of_tree(root: c_int) -> Usage {
    let (mut cpu_time, mut bytes_now, mut largest_peak) = (Duration::ZERO, 0, 0);
    let mut pending = vec![root];
    for _ in 0..MAX_PROCESSES {
        let Some(pid) = pending.pop() else { break };
        let status = read(&format!("/proc/{pid}/status"));
        cpu_time += cpu_time_of(pid);
        bytes_now += bytes_in(&status, "VmRSS:");
        largest_peak = largest_peak.max(bytes_in(&status, "VmHWM:"));
        for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
            let children = read(&format!("{}/children", thread.path().display()));
            pending.extend(children.split(' ').flat_map(str::parse::<c_int>));
        }
    }
    Usage { cpu_time, peak_bytes: Some(bytes_now.max(largest_peak)).filter(|&bytes| bytes > 0) }
}

/// How much of this process's memory a fork of it starts with.
pub fn own_forked_bytes() -> u64 {
    bytes_in(&read("/proc/self/status"), "RssAnon:")
}

/// Its own time, and that of the children that it has waited for.
fn cpu_time_of(pid: c_int) -> Duration {
    let stat = read(&format!("/proc/{pid}/stat"));
    // The four times are fields 14 to 17. Field 2 is a name in brackets, which may hold spaces.
    let from_field_3 = stat.rsplit_once(") ").map_or("", |(_, rest)| rest).split(' ');
    TICK * from_field_3.skip(11).take(4).flat_map(str::parse::<u32>).sum::<u32>()
}

/// Reads a line such as `VmRSS:  1792 kB`.
fn bytes_in(status: &str, key: &str) -> u64 {
    let value = status.split_once(key).and_then(|(_, rest)| rest.split_whitespace().next());
    value.and_then(|kib| kib.parse::<u64>().ok()).unwrap_or(0) << 10
}

/// Empty if the process has ended meanwhile.
fn read(path: &str) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}
