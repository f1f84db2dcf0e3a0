//! The `gridjudge` command, on made-up projects.

mod alike;
mod blame;
mod bundling;
pub mod checkers;
mod dependencies;
mod evidence;
mod large;
mod libraries;
mod packages;
mod places;
mod stressing;
mod testing;

use crate::support::{Done, assert_has, assert_passed, binary, folder_with, run, scratch};
use std::path::{Path, PathBuf};

const ECHO: &str =
    r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap()) }"#;

/// It passes in edition 2024. In an older one the borrow lasts through the `else`, and it panics.
const MEMO: &str = r#"fn main() {
    let memo = std::cell::RefCell::new(std::collections::HashMap::new());
    if let Some(&known) = memo.borrow().get(&1) {
        println!("{known}");
    } else {
        memo.borrow_mut().insert(1, 1);
    }
    println!("1");
}"#;

pub fn project(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let frame = [("Cargo.toml", ""), ("src/bin/.keep", "")];
    folder_with(&format!("project {name}"), &[&frame, files].concat())
}

/// The arguments are cut at their spaces.
pub fn gridjudge(folder: &Path, args: &str) -> Done {
    run(binary("gridjudge").args(args.split_whitespace()).current_dir(folder), "")
}

#[test]
fn bad_usage_gets_one_clear_message() {
    let files = [
        ("src/bin/dice.rs", ECHO),
        ("src/bin/dice-brute.rs", ECHO),
        ("src/bin/maze/main.rs", ECHO),
        ("src/bin/twice.py", ""),
        ("src/bin/twice.c", ""),
        ("samples/dice/1.in", ""),
        ("samples/dice/1.out", ""),
        ("samples/gone/1.in", ""),
        ("samples/gone/1.out", ""),
        ("samples/twice/data.zip", ""),
    ];
    let project = &project("usage", &files);
    for (args, cause) in [
        ("", "the commands are new, test, stress and bundle"),
        ("run dice", "`run`"),
        ("test", "a problem's name"),
        ("test ice", "no problem is named `ice`; the problems are dice, gone, maze, twice\n"),
        ("bundle dice-brute", "no problem is named"),
        ("test dice --seed 1", "`--seed`"),
        ("test dice a.py b.py", "expected one file"),
        ("test dice nowhere.py", "cannot read `nowhere.py`"),
        ("stress dice --cases 0", "from 1 up"),
        ("bundle dice -- true", "`--`"),
        ("test maze", "no samples: put pairs such as 1.in and 1.out in samples/maze/"),
        ("test twice", "has no pair, such as 1.in and 1.out; it holds data.zip"),
        ("bundle twice", "are the same program"),
        ("test gone", "expected src/bin/gone.rs"),
        ("stress robot-sweep", "expected your file"),
    ] {
        assert_has(&gridjudge(project, args).refusal(), &[cause]);
    }
    for command in ["test", "bundle"] {
        let mut without_rustc = binary("gridjudge");
        without_rustc.args([command, "dice"]).current_dir(project).env("PATH", "");
        assert_has(&run(&mut without_rustc, "").refusal(), &["install Rust"]);
    }
    let top = project.ancestors().last().unwrap();
    assert_has(&gridjudge(top, "test dice").refusal(), &["is in no Cargo project"]);
    assert_has(&gridjudge(top, "--help").output(), &["gridjudge stress NAME"]);
}

#[test]
#[ignore = "slow"]
fn our_three_have_their_bundles_and_their_inputs_built_in() {
    let (root, robot) = (&crate::checkout::root(), |args: &str| {
        run(binary("robot-sweep").args(args.split(' ')), "")
    });
    assert_eq!(gridjudge(root, "bundle robot-sweep"), robot("bundle"));
    let checked = gridjudge(&root.join("samples"), "test keypad-clamp").output();
    assert_has(&checked, &["keypad-clamp/no_keys ", " 0 failed.\n", " MiB"]);

    let mut stress = binary("gridjudge");
    stress.args(["stress", "robot-sweep", "--cases", "3", "--timeout", "600", "--"]);
    stress.arg(binary("robot-sweep").get_program()).current_dir(scratch("no project"));
    assert_passed(&run(&mut stress, "").pass(), "Passed 3 cases (seed 1)");
}

#[test]
fn a_solver_that_is_given_another_problems_program_points_here() {
    let files = [
        ("src/bin/moon.rs", "fn"),
        ("mine/sun.rs", "fn"),
        ("samples/sun/1.in", ""),
        ("mine/robot-sweep.rs", "fn"),
        ("samples/robot-sweep/1.in", ""),
    ];
    let project = project("pointer", &files);
    let stress =
        |file| run(binary("robot-sweep").args(["stress", file]).current_dir(&project), "").report();
    assert!(stress("src/bin/moon.rs").ends_with("\n  gridjudge stress moon src/bin/moon.rs\n"));
    assert!(stress("mine/sun.rs").ends_with("\n  gridjudge stress sun mine/sun.rs\n"));
    assert!(!stress("mine/robot-sweep.rs").contains("gridjudge"));
}
