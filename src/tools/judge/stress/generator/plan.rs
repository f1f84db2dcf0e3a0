//! Which seeds and sizes the generator gets: for small inputs, and for large ones.

use crate::dice::roller::Sizes;
use crate::dice::shapes::{SEED_CLASSES, Shape};
use crate::tools::random::Rng;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Up to this input, sizes grow by one for every third. A brute force that tries every order is
/// then seen to slow down before it hangs. After it they double every 40 inputs.
const SLOW_GROWTH_INPUTS: u64 = 60;
/// How far above its low end a size may be: at first, on most of the later inputs, and at most.
const FIRST_REACH: u64 = 2;
const USUAL_REACH: u64 = 12;
const MAX_REACH: u64 = 3000;
/// An answer is quick if it takes this long beyond twice the quickest so far,
/// which is about the time that the brute force needs to start.
const QUICK: Duration = Duration::from_millis(20);

/// The class of the seeds that give each call a shape of its own.
const MIXED: u64 = 16;
/// The classes of the large inputs that have one call of `size` low.
const WITH_ONE_SIZE_LOW: [u64; 6] = [
    Shape::Rising as u64,
    Shape::High as u64,
    Shape::Even as u64,
    Shape::Low as u64,
    Shape::Falling as u64,
    MIXED,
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
            Sizes::HighestBut(0) => "max".to_string(),
            Sizes::HighestBut(call) => format!("max-but-{call}"),
        });
        [self.seed.to_string()].into_iter().chain(sizes).collect()
    }

    /// A brute force may crash on sizes this far above their low end, as a deep recursion does.
    pub fn has_grown(self) -> bool {
        matches!(self.sizes, Some(Sizes::Within(100..)))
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

/// Lets the sizes of small inputs grow while the brute force stays quick.
pub struct Growth {
    ceiling: AtomicU64,
    quickest_micros: AtomicU64,
}

impl Growth {
    pub fn new() -> Self {
        Growth { ceiling: MAX_REACH.into(), quickest_micros: u64::MAX.into() }
    }

    /// The calls for small inputs, without end.
    pub fn calls(&self, seed: u64, has_sizes: bool) -> impl Iterator<Item = Call> {
        seeds_from(seed).zip(0..).map(move |(seed, index): (u64, u64)| {
            let reach = match index.checked_sub(SLOW_GROWTH_INPUTS) {
                None => FIRST_REACH + index / 3,
                Some(later) if index % 4 == 0 => {
                    (FIRST_REACH + SLOW_GROWTH_INPUTS / 3) << (later / 40).min(20)
                }
                // Most faults show on tiny inputs, and those cost the least.
                Some(_) => 1 + seed / SEED_CLASSES % USUAL_REACH,
            };
            let sizes = Sizes::Within(reach.min(self.ceiling.load(Relaxed)).into());
            Call { seed, sizes: has_sizes.then_some(sizes) }
        })
    }

    /// Takes in how much CPU time an answer has cost.
    pub fn note(&self, call: Call, time: Duration) {
        let micros = time.as_micros() as u64;
        let quickest = self.quickest_micros.fetch_min(micros, Relaxed).min(micros);
        if time > QUICK + 2 * Duration::from_micros(quickest) {
            self.stay_below(call);
        }
    }

    fn stay_below(&self, call: Call) {
        if let Some(Sizes::Within(reach)) = call.sizes {
            self.ceiling.fetch_min((reach as u64 * 7 / 8).max(FIRST_REACH), Relaxed);
        }
    }
}

/// The calls for the large inputs of a generator that calls `size` in so many places.
pub fn large_calls(seed: u64, size_calls: usize) -> Vec<Call> {
    // Each of the eight shapes has one input to itself.
    let all_high = (0..8).chain([MIXED; 4]).map(|class| (class, 0));
    let mut kinds: Vec<_> = all_high.collect();
    match size_calls {
        0 => kinds.clear(),
        1 => kinds.extend([(MIXED, 0); 12]),
        _ => (1..=size_calls.min(MAX_LOW_CALLS))
            .for_each(|low| kinds.extend(WITH_ONE_SIZE_LOW.map(|class| (class, low)))),
    }
    let call = |(seed, (class, low)): (u64, (u64, usize))| Call {
        seed: seed / (2 * SEED_CLASSES) * SEED_CLASSES + class,
        sizes: Some(Sizes::HighestBut(low)),
    };
    seeds_from(!seed).zip(kinds).map(call).collect()
}
