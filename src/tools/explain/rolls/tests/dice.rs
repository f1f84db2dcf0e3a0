//! The dice under seeds of our choice, which no program outside the crate can give them.

use crate::Dice;
use crate::dice::replay::Replay;
use crate::dice::roller::{Roller, Sizes};
use crate::dice::shapes::SEED_CLASSES;
use std::collections::HashSet;
use std::sync::Mutex;

pub fn with(seed: u64, sizes: Sizes, replay: Option<Replay>) -> Dice {
    Dice { roller: Box::leak(Box::new(Mutex::new(Some(Roller::new(seed, sizes, replay))))) }
}

fn seeded(seed: u64) -> Dice {
    with(seed, Sizes::HighestBut(0), None)
}

fn following(orders: &str) -> Dice {
    with(0, Sizes::HighestBut(0), Some(Replay::new(orders, Box::new(std::io::sink()))))
}

macro_rules! check_ranges {
    ($($type:ty)*) => {$(
        let (least, most) = (<$type>::MIN, <$type>::MAX);
        let middle = least / 2 + most / 2;
        for range in [least..=most, least..=least, most - 2..=most, least..=least + 1, middle - 5..=middle + 5] {
            let seeds = (0..40).map(seeded);
            let rolls = seeds.flat_map(|mut dice| [(); 10].map(|()| dice.roll(range.clone())));
            let rolls: Vec<$type> = rolls.collect();
            let ends = (rolls.iter().min(), rolls.iter().max());
            assert_eq!(ends, (Some(range.start()), Some(range.end())));
            let has_middle = *range.start() == least && *range.end() == most;
            assert!(!has_middle || rolls.iter().any(|roll| (middle + 1..most).contains(roll)));

            let mut scripted = following(&format!("roll 0\nroll {0}\nroll -{0}", u128::MAX));
            let [first, second, third] = [(); 3].map(|()| scripted.roll(range.clone()));
            assert_eq!(first, (0 as $type).clamp(*range.start(), *range.end()));
            assert_eq!(first.min(second).min(third)..=first.max(second).max(third), range);
        }
    )*};
}

#[test]
fn a_roll_keeps_to_its_range_and_reaches_both_ends() {
    check_ranges!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn each_shape_comes_up_and_lasts_for_a_whole_large_list() {
    let list = |seed| {
        let mut dice = seeded(seed);
        let len = dice.size(1..=5000);
        (0..len).map(|_| dice.roll(-1_000_000_000..=1_000_000_000)).collect::<Vec<i64>>()
    };
    let lists: Vec<_> = (0..10 * SEED_CLASSES).map(list).collect();
    let distinct = |list: &[i64]| list.iter().collect::<HashSet<_>>().len();
    type Test<'a> = &'a dyn Fn(&[i64]) -> bool;
    let shapes: [Test; 13] = [
        &|list| list.iter().all(|&number| number == -1_000_000_000),
        &|list| list.iter().all(|&number| number == 1_000_000_000),
        &|list| list.is_sorted_by(|a, b| a < b),
        &|list| list.is_sorted_by(|a, b| a > b),
        &|list| distinct(list) == 3,
        &|list| list.iter().all(|number| number.abs() < 300) && list.contains(&-1),
        &|list| list.is_sorted_by(|a, b| (a - b).abs() <= 3) && distinct(list) > 9,
        &|list| distinct(list) == 4 && !list.contains(&1_000_000_000),
        &|list| (1..=9).all(|digits| list.iter().any(|it| it.abs().to_string().len() == digits)),
        &|list| list.iter().all(|number| number.abs() > 999_000_000) && distinct(list) > 999,
        &|list| {
            list.is_sorted_by(|a, b| (a - b).abs() < 1 << 20)
                && !list.is_sorted_by(|a, b| (a - b).abs() < 1 << 10)
        },
        &|list| (4900..5000).contains(&list.iter().filter(|&&it| it == 1_000_000_000).count()),
        &|list| distinct(list) > 4900 && !list.is_sorted_by(|a, b| (a - b).abs() < 1 << 29),
    ];
    for (index, has_the_shape) in shapes.iter().enumerate() {
        assert!(lists.iter().any(|list| has_the_shape(list)), "shape {index}");
    }
}

#[test]
fn a_loop_that_waits_for_a_new_number_ends_in_every_shape() {
    for mut dice in (0..SEED_CLASSES).map(seeded) {
        let (len, mut numbers) = (dice.size(1..=50), HashSet::new());
        let is_full = |_: &u32| {
            numbers.insert(dice.roll(1..=50));
            numbers.len() == len
        };
        assert!((0..20_000).find(is_full).is_some());
    }
}

#[test]
fn sizes_are_near_their_low_end_or_all_but_one_at_their_high_end() {
    let sizes = |seed, sizes| {
        let mut dice = with(seed, sizes, None);
        [dice.size(5..=1000), dice.size(-9..=2000)]
    };
    assert_eq!(sizes(1, Sizes::HighestBut(0)), [1000, 2000]);
    assert_eq!(sizes(1, Sizes::HighestBut(2)), [1000, -9]);
    let small: HashSet<_> = (0..200).map(|seed| sizes(seed, Sizes::Within(2))[0]).collect();
    assert_eq!(small, [5, 6, 7].into());
}

#[test]
fn a_middle_size_has_each_order_of_magnitude_as_often() {
    let mut counts = [[0; 6]; 2];
    for seed in 0..600 {
        let mut dice = with(seed, Sizes::Middle((seed % 100) as u8), None);
        let sizes: [u32; 2] = [dice.size(1..=999_999), dice.size(1..=999_999)];
        (0..2).for_each(|call| counts[call][sizes[call].ilog10() as usize] += 1);
    }
    assert!(counts.iter().flatten().all(|count| (70..130).contains(count)), "{counts:?}");
}

#[test]
fn the_lowest_rolls_pick_the_first_item_and_shuffle_nothing() {
    let (mut dice, mut cards) = (following(&"roll 0\n".repeat(4)), [4, 2, 3, 1]);
    dice.shuffle(&mut cards);
    assert_eq!((cards, dice.pick(&cards)), ([4, 2, 3, 1], 4));
}
