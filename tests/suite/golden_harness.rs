//! The harness of `tests/golden`, on a made-up project whose programs do what their input says.

#[path = "../golden/harness/mod.rs"]
mod harness;

use crate::support::{scratch, test_program};
use harness::Project;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

static PUPPET: LazyLock<PathBuf> = LazyLock::new(|| test_program("puppet"));

/// Its programs are `maze`, `lake` and `robot-sweep`. Each pair is `PROBLEM/CASE`, input, answer.
fn project(name: &str, pairs: &[(&str, &str, &str)]) -> Project {
    let root = scratch(name);
    fs::create_dir_all(root.join("src/bin")).unwrap();
    for program in ["maze", "lake", "robot-sweep"] {
        fs::write(root.join(format!("src/bin/{program}.rs")), "").unwrap();
        fs::hard_link(&*PUPPET, root.join(format!("{program}{EXE_SUFFIX}"))).unwrap();
    }
    let time_limit = Duration::from_secs(600);
    let project = Project { binaries: root.clone(), scratch: root.join("tmp"), root, time_limit };
    for (case, input, answer) in pairs {
        add(&project, &format!("{case}.in"), input);
        add(&project, &format!("{case}.out"), answer);
    }
    project
}

fn add(project: &Project, file: &str, text: &str) {
    let path = project.root.join("samples").join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn report(project: &Project, args: &str) -> String {
    let (args, mut out) = (args.split_whitespace().map(String::from).collect(), Vec::new());
    let has_passed = harness::run(args, project, &mut out).unwrap();
    let report = String::from_utf8(out).unwrap();
    assert_eq!(has_passed, !report.contains("test result: FAILED."), "{report}");
    assert!(report.len() < 2500 && !report.contains('\x1b'), "{report}");
    report
}

#[track_caller]
fn assert_has(report: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| report.contains(part)), "{report}");
}

#[test]
fn pairs_are_listed_and_picked_as_cargos_own_tests_are() {
    let project =
        &project("picked", &[("maze/a", "1", "1"), ("maze/ab", "2", "2"), ("lake/a", "3", "3")]);
    add(project, "drivers/driver.py", "");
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
    assert!(harness::run(vec!["--exactly".into()], project, &mut Vec::new()).is_err());
}

#[test]
fn output_is_compared_as_on_a_judge_and_the_first_difference_is_shown() {
    let (many, long) = ("7\n".repeat(50_000), "x".repeat(50_000));
    let project = &project(
        "compared",
        &[
            ("maze/spaced", "\n 1 2  \n\n3", "\u{feff} 1 2\r\n\r\n3\r\n\r\n"),
            ("maze/late", &format!("{many}8\x1b\n{many}"), &format!("{many}9\n{many}")),
            ("maze/long", &format!("{long}a{long}"), &format!("{long}b{long}")),
            ("maze/short", "1", "1\n2"),
            ("maze/panics", "panic", ""),
            ("robot-sweep/exact", "3\n", "3\r\n"),
            ("robot-sweep/spaced", "3 \n", "3\n"),
        ],
    );
    assert_has(
        &report(project, ""),
        &[
            "test maze/spaced ... ok",
            "maze/late stdout ----\nwrong answer on line 50001, column 1\n  expected `9`\n  actual   `8\\u{1b}`",
            "line 1, column 50001\n  expected `...xxxxxxxxxxxxxxxxxxxxbx",
            "expected `2`\n  actual   the end of the output",
            "told to panic",
            "test robot-sweep/spaced ... FAILED",
            "2 passed; 5 failed",
        ],
    );
}

#[test]
fn whatever_is_amiss_in_a_folder_fails_that_problem_alone() {
    let project =
        &project("amiss", &[("maze/a", "1", "1"), ("lake/a", "1", "1"), ("gone/a", "1", "1")]);
    add(project, "maze/b.in", "1");
    add(project, "maze/a.txt", "1");
    add(project, "empty/.gitkeep", "");
    assert_has(&report(project, "lake"), &["ok. 1 passed"]);
    assert_has(
        &report(project, ""),
        &[
            "samples/maze/a.txt is not half of a pair",
            "samples/maze/b.in is not half of a pair",
            "samples/gone has no program: expected src/bin/gone.rs",
            "samples/empty has no pair",
            "2 passed; 4 failed",
        ],
    );
}

#[test]
fn a_hang_fails_under_its_name_and_shortens_only_its_problems_limit() {
    let pairs = ["lake/a", "maze/a", "maze/b"].map(|case| (case, "hang", ""));
    let project = Project { time_limit: Duration::from_millis(50), ..project("hangs", &pairs) };
    let timeout = "stdout ----\ntimeout: the program did not end within 50ms";
    assert_has(
        &report(&project, ""),
        &[
            &format!("lake/a {timeout}\n"),
            &format!("maze/a {timeout}\n"),
            &format!("maze/b {timeout} (it got less time, because maze/a had"),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn after_a_flood_the_next_case_is_not_waited_for() {
    let pairs = [("lake/a", "flood stderr", ""), ("maze/a", "flood", ""), ("maze/b", "hang", "")];
    let project = &project("floods", &pairs);
    assert_has(
        &report(project, ""),
        &["flooded stderr", "flooded stdout", "did not end within 1s"],
    );
    let size = |file: PathBuf| file.metadata().unwrap().len();
    assert!(crate::support::files_in(&project.scratch).into_iter().map(size).sum::<u64>() < 100);
}
