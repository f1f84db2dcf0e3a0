//! `stress` on real processes that hang, flood, fork, or fail only now and then.

use crate::naive::numbers;
use crate::stress::input_of;
use crate::support::{Done, binary, run, scratch, test_program};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

static ROGUE: LazyLock<PathBuf> = LazyLock::new(|| test_program("rogue"));

fn command(name: &str, flags: &str, mode: &str, argument: &str) -> Command {
    let mut command = binary(name);
    command.arg("stress").args(flags.split_whitespace()).arg("--").arg(&*ROGUE);
    command.arg(binary(name).get_program()).args([mode, argument]);
    command
}

fn stress(name: &str, flags: &str, mode: &str, argument: &str) -> Done {
    run(&mut command(name, flags, mode, argument), "")
}

fn note_file(test: &str) -> String {
    scratch(test).join("notes").to_str().unwrap().to_string()
}

#[test]
fn hangs_and_floods_get_their_verdicts() {
    for (mode, flags, verdict) in [
        ("hangs", "--timeout 0.2", "Timeout (over 200ms)"),
        ("floods stderr", "--timeout 0.2", "Timeout (over 200ms)"),
        ("floods stdout", "", "Wrong answer (over 1 MiB of output)"),
    ] {
        let report = stress("robot-sweep", flags, mode, "").report();
        assert!(report.starts_with(verdict), "{report}");
    }
}

#[test]
fn stderr_is_allowed_and_its_end_follows_a_crash() {
    let passed = stress("traffic-signal", "--cases 10", "is noisy", "").output();
    assert_eq!(passed, "Passed 10 cases (seed 1).\n");
    let report = stress("robot-sweep", "", "crashes", "").report();
    assert!(report.starts_with("Crash (exit"), "{report}");
    assert!(report.contains("  1 2 3 4\n  \\u{1b}[31mlast words\n"), "{report}");
}

#[test]
fn a_large_input_that_is_never_read_blocks_nothing() {
    let flags = "--cases 8 --timeout 1";
    let report = stress("traffic-signal", flags, "stops reading at", "100 ").report();
    assert!(report.starts_with("Timeout"), "{report}");
    assert!(report.contains("10001 lines:\n100 1\n") && report.contains("--save DIR"), "{report}");
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    let report = stress("keypad-clamp", "", "fails once", &note_file("flaky")).report();
    assert!(report.contains("flaky"), "{report}");
}

#[test]
fn a_fault_at_one_bound_leaves_the_other_sizes_least() {
    let report = stress("robot-sweep", "", "fails on", " 50\n").report();
    assert!(input_of(&report).starts_with("3 50\n"), "{report}");
    let report = stress("traffic-signal", "", "fails on", " 100\n").report();
    assert_eq!(input_of(&report), "1 100\n1 1 1 1");
    let report = stress("keypad-clamp", "", "fails on", "99]").report();
    assert_eq!(input_of(&report), "[]\n[1, 99]");
}

#[test]
fn a_run_goes_from_small_to_large_through_every_extreme() {
    let notes = note_file("order");
    stress("robot-sweep", "--cases 100", "records", &notes).output();
    let inputs = fs::read_to_string(notes).unwrap();
    let sizes = inputs.split_terminator("\n\n").map(numbers).map(|all| (all[0], all[1]));
    let sizes: Vec<_> = sizes.collect();
    assert!(sizes.len() == 100 && sizes.is_sorted_by_key(|(rows, cols)| rows * cols));
    for bound in [3, 50] {
        assert!(sizes.contains(&(bound, 3)) && sizes.contains(&(bound, 50)));
        assert!(sizes.iter().any(|size| matches!(size, &(rows, 4..50) if rows == bound)));
        assert!(sizes.iter().any(|size| matches!(size, &(4..50, cols) if cols == bound)));
    }
}

#[cfg(target_os = "linux")]
mod leftovers {
    use super::*;
    use std::os::unix::process::ExitStatusExt;

    #[track_caller]
    fn assert_all_ended(notes: &str) {
        let pids = numbers(&fs::read_to_string(notes).unwrap());
        let exists = |pid: &&i64| fs::exists(format!("/proc/{pid}")).unwrap();
        assert!(!pids.is_empty());
        assert_eq!(pids.iter().find(exists), None);
    }

    #[test]
    fn none_after_a_pass_or_a_timeout() {
        for mode in ["forks", "forks a daemon"] {
            let notes = note_file("forks");
            stress("robot-sweep", "--cases 5", mode, &notes).output();
            assert_all_ended(&notes);
        }
        let notes = note_file("forks");
        stress("robot-sweep", "--timeout 0.5", "forks and hangs", &notes).report();
        assert_all_ended(&notes);
    }

    #[test]
    fn none_after_an_interrupt() {
        for (name, number) in [("INT", 2), ("TERM", 15)] {
            let notes = note_file("interrupt");
            let mut judge = command("robot-sweep", "--timeout 60", "forks and hangs", &notes);
            let mut judge = judge.spawn().unwrap();
            while !fs::metadata(&notes).is_ok_and(|file| file.len() > 0) {
                assert_eq!(judge.try_wait().unwrap(), None);
                std::thread::yield_now();
            }
            let kill = ["-c", "kill -s $0 $1", name, &judge.id().to_string()];
            run(Command::new("sh").args(kill), "").output();
            assert_eq!(judge.wait().unwrap().signal(), Some(number));
            assert_all_ended(&notes);
        }
    }

    #[test]
    fn a_child_that_the_judge_did_not_start_is_spared() {
        let script = r#"sleep 60 >&- 2>&- & echo $!; exec "$0" stress --cases 3 -- "$0""#;
        let judge = binary("robot-sweep");
        let done = run(Command::new("sh").args(["-c", script]).arg(judge.get_program()), "");
        let sleeper = numbers(&done.output())[0].to_string();
        run(Command::new("sh").args(["-c", "kill $0", &sleeper]), "").output();
    }
}
