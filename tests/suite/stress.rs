//! `stress` on real processes. The searches behind it are tested inside the crate.

use crate::naive::{self, Naive};
use crate::support::{PATIENT, assert_passed, binary, files_in, run, scratch, test_program};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

pub static LEARNER: LazyLock<PathBuf> = LazyLock::new(|| test_program("learner"));

pub fn stress(name: &str, flags: &[&str], mistake: &str) -> Command {
    let mut command = binary(name);
    command.arg("stress").args(PATIENT).args(flags).arg("--").arg(&*LEARNER).args([name, mistake]);
    command
}

/// The input that a report shows.
pub fn input_of(report: &str) -> &str {
    let (_, rest) = report.split_once("\nInput:\n").expect(report);
    rest.split_inclusive("\n\n").next().unwrap().trim_end()
}

#[test]
fn a_report_ends_with_a_true_counter_example_and_its_cause() {
    check_report(&naive::robot_sweep::NAIVE, "start-uncounted");
    check_report(&naive::keypad_clamp::NAIVE, "no-keys");
}

#[test]
#[ignore = "slow"]
fn so_does_that_of_a_mistake_that_takes_long_to_shrink() {
    check_report(&naive::robot_sweep::NAIVE, "never-backs");
    check_report(&naive::traffic_signal::NAIVE, "stops-early");
}

fn check_report(naive: &Naive, mistake: &str) {
    let report = run(&mut stress(naive.binary, &["--jobs", "2"], mistake), "").report();
    let input = input_of(&report);
    assert!((naive.is_within_bounds)(input), "{report}");
    let expected = (naive.solve)(input, "").unwrap();
    let (verdict, actual) = match (naive.solve)(input, mistake) {
        Ok(actual) => ("Wrong answer", actual),
        Err(_) => ("Crash", "(no output)".to_string()),
    };
    assert!(report.starts_with(verdict) && actual != expected, "{report}");
    let last_lines: Vec<_> = report.lines().rev().take(5).collect();
    assert_eq!(last_lines[4], format!("Expected: {expected}"), "{report}");
    assert_eq!(last_lines[3], format!("Actual:   {actual}"), "{report}");
    assert!(last_lines[1].starts_with(&format!("Likely cause [{mistake}]: ")), "{report}");
    assert!(report.find("The right run:").unwrap() < report.find("Input:").unwrap());
}

/// The learner also crashes on any input outside the judge's bounds.
#[test]
#[ignore = "slow"]
fn the_oracles_and_the_binaries_pass() {
    for Naive { binary: name, .. } in naive::ALL {
        let mut oracle = stress(name, &["--cases", "1200", "--seed", "7"], "");
        assert_passed(&run(&mut oracle, "").pass(), "Passed 1200 cases (seed 7)");
        let mut itself = binary(name);
        itself.arg("stress").args(PATIENT).arg("--").arg(binary(name).get_program());
        assert!(run(&mut itself, "").pass().starts_with("Passed "));
    }
}

#[test]
fn save_adds_the_next_free_pair_unless_the_folder_holds_the_input() {
    let folder = scratch("save").join("new");
    let flags = ["--save", folder.to_str().unwrap()];
    // It fails on the least input, so every run finds the same one.
    let save = || run(&mut stress("keypad-clamp", &flags, "no-keys"), "");
    let report = save().report();
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let input = read("case_1.in");
    assert_eq!(input, format!("{}\n", input_of(&report)));

    fs::write(folder.join("case_1.in"), format!("# 입력\r\n{}", input.replace('\n', " \r\n")))
        .unwrap();
    assert!(save().report().contains("case_1.in already holds this input"));
    assert_eq!(files_in(&folder).len(), 2);

    fs::write(folder.join("case_1.in"), "no input").unwrap();
    fs::write(folder.join("case_2.out"), "mine").unwrap();
    assert!(save().report().contains("case_3.in, with the answer"));
    assert_eq!((files_in(&folder).len(), &*read("case_2.out")), (5, "mine"));
    assert_eq!(run(&mut binary("keypad-clamp"), read("case_3.in")).output(), read("case_3.out"));

    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "a file").unwrap();
    let done = save();
    assert!(done.status == Some(2) && done.stdout.is_empty(), "{done:?}");
    assert!(
        done.stderr.starts_with("error: cannot save") && done.stderr.contains(input_of(&report)),
        "{done:?}"
    );
}
