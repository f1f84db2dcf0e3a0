//! How a whole piece of an input, such as a tree, is built on rolls.
//!
//! A piece first drafts what its shape calls for, as the parents in a star. It then makes each of
//! those numbers a roll, and is built from the rolls alone. Any rolls give a valid piece, so it shrinks
//! as the rest of an input does.

use super::Dice;
use super::roller::Roller;
use super::shapes::Bounds;

/// One call of a method that gives a piece.
pub(super) struct Piece<'a> {
    roller: &'a mut Roller,
    site: usize,
}

impl Dice {
    #[track_caller]
    pub(super) fn piece<T>(&mut self, build: impl FnOnce(&mut Piece<'_>) -> T) -> T {
        let mut roller = self.roller.lock().unwrap();
        let roller = roller.get_or_insert_with(Roller::of_this_program);
        let site = roller.index_of(std::panic::Location::caller());
        build(&mut Piece { roller, site })
    }
}

impl<'a> Piece<'a> {
    /// The one of these forms that stands for the call's shape. The first must be the even one.
    pub(super) fn form_among<F: Copy>(&self, forms: &[F]) -> F {
        forms[self.roller.sites[self.site].shape as usize % forms.len()]
    }

    /// Sets what a report calls the piece, in two parts.
    pub(super) fn report_as(&mut self, words: [&'static str; 2]) {
        self.roller.sites[self.site].words = words;
    }

    /// An even number from 0 to `most` for a draft. It is no roll, and is not recorded.
    pub(super) fn drafted_offset(&mut self, most: u128) -> u128 {
        self.roller.sites[self.site].up_to(most)
    }

    pub(super) fn drafted(&mut self, most: usize) -> usize {
        self.drafted_offset(most as u128) as usize
    }

    pub(super) fn shuffle_a_draft<T>(&mut self, items: &mut [T]) {
        for place in 1..items.len() {
            items.swap(place, self.drafted(place));
        }
    }

    /// Makes a drafted offset a roll. A replay may give another.
    pub(super) fn rolled_offset(&mut self, draft: u128, bounds: Bounds) -> u128 {
        self.roller.settle(self.site, draft, bounds)
    }

    pub(super) fn rolled(&mut self, draft: usize, most: usize) -> usize {
        self.rolled_offset(draft as u128, Bounds { low: 0, span: most as u128, origin: 0 }) as usize
    }
}
