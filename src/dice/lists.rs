//! The pieces that are lists: an order, different numbers, and the parts of a sum.

use super::pieces::Piece;
use super::shapes::at_magnitude;
use super::whole_numbers::integers;
use super::{Dice, bounds_of};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// An order of some items, from the one that they have.
#[derive(Clone, Copy)]
enum ListOrder {
    Any,
    Kept,
    Reversed,
    NearlyKept,
    FirstAtTheEnd,
}

/// Which numbers of a range a list has.
#[derive(Clone, Copy)]
enum Spread {
    Anywhere,
    Lowest,
    Highest,
    Magnitudes,
}

#[derive(Clone, Copy)]
enum Parting {
    Any,
    Equal,
    OneHuge,
}

const SHUFFLES: [ListOrder; 7] = [
    ListOrder::Any,
    ListOrder::Kept,
    ListOrder::Reversed,
    ListOrder::Any,
    ListOrder::NearlyKept,
    ListOrder::Any,
    ListOrder::FirstAtTheEnd,
];

const DISTINCT_LISTS: [(Spread, ListOrder); 11] = [
    (Spread::Anywhere, ListOrder::Any),
    (Spread::Lowest, ListOrder::Kept),
    (Spread::Highest, ListOrder::Reversed),
    (Spread::Anywhere, ListOrder::Kept),
    (Spread::Anywhere, ListOrder::Reversed),
    (Spread::Lowest, ListOrder::Any),
    (Spread::Highest, ListOrder::Any),
    (Spread::Magnitudes, ListOrder::Any),
    (Spread::Anywhere, ListOrder::NearlyKept),
    (Spread::Lowest, ListOrder::FirstAtTheEnd),
    (Spread::Magnitudes, ListOrder::Kept),
];

const PARTINGS: [(Parting, ListOrder); 9] = [
    (Parting::Any, ListOrder::Any),
    (Parting::Equal, ListOrder::Any),
    (Parting::OneHuge, ListOrder::Reversed),
    (Parting::Any, ListOrder::Kept),
    (Parting::Any, ListOrder::Reversed),
    (Parting::OneHuge, ListOrder::Kept),
    (Parting::OneHuge, ListOrder::Any),
    (Parting::Any, ListOrder::NearlyKept),
    (Parting::Any, ListOrder::FirstAtTheEnd),
];

impl Dice {
    /// Puts the items in any order, in O(items). It shrinks toward the order that they had, since
    /// each item changes places with itself or a later one. Among its shapes are that order and its reverse.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let mut cards = [1, 2, 3, 4];
    /// Dice::for_generator().shuffle(&mut cards);
    /// cards.sort();
    /// assert_eq!(cards, [1, 2, 3, 4]);
    /// ```
    #[track_caller]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let last = items.len().saturating_sub(1);
        if last > 0 {
            self.piece(|piece| {
                let order = piece.form_among(&SHUFFLES);
                piece.report_as(["the items", order.in_words()]);
                for place in 0..last {
                    let step = order.step_from(place, last, piece);
                    items.swap(place, place + piece.rolled(step, last - place));
                }
            });
        }
    }

    /// So many different numbers of the range, in any order, in O(len log len). They shrink toward the
    /// numbers from zero up, in order.
    ///
    /// Among its shapes are sorted and reversed lists. A range with too few numbers panics, and names
    /// your line.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let mut permutation = Dice::for_generator().distinct_rolls(4, 1..=4);
    /// permutation.sort();
    /// assert_eq!(permutation, [1, 2, 3, 4]);
    /// ```
    #[track_caller]
    pub fn distinct_rolls<T: integers::Integer>(
        &mut self,
        len: usize,
        range: RangeInclusive<T>,
    ) -> Vec<T> {
        if len == 0 {
            return Vec::new();
        }
        let bounds = bounds_of(range.clone(), false);
        if len as u128 - 1 > bounds.span {
            panic!("cannot roll {} different numbers in {:?}", len, range);
        }
        let offsets = self.piece(|piece| {
            let (spread, order) = piece.form_among(&DISTINCT_LISTS);
            piece.report_as([spread.in_words(), order.in_words()]);
            let mut draft = spread.sorted_offsets(len, bounds.span, piece);
            order.arrange(&mut draft, piece);
            let rolls: Vec<_> = draft.iter().map(|&it| piece.rolled_offset(it, bounds)).collect();
            if rolls == draft { rolls } else { without_repeats(rolls, bounds.origin, bounds.span) }
        });
        offsets.iter().map(|&offset| T::of_bits(bounds.low.wrapping_add(offset))).collect()
    }

    /// So many numbers from 1 up that add up to `total`, in O(count log count). They shrink toward ones,
    /// with the rest in the last.
    ///
    /// Among its shapes are equal parts, and one huge part. If there are no such parts it panics, and
    /// names your line.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let lens = Dice::for_generator().parts_of(200_000, 3);
    /// assert!(lens.len() == 3 && lens.iter().sum::<usize>() == 200_000);
    /// ```
    #[track_caller]
    pub fn parts_of(&mut self, total: usize, count: usize) -> Vec<usize> {
        if count > total || (count == 0 && total > 0) {
            panic!("cannot cut {} into {} parts of at least 1", total, count);
        }
        if count < 2 {
            return vec![total; count];
        }
        self.piece(|piece| {
            let (parting, order) = piece.form_among(&PARTINGS);
            piece.report_as([parting.in_words(), order.in_words()]);
            let mut parts = parting.sorted_parts(total, count, piece);
            order.arrange(&mut parts, piece);
            // What is left once each part has its 1.
            let mut spare = total - count;
            for part in &mut parts[..count - 1] {
                *part = 1 + piece.rolled((*part - 1).min(spare), spare);
                spare -= *part - 1;
            }
            parts[count - 1] = 1 + spare;
            parts
        })
    }
}

