//! `stress` names the mistakes that a separate program makes, and no others.

use crate::naive::{self, Naive};
use crate::oracle::Dice;
use crate::stress::stress;
use crate::support::run;
use std::collections::BTreeSet;

/// The report's causes, each by its id, and a wrong exit with its signal.
fn named(naive: &Naive, mistakes: &str, seed: usize) -> (BTreeSet<String>, String) {
    let flags = ["--timeout", "1", "--seed", &seed.to_string()];
    let report = run(&mut stress(naive.binary, &flags, mistakes), "").report();
    let causes = report.lines().filter_map(|line| line.strip_prefix("Likely cause ["));
    (causes.map(|cause| id(&cause.replace("]: signal", "").replace("]:", ""))).collect(), report)
}

fn id(mistake: &str) -> String {
    let words = if mistake.starts_with("wrong-exit") { 2 } else { 1 };
    mistake.split(' ').take(words).collect::<Vec<_>>().join(" ")
}

fn check_each_alone(is_chosen: fn(&str) -> bool) {
    for naive in &naive::ALL {
        for (seed, mistake) in
            (naive.mistakes)().iter().enumerate().filter(|(_, name)| is_chosen(name))
        {
            let (names, report) = named(naive, mistake, seed);
            if mistake == "turns-to-back" {
                // It gives no wrong number, and hangs just where a robot that never marks does.
                assert!(names.is_empty() && report.contains("is [turns-to-back]"), "{report}");
            } else {
                assert_eq!(names, [id(mistake)].into(), "{mistake}\n{report}");
            }
        }
    }
}

/// Gives how many pairs were named in full. One mistake may hide the other, but no name may be false.
fn check_pairs(naive: &Naive, count: usize) -> usize {
    let is_model = |name: &String| {
        !["needs-square", "side-of-1", "no-keys", "turns-to-back"].contains(&&*id(name))
    };
    let mistakes: Vec<_> = (naive.mistakes)().into_iter().filter(is_model).collect();
    let dice = &mut Dice(4);
    // Half of the draws leave out the wrong exits, which outnumber the rest.
    let mut draw = || {
        let choices = [mistakes.len().min(21), mistakes.len()][dice.below(2)];
        &mistakes[dice.below(choices)]
    };
    let exclude = |a: &str, b: &str| {
        id(a) == id(b)
            || ["-turns", "stops-", "ignores-"]
                .iter()
                .any(|part| a.contains(part) && b.contains(part))
    };
    let pairs = std::iter::repeat_with(|| (draw(), draw())).filter(|(a, b)| !exclude(a, b));
    let is_named_in_full = |(seed, (first, second)): &(usize, (&String, &String))| {
        let (names, report) = named(naive, &format!("{first}+{second}"), *seed);
        assert!(names.is_subset(&[id(first), id(second)].into()), "{first} + {second}\n{report}");
        if names.len() < 2 {
            println!("{first} + {second}: {names:?}");
        }
        names.len() == 2
    };
    pairs.take(count).enumerate().filter(is_named_in_full).count()
}

#[test]
fn a_few_mistakes_are_named() {
    check_each_alone(|name| {
        ["never-backs", "needs-square", "stops-early", "y-flipped"].contains(&name)
    });
}

#[test]
#[ignore = "slow, and a busy machine leaves too little time to name a cause"]
fn each_mistake_alone_is_named() {
    check_each_alone(|_| true);
}

#[test]
#[ignore = "slow, and a busy machine leaves too little time to name a cause"]
fn pairs_are_named_and_never_falsely() {
    let count = std::env::var("PAIRS").map_or(15, |count| count.parse().unwrap());
    for naive in &naive::ALL {
        let in_full = check_pairs(naive, count);
        println!("{}: {in_full} of {count} pairs named in full", naive.binary);
        assert!(2 * in_full > count);
    }
}

#[test]
fn three_mistakes_and_two_patterns_are_named_at_once() {
    let [robot, _, keypad] = &naive::ALL;
    for (naive, mistakes) in
        [(robot, "never-backs+turns-right+start-uncounted"), (keypad, "side-of-1+no-keys")]
    {
        let (names, report) = named(naive, mistakes, 1);
        assert_eq!(names, mistakes.split('+').map(id).collect(), "{report}");
    }
}

#[test]
fn unlisted_faults_get_no_name() {
    let seeds = std::env::var("SEEDS").map_or(2, |count| count.parse().unwrap());
    for naive in &naive::ALL {
        for (fault, seed) in
            naive.others.iter().flat_map(|fault| (0..seeds).map(move |seed| (fault, seed)))
        {
            let (names, report) = named(naive, fault, seed);
            assert!(names.is_empty(), "{fault}\n{report}");
        }
    }
}
