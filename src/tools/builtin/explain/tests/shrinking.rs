use super::naive::numbers;
use super::{Budget, KEYPAD, Program, ROBOT, Subject, TRAFFIC, observation, untimed};
use crate::tools::builtin::cases::{AnyInput, Probe};
use crate::tools::builtin::explain::observation::{Observation, Outcome};
use crate::tools::builtin::explain::shrink::{cut, polish};
use crate::tools::builtin::explain::{CUTTING, POLISHING};
use crate::tools::random::Rng;
use std::cell::Cell;

fn shrunk(subject: &Subject, program: &mut Program) -> String {
    let first = subject.run_to_failure(program, 1).pop().unwrap();
    let smaller = cut(first.clone(), program, untimed(CUTTING)).unwrap();
    let (generator, rng) = (&subject.problem.generator, &mut Rng::new(1));
    let smallest = polish(smaller, generator, program, untimed(POLISHING), rng).unwrap();
    let text = smallest.case.input.text();
    assert!(smallest.fails_like(&first) && (program.run)(&text) == smallest.outcome, "{text}");
    text
}

/// Every map of up to 20 cells, the smallest first.
fn tiny_maps() -> Vec<String> {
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
    maps
}

#[test]
fn robot_mistakes_shrink_to_the_smallest_map_that_exists() {
    let (maps, solve) = (tiny_maps(), ROBOT.naive.solve);
    for mistake in (ROBOT.naive.mistakes)() {
        let smallest = maps.iter().find(|map| solve(map, &mistake) != solve(map, "")).unwrap();
        // Shrinking keeps to one symptom, so here every failure has the same.
        let program = &mut Program::new(|stdin| match ROBOT.outcome(stdin, &mistake) {
            answer if answer == ROBOT.outcome(stdin, "") => answer,
            _ => Outcome::NoNumber,
        });
        let found = shrunk(&ROBOT, program);
        assert_eq!(numbers(&found).len(), numbers(smallest).len(), "{mistake}");
    }
}

#[test]
fn keypad_mistakes_shrink_to_the_fewest_keys_that_can_show_them() {
    for (mistake, fewest) in (KEYPAD.naive.mistakes)().iter().zip([3, 1, 1, 2, 0, 1, 1, 1]) {
        let found = shrunk(&KEYPAD, &mut KEYPAD.program(mistake));
        assert_eq!(found.matches('"').count() / 2, fewest, "{mistake}: {found}");
        assert!(numbers(&found).iter().all(|&side| side <= 3), "{mistake}: {found}");
    }
}

#[test]
#[ignore = "slow"]
fn traffic_mistakes_shrink_to_a_small_city() {
    let mistakes = (TRAFFIC.naive.mistakes)();
    // A second visit takes a lap, which in a city of side 2 has counted every crossing.
    for (mistake, side) in mistakes.iter().zip([3, 3, 2, 2, 2, 2, 2, 2, 1]) {
        let found = numbers(&shrunk(&TRAFFIC, &mut TRAFFIC.program(mistake)));
        assert!(found[0] == side && found[1] <= 6, "{mistake}: {found:?}");
    }
    for mistake in mistakes.iter().filter(|name| name.starts_with("wrong-exit")) {
        let found = numbers(&shrunk(&TRAFFIC, &mut TRAFFIC.program(mistake)));
        assert!(found[0] <= 4 && found[1] <= 12, "{mistake}: {found:?}");
    }
}

#[test]
fn a_fault_at_one_bound_leaves_the_other_sizes_least() {
    for (subject, mark, start) in [
        (ROBOT, " 50\n", "3 50\n"),
        (TRAFFIC, " 100\n", "1 100\n1 1 1 1\n"),
        (KEYPAD, "99]", "[]\n[1, 99]\n"),
    ] {
        let program = &mut Program::new(|stdin| match stdin.contains(mark) {
            true => Outcome::NoNumber,
            false => subject.outcome(stdin, ""),
        });
        assert!(shrunk(&subject, program).starts_with(start), "{start}");
    }
}

/// A cut that passed may fail once a later cut is made, so each has to be tried again.
#[test]
fn no_single_cut_of_the_result_fails() {
    let budget = untimed(Budget { runs: usize::MAX, ..CUTTING });
    for (subject, mistake) in
        [(KEYPAD, "clamps-at-end"), (KEYPAD, "swaps-sides"), (ROBOT, "never-backs")]
    {
        let (program, rng) = (&mut subject.program(mistake), &mut Rng::new(1));
        let observe = |input: AnyInput| {
            let outcome = subject.outcome(&input.text(), mistake);
            observation(Probe::solved(input), outcome)
        };
        let observations = (0..).map(|_| observe(subject.problem.generator.quick_input(rng)));
        for failure in observations.filter(Observation::has_failed).take(10) {
            let smallest = cut(failure, program, budget).unwrap().case.input;
            assert!(!smallest.smaller().any(|input| observe(input).has_failed()), "{mistake}");
        }
    }
}

#[test]
fn the_result_is_the_same_with_any_number_of_jobs() {
    let with = |jobs| shrunk(&ROBOT, &mut Program { jobs, ..ROBOT.program("five-turns") });
    assert_eq!(with(1), with(7));
}

#[test]
fn no_more_runs_are_made_than_the_budget_has() {
    let first = ROBOT.run_to_failure(&mut ROBOT.program("never-backs"), 1).pop().unwrap();
    let runs = Cell::new(0);
    let program = &mut Program::new(|stdin| {
        runs.set(runs.get() + 1);
        ROBOT.outcome(stdin, "")
    });
    let budget = untimed(Budget { runs: 1, ..CUTTING });
    cut(first, program, budget).unwrap();
    assert_eq!(runs.get(), 1);
}
