//! Knows the keys by their names, and what a misspelt one was meant to be.

use crate::direction::Direction;
use crate::parse_error::ParseError;
use crate::problems::keypad_clamp::KEY_NAMES;
use crate::tools::paste::fault;

pub fn not_a_key(text: &str, word: &str) -> ParseError {
    let error = fault(text, word, "a key: up, down, left or right");
    match nearest(word) {
        Some(key) => error.hint(format!("did you mean `{}`?", name(key))),
        None => error,
    }
}

fn name(key: Direction) -> &'static str {
    KEY_NAMES[key as usize]
}

/// The key that a word names, in any letter case.
pub fn key(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&key| word.eq_ignore_ascii_case(name(key)))
}

/// The key with the most similar name, if about half of it matches.
fn nearest(word: &str) -> Option<Direction> {
    let keys = Direction::ALL.into_iter().filter(|_| word.len() <= 20);
    let key = keys.min_by_key(|&key| edits(word, name(key)))?;
    (edits(word, name(key)) <= word.len().max(name(key).len()).div_ceil(2)).then_some(key)
}

/// Whether a word is a key or one slip away from one. Short words, such as `let`, too often are.
pub fn resembles_key(word: &str) -> bool {
    let one_slip = |name: &str| {
        // The two quick tests spare most words the slow one.
        let strange = word.bytes().filter(|b| !name.as_bytes().contains(&b.to_ascii_lowercase()));
        word.len().abs_diff(name.len()) <= 1 && strange.count() <= 1 && edits(word, name) == 1
    };
    key(word).is_some() || (word.len() > 3 && Direction::ALL.map(name).into_iter().any(one_slip))
}

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
fn edits(word: &str, name: &str) -> usize {
    let (a, b) = (word.as_bytes(), name.as_bytes());
    let same = |i: usize, j: usize| a[i - 1].eq_ignore_ascii_case(&b[j - 1]);
    let mut cost = vec![[0; "right".len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            cost[i][j] = if i == 0 || j == 0 {
                i + j
            } else if same(i, j) {
                cost[i - 1][j - 1]
            } else if i > 1 && j > 1 && same(i - 1, j) && same(i, j - 1) {
                1 + cost[i - 2][j - 2]
            } else {
                1 + cost[i - 1][j - 1].min(cost[i - 1][j]).min(cost[i][j - 1])
            };
        }
    }
    cost[a.len()][b.len()]
}
