//! The shapes that rolls take. Each call in a generator keeps one shape for a whole input.
//!
//! Even rolls almost never give a sorted list, equal numbers, or a tree that is one long path. But
//! `roll(1..=node - 1)` gives that path if it is always high.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    Even,
    Low,
    High,
    Rising,
    Falling,
    Ends,
    FewValues,
    Magnitudes,
    NearZero,
    NearAnEnd,
    NearTheLast,
}

/// Each shape in the order of the enum, with what a report calls it.
pub(crate) const SHAPES: [(Shape, &str); 11] = [
    (Shape::Even, "even"),
    (Shape::Low, "always low"),
    (Shape::High, "always high"),
    (Shape::Rising, "rising"),
    (Shape::Falling, "falling"),
    (Shape::Ends, "a mix of the ends"),
    (Shape::FewValues, "a few values"),
    (Shape::Magnitudes, "each magnitude alike"),
    (Shape::NearZero, "near zero"),
    (Shape::NearAnEnd, "near an end"),
    (Shape::NearTheLast, "near the last roll"),
];
/// What the record calls a site of `size`, which takes none of the shapes.
pub(crate) const SIZE: &str = "size";

/// A seed's remainder by this is its class. In each of the first classes, all calls share one of
/// [`SHAPES`]. In the next ones all are even, and from [`FIRST_MIXED_CLASS`] on each has its own.
pub(crate) const SEED_CLASSES: u64 = 36;
pub(crate) const FIRST_MIXED_CLASS: u64 = 20;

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
    /// What a report says of it, in two parts, as in "a star" and ", with shuffled labels".
    pub(super) words: [&'static str; 2],
    pub(super) rolls: u128,
    /// How far a rising or falling list has got.
    pub(super) climbed: u128,
    /// Sets how far "near" is for this whole input, from 0 to 1. With `None` it is tiny.
    scale: Option<f64>,
    /// Likewise sets how rare an even roll is among the shaped ones. With `None` there is none.
    rarity: Option<f64>,
    /// Each site has a sequence of its own, so that a smaller size only cuts its list short.
    seed: u64,
    drawn: u64,
}

impl CallSite {
    pub(super) fn new(place: Place, index: usize, input_seed: u64) -> Self {
        let seed = scrambled(scrambled(input_seed, 0), index as u64 + 1);
        let class = input_seed % SEED_CLASSES;
        let (shape, name) = match class {
            FIRST_MIXED_CLASS.. => SHAPES[(seed % SHAPES.len() as u64) as usize],
            _ => *SHAPES.get(class as usize).unwrap_or(&SHAPES[0]),
        };
        let choice = |number: u64| fraction_of(scrambled(!seed, number));
        let scale = (choice(0) < 0.6).then(|| choice(1));
        let has_exceptions = class >= FIRST_MIXED_CLASS && shape != Shape::Even && choice(2) < 0.3;
        let rarity = has_exceptions.then(|| choice(3));
        let words = [name, if has_exceptions { ", with rare exceptions" } else { "" }];
        CallSite { place, shape, words, rolls: 0, climbed: 0, scale, rarity, seed, drawn: 0 }
    }

