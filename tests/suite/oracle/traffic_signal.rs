use super::{Dice, Solver, check_fast_path, lines_of};
use crate::support::{binary, run};
use gridjudge::problems::traffic_signal::{parse, solve};
use std::ops::Range;

pub(super) const SOLVER: Solver = Solver {
    naive: crate::naive::traffic_signal::NAIVE,
    answer: |input| Ok(solve(&parse(input)?).to_string()),
};

fn input(side: usize, limit: usize, signals: &[usize]) -> String {
    format!("{side} {limit}\n{}", lines_of(4, signals))
}

/// Checks each 2 × 2 city whose crossings never change their signals.
fn check_every_first_lap(limits_of_lap: fn(usize) -> Range<usize>) {
    for lap in 0..12usize.pow(4) {
        let signals = [1, 12, 144, 1728].map(|place| [lap / place % 12 + 1; 4]);
        for limit in limits_of_lap(lap) {
            SOLVER.check(&input(2, limit, signals.as_flattened()));
        }
    }
}

/// 5 shares no factor with 12, so each signal of each crossing meets each of the limits.
#[test]
fn every_first_lap_of_a_2_by_2_city_with_one_time_limit() {
    check_every_first_lap(|lap| lap % 5..lap % 5 + 1);
}

#[test]
#[ignore = "slow"]
fn every_first_lap_of_a_2_by_2_city_with_each_time_limit() {
    check_every_first_lap(|_| 0..6);
}

/// In random cities nearly every car stops at once, so each city evolves towards a larger answer.
#[test]
#[ignore = "slow"]
fn evolving_cities() {
    let dice = &mut Dice(2);
    let mut largest = 0;
    for _ in 0..30 {
        let (side, limit) = (1 + dice.below(7), dice.below(40));
        let mut signals: Vec<_> = (0..4 * side * side).map(|_| 1 + dice.below(12)).collect();
        let mut best = 0;
        for _ in 0..2000 {
            let mut changed = signals.clone();
            changed[dice.below(signals.len())] = 1 + dice.below(12);
            let text = input(side, limit, &changed);
            SOLVER.check(&text);
            let answer = solve(&parse(text).unwrap());
            if answer >= best {
                (signals, best) = (changed, answer);
            }
        }
        largest = largest.max(best);
    }
    assert!(largest > 30, "the cities stayed trivial: {largest}");
}

/// A search that went round again would give the same answer, so this counts its arrivals.
#[test]
fn a_loop_through_the_start_is_driven_once() {
    let city = "2 1000\n2 2 2 2\n1 1 1 1\n3 3 3 3\n4 4 4 4\n";
    let trace = run(binary("traffic-signal").arg("trace"), city).output();
    assert_eq!(trace.matches("a car reaches").count(), 4, "{trace}");
    assert_eq!(solve(&parse(city.replace("1000", "1000000000")).unwrap()), 4);
}

#[test]
fn an_error_names_the_crossing_and_the_last_line_with_text() {
    for (text, message) in [
        ("2 1\n2 2 2 2\n2 2\n\n\n", "line 3: expected signal 3 of 4 for crossing 2 of 4"),
        ("2 1\n2 2 2 2\n\n\n", "line 2: expected signal 1 of 4 for crossing 2 of 4"),
        ("1 1\n2 2 2 2 2", "line 2: expected the end of the input"),
    ] {
        let error = parse(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn the_fast_path_agrees_with_the_plain_one() {
    let text = "3 9\n1 2 3 4\n10 11 12 10\n9 10 5 11\n12 6 7 8\n1 1 1 1\r\n2 2 2 2 \n\n3 3 3 3\n4 4 4 4\n5 5 5 5\n\n\n\n\n\n\n\n\n";
    check_fast_path(text, |text| parse(text));
}
