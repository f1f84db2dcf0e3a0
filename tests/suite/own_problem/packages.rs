//! A contest's package brings its limits, its way to compare and its checker.

use super::stressing::assert_blames;
use super::{gridjudge, project};
use crate::support::{Done, PUPPET, assert_has, binary, run, write_file};
use std::path::{Path, PathBuf};

/// It needs the flag `sum`, and accepts any numbers with the sum of the answer's.
const VALIDATOR: &str = r#"fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    assert!(std::path::Path::new(&arguments[3]).is_dir() && arguments[4] == "sum");
    let sum = |text: String| text.split_whitespace().map(|it| it.parse::<i64>().unwrap()).sum::<i64>();
    let found = sum(std::io::read_to_string(std::io::stdin()).unwrap());
    std::process::exit(if found == sum(std::fs::read_to_string(&arguments[2]).unwrap()) { 42 } else { 43 })
}"#;

fn package(name: &str, answer: &str, files: &[(&str, &str)]) -> PathBuf {
    let project = project(&format!("package {name}"), &[("samples/a/data/secret/1.ans", answer)]);
    files.iter().for_each(|(file, text)| write_file(project.join("samples/a").join(file), text));
    project
}

/// Tests a program that prints this, or does what it says.
fn test_printing(project: &Path, output: &str) -> Done {
    write_file(project.join("samples/a/data/secret/1.in"), output);
    run(binary("gridjudge").args(["test", "a", "--"]).arg(&*PUPPET).current_dir(project), "")
}

#[test]
fn kattis_compares_words_as_its_flags_say() {
    for (flags, output, status) in [
        ("", " yes\n\n1000.0 ", 0),
        ("", "YES 1000", 1),
        ("case_sensitive", "yes 1000.0", 1),
        ("space_change_sensitive", "yes 1000.0\n", 0),
        ("space_change_sensitive", "YES 1000.0 \n", 1),
        ("float_absolute_tolerance 1e-3", "YES 1000.001", 0),
        ("float_absolute_tolerance 1e-3", "YES 1000.5", 1),
        ("float_relative_tolerance 1e-3", "YES 1000.5", 0),
        ("float_tolerance 1e-3", "YES 1002", 1),
        ("float_tolerance", "YES 1000.0", 2),
        ("ignore_all", "YES 1000.0", 2),
    ] {
        let yaml = &format!("validator_flags: {flags}");
        let done =
            test_printing(&package("words", "YES 1000.0\n", &[("problem.yaml", yaml)]), output);
        assert_eq!(done.status, Some(status), "{flags}, {output}: {done:?}");
        assert_has(&(done.stdout + &done.stderr), &["samples/a/problem.yaml"]);
    }
}

#[test]
fn its_limits_and_its_tolerance_hold_unless_our_own_files_say_otherwise() {
    let yaml = "limits:\n  memory: 32\n  time_limit: 600\nvalidator_flags: float_tolerance 0.1";
    let project = &package("limits", "100000001", &[("problem.yaml", yaml)]);
    let report = test_printing(project, "hoard").report();
    assert_has(&report, &["Out of memory", "a time limit of 600s; a memory limit of 32 MiB"]);
    write_file(project.join("samples/a/limits.txt"), "512 MB");
    assert!(!test_printing(project, "hoard").output().contains("memory limit"));
    write_file(project.join("samples/a/tolerance.txt"), "0");
    assert_has(&test_printing(project, "hoard").report(), &["Wrong answer"]);
}

#[test]
fn a_validator_gets_its_flags_and_only_its_two_statuses_are_verdicts() {
    let files = [("problem.yaml", "validator_flags: sum"), ("output_validator/a.rs", VALIDATOR)];
    let project = &package("validator", "4 5", &files);
    assert_has(
        &test_printing(project, "1 8").output(),
        &["the checker samples/a/output_validator"],
    );
    assert_has(&test_printing(project, "1 7").report(), &["Wrong answer", "convention of Kattis"]);
    assert_blames(test_printing(project, "one"), &["No verdict", "status 101"]);
}

#[test]
fn with_no_checker_to_be_had_only_the_answer_itself_passes() {
    let xml = "<checker><source path='files/check.cpp'/></checker>";
    let project = &package("no checker", "4 5", &[("problem.xml", xml)]);
    test_printing(project, "4 5").output();
    assert_blames(test_printing(project, "5 4"), &["No verdict", "check.cpp is missing"]);
}

#[test]
fn an_interactive_problem_is_named_by_each_command() {
    let project = &package("interactive", "", &[("problem.yaml", "type: interactive")]);
    write_file(project.join("src/bin/a.rs"), "fn main() {}");
    for command in ["test a", "stress a", "bundle a"] {
        assert_has(&gridjudge(project, command).refusal(), &["the problem is interactive"]);
    }
}

#[test]
fn where_the_order_of_a_checkers_files_matters_a_comment_must_settle_it() {
    let as_good_as_the_answer = "fn main() {
        let read = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap();
        let [answer, output] = [2, 3].map(|at| read(at).trim().parse::<u8>().unwrap());
        assert!(output >= answer, \"{output} is too little\");
    }";
    let project = &package("order", "5", &[]);
    write_file(project.join("src/bin/a-checker.rs"), as_good_as_the_answer);
    assert_blames(test_printing(project, "4"), &["No verdict", "\n  // checker: HUSTOJ"]);
    let named = format!("// checker: HUSTOJ\n{as_good_as_the_answer}");
    write_file(project.join("src/bin/a-checker.rs"), named);
    assert_has(&test_printing(project, "4").report(), &["4 is too little"]);
}
