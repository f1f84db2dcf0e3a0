//! `stress` on right solutions, and on solutions that make the known mistakes.

use crate::naive::{self, Naive, numbers};
use crate::support::{binary, files_in, run, scratch, test_program};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

pub static LEARNER: LazyLock<PathBuf> = LazyLock::new(|| test_program("learner"));

pub fn stress(name: &str, flags: &[&str], mistake: &str) -> Command {
    let mut command = binary(name);
    command.arg("stress").args(flags).arg("--").arg(&*LEARNER).args([name, mistake]);
    command
}

/// The input that a report shows.
pub fn input_of(report: &str) -> &str {
    let (_, rest) = report.split_once("\nInput:\n").expect(report);
    rest.split_inclusive("\n\n").next().unwrap().trim_end()
}

/// Runs with the default settings, and gives the counter-example after checking that it is one.
fn counter_example(naive: &Naive, mistake: &str) -> String {
    let report = run(&mut stress(naive.binary, &[], mistake), "").report();
    let input = input_of(&report);
    assert!((naive.is_within_bounds)(input), "{report}");
    let expected = (naive.solve)(input, "").unwrap();
    let (verdict, actual) = match (naive.solve)(input, mistake) {
        Ok(actual) => ("Wrong answer", actual),
        Err(naive::Fault::Crashes) => ("Crash", "(no output)".to_string()),
        Err(naive::Fault::NeverEnds) => ("Timeout", "(no output)".to_string()),
    };
    assert_ne!(actual, expected);
    let outputs = format!("Expected: {expected}\nActual:   {actual}\n");
    assert!(report.starts_with(verdict) && report.contains(&outputs), "{report}");
    assert!(report.contains("The right run:\n") && !report.contains("flaky"), "{report}");
    input.to_string()
}

fn exposes(naive: &Naive, mistake: &str, input: &str) -> bool {
    (naive.solve)(input, mistake) != (naive.solve)(input, "")
}

#[test]
fn robot_mistakes_shrink_to_the_smallest_map_that_exists() {
    let naive = &naive::robot_sweep::NAIVE;
    let mut maps = Vec::new();
    for (rows, cols) in
        [(3, 3), (3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (3, 6), (6, 3), (4, 5), (5, 4)]
    {
        let inland: Vec<_> =
            (1..rows - 1).flat_map(|r| (1..cols - 1).map(move |c| (r, c))).collect();
        for bits in 0..1 << inland.len() {
            let land: Vec<_> =
                (0..inland.len()).filter(|i| bits >> i & 1 == 1).map(|i| inland[i]).collect();
            let cell = |at| {
                if land.contains(&(at / cols, at % cols)) { "0 " } else { "1 " }
            };
            let cells: String = (0..rows * cols).map(cell).collect();
            for (r, c) in &land {
                maps.extend((0..4).map(|d| format!("{rows} {cols} {r} {c} {d} {cells}")));
            }
        }
    }
    for mistake in (naive.mistakes)() {
        let smallest = maps.iter().find(|map| exposes(naive, &mistake, map)).expect(&mistake);
        let found = counter_example(naive, &mistake);
        assert_eq!(numbers(&found).len(), numbers(smallest).len(), "{mistake}");
    }
}

#[test]
fn keypad_mistakes_shrink_to_the_fewest_keys_that_can_show_them() {
    let naive = &naive::keypad_clamp::NAIVE;
    for (mistake, fewest) in (naive.mistakes)().iter().zip([3, 1, 1, 2, 0, 1, 1]) {
        let found = counter_example(naive, mistake);
        assert_eq!(found.matches('"').count() / 2, fewest, "{mistake}: {found}");
        assert!(numbers(&found).iter().all(|&side| side <= 3), "{mistake}: {found}");
    }
}

#[test]
fn traffic_mistakes_shrink_to_a_small_city() {
    let naive = &naive::traffic_signal::NAIVE;
    // A second visit takes a lap, which in a city of side 2 has counted every crossing.
    for (mistake, side) in (naive.mistakes)().iter().zip([3, 3, 2, 2, 2, 2, 2, 2, 1]) {
        let found = numbers(&counter_example(naive, mistake));
        assert!(found[0] == side && found[1] <= 6, "{mistake}: {found:?}");
    }
}

fn check_wrong_exits(every: usize) {
    let naive = &naive::traffic_signal::NAIVE;
    let mistakes = (naive.mistakes)();
    for mistake in mistakes.iter().filter(|name| name.starts_with("wrong-exit")).step_by(every) {
        let found = numbers(&counter_example(naive, mistake));
        assert!(found[0] <= 4 && found[1] <= 12, "{mistake}: {found:?}");
    }
}

#[test]
fn a_wrong_exit_in_each_signal_shrinks_to_a_small_city() {
    check_wrong_exits(8);
}

#[test]
#[ignore = "takes a few minutes"]
fn every_wrong_exit_shrinks_to_a_small_city() {
    check_wrong_exits(1);
}

/// The learner also crashes on any input outside the judge's bounds.
#[test]
fn the_oracles_and_the_binaries_pass() {
    for Naive { binary: name, .. } in naive::ALL {
        let mut oracle = stress(name, &["--cases", "1200", "--seed", "7"], "");
        assert_eq!(run(&mut oracle, "").output(), "Passed 1200 cases (seed 7).\n");
        let mut itself = binary(name);
        itself.args(["stress", "--"]).arg(binary(name).get_program());
        assert!(run(&mut itself, "").output().starts_with("Passed "));
    }
}

#[test]
fn the_failure_reported_is_the_earliest_however_many_jobs_run() {
    let report = |jobs| {
        run(&mut stress("traffic-signal", &["--jobs", jobs], "wrong-exit 7 SWE"), "").report()
    };
    assert_eq!(report("1").lines().next(), report("7").lines().next());
}

#[test]
fn save_adds_the_next_free_pair() {
    let folder = scratch("save").join("new");
    let flags = ["--save", folder.to_str().unwrap()];
    let save = || run(&mut stress("robot-sweep", &flags, "counts-back-steps"), "");
    let report = save().report();
    fs::write(folder.join("case_2.out"), "mine").unwrap();
    assert!(save().report().contains("case_3.in"));

    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(files_in(&folder).len(), 5);
    assert_eq!(read("case_2.out"), "mine");
    assert_eq!(read("case_1.in"), format!("{}\n", input_of(&report)));
    assert_eq!(run(&mut binary("robot-sweep"), read("case_3.in")).output(), read("case_3.out"));

    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "a file").unwrap();
    let done = save();
    assert!(done.status == Some(2) && done.stdout.is_empty(), "{done:?}");
    assert!(
        done.stderr.starts_with("error: cannot save") && done.stderr.contains(input_of(&report)),
        "{done:?}"
    );
}
