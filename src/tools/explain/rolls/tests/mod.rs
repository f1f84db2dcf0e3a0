//! The shrinker on planted faults, with real dice but no processes.

mod dice;
mod faults;
mod pieces;

use super::*;
use crate::Dice;
use crate::dice::replay::Replay;
use crate::dice::roller::Sizes;
use faults::{FAULTS, Fault};
use record::{Orders, Record};
use std::io::{self, Write};
use std::panic;
use std::sync::{Arc, Mutex};
use std::time::Duration;

const PATIENT: Budget = Budget { runs: 5000, time: Duration::MAX };

#[derive(Clone, Default)]
struct SharedBytes(Arc<Mutex<Vec<u8>>>);

impl Write for SharedBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An input and its rolls, unless the generator ran out of script.
fn generate(fault: &Fault, seed: u64, script: Option<Script>) -> Option<(Vec<i64>, Vec<Roll>)> {
    let record = SharedBytes::default();
    let orders =
        Orders { rolls_to_record: 1 << 20, script: script.unwrap_or_default(), caps: vec![] };
    let mut dice = dice::with(
        seed,
        Sizes::Within(9),
        Some(Replay::new(&orders.text(), Box::new(record.clone()))),
    );
    let input = panic::catch_unwind(move || (fault.generator)(&mut dice)).ok();
    // The dice are leaked, but the record need not be.
    let record = std::mem::take(&mut *record.0.lock().unwrap());
    Some((input?, Record::read(&mut &record[..]).rolls?))
}

struct Bench<'a> {
    fault: &'a Fault,
    /// The smallest failure so far.
    input: Vec<i64>,
    rolls: Vec<Roll>,
    runs: usize,
    /// How many scripts it takes past the one that fails, as a busy machine may make it.
    lookahead: usize,
}

impl<'a> Bench<'a> {
    /// At each of the seeds that fail.
    fn all(fault: &'a Fault, lookahead: usize) -> impl Iterator<Item = Self> {
        let generated = (0..100_000).filter_map(|seed| generate(fault, seed, None));
        let failing = generated.filter(|(input, _)| (fault.fails_on)(input));
        failing.map(move |(input, rolls)| Bench { fault, input, rolls, runs: 0, lookahead })
    }

    fn shrink(&mut self, budget: Budget) -> bool {
        shrink(self.rolls.clone(), self, budget).unwrap()
    }
}

impl Replayer for Bench<'_> {
    fn count_rolls(&mut self, script: Script) -> Result<Option<usize>, String> {
        self.runs += 1;
        Ok(generate(self.fault, 0, Some(script)).map(|(_, rolls)| rolls.len()))
    }

    fn first_failure(
        &mut self,
        scripts: &mut dyn Iterator<Item = Script>,
        than: &[Roll],
    ) -> Result<Option<(usize, Vec<Roll>)>, String> {
        let found = scripts.enumerate().find_map(|(index, script)| {
            self.runs += 1;
            let (input, rolls) = generate(self.fault, 0, Some(script))?;
            (is_simpler(&rolls, than) && (self.fault.fails_on)(&input))
                .then_some((index, input, rolls))
        });
        scripts.take(self.lookahead).for_each(drop);
        Ok(found.map(|(index, input, rolls)| {
            (self.input, self.rolls) = (input, rolls.clone());
            (index, rolls)
        }))
    }
}

fn check_each_fault(seeds: usize) {
    for fault in FAULTS {
        let mut shrunk = 0;
        for mut bench in Bench::all(fault, 0).take(seeds) {
            let first = bench.input.clone();
            let context = |bench: &Bench| format!("{}: {first:?} to {:?}", fault.name, bench.input);
            assert!(bench.shrink(PATIENT), "{}", context(&bench));
            let script = bench.rolls.iter().map(Roll::choice).collect();
            assert_eq!(generate(fault, 0, Some(script)).unwrap().0, bench.input);
            assert!((fault.fails_on)(&bench.input), "{}", context(&bench));
            assert!((fault.is_valid)(&bench.input), "{}", context(&bench));
            assert!(bench.input.len() <= first.len(), "{}", context(&bench));
            assert!(digits_in(&bench.input) <= fault.most_digits, "{}", context(&bench));
            shrunk += 1;
        }
        assert_eq!(shrunk, seeds, "{}", fault.name);
    }
}

fn digits_in(input: &[i64]) -> usize {
    input.iter().map(|number| number.unsigned_abs().to_string().len()).sum()
}

#[test]
fn each_fault_is_shrunk_to_a_tiny_input_that_its_generator_gives() {
    check_each_fault(3);
}

#[test]
#[ignore = "slow"]
fn so_it_is_from_many_seeds() {
    check_each_fault(200);
}

