//! Makes the rolls of one input, from the generator's arguments.

use super::replay::Replay;
use super::shapes::{Bounds, CallSite, Place, SIZE, Shape, at_magnitude, scrambled};
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// A call site keeps its shape for at least and at most so many rolls, by the input's sizes. Then
/// it rolls evenly, so that a loop that waits for a new number ends.
const SHAPED_ROLLS: (u128, u128) = (1000, 8_000_000);

/// How large the input's sizes are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sizes {
    /// Each is at most this far above its low end.
    Within(u128),
    /// Each is anywhere in its range, with each order of magnitude as likely. The very first is so
    /// many hundredths of the way through the magnitudes.
    Middle(u8),
    /// Each is at its high end, but for this call of `size`, counted from 1. With 0, all are.
    HighestBut(usize),
}

pub(crate) struct Roller {
    seed: u64,
    sizes: Sizes,
    replay: Option<Replay>,
    /// In the order of their first call, so that a seed gives the same input after an edit.
    pub(super) sites: Vec<CallSite>,
    /// For sizes 3 and 5, `longest` is 5 and `product` is 15. They estimate a list's length and a
    /// grid's cells.
    longest: u128,
    product: u128,
    /// The bits of the last roll that was no size.
    last: Option<u128>,
}

impl Roller {
    /// Reads the seed, and then the sizes: `12`, `middle-50`, `max` or `max-but-2`.
    pub(super) fn of_this_program() -> Self {
        let words: Vec<_> = std::env::args().skip(1).take(2).collect();
        let seed = match words.first() {
            Some(word) => word.parse().unwrap_or(word.bytes().map(u64::from).fold(0, scrambled)),
            None => RandomState::new().build_hasher().finish(),
        };
        let word = words.get(1).or(words.first().filter(|&word| word == "max"));
        let word = word.map_or("", String::as_str);
        let sizes = match (word.strip_prefix("max"), word.strip_prefix("middle-")) {
            (Some(rest), _) => Sizes::HighestBut(rest.replace("-but-", "").parse().unwrap_or(0)),
            (_, Some(rest)) => Sizes::Middle(rest.parse().unwrap_or(50)),
            _ => Sizes::Within(word.parse().unwrap_or(9)),
        };
        Roller::new(seed, sizes, Replay::of_this_program())
    }

    pub(crate) fn new(seed: u64, sizes: Sizes, replay: Option<Replay>) -> Self {
        Roller { seed, sizes, replay, sites: Vec::new(), longest: 0, product: 1, last: None }
    }

    /// The bits of the next number that this place in the generator gets.
    pub(super) fn next_bits(&mut self, place: Place, is_size: bool, bounds: Bounds) -> u128 {
        let index = self.index_of(place);
        let offset = if is_size { self.size(index, bounds.span) } else { self.roll(index, bounds) };
        let bits = bounds.low.wrapping_add(self.settle(index, offset, bounds));
        if !is_size {
            self.last = Some(bits);
        } else if self.sites[index].rolls == 1 {
            self.longest = self.longest.max(bits);
            self.product = self.product.saturating_mul(bits.max(1));
        }
        bits
    }

    /// The index of this place's site, which is about to roll.
    ///
    /// The longest size counts twice toward the rolls that keep their shape, since it may be both
    /// sides of a square.
    pub(super) fn index_of(&mut self, place: Place) -> usize {
        let index = self.sites.iter().take_while(|site| site.place != place).count();
        if index == self.sites.len() {
            self.sites.push(CallSite::new(place, index, self.seed));
        }
        let site = &mut self.sites[index];
        let cells = self.product.saturating_mul(self.longest).saturating_mul(4);
        if site.rolls >= cells.clamp(SHAPED_ROLLS.0, SHAPED_ROLLS.1) {
            site.shape = Shape::Even;
        }
        index
    }

    /// Records a roll, and gives its offset: the one that the seed has given, unless a replay has
    /// another.
    pub(super) fn settle(&mut self, index: usize, mut offset: u128, bounds: Bounds) -> u128 {
        let site = &mut self.sites[index];
        if let Some(replay) = &mut self.replay {
            offset = replay.overrule(offset, index, site.words[0] == SIZE, bounds);
            replay.write(offset, site, bounds);
        }
        site.rolls += 1;
        offset
    }

    /// A size starts a new list, which rises or falls from its own start. A small one is the
    /// greater of two rolls, since most faults need a few items to show.
    fn size(&mut self, index: usize, span: u128) -> u128 {
        self.sites.iter_mut().for_each(|site| site.climbed = 0);
        let earlier = self.sites[..index].iter().filter(|site| site.words[0] == SIZE).count();
        let site = &mut self.sites[index];
        site.words = [SIZE, ""];
        match self.sizes {
            Sizes::Within(most) => site.up_to(most.min(span)).max(site.up_to(most.min(span))),
            Sizes::Middle(hundredths) if earlier == 0 && site.rolls == 0 => {
                at_magnitude(span, (f64::from(hundredths) + site.fraction()) / 100.0)
            }
            Sizes::Middle(_) => at_magnitude(span, site.fraction()),
            Sizes::HighestBut(call) if call == earlier + 1 => 0,
            Sizes::HighestBut(_) => span,
        }
    }

    fn roll(&mut self, index: usize, bounds: Bounds) -> u128 {
        let list_len = if self.longest > 0 { self.longest } else { bounds.span.clamp(1, 1000) };
        self.sites[index].shaped(bounds, self.last, list_len)
    }
}
