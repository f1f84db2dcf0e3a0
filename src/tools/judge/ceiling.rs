//! Keeps inputs from a program once it has been unable to finish one as large.
//!
//! A brute force that is too slow for the largest size then costs one wait, and not one for each
//! input.

use super::text::Text;
use crate::tools::solution::process::End;
use crate::tools::threads::locked;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// In an input of fewer items, the digits of its numbers may be what makes it large.
const FEW_ITEMS: usize = 100;

#[derive(Default)]
pub struct Ceiling {
    smallest_unfinished: Mutex<Option<Size>>,
}

/// Two lists of 200,000 numbers are equally large, however many digits those have.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Size {
    items: usize,
    bytes_if_few_items: usize,
}

impl Size {
    fn of(input: &Text) -> Result<Self, String> {
        let text = input.read()?;
        let items = len_without_digits(&text);
        Ok(Size { items, bytes_if_few_items: if items < FEW_ITEMS { text.len() } else { 0 } })
    }
}

impl Ceiling {
    pub fn admits(&self, input: &Text) -> Result<bool, String> {
        let Some(ceiling) = *locked(&self.smallest_unfinished) else { return Ok(true) };
        Ok(Size::of(input)? < ceiling)
    }

    /// Takes in how a run ended. One that was cancelled shows nothing.
    pub fn note(&self, input: &Text, end: End, is_cancelled: &AtomicBool) -> Result<(), String> {
        if matches!(end, End::TimedOut | End::OutOfMemory) && !is_cancelled.load(Relaxed) {
            let size = Size::of(input)?;
            let mut ceiling = locked(&self.smallest_unfinished);
            if ceiling.is_none_or(|ceiling| size < ceiling) {
                *ceiling = Some(size);
            }
        }
        Ok(())
    }
}

/// The length of a text in which each number counts as one character.
pub fn len_without_digits(text: &[u8]) -> usize {
    let is_in_a_number = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
    text.chunk_by(|a, b| is_in_a_number(a) && b.is_ascii_digit()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_input_smaller_than_an_unfinished_one_is_admitted() {
        let list = |number: &str, len| Text::from(format!("{number} ").repeat(len));
        for (unfinished, larger, smaller) in [
            (list("999", 500), list("1", 500), list("99999", 400)),
            (list("1000000", 1), list("5000000", 1), list("1000", 1)),
        ] {
            let ceiling = Ceiling::default();
            ceiling.note(&unfinished, End::TimedOut, &true.into()).unwrap();
            assert_eq!(ceiling.admits(&larger), Ok(true));
            ceiling.note(&unfinished, End::TimedOut, &false.into()).unwrap();
            assert_eq!([&larger, &smaller].map(|it| ceiling.admits(it)), [Ok(false), Ok(true)]);
        }
    }
}
