//! Which seeds and sizes the generator gets: for small inputs, middle ones and large ones.
//!
//! They depend on the seed alone, and never on how long a run took.

use crate::dice::roller::Sizes;
use crate::dice::shapes::{FIRST_MIXED_CLASS, SEED_CLASSES, SHAPES, Shape};
use crate::tools::random::Rng;

/// Up to this input, sizes grow by one for every third. A brute force that tries every order is
/// then seen to slow down before it hangs.
const SLOW_GROWTH_INPUTS: u64 = 60;
/// How far above its low end a size may be: at first, on most of the later inputs, and at most.
const FIRST_REACH: u64 = 2;
const USUAL_REACH: u64 = 12;
const MAX_REACH: u64 = 3000;

const MIDDLE_INPUTS: u8 = 50;

/// The classes of the large inputs that have one call of `size` low.
const WITH_ONE_SIZE_LOW: [u64; 6] = [
    Shape::Rising as u64,
    Shape::High as u64,
    Shape::Even as u64,
    Shape::Low as u64,
    Shape::Falling as u64,
    FIRST_MIXED_CLASS,
];
const MAX_LOW_CALLS: usize = 4;

/// What the generator is given.
#[derive(Clone, Copy)]
pub struct Call {
    pub seed: u64,
    /// Only a generator that calls `size` gets this second argument.
    pub sizes: Option<Sizes>,
}

impl Call {
    pub fn arguments(self) -> Vec<String> {
        let sizes = self.sizes.map(|sizes| match sizes {
            Sizes::Within(most) => most.to_string(),
            Sizes::Middle(hundredths) => format!("middle-{hundredths}"),
            Sizes::HighestBut(0) => "max".to_string(),
            Sizes::HighestBut(call) => format!("max-but-{call}"),
        });
        [self.seed.to_string()].into_iter().chain(sizes).collect()
    }

    /// How far above their low ends its sizes may be, if it is one of the small inputs.
    pub fn reach(self) -> Option<u128> {
        match self.sizes {
            None => Some(0),
            Some(Sizes::Within(reach)) => Some(reach),
            Some(Sizes::Middle(_) | Sizes::HighestBut(_)) => None,
        }
    }

    pub fn is_of_a_middle_input(self) -> bool {
        matches!(self.sizes, Some(Sizes::Middle(_)))
    }

    /// As in `seed 7` or `seed 7 and sizes max`.
    pub fn in_words(self) -> String {
        format!("seed {}", self.arguments().join(" and sizes "))
    }
}

/// The seeds that the generator gets. Each fits the `int` of any language.
pub fn seeds_from(seed: u64) -> impl Iterator<Item = u64> {
    let mut rng = Rng::new(seed);
    std::iter::repeat_with(move || rng.next() >> 33)
}

/// The calls for small inputs, without end.
pub fn small_calls(seed: u64, has_sizes: bool) -> impl Iterator<Item = Call> {
    seeds_from(seed).zip(0..).map(move |(seed, index): (u64, u64)| {
        let reach = match index.checked_sub(SLOW_GROWTH_INPUTS) {
            None => FIRST_REACH + index / 3,
            // Each doubling of the reach comes half as often.
            Some(later) if later % 4 == 3 => {
                let doublings = (later / 4 + 1).trailing_zeros().min(20);
                (FIRST_REACH + SLOW_GROWTH_INPUTS / 3) << doublings
            }
            // Most faults show on tiny inputs, and those cost the least.
            Some(_) => 1 + seed / SEED_CLASSES % USUAL_REACH,
        };
        let sizes = Sizes::Within(reach.min(MAX_REACH).into());
        Call { seed, sizes: has_sizes.then_some(sizes) }
    })
}

/// The calls for the middle inputs. Their first size rises through its orders of magnitude, so that
/// none is left out by chance, and a slow brute force gets as far as it can.
pub fn middle_calls(seed: u64) -> impl Iterator<Item = Call> {
    let call =
        |(seed, step)| Call { seed, sizes: Some(Sizes::Middle(step * (100 / MIDDLE_INPUTS))) };
    seeds_from(seed.rotate_left(32) ^ 1).zip(0..MIDDLE_INPUTS).map(call)
}

/// The calls for the large inputs of a generator that calls `size` in so many places.
pub fn large_calls(seed: u64, size_calls: usize) -> Vec<Call> {
    // Each of the shapes has one input to itself.
    let all_high = (0..SHAPES.len() as u64).chain([FIRST_MIXED_CLASS; 3]).map(|class| (class, 0));
    let mut kinds: Vec<_> = all_high.collect();
    match size_calls {
        0 => kinds.clear(),
        1 => kinds.extend([(FIRST_MIXED_CLASS, 0); 10]),
        _ => (1..=size_calls.min(MAX_LOW_CALLS))
            .for_each(|low| kinds.extend(WITH_ONE_SIZE_LOW.map(|class| (class, low)))),
    }
    let call = |(seed, (class, low)): (u64, (u64, usize))| Call {
        seed: seed / (2 * SEED_CLASSES) * SEED_CLASSES + class,
        sizes: Some(Sizes::HighestBut(low)),
    };
    seeds_from(!seed).zip(kinds).map(call).collect()
}
