//! `stress` on real processes that hang, flood, fork, or fail only now and then.

use crate::naive::numbers;
use crate::support::{Done, PATIENT, assert_passed, binary, run, scratch, test_program};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub static ROGUE: LazyLock<PathBuf> = LazyLock::new(|| test_program("rogue"));

fn command(name: &str, flags: &str, mode: &str, argument: &str) -> Command {
    let mut command = binary(name);
    command.arg("stress").args(flags.split_whitespace());
    if !flags.contains("--timeout") {
        command.args(PATIENT);
    }
    command.arg("--").arg(&*ROGUE);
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
fn a_hang_is_a_timeout() {
    check_never_ends("hangs");
}

#[test]
#[ignore = "slow"]
fn so_is_one_that_floods_stderr() {
    check_never_ends("floods stderr");
}

fn check_never_ends(mode: &str) {
    let report = stress("robot-sweep", "--timeout 0.05 --jobs 2", mode, "").report();
    assert!(report.starts_with("Timeout (over 50ms)"), "{report}");
    assert!(report.contains("Likely cause [never-ends]"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_flood_of_stdout_is_a_wrong_answer() {
    let report = stress("robot-sweep", "", "floods stdout", "").report();
    assert!(report.starts_with("Wrong answer (flooded stdout with over 256 MiB)"), "{report}");
}

#[test]
fn stderr_is_allowed_and_its_end_follows_a_crash() {
    let passed = stress("traffic-signal", "--cases 2", "is noisy", "").pass();
    assert_passed(&passed, "Passed 2 cases (seed 1)");
    let report = stress("robot-sweep", "", "crashes", "").report();
    assert!(report.starts_with("Crash (exit"), "{report}");
    assert!(report.contains("  1 2 3 4\n  last words\\u{7}\n"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_cause_is_found_in_the_middle_of_megabytes() {
    let report = stress("robot-sweep", "", "buries its error", "").report();
    assert!(report.contains("IndexError: in the middle"), "{report}");
}

#[test]
fn a_hang_gets_its_whole_time_twice_and_its_large_input_blocks_nothing() {
    let (rogue, started) = (&*ROGUE, Instant::now());
    let mut judge = binary("traffic-signal");
    judge.args(["test", "--timeout", "0.2", "samples/traffic-signal/largest.in", "--"]);
    let report = run(judge.arg(rogue).args(["no solver", "hangs"]), "").report();
    // A busy machine can only make this longer.
    assert!(started.elapsed() >= 2 * Duration::from_millis(200));
    assert!(report.contains("Timeout") && report.contains("Input:\n100 100\n"), "{report}");
}

#[test]
fn one_slow_run_does_not_hide_the_cause() {
    let record = note_file("stall");
    let report = stress("robot-sweep", "", "stalls once and counts one less", &record).report();
    assert!(fs::read_to_string(record).unwrap().contains("stalled"));
    assert!(report.contains("Likely cause [start-uncounted]"), "{report}");
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    let report = stress("keypad-clamp", "", "fails once", &note_file("flaky")).report();
    assert!(report.contains("flaky") && !report.contains("Likely cause"), "{report}");
}

#[test]
fn a_program_that_is_wrong_at_random_gets_no_cause() {
    for name in ["robot-sweep", "traffic-signal", "keypad-clamp"] {
        let report = stress(name, "--seed 3", "fails at random", "").report();
        let says_why = report.contains("flaky") || report.contains("No known mistake fits");
        assert!(says_why && !report.contains("Likely cause"), "{report}");
    }
}

#[test]
fn a_program_that_only_prints_gets_its_cause_and_no_picture() {
    for (printed, id) in [("7", "ignores-input"), ("Size? ", "no-answer")] {
        let report = stress("robot-sweep", "", "only prints", printed).report();
        assert!(report.contains(&format!("Likely cause [{id}]")), "{report}");
        assert!(!report.contains("The right run"), "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn a_long_counter_example_is_only_begun() {
    let report = stress("robot-sweep", "--jobs 2", "fails on", &"1 ".repeat(49)).report();
    assert!(report.contains("Likely cause [only-large]"), "{report}");
    let report = stress("traffic-signal", "--jobs 2", "fails on", "100 ").report();
    assert!(report.contains("Input:\n100 ") && report.contains("--save DIR"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_slow_program_gets_fewer_cases_but_still_its_cause() {
    // However fast the machine is, 1000 such cases do not fit in the time for random ones.
    let passed = stress("traffic-signal", "", "sleeps", "100").pass();
    assert!(passed.starts_with("Passed ") && !passed.contains("1000 cases"), "{passed}");
    let exact = stress("keypad-clamp", "--cases 150", "sleeps", "50").pass();
    assert_passed(&exact, "Passed 150 cases (seed 1)");
    let report = stress("robot-sweep", "--jobs 8", "sleeps and counts one less", "800").report();
    assert!(report.contains("Likely cause [start-uncounted]"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_case_over_the_judges_limit_gets_a_warning_by_its_cpu_time_alone() {
    let waited = stress("traffic-signal", "--cases 1", "sleeps", "1100").output();
    assert_passed(&waited, "Passed 1 case (seed 1)");
    let passed = stress("traffic-signal", "--cases 1", "works", "").output();
    assert!(passed.starts_with("Passed 1 case") && passed.contains("Softeer allows"), "{passed}");
}

#[test]
fn extra_output_fails_but_hides_no_wrong_answer() {
    let prompt = stress("robot-sweep", "--cases 30", "prints", "\x1b[1m맵 크기:\x1b[0m ").report();
    assert!(
        prompt.starts_with("Extra output") && prompt.contains("Extra:    맵 크기:"),
        "{prompt}"
    );
    let debug = stress("robot-sweep", "--cases 30", "prints", "now at 1 1\n").report();
    assert!(
        debug.starts_with("Extra output on case 1 ") && debug.contains("now at 1 1"),
        "{debug}"
    );
    assert!(!debug.contains("The right run"), "{debug}");
    let both = stress("robot-sweep", "--cases 30", "prints and fails on", " 0 0 ").report();
    assert!(both.starts_with("Wrong answer"), "{both}");
}

#[test]
fn numbers_after_a_first_one_that_is_always_right_are_extra_output() {
    for (name, after) in [("robot-sweep", "[1, 0, 1]"), ("keypad-clamp", "took 0.25 s")] {
        let report = stress(name, "--cases 12", "then prints", after).report();
        assert!(
            report.starts_with("Extra output on case 1 ") && report.contains(after),
            "{report}"
        );
        assert!(!report.contains("Likely cause") && !report.contains("flaky"), "{report}");

        let mut judge = binary(name);
        judge.arg("test").args(PATIENT).args([&format!("samples/{name}"), "--"]).arg(&*ROGUE);
        let report =
            run(judge.arg(binary(name).get_program()).args(["then prints", after]), "").report();
        assert!(report.contains("Extra output on") && !report.contains("Wrong answer"), "{report}");
    }
}

#[test]
fn one_case_that_starts_wrong_makes_the_last_number_the_answer_of_all() {
    // The 77 follows the answer on the smallest and the largest map, which come first and last.
    let report = stress("robot-sweep", "--cases 3", "adds 77", "").report();
    assert!(report.starts_with("Wrong answer on case 1 "), "{report}");

    // A crash shows nothing of where the answer stands.
    for (mode, is_wrong) in [("adds 77", true), ("adds 77 or crashes", false)] {
        let mut judge = binary("robot-sweep");
        judge.arg("test").args(PATIENT).args(["samples/robot-sweep", "--"]).arg(&*ROGUE);
        let report = run(judge.arg(binary("robot-sweep").get_program()).arg(mode), "").report();
        assert!(report.contains("Extra output"), "{report}");
        assert_eq!(report.contains("Wrong answer"), is_wrong, "{report}");
    }
}

#[test]
fn a_wrong_first_number_is_not_flaky_for_what_varies_after_it() {
    let report = stress("robot-sweep", "", "counts one more and prints its id", "").report();
    assert!(report.contains("It starts with 2, which is not the answer"), "{report}");
    assert!(report.starts_with("Wrong answer") && !report.contains("flaky"), "{report}");
    assert!(!report.contains("Likely cause"), "{report}");
}

#[test]
fn a_wrong_answer_among_other_numbers_gets_no_untrue_sentence() {
    for (mode, expected) in [
        ("counts 2 as 3 and prints its input", "Expected: 2\n"),
        ("counts 1 right and others wrong, then prints 77", "Expected: 2\n"),
        ("prints its input and 77", "Expected: 1\n"),
    ] {
        let report = stress("robot-sweep", "--jobs 2", mode, "").report();
        assert!(report.starts_with("Wrong answer") && report.contains(expected), "{report}");
        assert!(!report.contains("Likely cause") && !report.contains("flaky"), "{report}");
    }
}

#[test]
fn megabytes_of_debug_prints_leave_the_answer_readable() {
    let report = stress("robot-sweep", "--cases 3", "is talkative", "").report();
    assert!(
        report.starts_with("Extra output") && report.contains("1 2 3 4\n          1\n"),
        "{report}"
    );
}

#[test]
fn a_run_starts_with_the_least_input_and_tries_every_extreme() {
    let notes = note_file("order");
    stress("robot-sweep", "--cases 100", "records", &notes).output();
    let inputs = fs::read_to_string(notes).unwrap();
    let sizes = inputs.split_terminator("\n\n").map(numbers).map(|all| (all[0], all[1]));
    let sizes: Vec<_> = sizes.collect();
    // The stored cases follow the generated ones.
    let sizes = &sizes[..100];
    assert!(sizes[0] == (3, 3) && sizes[..30].contains(&(50, 50)));
    for bound in [3, 50] {
        assert!(sizes.contains(&(bound, 3)) && sizes.contains(&(bound, 50)));
        assert!(sizes.iter().any(|size| matches!(size, &(rows, 4..50) if rows == bound)));
        assert!(sizes.iter().any(|size| matches!(size, &(4..50, cols) if cols == bound)));
    }
}

#[cfg(target_os = "linux")]
mod leftovers {
    use super::*;
    use std::ffi::c_int;
    use std::os::unix::process::{CommandExt, ExitStatusExt};

    /// A script's `cargo test &` starts with SIGINT ignored, and the judge would leave it so.
    fn let_signal_through(number: c_int, command: &mut Command) {
        const SIG_DFL: usize = 0;
        unsafe extern "C" {
            fn signal(number: c_int, handler: usize) -> usize;
        }
        let restore = move || {
            // SAFETY: the handler is the C library's own.
            unsafe { signal(number, SIG_DFL) };
            Ok(())
        };
        // SAFETY: `signal` may be called between `fork` and `exec`.
        unsafe { command.pre_exec(restore) };
    }

    #[track_caller]
    fn assert_all_ended(notes: &str) {
        let pids = numbers(&fs::read_to_string(notes).unwrap());
        let exists = |pid: &&i64| fs::exists(format!("/proc/{pid}")).unwrap();
        assert!(!pids.is_empty());
        assert_eq!(pids.iter().find(exists), None);
    }

    #[test]
    fn none_after_a_pass() {
        for mode in ["forks", "forks a daemon"] {
            let notes = note_file("forks");
            stress("robot-sweep", "--cases 20 --jobs 3", mode, &notes).output();
            assert_all_ended(&notes);
        }
    }

    #[test]
    fn none_after_a_timeout() {
        let notes = note_file("forks and hangs");
        // On a busy machine the time may be up before the program has forked.
        while !fs::metadata(&notes).is_ok_and(|file| file.len() > 0) {
            stress("robot-sweep", "--timeout 0.05", "forks and hangs", &notes).report();
        }
        assert_all_ended(&notes);
    }

    #[test]
    fn none_after_an_interrupt() {
        for (name, number) in [("INT", 2), ("TERM", 15)] {
            let notes = note_file("interrupt");
            let mut judge = command("robot-sweep", "", "forks and hangs", &notes);
            let_signal_through(number, &mut judge);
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
    fn a_signal_that_was_ignored_stays_ignored() {
        let script = r#"trap '' INT TERM CHLD; exec "$0" stress --timeout 600 --cases 3 -- sh -c 'kill -INT $PPID; kill $PPID; exec "$0"' "$0""#;
        let judge = binary("robot-sweep");
        let done = run(Command::new("sh").args(["-c", script]).arg(judge.get_program()), "");
        assert!(done.output().starts_with("Passed 3"));
    }

    /// The shell's job leaves an orphan during the run, and the solution leaves a daemon.
    #[test]
    fn an_orphan_of_the_calling_shell_is_spared() {
        let script = r#"
            (until [ -s "$2" ]; do sleep 0.01; done; sleep 60 & echo $! > "$2.other") >&- 2>&- &
            exec "$0" stress --timeout 600 --cases 10 -- sh -c '
                "$1" "$0" "forks a daemon" "$2"; until [ -s "$2.other" ]; do sleep 0.01; done' "$0" "$1" "$2""#;
        let (judge, notes) = (binary("robot-sweep"), note_file("orphan"));
        run(
            Command::new("sh")
                .args(["-c", script])
                .arg(judge.get_program())
                .arg(&*ROGUE)
                .arg(&notes),
            "",
        )
        .output();
        assert_all_ended(&notes);
        let other = fs::read_to_string(notes + ".other").unwrap();
        assert!(
            fs::read_to_string(format!("/proc/{}/stat", other.trim())).unwrap().contains(") S ")
        );
        run(Command::new("sh").args(["-c", "kill $0", other.trim()]), "").output();
    }

    #[test]
    fn a_child_that_the_judge_did_not_start_is_spared() {
        let script =
            r#"sleep 60 >&- 2>&- & echo $!; exec "$0" stress --timeout 600 --cases 3 -- "$0""#;
        let judge = binary("robot-sweep");
        let done = run(Command::new("sh").args(["-c", script]).arg(judge.get_program()), "");
        let sleeper = numbers(&done.output())[0].to_string();
        run(Command::new("sh").args(["-c", "kill $0", &sleeper]), "").output();
    }
}
