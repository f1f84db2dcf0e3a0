use super::{Dice, Solver, check_fast_path};
use gridjudge::problems::keypad_clamp::{parse, solve};

pub(super) const SOLVER: Solver = Solver {
    naive: crate::naive::keypad_clamp::NAIVE,
    answer: |input| Ok(solve(&parse(input)?).to_string()),
};

const KEYS: [&str; 4] = ["up", "down", "left", "right"];

#[test]
fn every_list_of_up_to_5_keys_on_small_boards() {
    check_every_list_of_up_to(5);
}

#[test]
#[ignore = "slow"]
fn every_list_of_up_to_7_keys_on_small_boards() {
    check_every_list_of_up_to(7);
}

fn check_every_list_of_up_to(keys: usize) {
    for count in 0..=keys {
        for bits in 0..1 << (2 * count) {
            let keys: Vec<_> = (0..count).map(|key| KEYS[bits >> (2 * key) & 3]).collect();
            for board in 0..16 {
                let (width, height) = (board / 4 * 2 + 1, board % 4 * 2 + 1);
                SOLVER.check(&format!("{keys:?}\n[{width}, {height}]\n"));
            }
        }
    }
}

#[test]
fn random_lists_with_a_drift() {
    let dice = &mut Dice(3);
    for _ in 0..3000 {
        let (count, drift) = (dice.below(200), KEYS[dice.below(4)]);
        let choices = 4 + dice.below(20);
        let key = |_| *KEYS.get(dice.below(choices)).unwrap_or(&drift);
        let keys: Vec<_> = (0..count).map(key).collect();
        let board = [dice.below(50) * 2 + 1, dice.below(50) * 2 + 1];
        let between = ["\n", " ", ", ", ""][dice.below(4)];
        SOLVER.check(&format!("{keys:?}{between}{board:?}"));
    }
}

#[test]
fn the_fast_path_agrees_with_the_plain_one() {
    let text = format!("{:?}\n[5, 3]\n", [KEYS, KEYS].concat());
    check_fast_path(&text, |text| parse(text));
    check_fast_path(&text.replace(' ', "    "), |text| parse(text));
}
