//! `gridjudge stress`. The shrinker itself is tested inside the crate.

use super::{gridjudge, project};
use crate::support::{Done, PUPPET, assert_has, binary, files_in, run, scratch, write_file};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// It prints on stderr, has two dice, and ends with no drop. None of that may disturb shrinking.
const GENERATOR: &str = r#"use gridjudge::Dice;
fn main() {
    let count = Dice::for_generator().roll(1..=30);
    let mut dice = Dice::for_generator();
    eprintln!("making {count}");
    for _ in 0..count {
        print!("{} ", dice.roll(1..=1000));
    }
    std::process::exit(0)
}"#;

/// A program that runs this code on the input's `numbers`, and then prints the greatest.
fn in_rust(code: &str) -> String {
    format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let mut numbers: Vec<u32> = text.split_whitespace().flat_map(str::parse).collect();
            {code}
            println!(\"{{}}\", numbers.iter().max().unwrap());
        }}"
    )
}

fn in_python(code: &str) -> String {
    format!("numbers = list(map(int, input().split()))\n{code}\nprint(max(numbers))")
}

const FORGETS_THE_THIRD: &str = "numbers.truncate(2); eprintln!(\"kept {numbers:?}\");";

fn maze_with(name: &str, program: &str) -> PathBuf {
    let (program, brute) = (in_rust(program), in_rust(""));
    let files = [
        ("src/bin/maze.rs", &*program),
        ("src/bin/maze-brute.rs", &brute),
        ("src/bin/maze-generator.rs", GENERATOR),
    ];
    project(name, &files)
}

pub fn in_python_with(name: &str, program: &str) -> PathBuf {
    let generator = "import random, sys\nrandom.seed(sys.argv[1])\n\
        print(*random.choices(range(1, 10), k=random.randint(1, 30)))";
    let (program, brute) = (in_python(program), in_python(""));
    let files = [
        ("src/bin/maze.py", &*program),
        ("src/bin/maze-brute.py", &brute),
        ("src/bin/maze-generator.py", generator),
    ];
    project(name, &files)
}

pub fn stress(project: &Path, flags: &str) -> Done {
    let patience = if flags.contains("--timeout") { "" } else { "--timeout 600" };
    gridjudge(project, &format!("stress maze {patience} {flags}"))
}

#[track_caller]
pub fn assert_blames(done: Done, parts: &[&str]) {
    assert_eq!((done.status, &*done.stdout), (Some(2), ""), "{done:?}");
    assert_has(&done.stderr, parts);
}

#[test]
fn a_threshold_is_found_and_shrunk_exactly() {
    let project = &maze_with("threshold", "numbers.retain(|&n| n < 900); numbers.push(1);");
    assert_has(&stress(project, "").report(), &["Wrong answer on case", "Input:\n900\n"]);
}

