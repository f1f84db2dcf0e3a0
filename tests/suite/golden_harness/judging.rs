//! Which outputs are right: by the answer, within a tolerance, or by a checker.

use super::{add, add_program, assert_has, outcomes, project, report};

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
            ("maze/right but fails", "fail", "fail"),
            ("robot-sweep/exact", "3\n", "3\r\n"),
            ("robot-sweep/spaced", "3 \n", "3\n"),
            ("maze/gap", "1  2", "1 2"),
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
            "2 passed; 7 failed",
        ],
    );
}

#[test]
fn only_the_three_solvers_must_leave_stderr_empty() {
    let problems = ["keypad-clamp/a", "maze/a", "robot-sweep/a", "traffic-signal/a"];
    let project = &project("stderr", &problems.map(|case| (case, "chatter", "chatter")));
    let report = report(project, "");
    assert_has(&report, &["maze/a ... ok", "a debug print", "1 passed; 3 failed"]);
}

#[test]
fn a_tolerance_lets_finite_numbers_differ_and_nothing_else() {
    for (tolerance, output, answer, is_right) in [
        ("1e-6", "Case #1: 3.0000004 x", "Case #1: 3.000000 x", true),
        ("\u{feff} 0.000001\r\n", "0.500001 -0.0 1e3", "0.5 0 1000.0", true),
        ("1e-6", "1000000.9", "1000000", true),
        ("1e-6", "1000001.1", "1000000", false),
        ("1e-6", "0.5000011", "0.5", false),
        ("1e-6", "0.4999989", "0.5", false),
        ("1e-6", "1.0 2.1", "1 2", false),
        ("1e-6", "Case #2: 3.0", "Case #1: 3.0", false),
        ("1e-6", "1.0\n2.0", "1.0 2.0", false),
        ("1e9", "NaN", "1", false),
        ("1e9", "nan", "NaN", false),
        ("1e9", "1", "inf", false),
        ("1e9", "1e999", "2e999", false),
        ("1e9", "1", "1 0", false),
        ("1e9", "1 0", "1", false),
        ("1e9", "", "0", false),
        ("0", "0.50", ".5", true),
        ("0", "0.30000000000000004", "0.3", false),
        ("0", "9007199254740993", "9007199254740992", false),
    ] {
        let project = &project("tolerance", &[("maze/deep/a", output, answer)]);
        add(project, "maze/tolerance.txt", tolerance);
        let report = report(project, "");
        assert_eq!(report.contains("1 passed"), is_right, "{output}: {report}");
    }
}

#[test]
fn a_failure_names_the_tolerances_file_where_that_may_be_the_cause() {
    let pairs = [
        ("maze/near", "7 0.333", "7 0.333333"),
        ("maze/far", "0.4", "0.3"),
        ("maze/whole", "1001", "1000"),
    ];
    let project = &project("advice", &pairs);
    let file = "samples/maze/tolerance.txt";
    assert_has(&report(project, "near"), &["FAILED", &format!("write it in {file}")]);
    assert!(!report(project, "far whole").contains(file));
    add(project, "maze/tolerance.txt", "0.000001");
    assert_has(&report(project, "near"), &["column 8", &format!("more than the 1e-6 in {file}")]);

    add(project, "maze/near.in", "7 0.333333");
    for bad in ["", "-1e-6", "NaN", "inf", "1e999", "0,001", "1e-6 1e-6", "10^-6"] {
        add(project, "maze/tolerance.txt", bad);
        assert_has(&report(project, "near"), &["FAILED", &format!("{file}: expected a finite")]);
    }
}

#[test]
fn a_checker_decides_and_is_named_when_it_fails() {
    let project = &project(
        "checker",
        &[
            ("maze/right", "2 1", "1 2"),
            ("maze/wrong", "say 1 3", "1 2"),
            ("maze/aborts", "say abort", "abort"),
            ("maze/asserts", "say panic", "panic"),
            ("maze/crashes", "panic", ""),
        ],
    );
    add_program(project, "maze-checker");
    assert_has(
        &report(project, ""),
        &[
            "maze/right ... ok",
            "wrong stdout ----\nthe checker `maze-checker` rejected the output",
            "for `say 1 3`, `1 3` is not `1 2` in any order",
            "aborts stdout ----\nthe checker `maze-checker` crashed",
            "asserts stdout ----\nthe checker `maze-checker` panicked",
            "crashes stdout ----\nthe program failed",
            "1 passed; 4 failed; 0 ignored",
        ],
    );

    // With samples of its own, it is another problem's program.
    add(project, "maze-checker/a.in", "1");
    add(project, "maze-checker/a.out", "1");
    let report = report(project, "right checker");
    assert_eq!(outcomes(&report), "maze/right FAILED, maze-checker/a ok");
}