impl ListOrder {
    fn in_words(self) -> &'static str {
        match self {
            ListOrder::Any => ", in any order",
            ListOrder::Kept => ", in order",
            ListOrder::Reversed => ", reversed",
            ListOrder::NearlyKept => ", nearly in order",
            ListOrder::FirstAtTheEnd => ", in order but with the first at the end",
        }
    }

    /// How far on the item is with which this one changes places, when each does so in turn.
    fn step_from(self, place: usize, last: usize, piece: &mut Piece<'_>) -> usize {
        match self {
            ListOrder::Any => piece.drafted(last - place),
            ListOrder::NearlyKept if piece.drafted(last) < 2 => piece.drafted(last - place),
            ListOrder::Kept | ListOrder::NearlyKept => 0,
            ListOrder::Reversed => (last - place).saturating_sub(place),
            ListOrder::FirstAtTheEnd => 1,
        }
    }

    fn arrange<T>(self, draft: &mut [T], piece: &mut Piece<'_>) {
        let last = draft.len() - 1;
        for place in 0..last {
            draft.swap(place, place + self.step_from(place, last, piece));
        }
    }
}

impl Spread {
    fn in_words(self) -> &'static str {
        match self {
            Spread::Anywhere => "any numbers",
            Spread::Lowest => "the lowest numbers",
            Spread::Highest => "the highest numbers",
            Spread::Magnitudes => "each magnitude alike",
        }
    }

    /// So many different offsets up to `span`.
    fn sorted_offsets(self, len: usize, span: u128, piece: &mut Piece<'_>) -> Vec<u128> {
        // Sorted numbers that may repeat become different ones when each gets its index added. So a
        // full range takes no longer than an empty one.
        let room = span - (len as u128 - 1);
        let mut draft = |_| match self {
            Spread::Anywhere => piece.drafted_offset(room),
            Spread::Lowest => 0,
            Spread::Highest => room,
            Spread::Magnitudes => {
                let top = at_magnitude(room, piece.drafted(1000) as f64 / 1000.0);
                top - piece.drafted_offset(top / 8)
            }
        };
        let mut offsets: Vec<_> = (0..len).map(&mut draft).collect();
        offsets.sort_unstable();
        offsets.iter().zip(0..).map(|(offset, index)| offset + index).collect()
    }
}

impl Parting {
    fn in_words(self) -> &'static str {
        match self {
            Parting::Any => "any parts",
            Parting::Equal => "equal parts",
            Parting::OneHuge => "one huge part",
        }
    }

    fn sorted_parts(self, total: usize, count: usize, piece: &mut Piece<'_>) -> Vec<usize> {
        let spare = total - count;
        let mut cut = |index: usize| match self {
            Parting::Any => piece.drafted(spare),
            Parting::Equal => (spare as u128 * index as u128 / count as u128) as usize,
            Parting::OneHuge => 0,
        };
        let mut cuts: Vec<_> = (1..count).map(&mut cut).chain(vec![0, spare]).collect();
        cuts.sort_unstable();
        let mut parts: Vec<_> = cuts.windows(2).map(|ends| 1 + ends[1] - ends[0]).collect();
        parts.sort_unstable();
        parts
    }
}

/// Puts the first free offset from `origin` on in the place of each that has come before.
fn without_repeats(mut offsets: Vec<u128>, origin: u128, span: u128) -> Vec<u128> {
    let mut taken = HashSet::new();
    let mut free = (origin..=span).chain((0..origin).rev());
    for offset in &mut offsets {
        while !taken.insert(*offset) {
            *offset = free.next().expect("the range has room for all");
        }
    }
    offsets
}