#[test]
fn a_program_that_answers_differently_on_a_rerun_is_called_flaky() {
    let mut command = binary("robot-sweep");
    command.args(["stress", "--timeout", "600", "--"]).arg(&*PUPPET).env("PUPPET_IS_FLAKY", "");
    let report = run(&mut command, "").report();
    assert!(report.contains("is flaky") && !report.contains("Likely cause"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_panic_at_one_line_is_not_shrunk_to_a_panic_at_another() {
    // The second can come of any longer input, by lowering its numbers and dropping some.
    let code = "assert!(numbers.len() < 3, \"long\");\nassert!(numbers.len() != 2, \"two\");";
    let project = &maze_with("two panics", code);
    write_file(project.join("src/bin/maze-generator.rs"), GENERATOR.replace("1..=30", "2..=3000"));
    let reports: Vec<_> =
        (1..=3).map(|seed| stress(project, &format!("--seed {seed}")).report()).collect();
    assert!(reports.iter().any(|report| report.contains("Input:\n1 1 1\n")), "{reports:?}");
    assert!(reports.iter().all(|report| report.contains("shrunk") != report.contains("  two")));
}

#[test]
#[ignore = "slow"]
fn an_input_of_a_million_rolls_is_shrunk() {
    let project = &maze_with("million", "if numbers.len() > 3 { numbers = vec![0] }");
    let generator = GENERATOR.replace("roll(1..=30)", "roll(1..=1_000_000)");
    write_file(project.join("src/bin/maze-generator.rs"), generator);
    let reports: Vec<_> =
        (1..=4).map(|seed| stress(project, &format!("--seed {seed}")).report()).collect();
    let first_bytes = |report: &String| {
        report.split(' ').find_map(|word| word.parse::<u32>().ok().filter(|&n| n > 2_000_000))
    };
    assert!(reports.iter().any(|report| first_bytes(report).is_some()), "{reports:?}");
    assert!(reports.iter().all(|report| report.contains("Input:\n1 1 1 1\n")), "{reports:?}");
}

#[test]
#[ignore = "slow"]
fn a_failure_is_shrunk_shown_and_saved_once() {
    let project = &maze_with("shrunk", FORGETS_THE_THIRD);
    write_file(project.join("samples/maze/case_1.in"), "7");
    write_file(project.join("samples/maze/case_1.ans"), "7");
    let report = stress(project, "--save samples/maze").report();
    assert!(report.starts_with("Wrong answer on case "), "{report}");
    assert_has(
        &report,
        &[
            "Input:\n1 1 2\n",
            "From stderr:\n  kept [1, 1]\n",
            "Expected: `2`\nActual:   `1`\n",
            "Saved as samples/maze/case_2.in",
        ],
    );
    let read = |name| fs::read_to_string(project.join("samples/maze").join(name)).unwrap();
    assert_eq!(["case_1.in", "case_2.in", "case_2.out"].map(read), ["7", "1 1 2 ", "2\n"]);

    let again = stress(project, "--save samples/maze --jobs 1").report();
    assert_eq!(
        again.split_once("Not saved again").unwrap().0,
        report.split_once("Saved").unwrap().0
    );
    gridjudge(project, "test maze --timeout 600").report();
    let passed = stress(project, "--cases 50 --seed 2 src/bin/maze-brute.rs").output();
    assert!(passed.starts_with("Passed 50 cases (seed 2): "), "{passed}");
}

#[test]
#[ignore = "slow"]
fn shrinking_keeps_the_kind_of_failure() {
    // Each program is also wrong on an input that is smaller still, but which no seed is likely to
    // give.
    let wrong_on_tiny = "if numbers == [1, 1, 1] { numbers[0] = 5 }";
    for (fault, flags, verdict) in [
        ("assert!(numbers.len() < 4);", "", "Crash"),
        ("while numbers.len() >= 4 { std::thread::park() }", "--timeout 3", "Timeout (over 3s)"),
    ] {
        let report =
            stress(&maze_with("kinds", &format!("{fault} {wrong_on_tiny}")), flags).report();
        assert!(report.starts_with(verdict), "{report}");
        assert_has(&report, &["Answer:\n", "Output: (empty)"]);
        // On a busy machine a hang may not be shrunk, since a slow run looks like one.
        let input = crate::stress::input_of(&report);
        assert!(input == "1 1 1 1" || (flags.contains("--timeout") && input.len() > 7), "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn a_replay_on_which_a_helper_fails_is_dropped() {
    let project = &maze_with("dropped", FORGETS_THE_THIRD);
    let picky = "assert!(numbers != [1, 1, 2]); while numbers == [1, 1, 3] { std::thread::park() }";
    write_file(project.join("src/bin/maze-brute.rs"), in_rust(picky));
    let report = stress(project, "").report();
    let input = crate::stress::input_of(&report);
    assert!(input.split(' ').count() == 3 && !["1 1 2", "1 1 3"].contains(&input), "{report}");
}

#[test]
#[ignore = "slow"]
fn the_starters_work_together() {
    let project = &project("starters", &[("src/bin/maze.rs", "")]);
    let done = stress(project, "");
    assert_eq!(done.status, Some(2));
    for section in done.stderr.split("\nsrc/bin/").skip(1) {
        let (file, code) =
            (section.split(' ').next().unwrap(), section.split_once("this:\n").unwrap().1);
        write_file(project.join("src/bin").join(file), code);
    }
    assert_has(&stress(project, "--cases 5 src/bin/maze-brute.rs").output(), &["Passed 5 cases"]);
}

#[test]
#[ignore = "needs python3"]
fn a_generator_with_no_dice_gets_the_shortest_of_further_seeds() {
    let report = stress(&in_python_with("no dice", "numbers = numbers[:2]"), "").report();
    assert_has(&report, &["shrunk from", "among further seeds"]);
    assert!(crate::stress::input_of(&report).split(' ').count() <= 8, "{report}");
}

#[test]
#[ignore = "needs python3"]
fn a_pass_says_how_much_the_inputs_varied() {
    let project = &in_python_with("weak", "");
    write_file(
        project.join("src/bin/maze-generator.py"),
        "import sys\nprint(int(sys.argv[1]) % 2, 5)",
    );
    let passed = stress(project, "--cases 20").output();
    assert_has(&passed, &["20 cases (seed 1): 2 different inputs, 1 different answer.\nWarning"]);
}

#[test]
#[ignore = "needs python3"]
fn the_tolerance_or_the_checker_decides() {
    let project = &in_python_with("decides", "numbers.append(max(numbers) + 1e-7)");
    write_file(project.join("samples/maze/tolerance.txt"), "1e-6");
    stress(project, "--cases 5").output();
    fs::remove_dir_all(project.join("samples")).unwrap();
    let checker = project.join("src/bin/maze-checker.py");
    write_file(checker.clone(), "import sys\nassert float(open(sys.argv[2]).read()) < 10");
    stress(project, "--cases 5").output();
    write_file(checker, "raise SystemExit('never')");
    assert_blames(stress(project, ""), &["rejects the answer too, in the same words", "never"]);
}

#[test]
#[ignore = "needs python3"]
fn the_brute_force_is_held_to_the_small_stored_cases() {
    let project = &in_python_with("vetted", "");
    let add = |file: &str, text: &str| write_file(project.join("samples/maze").join(file), text);
    for (file, text) in
        [("large.in", &*"1 ".repeat(512)), ("large.out", "2"), ("odd.in", "x"), ("odd.out", "")]
    {
        add(file, text);
    }
    // The program cannot read that case either.
    assert_has(&stress(project, "--cases 2").report(), &["gave no answer to 1 small stored case"]);
    add("small.in", "1 2");
    add("small.out", "1");
    let blame = "the brute force `src/bin/maze-brute.py` gives a wrong answer on maze/small";
    assert_blames(stress(project, ""), &[blame, "Input:\n1 2\n", "Actual:   `2`"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn a_helper_that_misbehaves_is_blamed_in_bounded_memory_and_leaves_nothing() {
    let flood = |stream| format!("import sys\nwhile True: sys.{stream}.write('1 ' * 50000)");
    for (code, seconds, deed) in [
        ("def", 600, "does not compile"),
        ("raise ValueError('oops')", 600, "ValueError: oops"),
        ("import time\ntime.sleep(120)", 3, "did not end within 3s"),
        (&flood("stdout"), 600, "flooded stdout"),
        (&flood("stderr"), 600, "flooded stderr"),
    ] {
        for (file, role) in [("maze-generator.py", "generator"), ("maze-brute.py", "brute force")] {
            let (project, temporary) = (in_python_with("blamed", ""), scratch("blamed tmp"));
            write_file(project.join("src/bin").join(file), code);
            let script = format!(
                "ulimit -v 1000000; exec timeout 500 \"$0\" stress maze --timeout {seconds}"
            );
            let mut shell = Command::new("sh");
            shell.args(["-c", &script]).arg(binary("gridjudge").get_program());
            let done = run(shell.current_dir(project).env("TMPDIR", &temporary), "");
            let seed = if code == "def" { "" } else { "seed " };
            assert_blames(done, &[&format!("error: the {role} `src/bin/{file}` "), deed, seed]);
            assert_eq!(files_in(&temporary).len(), 0);
        }
    }
}
