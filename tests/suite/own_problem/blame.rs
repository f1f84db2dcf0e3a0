//! `stress` and `bundle` claim no more than they saw, and blame only the culprit.

use super::stressing::{assert_blames, in_python_with, stress};
use super::{ECHO, gridjudge, project};
use crate::support::{assert_has, files_in, write_file};
use std::fs;

#[test]
#[ignore = "needs python3"]
fn a_generator_that_does_not_vary_passes_nothing() {
    for (code, deed) in [
        ("", "prints nothing"),
        ("print(1, 2)", "the same input as the time before"),
        (
            "import random, time\nrandom.seed(int(time.time()) // 60)\nprint(random.randrange(99))",
            "the same input",
        ),
    ] {
        let project = &in_python_with("fixed generator", "");
        write_file(project.join("src/bin/maze-generator.py"), code);
        assert_blames(stress(project, "--cases 30"), &["the generator `", deed]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_brute_force_that_prints_nothing_or_overflows_accuses_nobody() {
    let project = &in_python_with("bad brute", "numbers = [sum(numbers) * 10**8]");
    write_file(project.join("src/bin/maze-brute.py"), "");
    assert_blames(stress(project, "--save saved"), &["the brute force `", "prints nothing"]);
    let in_i32 = "fn main() {\nlet text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
        let numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap() * 100_000_000);\n\
        println!(\"{}\", numbers.sum::<i32>());\n}";
    write_file(project.join("src/bin/maze-brute.rs"), in_i32);
    assert_blames(
        stress(project, "--save saved"),
        &["` overflows on the input of seed", "maze-brute.rs:4"],
    );
    assert!(!project.join("saved").exists());
}

#[test]
#[ignore = "needs python3"]
fn a_brute_force_that_runs_out_of_time_loses_only_that_answer() {
    let project = &in_python_with("slow brute", "");
    let brute = "numbers = list(map(int, input().split()))\nwhile numbers == [0]: pass\nprint(max(numbers))";
    write_file(project.join("src/bin/maze-brute.py"), brute);
    write_file(
        project.join("src/bin/maze-generator.py"),
        "import sys\nprint(int(sys.argv[1]) % 5)",
    );
    assert_has(
        &stress(project, "--cases 12 --timeout 1").output(),
        &["an answer on 3 inputs, which the brute force did not finish"],
    );
}

#[test]
#[ignore = "needs python3"]
fn a_seed_that_is_ignored_is_not_claimed_and_a_long_input_is_kept() {
    let project = &in_python_with("unseeded", "numbers = [0]");
    write_file(
        project.join("src/bin/maze-generator.py"),
        "import random\nprint(*random.choices(range(1, 10), k=900))",
    );
    let report = stress(project, "").report();
    assert!(report.starts_with("Wrong answer on case 1.\n"), "{report}");
    let file = report.split("The whole input is in ").nth(1).unwrap().lines().next().unwrap();
    assert!(file.starts_with("target") && fs::read(project.join(file)).unwrap().len() >= 1800);
}

#[test]
#[ignore = "needs python3"]
fn with_no_brute_force_a_crash_is_still_found_but_nothing_passes() {
    let project = &in_python_with("no brute", "assert len(numbers) < 9");
    fs::remove_file(project.join("src/bin/maze-brute.py")).unwrap();
    assert_has(&stress(project, "--save saved").report(), &["AssertionError", "it has no answer"]);
    assert!(!project.join("saved").exists());
    write_file(project.join("src/bin/maze.py"), "");
    assert_blames(
        stress(project, "--cases 12"),
        &["no answer was compared", "maze-brute.rs is missing"],
    );
}

#[test]
#[ignore = "slow"]
fn bundle_gives_nothing_that_it_could_not_test_and_says_that_the_old_file_is_old() {
    let project = &project("refusals", &[("src/bin/maze.rs", ECHO)]);
    let bundle = || gridjudge(project, "bundle maze -o submit.rs");
    assert_has(&bundle().stderr, &["untested"]);
    let (old, is_old) =
        (fs::read(project.join("submit.rs")).unwrap(), "`submit.rs` is still there");

    write_file(project.join("src/bin/maze.rs"), "fn main() { typo }");
    let refused = bundle();
    assert_eq!(refused.status, Some(1));
    assert_has(&refused.stderr, &["Compile error", is_old]);
    write_file(project.join("src/bin/maze.rs"), "fn main() {}");
    for file in ["data.zip", "1.in"] {
        write_file(project.join("samples/maze").join(file), "1");
        assert_blames(bundle(), &["samples/maze", is_old]);
    }
    assert_eq!(fs::read(project.join("submit.rs")).unwrap(), old);
}

#[test]
#[ignore = "slow"]
fn in_a_checkout_the_helpers_and_the_rules_are_the_checkouts() {
    let files = [
        ("src/tools/bundle/helpers.rs", ""),
        ("src/grid/mod.rs", "pub fn edited() -> u8 {\n    7\n}\n#[cfg(test)]\nmod tests {}\n"),
        ("src/grid/added.rs", "pub fn added() -> u8 {\n    1\n}\n"),
        ("src/problems/robot_sweep/mod.rs", "// Edited rules.\n"),
        (
            "src/bin/maze.rs",
            "fn main() { print!(\"{}\", gridjudge::edited() + gridjudge::added()) }",
        ),
        ("samples/maze/1.in", ""),
        ("samples/maze/1.out", "8"),
    ];
    let project = &project("checkout", &files);
    assert_has(&gridjudge(project, "bundle maze").output(), &["pub fn edited"]);
    assert_has(&gridjudge(project, "bundle robot-sweep").output(), &["// Edited rules."]);
    write_file(project.join("src/grid/added.rs"), "pub fn added( {");
    assert_has(&gridjudge(project, "bundle maze").refusal(), &["src/grid/added.rs"]);
    assert_eq!(files_in(project).len(), 3);
}
