//! `test`: stored cases, with a solution and without.

use crate::support::{BINARIES, Done, PATIENT, assert_has, binary, folder_with, run, scratch};
use std::fs;
use std::path::Path;

const BOOK: &str = "4 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 0 1\n1 1 1 1\n";

/// With a `mistake`, the tests' learner is the solution. It crashes on all but judge format.
fn test(path: &Path, mistake: Option<&str>) -> Done {
    let mut command = binary("robot-sweep");
    command.arg("test").args(PATIENT).arg(path);
    if let Some(mistake) = mistake {
        command.arg("--").arg(&*crate::stress::LEARNER).args(["robot-sweep", mistake]);
    }
    run(&mut command, "")
}

/// Each line's name and the first word of its verdict.
fn verdicts(report: &str) -> Vec<String> {
    let lines = report.lines().take_while(|line| !line.is_empty());
    lines
        .map(|line| {
            line.split_whitespace()
                .take(2)
                .collect::<Vec<_>>()
                .join(" ")
                .replace("robot-sweep/", "")
        })
        .collect()
}

#[test]
fn the_samples_pass_alone_and_with_a_right_solution() {
    for name in BINARIES {
        let samples = format!("samples/{name}");
        let alone = run(binary(name).args(["test", &samples]), "").output();
        assert!(alone.contains(" 0 failed.\n"), "{alone}");
        let mut judge = binary(name);
        judge.arg("test").args(PATIENT).args([&samples, "--"]);
        run(judge.arg(binary(name).get_program()), "").pass();
    }
}

#[test]
fn a_folder_is_run_in_natural_order_in_judge_format_and_within_bounds() {
    let pasted = format!("예제 입력 1\r\n```\r\n{}```", BOOK.replace(' ', ", "));
    let folder = folder_with(
        "order",
        &[
            ("10.in", &pasted),
            ("10.ans", "\u{feff}3\r\n"),
            ("2.in", BOOK),
            ("1.in", "3 3 1 1 0 1 1 1 1 0 1 1 1 1"),
            ("1.out", "1"),
            ("open.in", "3 3 1 1 0 1 0 1 1 0 1 1 1 1"),
            ("tiny.in", "1 1 0 0 0 0"),
            ("._1.in", "junk"),
            ("notes.txt", "junk"),
        ],
    );
    let right = test(&folder, Some("")).pass();
    assert_eq!(
        verdicts(&right),
        ["1 Passed", "2.in Passed", "10 Passed", "open.in Skipped:", "tiny.in Skipped:"]
    );
    assert!(right.contains("5 cases: 3 passed, 0 failed, 2 skipped.\n"), "{right}");

    let wrong = test(&folder, Some("counts-back-steps")).report();
    assert_eq!(verdicts(&wrong)[..3], ["1 Passed", "2.in Wrong", "10 Wrong"]);
    assert!(wrong.contains("2.in, the shortest input that failed.\n\nThe right run:\n"), "{wrong}");
    assert!(wrong.ends_with(&format!("\nInput:\n{BOOK}\nExpected: 3\nActual:   4\n")), "{wrong}");
    assert_eq!(wrong.matches("The right run:").count(), 1);
}

#[test]
fn a_stored_answer_that_the_solver_disputes_is_pointed_out() {
    let input = folder_with("disputed", &[("a.in", BOOK), ("a.out", "4\n")]).join("a.in");
    assert!(test(&input, None).report().contains("a.out holds 4, but the solver disagrees"));
    assert!(test(&input, Some("")).report().contains("the solver disagrees: it gives 3"));
    assert!(test(&input, Some("counts-back-steps")).output().contains("the solver disagrees"));
}

#[test]
fn the_ans_file_counts_before_the_out_file_and_that_before_the_solver() {
    let files = [("a.in", BOOK), ("a.ans", "4"), ("a.out", "5")];
    let folder = folder_with("preferred", &files);
    for (file, answer) in &files[1..] {
        for path in [&folder, &folder.join("a.in")] {
            assert_has(&test(path, Some("")).report(), &[&format!("Expected: {answer}\n")]);
        }
        fs::remove_file(folder.join(file)).unwrap();
    }
    test(&folder, Some("")).pass();
}

