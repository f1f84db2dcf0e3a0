//! Which tests are listed and run, and what is said where there are none.

use super::{add, add_program, assert_has, outcomes, project, report};

#[test]
fn pairs_are_listed_and_picked_as_cargos_own_tests_are() {
    let project =
        &project("picked", &[("maze/a", "1", "1"), ("maze/ab", "2", "2"), ("lake/a", "3", "3")]);
    add(project, "maze/.DS_Store", "");
    let listed = "lake/a: test\nmaze/a: test\nmaze/ab: test\n";
    assert_eq!(report(project, "--list --format terse"), listed);
    assert_eq!(report(project, "--list"), format!("{listed}\n3 tests, 0 benchmarks\n"));
    assert_eq!(report(project, "--list --format=terse --ignored"), "");
    for (args, passed) in [
        ("", 3),
        ("maze", 2),
        ("ab lake", 2),
        ("--exact maze/a --nocapture", 1),
        ("--exact maze", 0),
        ("--skip maze --test-threads 1 --color=never", 1),
        ("--ignored", 0),
        ("--include-ignored -q", 3),
    ] {
        let others = 3 - passed;
        let totals =
            format!("ok. {passed} passed; 0 failed; 0 ignored; 0 measured; {others} filtered");
        assert_has(&report(project, args), &[&totals]);
    }
    assert_has(&report(project, "lake"), &["running 1 test\ntest lake/a ... ok\n"]);
    assert_has(&report(project, "--exactly"), &["error: unknown option"]);
    assert_has(&report(project, "--format json"), &["error: expected pretty or terse"]);
}

#[test]
fn the_stderr_and_the_time_of_a_pass_are_shown_on_request() {
    let project = &project("on request", &[("maze/a", "chatter", "chatter")]);
    assert!(!report(project, "").contains("a debug print"));
    assert_has(&report(project, "--nocapture"), &["maze/a ... ok\na debug print\n"]);
    assert_has(&report(project, "--show-output"), &["---- maze/a stdout ----\na debug print\n"]);
    assert_has(&report(project, "--report-time"), &["maze/a ... ok <", "s>\n"]);
}

#[test]
fn a_filter_that_picks_nothing_gets_a_line_with_the_problems() {
    let project =
        &project("idle", &[("maze/a", "1", "1"), ("maze/b", "1", "1"), ("lake/a", "1", "1")]);
    let note = "`mze` picks no golden test; the problems are lake, maze\n";
    assert_has(&report(project, "mze"), &[note, "ok. 0 passed"]);
    assert_has(&report(project, "lake mze"), &[note, "ok. 1 passed"]);
    assert!(!report(project, "maze").contains("picks no"));
    assert_eq!(report(project, "mze --list --format terse"), "");
}

#[test]
fn a_program_with_no_samples_is_ignored_and_never_passes() {
    let project = &project("no samples", &[("maze/a", "1", "1")]);
    for program in ["lake", "lake-checker", "maze-generator", "maze-brute", "spell-checker"] {
        add_program(project, program);
    }
    let ignored = |name| {
        format!("{name} ignored, no samples: put pairs such as 1.in and 1.out in samples/{name}/")
    };
    let all = report(project, "");
    assert_eq!(
        outcomes(&all),
        format!("{}, maze/a ok, {}", ignored("lake"), ignored("spell-checker"))
    );
    assert_has(&all, &["ok. 1 passed; 0 failed; 2 ignored"]);
    assert_has(&report(project, "--ignored"), &["ok. 0 passed; 0 failed; 2 ignored"]);
    assert_eq!(report(project, "lake --list --format terse --ignored"), "lake: test\n");
    assert_eq!(outcomes(&report(project, "--exact lake --ignored")), "lake FAILED");
}
