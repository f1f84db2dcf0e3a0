//! `trace`: one whole picture for each problem, and the last line of every other.

use crate::samples::clean_samples;
use crate::support::{BINARIES, binary, run};

fn trace(name: &str, input: impl AsRef<[u8]>) -> String {
    run(binary(name).arg("trace"), input).output()
}

#[test]
fn every_trace_is_plain_and_ends_with_the_answer() {
    for name in BINARIES {
        for sample in clean_samples(name) {
            let trace = trace(name, &sample.input);
            assert_eq!(trace.lines().last(), Some(sample.expected.as_str()));
            assert!(trace.chars().all(|c| matches!(c, ' '..='~' | '\n')), "{trace}");
        }
    }
}

#[test]
fn the_robots_visits_backing_and_stop() {
    let expected = "\
1 2 3 order of visits   b backed onto   * stop   . unvisited   # sea
  |   0   1   2   3
--+----------------
0 |   2 1b*   #   .

step 0: starts at (0, 1), facing north: visit 1
step 1: turns left until it faces west, steps to (0, 0): visit 2
step 2: sees no new land, backs to (0, 1), still facing west
step 3: sees no new land, stops at (0, 1), facing west with the sea behind

2
";
    assert_eq!(trace("robot-sweep", "1 4\n0 1 0\n0 0 1 0"), expected);
}

#[test]
fn the_cars_arrivals_and_stops() {
    let expected = "\
0 1 2 time of first arrival   x a signal stops a car here   . never reached
  |  0  1
--+------
0 |  0  1
1 |  . 2x

time 0: a car reaches (0, 0) heading north; signal 10 sends it east
time 1: a car reaches (0, 1) heading east; signal 1 sends it south
time 2: a car reaches (1, 1) heading south; signal 3 stops it (admits west)

3
";
    let city = "2 9\n10 1 1 1\n1 1 1 1\n1 1 1 1\n3 3 3 3";
    assert_eq!(trace("traffic-signal", city), expected);
}

#[test]
fn the_path_and_the_ignored_keys() {
    let expected = "\
S start   1 2 3 place after that key   * end   # off the board   !4 ignored key
   |   -2   -1    0    1    2
---+-------------------------
 1 |    #    #    #   !3    #
 0 |    #    . S,4*    1   !2
-1 |    #    #    #    #    #

key 0: starts at [0, 0]; the top right corner is [1, 0]
key 1: right moves to [1, 0]
key 2: right is ignored: [2, 0] is off the board
key 3: up is ignored: [1, 1] is off the board
key 4: left moves to [0, 0]

[0, 0]
";
    assert_eq!(trace("keypad-clamp", "right right up left 3 1"), expected);
}

#[test]
fn a_long_run_shows_its_start_and_its_end() {
    let trace = trace("keypad-clamp", "up ".repeat(300_000) + "999999999 999999999");
    assert!(trace.contains("(only a part of the 999999999 x 999999999 board is drawn)"));
    assert!(trace.contains("[0, 99996]\n... 200001 left out ...\nkey 299998: "));
    assert!(trace.ends_with("key 300000: up moves to [0, 300000]\n\n[0, 300000]\n"));
}
