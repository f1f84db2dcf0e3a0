//! Feeds every parser mutated, truncated and random bytes. Set `MUTATIONS` for a longer run.

use super::dress::dress;
use super::read;
use super::{keypad, table};
use crate::problems::keypad_clamp::Keypad;
use crate::problems::robot_sweep::Sweep;
use crate::problems::traffic_signal::City;
use crate::tools::builtin::cases::Input;
use crate::tools::paste::Pasted;
use crate::tools::random::Rng;
use std::fmt::Debug;
use std::panic::catch_unwind;

const SPLINTERS: &str = "0 1 12 4096 99999999999999999999 - . , ; : = * x [ ] { } ( ) \" ' \\n # // /* */ \
    ``` > \n \r \t \0 \x0c é 출력 ０ \u{200b} up left board output width height";

fn mutate(bytes: &mut Vec<u8>, other: &[u8], rng: &mut Rng) {
    let start = rng.within(0..=bytes.len());
    let end = bytes.len().min(start + rng.pick(&[0, 0, 1, 1, 3, 10, 1000]));
    let new = match rng.below(5) {
        0 => Vec::new(),
        1 => (0..rng.pick(&[1, 1, 2, 40])).map(|_| rng.below(256) as u8).collect(),
        2 => other.iter().skip(rng.below(other.len())).take(rng.below(30)).copied().collect(),
        _ => rng.pick(&SPLINTERS.split(' ').collect::<Vec<_>>()).into(),
    };
    bytes.splice(start..end, new);
}

fn check<P: Pasted + Input + PartialEq + Debug>(bytes: &[u8]) {
    let strict = P::parse(bytes);
    if let Ok(problem) = &strict {
        // A comment takes judge text down the other path, which must agree.
        let commented = read::<P>([b"# note\n", bytes].concat());
        assert_eq!(commented.as_ref(), Ok(problem));
    }
    for result in [strict, read::<P>(bytes.to_vec())] {
        let message = result.map_or_else(|error| error.to_string(), |p| p.answer().to_string());
        assert!(message.len() < 400 && !message.contains(char::is_control), "{message}");
    }
}

#[test]
#[ignore = "slow"]
fn no_bytes_make_a_parser_panic() {
    let count = std::env::var("MUTATIONS").map_or(30_000, |count| count.parse().unwrap());
    let keypads = keypad::LIST_FORMS.iter().chain(&keypad::BARE_FORMS);
    let forms = keypads.chain(&table::MAP_FORMS).chain(&[table::CITY; 10]).chain(&[table::MAP; 5]);
    let seeds: Vec<_> = forms.map(|form| form.replace("KEYS", r#""up", "left", "down""#)).collect();
    let seeds: Vec<_> = seeds.iter().map(String::as_str).collect();
    let rng = &mut Rng::new(count);
    for _ in 0..count {
        let seed = rng.pick(&seeds);
        let mut bytes = if rng.percent(25) { dress(seed, "1", rng) } else { seed.into() };
        for _ in 0..rng.pick(&[1, 1, 2, 3, 10]) {
            mutate(&mut bytes, rng.pick(&seeds).as_bytes(), rng);
        }
        let checks = [check::<Sweep>, check::<City>, check::<Keypad>];
        let outcome = catch_unwind(|| checks.iter().for_each(|check| check(&bytes)));
        assert!(outcome.is_ok(), "on b\"{}\"", bytes.escape_ascii());
    }
}