/// What each of the first few failing inputs is shrunk to.
fn shrunk(generator: fn(&mut Dice) -> Vec<i64>, fails_on: fn(&[i64]) -> bool) -> Vec<Vec<i64>> {
    let fault = &Fault { name: "", generator, is_valid: |_| true, fails_on, most_digits: 0 };
    let shrink = |mut bench: Bench| {
        assert!(bench.shrink(PATIENT));
        bench.input
    };
    Bench::all(fault, 0).take(8).map(shrink).collect()
}

#[test]
fn a_threshold_comes_out_exact_and_as_near_to_zero_as_it_can() {
    let any = |dice: &mut Dice| vec![dice.roll(-1_000_000_000..=1_000_000_000)];
    assert_eq!(shrunk(any, |input| input[0] >= 900), [[900]; 8]);
    assert_eq!(shrunk(any, |input| input[0] < -123_456), [[-123_457]; 8]);
    assert_eq!(shrunk(any, |input| input[0].abs() > 70), [[71]; 8]);
    assert_eq!(shrunk(|dice| vec![dice.roll(-500..=-20)], |_| true), [[-20]; 8]);
}

#[test]
fn a_rare_number_gives_way_to_a_lower_one() {
    let any = |dice: &mut Dice| vec![dice.roll(2..=1000)];
    assert_eq!(shrunk(any, |input| [25, 169, 961].contains(&input[0])), [[25]; 8]);
}

#[test]
fn two_numbers_that_must_stay_one_apart_go_down_together() {
    let two = |dice: &mut Dice| vec![dice.roll(1..=1_000_000), dice.roll(1..=1_000_000)];
    assert_eq!(shrunk(two, |two| two[0] == two[1] + 1 && two[1] >= 10), [[11, 10]; 8]);
}

#[test]
fn two_strings_with_a_size_each_shrink_together() {
    fn letters(dice: &mut Dice, len: usize) -> Vec<i64> {
        (0..len).map(|_| dice.pick(&[1, 2])).collect()
    }
    let one_by_one = |dice: &mut Dice| {
        let len = dice.size(1..=1000);
        let text = letters(dice, len);
        let len = dice.size(1..=1000);
        [text, vec![0], letters(dice, len)].concat()
    };
    let sizes_first = |dice: &mut Dice| {
        let text_len = dice.size(1..=1000);
        let word_len = dice.size(1..=text_len);
        [letters(dice, text_len), vec![0], letters(dice, word_len)].concat()
    };
    let overlaps = |input: &[i64]| {
        let (text, word) = input.split_at(input.iter().position(|&it| it == 0).unwrap());
        let starts: Vec<_> =
            (0..text.len()).filter(|&at| text[at..].starts_with(&word[1..])).collect();
        starts.windows(2).any(|two| two[1] - two[0] < word.len() - 1)
    };
    assert_eq!(shrunk(one_by_one, overlaps), [[1, 1, 1, 0, 1, 1]; 8]);
    assert_eq!(shrunk(sizes_first, overlaps), [[1, 1, 1, 0, 1, 1]; 8]);
}

#[test]
fn the_rolls_that_a_generator_threw_away_do_not_hinder_shrinking() {
    let distinct = |dice: &mut Dice| {
        let (len, mut numbers) = (dice.size(1..=100), Vec::new());
        while numbers.len() < len {
            let number = dice.roll(0..=1_000_000);
            numbers.extend((!numbers.contains(&number)).then_some(number));
        }
        numbers
    };
    assert_eq!(shrunk(distinct, |numbers| numbers.len() >= 3), [[0, 1, 2]; 8]);
}

#[test]
fn the_result_does_not_depend_on_how_many_scripts_ran_side_by_side() {
    for fault in &FAULTS[..4] {
        let [alone, crowded] = [0, 7].map(|lookahead| {
            let mut bench = Bench::all(fault, lookahead).next().unwrap();
            bench.shrink(PATIENT);
            (bench.input, bench.runs)
        });
        assert_eq!(alone, crowded, "{}", fault.name);
    }
}

#[test]
fn a_search_that_runs_out_keeps_its_best_so_far() {
    let fault = &FAULTS[0];
    let large = || Bench::all(fault, 0).find(|bench| bench.input.len() > 100).unwrap();
    let (mut bench, first_len) = (large(), large().input.len());
    assert!(!bench.shrink(Budget { runs: 40, ..PATIENT }));
    assert!(bench.runs <= 40 && bench.input.len() < first_len && (fault.fails_on)(&bench.input));

    let mut bench = large();
    assert!(!bench.shrink(Budget { time: Duration::ZERO, ..PATIENT }));
    assert_eq!((bench.runs, bench.input.len()), (0, first_len));
}