    /// The offset of the next roll. `last` is the bits of the generator's last roll, and `list_len`
    /// a guess at how many this site will make.
    pub(super) fn shaped(&mut self, bounds: Bounds, last: Option<u128>, list_len: u128) -> u128 {
        let span = bounds.span;
        let odds = self.rarity.map(|rarity| 3 + at_magnitude(list_len, rarity));
        if odds.map_or(false, |odds| self.up_to(odds) == 0) {
            return self.up_to(span);
        }
        match self.shape {
            Shape::Even => self.up_to(span),
            Shape::Low => 0,
            Shape::High => span,
            Shape::Rising => self.climb(span, list_len),
            Shape::Falling => span - self.climb(span, list_len),
            Shape::Ends => [0, span.min(1), span][self.up_to(2) as usize],
            Shape::FewValues => {
                let value = self.up_to(1 + u128::from(self.seed >> 62)) as u64;
                number_up_to(span, self.seed.rotate_left(32), value)
            }
            Shape::Magnitudes => {
                // Only 65,536 numbers come of a fraction, so the lower digits are rolled.
                let top = at_magnitude(span, self.fraction());
                let distance = top - self.up_to(top / 8);
                self.beside(bounds.origin, distance, span)
            }
            Shape::NearZero => self.near(bounds.origin, 8, span),
            Shape::NearAnEnd => {
                // Where the low end is the nearest to zero, that other shape covers it.
                let is_high = bounds.origin == 0 || self.up_to(1) == 1;
                self.near(if is_high { span } else { 0 }, 8, span)
            }
            Shape::NearTheLast => match last.map(|bits| bits.wrapping_sub(bounds.low)) {
                Some(offset) if offset <= span => self.near(offset, 2, span),
                _ => self.up_to(span),
            },
        }
    }

    /// An even roll from 0 to `most`.
    pub(super) fn up_to(&mut self, most: u128) -> u128 {
        self.drawn += 1;
        number_up_to(most, self.seed, self.drawn)
    }

    /// An even roll from 0 to below 1.
    pub(super) fn fraction(&mut self) -> f64 {
        self.drawn += 1;
        fraction_of(scrambled(self.seed, 2 * self.drawn))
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

    /// An offset within the site's scale of the centre. A tiny scale has up to `tiny_bits` bits.
    fn near(&mut self, centre: u128, tiny_bits: u128, span: u128) -> u128 {
        let reach = match self.scale {
            Some(scale) => at_magnitude(span, scale).max(1),
            None => (2 << self.up_to(tiny_bits - 1)) - 1,
        };
        let distance = self.up_to(reach);
        self.beside(centre, distance, span)
    }

    /// The offset that far from the centre on either side, or else the centre if neither is in range.
    fn beside(&mut self, centre: u128, distance: u128, span: u128) -> u128 {
        let below = centre.checked_sub(distance);
        let above = centre.checked_add(distance).filter(|&offset| offset <= span);
        let either = if self.up_to(1) == 0 { below.or(above) } else { above.or(below) };
        either.unwrap_or(centre)
    }
}

/// A number from 0 to `most`. As the fraction goes from 0 to 1, it passes each order of magnitude at
/// the same pace: half way to a million is about a thousand.
///
/// The power is a product of square roots, one for each binary digit of the fraction. Unlike `powf`,
/// those are the same on every system, and need no library of mathematics.
pub(super) fn at_magnitude(most: u128, fraction: f64) -> u128 {
    let digits = (fraction * 65536.0) as u16;
    let mut root = most as f64 + 2.0;
    let mut power = 1.0;
    for place in (0..u16::BITS).rev() {
        root = root.sqrt();
        power *= if digits >> place & 1 == 1 { root } else { 1.0 };
    }
    (power as u128 - 1).min(most)
}

fn fraction_of(bits: u64) -> f64 {
    (bits >> 11) as f64 / (1u64 << 53) as f64
}

/// The number at this index in a seed's sequence of numbers from 0 to `most`.
fn number_up_to(most: u128, seed: u64, index: u64) -> u128 {
    let bits = u128::from(scrambled(seed, 2 * index));
    // A product is far quicker than a remainder, and in such a range it is as even.
    if most < 1 << 40 {
        return (bits * (most + 1)) >> 64;
    }
    let bits = bits << 64 | u128::from(scrambled(seed, 2 * index + 1));
    most.checked_add(1).map_or(bits, |count| bits % count)
}

/// The number at this index in the sequence of a seed, by SplitMix64. It is the same everywhere.
pub(crate) fn scrambled(seed: u64, index: u64) -> u64 {
    let bits = seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
