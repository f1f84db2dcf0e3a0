//! The shrinker on planted faults, with real dice but no processes.

mod dice;
mod faults;

use super::*;
use faults::{FAULTS, Fault};
use std::io::{self, Write};
use std::panic;
use std::sync::{Arc, Mutex};
use std::time::Duration;

const PATIENT: Budget = Budget { runs: 5000, time: Duration::MAX };

#[derive(Clone, Default)]
struct Record(Arc<Mutex<Vec<u8>>>);

impl Write for Record {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An input and its rolls, unless the generator ran out of script.
fn generate(fault: &Fault, seed: u64, script: Option<Script>) -> Option<(Vec<i64>, Vec<Roll>)> {
    let record = Record::default();
    let mut dice = dice::with(seed, script);
    dice.roller.lock().unwrap().as_mut().unwrap().record = Some(Box::new(record.clone()));
    let input = panic::catch_unwind(move || (fault.generator)(&mut dice)).ok();
    // The dice are leaked, but the record need not be.
    let record = std::mem::take(&mut *record.0.lock().unwrap());
    Some((input?, rolls_in(&record)))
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
            let script = bench.rolls.iter().map(|roll| roll.distance).collect();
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
