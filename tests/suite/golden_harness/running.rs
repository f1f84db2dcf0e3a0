//! The limits on a run: of time, of output and of the stack.

use super::{Project, add_program, assert_has, project, report};
use std::path::PathBuf;
use std::time::Duration;

#[test]
fn a_deep_recursion_has_the_stack_that_it_needs() {
    let project = &project("stack", &[("maze/a", "recurse", "250000")]);
    assert_has(&report(project, ""), &["ok. 1 passed"]);
}

#[test]
fn a_hang_fails_under_its_name_and_shortens_only_its_problems_limit() {
    let pairs = ["lake/a", "maze/a", "maze/b"].map(|case| (case, "hang", ""));
    let project = Project { time_limit: Duration::from_millis(50), ..project("hangs", &pairs) };
    let timeout = "stdout ----\nTimeout (over 50ms).\n\nInput:\nhang\n\n";
    assert_has(
        &report(&project, ""),
        &[
            &format!("lake/a {timeout}---- maze/a {timeout}----"),
            &format!("maze/b {timeout}It got less time, because maze/a had"),
        ],
    );
    assert!(!report(&project, "lake").contains("--release"));
    let unoptimised = Project { is_optimised: false, ..project };
    assert_has(&report(&unoptimised, "lake"), &["cargo test --release"]);
}

#[test]
#[ignore = "slow"]
fn a_checker_that_hangs_or_floods_is_named() {
    let pairs = [("maze/0", "1", "1"), ("maze/a", "1", "flood"), ("maze/b", "1", "hang")];
    let project = &project("checkers", &pairs);
    add_program(project, "maze-checker");
    assert_has(
        &report(project, ""),
        &["The checker `maze-checker` flooded", "The checker `maze-checker` did not end within 1s"],
    );
}

#[test]
#[ignore = "slow"]
fn after_a_flood_the_next_case_is_not_waited_for() {
    let pairs = [("lake/a", "flood stderr", ""), ("maze/a", "flood", ""), ("maze/b", "hang", "")];
    let project = &project("floods", &pairs);
    assert_has(&report(project, ""), &["flooded stderr", "flooded stdout", "Timeout (over 1s)"]);
    let size = |file: PathBuf| file.metadata().unwrap().len();
    assert!(
        crate::support::files_in(&project.root.join("tmp")).into_iter().map(size).sum::<u64>()
            < 100
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_test_leaves_no_process_behind() {
    let report = report(&project("forks", &[("maze/a", "fork", "")]), "--nocapture");
    let child = report.lines().find_map(|line| line.strip_prefix("child ")).expect(&report);
    assert!(!std::fs::exists(format!("/proc/{child}")).unwrap());
}
