//! The README's examples do what it says.

use crate::own_problem::{gridjudge, project};
use crate::support::{BINARIES, PATIENT, assert_has, binary, in_project, run, scratch};
use std::fs;
use std::process::Command;

const WALK: &str = "Your own problem";

pub fn readme() -> String {
    fs::read_to_string(in_project("README.md")).unwrap()
}

/// The first block of code in this language below a heading.
fn block(heading: &str, language: &str) -> String {
    blocks(heading, language).swap_remove(0)
}

fn blocks(heading: &str, language: &str) -> Vec<String> {
    let readme = readme();
    let (_, below) = readme.split_once(&format!("## {heading}\n")).unwrap();
    let start = format!("```{language}\n");
    below.split(&start).skip(1).map(|rest| rest.split_once("```").unwrap().0.to_string()).collect()
}

/// The maze, its generator and its brute force.
fn programs_of_the_walk() -> [String; 3] {
    blocks(WALK, "rust").try_into().unwrap()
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
fn the_maze_passes_its_sample() {
    let ([maze, ..], sample) = (programs_of_the_walk(), block(WALK, "text"));
    let files = [
        ("src/bin/maze.rs", &*maze),
        ("samples/maze/small.in", &sample),
        ("samples/maze/small.out", "6"),
    ];
    let report = gridjudge(&project("readme", &files), "test maze --timeout 600").output();
    assert_has(&report, &["1 passed, 0 failed"]);
}

/// Runs a line of the README in a copy of the project, with the real Cargo and our binaries.
#[cfg(unix)]
fn typed(line: &str, copy: &std::path::Path) -> crate::support::Done {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("PATH=$0:$PATH; {line}")]).arg(crate::checkout::binaries());
    run(
        shell.env("CARGO_TARGET_DIR", "target").env("CARGO_TERM_QUIET", "true").current_dir(copy),
        "",
    )
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn the_walk_through_your_own_problem_goes_as_it_is_printed() {
    let copy = &scratch("walk");
    let sources = ["Cargo.toml", "samples", "src", "tests"].map(in_project);
    run(Command::new("cp").arg("-RL").args(sources).arg(copy), "").output();
    let write = |file: &str, text: &str| crate::support::write_file(copy.join(file), text);
    let [maze, generator, brute] = programs_of_the_walk();
    let [new, tests, bundle] = blocks(WALK, "sh").try_into().unwrap();
    let [test, one_case, golden] = tests.lines().collect::<Vec<_>>()[..] else { panic!() };
    let sessions = blocks(WALK, "console");
    let [small, large] = [0, 1].map(|at| sessions[at]["$ ".len()..].split_once('\n').unwrap());

    typed(&new, copy).output();
    write("src/bin/maze.rs", &maze);
    write("samples/maze/1.in", &block(WALK, "text"));
    write("samples/maze/1.out", "6");
    write("samples/maze/limits.txt", "1 s, 256 MB");
    for line in [test, one_case] {
        assert_has(&typed(line, copy).output(), &["1 passed, 0 failed"]);
    }

    let (sides, down_and_right) = ("moves::SIDES", "&[(1, 0), (0, 1)]");
    assert_has(&readme(), &[&format!("replace `{sides}` with `{down_and_right}`")]);
    write("src/bin/maze.rs", &maze.replace(sides, down_and_right).replace(", moves}", "}"));
    write("src/bin/maze-generator.rs", &generator);
    write("src/bin/maze-brute.rs", &brute);
    assert_has(&typed(golden, copy).output(), &["1 passed; 0 failed"]);
    // A set count of cases reaches the failure however busy the machine is.
    let report = typed(&format!("{} --cases 1000", small.0), copy).report();
    assert!(report.starts_with("Wrong answer on case "), "{report}");

    // How far an input shrinks depends on the machine's speed, so the README's is run as it is.
    assert_has(&typed(golden, copy).stdout, &["maze/case_1 ... FAILED"]);
    write("samples/maze/case_1.in", &format!("{}\n", crate::stress::input_of(small.1)));
    write("samples/maze/case_1.out", small.1.split('`').nth(1).unwrap());
    let shown_input = &small.1[small.1.find("Input:").unwrap()..small.1.find("\nSaved").unwrap()];
    assert_has(
        &typed(test, copy).report(),
        &[shown_input, &small.1[small.1.find("Expected").unwrap()..]],
    );
    assert_eq!(typed(&bundle, copy).status, Some(1));

    let report = typed(&format!("{} --cases 20", large.0), copy).report();
    // Which input is the first to take too long depends on the machine's speed.
    assert!(large.1.starts_with(report.split_once(" on ").unwrap().0), "{report}");
    assert_has(&report, &["maze-generator.rs:5  size: ", "maze-generator.rs:6  rolls: "]);

    write("src/bin/maze.rs", &maze);
    assert_has(&typed(golden, copy).output(), &["2 passed; 0 failed"]);
    assert_has(&typed("gridjudge stress maze --cases 200", copy).output(), &["26 large inputs"]);
    typed(&bundle, copy).output();
    let answer = typed("rustc -O submit.rs && ./submit < samples/maze/1.in", copy).output();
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
        report.contains("solutions/empty.rs, in edition 2021\n3 cases: 0 passed")
            && report.contains("3 passed"),
        "{report}"
    );
}
