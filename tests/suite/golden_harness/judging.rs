//! Which outputs are right: by the answer, or within a tolerance. And what a failure shows.

use super::{add, assert_has, project, report};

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
            "on line 50001, column 1.\nExpected: `9`\nActual:   `8\\u{1b}`",
            "line 1, column 50001.\nExpected: `...xxxxxxxxxxxxxxxxxxxxbx",
            "Expected: `2`\nActual:   the end of the output",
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
        ("1e-6", "-1000000.9", "-1000000", true),
        ("1e-6", "-1000001.1", "-1000000", false),
        ("1e-6", "-999999.1", "-1000000", true),
        ("1e-6", "-999998.9", "-1000000", false),
        ("1e-6", "1000000", "-1000000", false),
        ("1e-6", "-10000009", "-10000000", true),
        ("1e-6", "9999989", "10000000", false),
        ("0.5", "1.9", "4", false),
        ("0.5", "2", "4", true),
        ("1e-6", "1000001.1", "1000000", false),
        ("1e-6", "0.5000011", "0.5", false),
        ("1e-6", "0.4999989", "0.5", false),
        ("1e-6", "1.0 2.1", "1 2", false),
        ("1e-6", "Case #2: 3.0", "Case #1: 3.0", false),
        ("1e-6", "1.0\n2.0", "1.0 2.0", false),
        ("0.9", "NaN", "1", false),
        ("0.9", "nan", "NaN", false),
        ("0.9", "1", "inf", false),
        ("0.9", "1e999", "2e999", false),
        ("0.9", "1", "1 0", false),
        ("0.9", "1 0", "1", false),
        ("0.9", "", "0", false),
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
    for bad in ["1e6", "1", "6", "", "-1e-6", "NaN", "inf", "1e999", "0,001", "1e-6 1e-6", "10^-6"]
    {
        add(project, "maze/tolerance.txt", bad);
        assert_has(
            &report(project, "near"),
            &["FAILED", &format!("{file}: expected a number from 0 to below 1")],
        );
    }
}

#[test]
fn only_spaces_at_a_lines_end_and_empty_lines_around_the_text_do_not_count() {
    let rows = [
        ("6 \t\r\n\n", "\n\n6", "ok"),
        ("", " \n", "ok"),
        (
            "6\ndebug 7",
            "6",
            "line 2, column 1.\nExpected: the end of the output\nActual:   `debug 7`",
        ),
        ("6\n\n\n7", "6\n", "line 4, column 1.\nExpected: the end"),
        ("debug\n6", "6", "Expected: `6`\nActual:   `debug`"),
        ("6 7", "6", "line 1, column 2.\nExpected: `6`\nActual:   `6 7`"),
        ("6", "6 7", "Expected: `6 7`\nActual:   `6`"),
        ("66", "6", "66\n\nExpected: `6`\nActual:   `66`\n\n\n"),
        ("", "6", "Expected: `6`\nActual:   the end of the output"),
        ("6", "", "Expected: the end of the output\nActual:   `6`"),
        ("가 나", "가 다", "line 1, column 3."),
        ("1\n\n2", "1\n2", "line 2, column 1.\nExpected: `2`\nActual:   ``\nOnly the spacing"),
        ("1 2", "1\n2", "Expected: `1`\nActual:   `1 2`\nOnly the spacing"),
        (" 6", "6", "Only the spacing"),
        ("1\t2", "1 2", "`1\\t2`\nOnly the spacing"),
        ("0 1 1", "011", "Only the spacing"),
        ("6", "6\u{a0}", "Only the spacing"),
        ("Yes\nno", "YES\nNO", "Only the letter case"),
        ("Yes 1", "YES 2", "`Yes 1`\n\nIf several answers are right, add a checker as"),
    ];
    let project = &project("lines", &[("maze/a", "", "")]);
    for (output, answer, shown) in rows {
        add(project, "maze/a.in", output);
        add(project, "maze/a.out", answer);
        let outcome = if shown == "ok" { "maze/a ... ok" } else { "maze/a ... FAILED" };
        assert_has(&report(project, ""), &[outcome, shown]);
    }
}

#[test]
fn an_answer_is_decoded_as_any_input_is() {
    let utf16 = "\u{feff}답 6\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let bare_utf16 = "6 7".encode_utf16().flat_map(u16::to_be_bytes).collect();
    let answers: [(Vec<u8>, _); 3] =
        [(utf16, "답 6"), (bare_utf16, "6 7"), (b"\xb4\xe4 6".into(), "답 6")];
    for (answer, right) in answers {
        let project = &project("decoded", &[("maze/right", right, ""), ("maze/wrong", "답 5", "")]);
        add(project, "maze/right.out", &answer);
        add(project, "maze/wrong.out", &answer);
        assert_has(&report(project, ""), &["right ... ok", &format!("Expected: `{right}`")]);
    }
}

#[test]
fn an_answer_may_end_its_lines_with_a_lone_cr() {
    let (many, many_with_cr) = ("7\n".repeat(50_000), "7\r".repeat(50_000));
    let pairs = [
        ("maze/plain", "1\n2", "1\r2\r"),
        ("maze/marked", "답\n2", "\u{feff}답\r2"),
        ("maze/long", &many, &many_with_cr),
        ("maze/wrong", "1\n3", "1\r2\r"),
        ("maze/joined", "1 2", "1\r2\r"),
        // No judge takes a program's CR for a line end.
        ("maze/printed", "1\r2", "1\n2\n"),
    ];
    assert_has(
        &report(&project("lone-cr", &pairs), ""),
        &[
            "maze/plain ... ok",
            "maze/marked ... ok",
            "maze/long ... ok",
            "on line 2, column 1.\nExpected: `2`\nActual:   `3`",
            "3 passed; 3 failed",
        ],
    );
}

#[test]
fn a_failure_shows_the_input_and_the_end_of_stderr() {
    let long = (1..=500).map(|line| format!("row {line}\n")).collect::<String>();
    let pairs = [
        ("maze/chatty", "chatter a lot", "1"),
        ("maze/long", &long, "1"),
        ("maze/marked", "\u{feff}1", "1"),
        ("maze/wraps", "overflow", "1"),
        ("lake/panics", "panic", "1"),
    ];
    let project = &project("shown", &pairs);
    let maze = report(project, "maze");
    assert_has(
        &maze,
        &[
            "Wrong answer.\n\nInput:\nchatter a lot\n\nFrom stderr:\n  ...\n",
            "  debug line 500\n\nExpected",
            "Input:\nrow 1\nrow 2\n",
            "maze/marked ... ok",
            "would wrap instead",
        ],
    );
    assert!(!maze.contains("row 20") && !maze.contains("debug line 480"), "{maze}");
    assert!(!report(project, "lake").contains("would wrap"));
}
