//! The shapes that rolls take. Each call in a generator keeps one shape for a whole input.
//!
//! Even rolls almost never give a sorted list, equal numbers, or a tree that is one long path. But
//! `roll(1..=node - 1)` gives that path if it is always high.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    Low,
    High,
    Rising,
    Falling,
    Ends,
    NearZero,
    NearTheLast,
    Even,
    /// The call is one of `size`, and takes none of the shapes.
    Size,
}

impl Shape {
    /// What the record of rolls calls it. A report shows these words as they are.
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Shape::Low => "always low",
            Shape::High => "always high",
            Shape::Rising => "rising",
            Shape::Falling => "falling",
            Shape::Ends => "a mix of the ends",
            Shape::NearZero => "near zero",
            Shape::NearTheLast => "near the last roll",
            Shape::Even => "even",
            Shape::Size => "size",
        }
    }
}

/// A seed's remainder by this picks its shapes. From 0 to 7, all calls share that
/// [`Shape`]. From 8 to 15 all are even, and from 16 up each call has a shape of its own.
pub(crate) const SEED_CLASSES: u64 = 24;

/// A range of any integer type. A number in it is given by its offset from the low end.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The bits of the low end.
    pub(super) low: u128,
    /// The offset of the high end.
    pub(super) span: u128,
    /// The offset of the number nearest to zero.
    pub(super) origin: u128,
}

pub(super) type Place = &'static std::panic::Location<'static>;

/// One call of the dice in a generator's source, however often it runs.
pub(super) struct CallSite {
    pub(super) place: Place,
    pub(super) shape: Shape,
    pub(super) rolls: u128,
    /// How far a rising or falling list has got.
    pub(super) climbed: u128,
    /// Each site has a sequence of its own, so that a smaller size only cuts its list short.
    seed: u64,
    drawn: u64,
}

impl CallSite {
    pub(super) fn new(place: Place, index: usize, input_seed: u64) -> Self {
        use self::Shape::*;
        let shapes = [Low, High, Rising, Falling, Ends, NearZero, NearTheLast, Even];
        let seed = scrambled(scrambled(input_seed, 0), index as u64 + 1);
        let shape = match input_seed % SEED_CLASSES {
            shared @ 0..=7 => shapes[shared as usize],
            8..=15 => Even,
            _ => shapes[seed as usize % 8],
        };
        CallSite { place, shape, rolls: 0, climbed: 0, seed, drawn: 0 }
    }

    /// The offset of the next roll. `last` is the bits of the generator's last roll, and `list_len`
    /// a guess at how many this site will make.
    pub(super) fn shaped(&mut self, bounds: Bounds, last: Option<u128>, list_len: u128) -> u128 {
        let span = bounds.span;
        match self.shape {
            Shape::Low => 0,
            Shape::High => span,
            Shape::Rising => self.climb(span, list_len),
            Shape::Falling => span - self.climb(span, list_len),
            Shape::Ends => [0, span.min(1), span][self.up_to(2) as usize],
            Shape::NearZero => {
                let reach = (1 << self.up_to(8)) - 1;
                self.near(bounds.origin, reach, span)
            }
            Shape::NearTheLast => match last.map(|bits| bits.wrapping_sub(bounds.low)) {
                Some(offset) if offset <= span => self.near(offset, 2, span),
                _ => self.up_to(span),
            },
            Shape::Even | Shape::Size => self.up_to(span),
        }
    }

    /// An even roll from 0 to `most`.
    pub(super) fn up_to(&mut self, most: u128) -> u128 {
        self.drawn += 2;
        let high_bits = u128::from(scrambled(self.seed, self.drawn - 1));
        let bits = high_bits << 64 | u128::from(scrambled(self.seed, self.drawn));
        most.checked_add(1).map_or(bits, |count| bits % count)
    }

    /// Goes up in steps that last for the whole list. In a narrow range, most steps are 0.
    fn climb(&mut self, span: u128, list_len: u128) -> u128 {
        let step = match (span.saturating_add(1) / list_len).checked_sub(1) {
            Some(most) => 1 + self.up_to(most),
            None => u128::from(self.up_to(list_len) <= span),
        };
        let offset = self.climbed.min(span);
        self.climbed = self.climbed.saturating_add(step);
        offset
    }

    /// An offset within `reach` of the centre, or else the centre if that one is out of range.
    fn near(&mut self, centre: u128, reach: u128, span: u128) -> u128 {
        let distance = self.up_to(reach);
        let either = [centre.checked_sub(distance), centre.checked_add(distance)];
        either[self.up_to(1) as usize].filter(|&offset| offset <= span).unwrap_or(centre)
    }
}

/// The number at this index in the sequence of a seed, by SplitMix64. It is the same everywhere.
pub(crate) fn scrambled(seed: u64, index: u64) -> u64 {
    let bits = seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
