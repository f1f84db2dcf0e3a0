//! Which cases a run tries, and in what order: the telling ones, then the extremes, then any.

use super::Cases;
use super::mistakes::Mistakes;
use super::random::Rng;
use super::recipe::{Recipe, largest_sizes, small_input};
use std::collections::HashSet;
use std::iter::repeat_with;

/// Enough to expose the rarest model, which about one small input in a hundred does.
const MAX_DRAWS: usize = 20_000;
/// So many cases of a plan are all different. Remembering more would cost memory without end.
pub const MAX_DISTINCT: usize = 100_000;

pub struct Planned<P> {
    pub problem: P,
    /// The essential cases come first, and are run however slow a program is.
    pub is_essential: bool,
}

/// Exactly `count` cases.
pub fn plan<P: Mistakes>(count: usize, seed: u64) -> impl Iterator<Item = Planned<P>> {
    let mut rng = Rng::new(seed);
    let (rare, usual): (Vec<_>, Vec<_>) = P::models().into_iter().partition(|&m| P::is_rare(m));
    let mut cases = telling::<P>(&usual, count, &mut rng);
    let extremes = extremes::<P>(&mut rng);
    let mut fill = |styles: &[P::Style], cases: &mut Vec<P>| {
        for (sizes, &style) in
            extremes.iter().flat_map(|sizes| styles.iter().map(move |style| (sizes, style)))
        {
            cases.push(P::generate(sizes, style, &mut rng));
        }
    };
    fill(&P::STYLES[..1], &mut cases);
    let (essentials, mut other_styles) = (cases.len(), Vec::new());
    fill(&P::STYLES[1..], &mut other_styles);
    expose(&rare, 1, &mut cases, &mut rng);

    let any = repeat_with(move || Recipe::<P>::random(&mut rng).fill(&mut rng));
    let mut seen = HashSet::new();
    let all = cases.into_iter().chain(other_styles).chain(any).enumerate();
    let distinct =
        all.filter(move |(_, case)| seen.len() >= MAX_DISTINCT || seen.insert(case.fingerprint()));
    distinct
        .take(count)
        .map(move |(at, problem)| Planned { problem, is_essential: at < essentials })
}

/// The least input, small ones that expose every pattern and model, and the largest in each style.
fn telling<P: Mistakes>(models: &[P::Model], count: usize, rng: &mut Rng) -> Vec<P> {
    let least: Vec<_> = P::BOUNDS.iter().map(|bounds| *bounds.start()).collect();
    let mut cases = vec![P::generate(&least, P::STYLES[0], rng)];
    for pattern in P::PATTERNS {
        cases.extend((0..pattern.ways).map(|way| (pattern.example)(way, rng)));
    }
    expose(models, 1, &mut cases, rng);
    // A real program differs from its model in details, so each gets more than one chance.
    expose(models, 3, &mut cases, rng);
    // However short the run, a part of it goes to the largest inputs.
    cases.truncate(count.min(30) - P::STYLES.len().min(count / 3));
    cases.sort_by_key(P::size_rank);
    cases.extend(P::STYLES.iter().map(|&style| P::generate(&largest_sizes::<P>(), style, rng)));
    cases
}

/// Adds small inputs until each model is exposed `times` times.
fn expose<P: Mistakes>(models: &[P::Model], times: usize, cases: &mut Vec<P>, rng: &mut Rng) {
    for &model in models {
        let missing = times - cases.iter().filter(|case| case.exposes(model)).take(times).count();
        let draws = (0..MAX_DRAWS).map(|_| small_input::<P>(rng));
        cases.extend(draws.filter(|case| case.exposes(model)).take(missing));
    }
}

/// Every mix of least and greatest sizes, then each of those bounds alone among middling sizes.
fn extremes<P: Cases>(rng: &mut Rng) -> Vec<Vec<usize>> {
    let ends: Vec<_> = P::BOUNDS.iter().map(|b| [*b.start(), *b.end()]).collect();
    let corner = |bits: usize| (0..ends.len()).map(|i| ends[i][bits >> i & 1]).collect();
    let mut extremes: Vec<Vec<_>> = (0..1 << ends.len()).map(corner).collect();
    for (index, &bounds) in ends.iter().enumerate() {
        for bound in bounds {
            let middling = |&[least, most]: &[usize; 2]| {
                least + rng.within((most - least) / 8..=(most - least) / 4)
            };
            let mut sizes: Vec<_> = ends.iter().map(middling).collect();
            sizes[index] = bound;
            extremes.push(sizes);
        }
    }
    extremes
}
