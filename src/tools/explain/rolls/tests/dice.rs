//! The dice under seeds of our choice, which no program outside the crate can give them.

use crate::Dice;
use crate::dice::roller::Roller;
use std::collections::HashSet;
use std::sync::Mutex;

pub fn with(seed: u64, script: Option<Vec<u128>>) -> Dice {
    let roller = Roller { seed, script: script.map(Vec::into_iter), ..Roller::default() };
    Dice { roller: Box::leak(Box::new(Mutex::new(Some(roller)))) }
}

macro_rules! check_ranges {
    ($($type:ty)*) => {$(
        let (least, most) = (<$type>::MIN, <$type>::MAX);
        let middle = least / 2 + most / 2;
        for range in [least..=most, least..=least, most - 2..=most, least..=least + 1, middle - 5..=middle + 5] {
            let seeds = (0..40).map(|seed| with(seed, None));
            let rolls = seeds.flat_map(|mut dice| [(); 10].map(|()| dice.roll(range.clone())));
            let rolls: Vec<$type> = rolls.collect();
            let ends = (rolls.iter().min(), rolls.iter().max());
            assert_eq!(ends, (Some(range.start()), Some(range.end())));
            let has_middle = *range.start() == least && *range.end() == most;
            assert!(!has_middle || rolls.iter().any(|roll| (middle + 1..most).contains(roll)));

            let mut scripted = with(0, Some(vec![0, u128::MAX]));
            assert_eq!(scripted.roll(range.clone())..=scripted.roll(range.clone()), range);
        }
    )*};
}

#[test]
fn a_roll_keeps_to_its_range_and_reaches_both_ends() {
    check_ranges!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn some_seeds_roll_evenly_and_others_make_ties() {
    let different_rolls = |seed| {
        let mut dice = with(seed, None);
        (0..100).map(|_| dice.roll(1..=1_000_000_000_000u64)).collect::<HashSet<_>>().len()
    };
    let counts: Vec<_> = (0..200).map(different_rolls).collect();
    let uneven = counts.iter().filter(|&&count| count < 100).count();
    assert!((30..=70).contains(&uneven) && counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn the_lowest_rolls_pick_the_first_item_and_shuffle_nothing() {
    let (mut dice, mut cards) = (with(0, Some(vec![0; 4])), [4, 2, 3, 1]);
    dice.shuffle(&mut cards);
    assert_eq!((cards, dice.pick(&cards)), ([4, 2, 3, 1], 4));
}
