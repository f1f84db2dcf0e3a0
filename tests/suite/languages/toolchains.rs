//! Tools that are missing, broken or interrupted.

use super::{Judge, KEYPAD, program};
use crate::support::{binary, files_in, run, scratch};
use std::fs;

#[test]
fn a_missing_or_broken_toolchain_gives_no_verdict() {
    for (file, variable, value, advice) in [
        ("keypad.py", "PATH", "", "install Python 3"),
        ("keypad.c", "CC", "no-such-cc -O2", "`no-such-cc -O2`, which CC names: there is no such"),
        ("keypad.cpp", "CXX", "rustc --no-such-flag", "cannot build even an empty program"),
    ] {
        let judge = Judge { variables: &[(variable, value)], ..KEYPAD };
        let refusal = judge.judge(file, program(file)).refusal();
        assert!(refusal.contains(advice), "{refusal}");
    }
}

#[test]
#[cfg(unix)]
fn a_tool_that_fails_to_start_is_not_called_missing() {
    let folder = scratch("broken tools");
    for (script, cause) in [
        ("#!/bin/sh\necho 'libnode.so: cannot open' >&2; exit 127", "libnode.so: cannot open"),
        ("#!/no/such/shell", "No such file"),
    ] {
        // A file that this process had open for writing could not be run by its children.
        let mut write = std::process::Command::new("sh");
        write.args(["-c", "cat > node && chmod +x node"]).current_dir(&folder);
        run(&mut write, script).output();
        let judge = Judge { variables: &[("PATH", folder.to_str().unwrap())], ..KEYPAD };
        let refusal = judge.judge("a.js", "").refusal();
        assert!(refusal.contains("`node` is on the PATH, but fails to start"), "{refusal}");
        assert!(refusal.contains(cause) && !refusal.contains("install"), "{refusal}");
    }
}

#[test]
#[cfg(unix)]
fn an_interrupt_removes_the_build_folder() {
    use std::os::unix::process::ExitStatusExt;
    let (home, temporary) = (scratch("interrupted"), scratch("interrupted temporary"));
    fs::write(home.join("a.rs"), "fn main() { loop { std::thread::park(); } }").unwrap();
    let mut command = binary("robot-sweep");
    command.args(["stress", "--timeout", "60", "a.rs"]).current_dir(home).env("TMPDIR", &temporary);
    let mut judge = command.spawn().unwrap();
    while !files_in(&temporary).iter().any(|folder| folder.join("solution.rs").exists()) {
        assert_eq!(judge.try_wait().unwrap(), None);
    }
    run(std::process::Command::new("sh").args(["-c", "kill $0", &judge.id().to_string()]), "")
        .output();
    assert_eq!((judge.wait().unwrap().signal(), files_in(&temporary).len()), (Some(15), 0));
}
