//! `stress` runs every input, and judges it by all that can judge it.

use super::{gridjudge, project};
use crate::support::{Done, assert_has, write_file};
use std::path::PathBuf;

/// With `--cases 8`, each small input is below 10, and each large one is 5000.
const GENERATOR: &str =
    r#"fn main() { println!("{}", gridjudge::Dice::for_generator().size(1..=5000)) }"#;
const GIVES_UP: &str = "if n >= 100 { std::process::exit(1) }";

/// A program that runs this code on the input's number `n`, and then prints that.
fn echo_after(code: &str) -> String {
    format!(
        "fn main() {{
            let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            {code}
            println!(\"{{n}}\");
        }}"
    )
}

fn problem(name: &str, program: &str, brute: &str) -> PathBuf {
    let files = [
        ("src/bin/a.rs", &*echo_after(program)),
        ("src/bin/a-brute.rs", &echo_after(brute)),
        ("src/bin/a-generator.rs", GENERATOR),
    ];
    project(&format!("evidence {name}"), &files)
}

fn stress(name: &str, program: &str, brute: &str) -> Done {
    gridjudge(&problem(name, program, brute), "stress a --cases 8")
}

#[test]
fn a_large_input_is_compared_and_the_brute_force_is_doubted() {
    let report = stress("large", "let n = n.min(4000);", "").report();
    assert_has(
        &report,
        &["Wrong answer on ", "Input:\n4001\n", "brute force may be the wrong one"],
    );
}

#[test]
fn so_is_an_input_of_a_middle_size() {
    let report =
        stress("middle", "let n = if (500..2000).contains(&n) { 0 } else { n };", "").report();
    assert_has(&report, &["Wrong answer on middle input ", "Input:\n500\n"]);
}

#[test]
fn for_goes_on_past_the_usual_inputs() {
    let project = &problem("for", "let n = n + u32::from(n == 19);", "");
    let report = gridjudge(project, "stress a --cases 1 --for 600").report();
    assert_has(&report, &["Wrong answer on further input ", "Input:\n19\n"]);
    write_file(project.join("src/bin/a.rs"), echo_after(""));
    assert_has(&gridjudge(project, "stress a --for 0.1").output(), &["50 middle inputs, 24 large"]);
}

#[test]
fn with_no_answer_a_crash_in_a_thread_fails() {
    let in_a_thread = "let _ = std::thread::spawn(move || assert!(n < 4999)).join();";
    let report = stress("thread", in_a_thread, GIVES_UP).report();
    assert_has(&report, &["Crash (in a thread) on ", "Input:\n4999\n"]);
}

#[test]
fn with_no_answer_an_empty_output_fails_unless_a_known_answer_is_empty() {
    let project = &problem("empty", "if n > 4000 { return }", GIVES_UP);
    assert_has(&gridjudge(project, "stress a --cases 8").report(), &["printed nothing"]);
    write_file(project.join("samples/a/1.in"), "4500");
    write_file(project.join("samples/a/1.out"), "");
    write_file(project.join("samples/a/more.zip"), "");
    let pass = gridjudge(project, "stress a --cases 8").output();
    assert_has(&pass, &["Not tried: files that are in no pair: it passed over 1 file"]);
    assert_has(&pass, &["1 stored case", "Not tried: an answer on ", "Largest input run: 5 bytes"]);
}

#[test]
fn a_stored_case_that_fails_is_no_pass() {
    let project = &problem("stored", "let n = n.max(1);", "");
    write_file(project.join("samples/a/zero.in"), "0");
    write_file(project.join("samples/a/zero.out"), "0");
    assert_has(&gridjudge(project, "stress a --cases 8").report(), &["Wrong answer on a/zero."]);
}

#[test]
fn with_no_answer_the_second_build_must_print_the_same() {
    let by_the_build =
        "let name = std::env::current_exe().unwrap().file_name().unwrap().to_owned();
        let n = n + u32::from(n > 4000 && name.to_str().unwrap().starts_with(\"checked\"));";
    let report = stress("builds", by_the_build, GIVES_UP).report();
    assert_has(&report, &["Undefined behaviour on ", "another output", "Its output:\n4002"]);
}

#[test]
fn with_no_answer_the_checker_gets_the_output_as_that() {
    let checker = |code: &str| {
        format!(
            "// checker: testlib
            fn main() {{
                let read = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap();
                {code}
            }}"
        )
    };
    let project =
        &problem("checker", "let n = n.min(4000);", &format!("{GIVES_UP} print!(\"=\");"));
    let stress_with = |code: &str| {
        write_file(project.join("src/bin/a-checker.rs"), checker(code));
        gridjudge(project, "stress a --cases 8")
    };
    let by_the_input = "assert!(read(2).trim_start_matches('=') == read(1), \"not the same\");";
    assert_has(&stress_with(by_the_input).report(), &["Input:\n4001\n", "not the same"]);
    // This one cannot do without the real answer, and so must accuse nobody.
    stress_with("assert!(read(2).trim_start_matches('=') == read(3).strip_prefix('=').unwrap());")
        .output();
}

#[test]
fn a_failure_is_reported_although_shrinking_fails() {
    let project = &problem("kept", "let n = n + 1;", "");
    let fails_on_a_replay = "fn main() {
        let orders = std::env::var(\"GRIDJUDGE_REPLAY\").map(std::fs::read_to_string);
        assert!(!orders.is_ok_and(|orders| orders.unwrap().starts_with(\"record 2000\")));
        println!(\"{}\", std::env::args().nth(1).unwrap().parse::<u32>().unwrap() % 99);
    }";
    write_file(project.join("src/bin/a-generator.rs"), fails_on_a_replay);
    let report = gridjudge(project, "stress a").report();
    assert_has(&report, &["Wrong answer on case 1", "Could not finish shrinking: the generator"]);
}
