//! The README's examples do what it says.

use crate::support::{BINARIES, PATIENT, binary, compile, in_project, run, scratch};
use std::fs;
use std::process::Command;

pub fn readme() -> String {
    fs::read_to_string(in_project("README.md")).unwrap()
}

/// The first block of code in this language below a heading.
fn block(heading: &str, language: &str) -> String {
    let readme = readme();
    let (_, section) = readme.split_once(&format!("## {heading}\n")).unwrap();
    let (_, rest) = section.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0.to_string()
}

#[test]
fn each_problems_example_gives_the_answer_below_it() {
    for name in BINARIES {
        let input = block(name, "text");
        let answer = run(&mut binary(name), &input).output();
        assert!(readme().contains(&format!("{input}```\n\nThe answer is `{}`", answer.trim())));
    }
}

#[test]
fn the_program_on_the_helpers_goes_from_bundle_through_rustc_to_its_answer() {
    const HEADING: &str = "Your own problem";
    let folder = scratch("maze");
    fs::write(folder.join("maze.rs"), block(HEADING, "rust")).unwrap();
    let mut bundle = binary("robot-sweep");
    run(bundle.args(["bundle", "maze.rs", "-o", "submit.rs"]).current_dir(&folder), "").output();
    run(Command::new("rustc").args(["-O", "submit.rs"]).current_dir(&folder), "").output();
    let answer = run(&mut Command::new(folder.join("submit")), block(HEADING, "text")).output();
    assert_eq!(answer, "6\n");
}

#[test]
fn the_golden_files_example_works_when_nothing_fails() {
    let folder = scratch("golden files");
    let solver = run(binary("robot-sweep").arg("bundle"), "").output();
    fs::write(folder.join("solution.rs"), solver).unwrap();
    let commands = block("Golden files in CI", "sh").replace("solution.py", "solution.rs");
    // This only keeps the test short.
    let commands = commands.replace("stress", "stress --cases 30");
    for line in commands.lines() {
        let words = line.split('#').next().unwrap().split_whitespace().skip(1);
        let flags = if line.contains("solution") { &PATIENT[..] } else { &[] };
        run(binary("robot-sweep").args(words).args(flags).current_dir(&folder), "").output();
    }
    assert!(folder.join("cases/30.out").exists());
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn the_workflow_step_tests_every_solution_and_fails_if_any_does() {
    let folder = scratch("workflow");
    let robot =
        |args: &str| run(binary("robot-sweep").args(args.split(' ')).current_dir(&folder), "");
    fs::create_dir(folder.join("solutions")).unwrap();
    robot("generate --cases 3 --save cases").output();
    robot("bundle -o solutions/right.rs").output();
    let script = block("Golden files in CI", "yaml").replace("- run: |", "");
    let script = script.replace("robot-sweep test", "\"$0\" test --timeout 600");
    let step = || {
        let mut shell = Command::new("sh");
        shell.args(["-ec", &script]).arg(binary("robot-sweep").get_program());
        run(shell.current_dir(&folder), "")
    };
    step().pass();
    fs::write(folder.join("solutions/empty.rs"), "fn main() {}").unwrap();
    let report = step().report();
    assert!(
        report.contains("Failed: solutions/empty.rs") && report.contains("3 passed"),
        "{report}"
    );
}

#[test]
#[ignore = "slow"]
fn the_memo_passes_in_edition_2024_and_panics_before_it() {
    let folder = scratch("memo");
    let (source, program) = (folder.join("memo.rs"), folder.join("memo.exe"));
    let memo = "let memo = std::cell::RefCell::new(std::collections::HashMap::new());";
    let code = block("Submitting", "rust");
    let function = format!("fn f(key: u8, value: u8) -> u8 {{ {memo} {code} value }}");
    fs::write(&source, function + "fn main() { f(1, 2); }").unwrap();
    for (edition, status) in [("2024", 0), ("2021", 101), ("2015", 101)] {
        compile("rustc", &source, edition, &program);
        assert_eq!(run(&mut Command::new(&program), "").status, Some(status), "{edition}");
    }
}
