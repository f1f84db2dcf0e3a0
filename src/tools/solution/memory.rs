//! Fits a memory limit to runtimes that collect garbage, and notices a program that was refused
//! memory.
//!
//! A collector lets dead objects pile up until the heap is full. So a right Java program may hold
//! far more than the limit unless its heap is limited, as it is on a judge.

use super::output::Output;
use super::process::{End, Task};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// What a JVM or Node may hold beside its heap, even under a small limit.
const RUNTIME_BYTES: u64 = 128 << 20;
/// How runtimes say that they could not get more memory.
const REFUSALS: [&str; 6] = [
    "java.lang.OutOfMemoryError",
    "JavaScript heap out of memory",
    "MemoryError",
    "std::bad_alloc",
    "memory allocation of",
    "fatal error: runtime: out of memory",
];

/// The command for these words, and the task under which to run it.
pub fn under_the_limit<'a>(words: &[OsString], task: &Task<'a>) -> (Command, Task<'a>) {
    let (mut command, mut task) = (Command::new(&words[0]), *task);
    if let Some(bytes) = task.memory_bytes {
        let flags = heap_flags(Path::new(&words[0]), (bytes >> 20).max(16));
        if !flags.is_empty() {
            task.memory_bytes = Some(bytes + RUNTIME_BYTES.max(bytes / 4));
        }
        // Go collects eagerly near this figure, and so stays below the real limit if it can.
        command.args(flags).env("GOMEMLIMIT", (bytes / 4 * 3).to_string());
    }
    command.args(&words[1..]);
    (command, task)
}

fn heap_flags(program: &Path, mib: u64) -> Vec<String> {
    match program.file_stem().and_then(|name| name.to_str()) {
        // An array must fit the old generation, so that part alone gets the whole limit.
        Some("java") => {
            let young = (mib / 16).max(32);
            vec![format!("-Xmx{}m", mib + young), format!("-Xmn{young}m")]
        }
        Some("node" | "nodejs") => vec![format!("--max-old-space-size={mib}")],
        _ => Vec::new(),
    }
}

/// Turns a crash for want of memory into what it is.
pub fn note_a_refusal(output: &mut Output, task: &Task) {
    let has_crashed = matches!(output.end, End::Exited(status) if !status.success());
    let was_refused = || REFUSALS.iter().any(|words| output.stderr.contains(words));
    if has_crashed && task.memory_bytes.is_some() && was_refused() {
        output.end = End::OutOfMemory;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_runtime_that_collects_garbage_may_pass_the_limit_by_a_quarter_or_128_mib() {
        for (program, limit, allowed) in [("node", 256, 384), ("java", 1024, 1280), ("a", 64, 64)] {
            let task =
                &Task { memory_bytes: Some(limit << 20), ..Task::within(Default::default()) };
            assert_eq!(
                under_the_limit(&[program.into()], task).1.memory_bytes,
                Some(allowed << 20)
            );
        }
    }
}