#[test]
fn a_programs_own_output_beside_the_answer_lets_nothing_wrong_pass() {
    for own_output in ["4", "", "debug 1 2\n4"] {
        let folder =
            folder_with("own output", &[("a.in", BOOK), ("a.ans", "3"), ("a.out", own_output)]);
        assert_has(&test(&folder, Some("")).pass(), &["a.ans counts, and a.out does not"]);
        assert_has(&test(&folder, Some("counts-back-steps")).report(), &["Expected: 3"]);
    }
}

#[test]
fn pairs_of_any_names_run_and_what_is_no_pair_is_named() {
    let files = [
        ("a.in", BOOK),
        ("input1.txt", BOOK),
        ("output1.txt", "4"),
        ("input2.txt", BOOK),
        ("more.zip", ""),
        ("in/1.txt", BOOK),
        ("out/1.txt", "3"),
    ];
    let report = test(&folder_with("any names", &files), Some("")).report();
    assert_eq!(
        verdicts(&report),
        ["a.in Passed", "in/1.txt Passed", "input1.txt Wrong", "input2.txt Passed"]
    );
    assert_has(&report, &["passed over 1 file", "more.zip"]);
}

#[test]
fn a_failure_names_the_solution() {
    let folder =
        folder_with("named", &[("a.in", BOOK), ("wrong.rs", "fn main() {}"), ("broken.rs", "fn")]);
    for file in ["wrong.rs", "broken.rs"] {
        let mut judge = binary("robot-sweep");
        judge.arg("test").args(PATIENT).args([".", &format!("./{file}")]).current_dir(&folder);
        assert!(run(&mut judge, "").report().contains(&format!("./{file}")));
    }
}

#[test]
fn a_prompt_fails() {
    let mut judge = binary("robot-sweep");
    judge
        .arg("test")
        .args(PATIENT)
        .args(["samples/robot-sweep/book.in", "--"])
        .arg(&*crate::misbehaviour::ROGUE);
    let report =
        run(judge.arg(binary("robot-sweep").get_program()).args(["prints", "Size? "]), "").report();
    assert!(
        report.contains("Extra output on book.in") && report.contains("Extra:    Size?"),
        "{report}"
    );
}

#[test]
fn what_cannot_be_tested_is_refused_by_name() {
    assert!(test(Path::new("nowhere"), None).refusal().contains("`nowhere`"));
    for (files, mistake, cause) in [
        (&[][..], None, "has no pair"),
        (&[("a.in", BOOK)], None, "without an answer"),
        (&[("a.in", "1 1 0 0 0 0")], Some(""), "outside the judge's bounds"),
        (&[("a.in", BOOK), ("b.in", "4 4\n9")], Some(""), "b.in`: line 2"),
        (&[("a.in", BOOK), ("a.out", "")], None, "a.out`: expected 1 whole number"),
        (&[("a.in", BOOK), ("a.out", "7\n3")], None, "a.out`: expected 1 whole number"),
    ] {
        let refusal = test(&folder_with("refused", files), mistake).refusal();
        assert!(refusal.contains(cause) && refusal.contains("refused"), "{refusal}");
    }
}

#[test]
fn cases_run_at_any_depth_and_half_a_pair_fails() {
    let folder = folder_with("nested", &[("a.in", BOOK), ("a.out", "3")]);
    for file in ["secret/g1/1.in", "sample/1.in", "notes/1.txt", ".git/1.in"] {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), BOOK).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.join("secret/circle")).unwrap();
    assert_has(&test(&folder, None).output(), &["1 passed, 0 failed, 2 skipped", " MiB"]);
    assert_has(&test(&folder, Some("")).pass(), &["secret/g1/1.in  Passed", "3 passed"]);
    fs::write(folder.join("b.out"), "3").unwrap();
    assert_has(&test(&folder, Some("")).report(), &["b.out is an answer with no input"]);
}

#[test]
fn the_cases_of_another_problem_are_sent_to_gridjudge() {
    let is_sent = |path: &Path| test(path, None).stderr.contains("`gridjudge test NAME`");
    let folder = scratch("another problem");
    let inner = folder_with("another problem/secret", &[("1.in", "1 2\n.#\n"), ("1.ans", "1")]);
    assert!(is_sent(&folder) && is_sent(&inner) && is_sent(&inner.join("1.in")));
    assert!(!is_sent(&folder.join("nowhere")));
}
