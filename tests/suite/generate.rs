//! `generate`: valid, repeatable, and hard.

use crate::naive::{self, numbers};
use crate::support::{binary, files_in, run, scratch};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

fn generate(name: &str, flags: &str) -> String {
    run(binary(name).arg("generate").args(flags.split_whitespace()), "").output()
}

/// The traces of the inputs from the first 60 seeds.
fn traces(name: &str, flags: &str) -> Vec<String> {
    let inputs = (0..60).map(|seed| generate(name, &format!("--seed {seed} {flags}")));
    inputs.map(|input| run(binary(name).arg("trace"), input).output()).collect()
}

#[test]
fn inputs_are_within_the_judges_bounds() {
    for naive in naive::ALL {
        for seed in 0..100 {
            let max = if seed < 10 { "--max" } else { "" };
            let input = generate(naive.binary, &format!("--seed {seed} {max}"));
            assert!((naive.is_within_bounds)(&input), "{input}");
        }
    }
}

#[test]
fn max_gives_the_largest_size() {
    assert!(generate("robot-sweep", "--max").starts_with("50 50\n"));
    assert!(generate("traffic-signal", "--max").starts_with("100 100\n"));
    let keypad = generate("keypad-clamp", "--max");
    assert!(keypad.matches('"').count() == 100 && keypad.ends_with("[99, 99]\n"));
}

#[test]
fn a_seed_gives_the_same_bytes_on_every_platform() {
    let digest = |name| {
        let inputs = (0..20).map(|seed| generate(name, &format!("--seed {seed}")));
        let bytes = inputs.flat_map(String::into_bytes);
        bytes.fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let digests = ["robot-sweep", "traffic-signal", "keypad-clamp"].map(digest);
    assert_eq!(digests, [8099543, 2720139065, 3698192399]);
}

#[test]
fn without_a_seed_each_input_is_new() {
    assert_ne!(generate("traffic-signal", "--max"), generate("traffic-signal", "--max"));
}

#[test]
fn robots_back_far_and_often() {
    let traces = traces("robot-sweep", "--max");
    let longest_backing = |trace: &String| {
        let runs = trace.split("steps to");
        runs.map(|run| run.matches("backs to").count()).max()
    };
    assert!(traces.iter().any(|trace| longest_backing(trace) > Some(45)));
    assert!(traces.iter().any(|trace| trace.matches("\nstep ").count() > 50 * 50));
    assert!(traces.iter().any(|trace| trace.ends_with("\n2304\n")));
}

#[test]
#[ignore = "slow"]
fn cars_live_long_revisit_crossings_and_pass_every_signal() {
    let traces = traces("traffic-signal", "--max");
    let alive = traces.iter().filter(|trace| trace.contains("time 100:"));
    assert!(alive.count() > 15);
    let revisits = |trace: &&String| {
        let passes = trace.lines().filter(|line| line.contains("sends it"));
        let places: Vec<_> = passes.map(|line| numbers(line)[1..3].to_vec()).collect();
        BTreeSet::from_iter(&places).len() < places.len()
    };
    assert!(traces.iter().filter(revisits).count() > 15);
    let all = traces.concat();
    assert!((1..=12).all(|signal| all.contains(&format!("signal {signal} sends it"))));
    assert!(all.contains("reaches (99, ") && all.contains(", 99) heading"));
}

#[test]
fn keys_press_on_every_edge_of_the_widest_board() {
    let all = traces("keypad-clamp", "--max").concat();
    for key in ["up", "down", "left", "right"] {
        assert!(all.contains(&format!("{key} is ignored")), "{key}");
    }
}

fn generate_set(name: &str, count: usize, seed: usize, folder: &Path) -> crate::support::Done {
    let flags = format!("generate --cases {count} --seed {seed} --save");
    run(binary(name).args(flags.split(' ')).arg(folder), "")
}

/// `stress` runs the same cases. Set `SEEDS` to try more.
#[test]
#[ignore = "slow"]
fn a_set_of_30_rejects_every_mistake_but_a_wrong_exit() {
    let seeds = std::env::var("SEEDS").map_or(20, |count| count.parse().unwrap());
    for (naive, seed) in
        naive::ALL.iter().flat_map(|naive| (0..seeds).map(move |seed| (naive, seed)))
    {
        let folder = scratch("set of 30");
        generate_set(naive.binary, 30, seed, &folder).output();
        let read =
            |number, end| fs::read_to_string(folder.join(format!("{number}.{end}"))).unwrap();
        let pairs: Vec<_> =
            (1..=30).map(|number| (read(number, "in"), read(number, "out"))).collect();
        let rejects = |mistake: &str| {
            pairs.iter().any(|(input, answer)| {
                (naive.solve)(input, mistake).as_deref() != Ok(answer.trim())
            })
        };
        assert!(!rejects("") && pairs.iter().all(|(input, _)| (naive.is_within_bounds)(input)));
        for mistake in (naive.mistakes)().iter().filter(|name| !name.starts_with("wrong-exit")) {
            assert!(rejects(mistake), "{mistake} passes with seed {seed}");
        }
        // The largest input, with a run long enough to exhaust Python's stack.
        let is_largest = |(input, answer): &(String, String)| match numbers(input)[..] {
            [50, 50, ..] => numbers(answer)[0] > 2000,
            [100, 100, ..] => numbers(answer)[0] > 1000,
            [99, 99] => input.matches('"').count() == 100,
            _ => false,
        };
        assert!(pairs.iter().any(is_largest), "{} with seed {seed}", naive.binary);
    }
}

#[test]
fn a_sets_pairs_are_all_different_and_overwrite_nothing() {
    let folder = scratch("set").join("new");
    generate_set("keypad-clamp", 1500, 1, &folder).output();
    let inputs = (1..=1500).map(|number| fs::read(folder.join(format!("{number}.in"))).unwrap());
    assert_eq!((inputs.collect::<BTreeSet<_>>().len(), files_in(&folder).len()), (1500, 3000));

    let folder = scratch("set");
    fs::write(folder.join("3.out"), "mine").unwrap();
    assert!(generate_set("keypad-clamp", 5, 1, &folder).refusal().contains("3.out` exists"));
    assert_eq!(files_in(&folder).len(), 1);
}
