//! `Dice`, as a generator uses them. Their seeding and their uneven rolls are tested in the crate.

use crate::helpers::panic_message;
use crate::support::{compile, run};
use gridjudge::Dice;
use std::collections::HashSet;
use std::process::Command;

#[test]
fn a_shuffle_gives_every_order_and_a_pick_every_item() {
    let mut dice = Dice::for_generator();
    let mut shuffled = || {
        let mut cards = vec!['a', 'b', 'c'];
        dice.shuffle(&mut cards);
        String::from_iter(cards)
    };
    let orders: HashSet<_> = (0..5000).map(|_| shuffled()).collect();
    assert_eq!(orders, ["abc", "acb", "bac", "bca", "cab", "cba"].map(String::from).into());
    let picks: HashSet<_> = (0..5000).map(|_| dice.pick(&["a", "b", "c", "d"])).collect();
    assert_eq!(picks.len(), 4);
    dice.shuffle::<u8>(&mut []);
}

#[test]
fn nothing_to_choose_from_is_a_panic() {
    let (low, high) = (3, 2);
    assert_eq!(
        panic_message(|| Dice::for_generator().roll(low..=high)),
        "cannot roll in the empty range 3..=2"
    );
    assert_eq!(
        panic_message(|| Dice::for_generator().pick::<u8>(&[])),
        "cannot pick from an empty list"
    );
}

#[test]
fn a_piece_that_cannot_exist_is_a_panic() {
    let dice = Dice::for_generator;
    let none = 0;
    for (message, wanted) in [
        (panic_message(|| dice().distinct_rolls(4, 1..=3)), "4 different numbers in 1..=3"),
        (panic_message(|| dice().parts_of(2, 3)), "cannot cut 2 into 3 parts"),
        (panic_message(|| dice().parts_of(2, 0)), "cannot cut 2 into 0 parts"),
        (panic_message(|| dice().tree_on(1..=none)), "a tree needs a node"),
        (panic_message(|| dice().graph_on(1..=3, 4)), "fewer than 4 pairs"),
        (panic_message(|| dice().connected_graph_on(1..=4, 2)), "2 edges cannot connect"),
    ] {
        assert!(message.contains(wanted), "{message}");
    }
}

#[test]
fn a_bundled_generator_follows_its_seed_and_a_panic_names_its_line() {
    let generator = "use gridjudge::Dice;\nfn main() {\n\
        let rolls: Vec<u64> = (0..99).map(|_| Dice::for_generator().roll(0..=1 << 60)).collect();\n\
        println!(\"{:?}\", rolls);\n\
        Dice::for_generator().roll(std::env::args().count()..=2);\n}\n";
    let source = crate::helpers::bundled::bundle("generator", generator);
    let program = source.with_extension("exe");
    compile("rustc", &source, "2015", &program);
    let with = |args: &[&str]| run(Command::new(&program).args(args), "");
    assert_eq!(with(&["7"]).output(), with(&["7"]).output());
    let outputs = [["7"], ["8"], ["word"]].map(|args| with(&args).output());
    assert_eq!(outputs.iter().collect::<HashSet<_>>().len(), 3);
    assert!((0..20).map(|_| with(&[]).output()).collect::<HashSet<_>>().len() > 1);
    assert!(outputs[1].split(' ').collect::<HashSet<_>>().len() > 5);
    // These differ only in their last character.
    assert_ne!(with(&["108"]).output(), with(&["109"]).output());
    assert_ne!(with(&["run-a"]).output(), with(&["run-b"]).output());
    assert!(with(&["7", "more"]).stderr.contains("main.rs:5:"));
}
