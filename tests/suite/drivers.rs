//! `stress` on solutions in Python and Java, with and without the drivers.

use crate::stress::input_of;
use crate::support::{Done, binary, in_project, run, scratch};
use std::fs;
use std::process::Command;

fn stress(name: &str, args: &str) -> Done {
    run(binary(name).arg("stress").args(args.split(' ')), "")
}

#[test]
#[ignore = "needs Python"]
fn a_python_robot_that_backs_wrongly_gets_a_tiny_map() {
    let done = stress("robot-sweep", "-- python3 tests/programs/robot_backs_wrongly.py");
    assert!(input_of(&done.report()).starts_with("3 3\n"));
}

#[test]
#[ignore = "needs Python"]
fn the_readme_shows_a_real_run() {
    let command = "-- python3 tests/programs/robot_backs_into_sea.py";
    let readme = fs::read_to_string(in_project("README.md")).unwrap();
    let report = stress("robot-sweep", &format!("--cases 1000 {command}")).report();
    assert!(readme.contains(&format!("stress {command}\n{report}```")), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn the_python_driver_passes_a_right_function() {
    let args = "--cases 100 -- python3 samples/drivers/driver.py tests/programs/keypad.py";
    assert_eq!(stress("keypad-clamp", args).output(), "Passed 100 cases (seed 1).\n");
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_driver_finds_a_step_off_a_side_of_1() {
    let args = "--timeout 30 -- java samples/drivers/Driver.java tests/programs/Solution.java";
    let report = stress("keypad-clamp", args).report();
    assert!(report.starts_with("Wrong answer"), "{report}");
    assert!(input_of(&report).matches('"').count() <= 4, "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn the_compiled_java_driver_passes_a_right_class() {
    let folder = scratch("java");
    let wrong = fs::read_to_string(in_project("tests/programs/Solution.java")).unwrap();
    fs::write(folder.join("Solution.java"), wrong.replace("place[axis] == 0 || ", "")).unwrap();
    let mut javac = Command::new("javac");
    javac.args(["-d", ".", "Solution.java"]).arg(in_project("samples/drivers/Driver.java"));
    run(javac.current_dir(&folder), "").output();
    let mut judge = binary("keypad-clamp");
    judge.args("stress --cases 60 --timeout 30 -- java -cp . Driver".split(' '));
    assert_eq!(run(judge.current_dir(&folder), "").output(), "Passed 60 cases (seed 1).\n");
}
