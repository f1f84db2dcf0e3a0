//! Finds what tells the inputs that fail from those that pass, trying inputs on both sides.

use super::{Diagnosis, Lab, Observation};
use crate::tools::cases::mistakes::{Cause, Mistakes, Pattern};
use crate::tools::cases::recipe::{largest_sizes, small_input};
use crate::tools::judging::judge::Run;
use crate::tools::judging::verdict::Verdict;

/// So many inputs must fail, of each kind that is named.
const MIN_FAILING: usize = 3;
/// So many inputs on the other side must pass.
const MIN_PASSING: usize = 16;

const IGNORES_INPUT: &str = "the program does the same whatever the input. Is a sample written \
    into it, does it read a file and not stdin, or does no comparison ever match?";
const ONLY_LARGE: &str = "the program fails only on large inputs. Look at the depth of its \
    recursion, the sizes of its arrays and integer types, and work that it repeats.";
/// How runtimes say that a file is missing.
const NO_SUCH_FILE: [&str; 4] = ["FileNotFound", "NoSuchFile", "ENOENT", "kind: NotFound"];

/// The problem's own patterns. A program may show several.
pub fn of_problem<P: Mistakes>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, String> {
    let is_within = |patterns: &[&Pattern<P>], input: &P| {
        patterns.iter().any(|pattern| (pattern.includes)(input))
    };
    let all: Vec<_> = P::PATTERNS.iter().collect();
    if lab.seen.iter().any(|seen| seen.has_failed() && !is_within(&all, &seen.problem)) {
        return Ok(None);
    }
    // Most wrong programs fail here at once, which leaves the time to the models.
    let outside = |lab: &mut Lab<P>, patterns: &[&Pattern<P>], count| -> Vec<P> {
        let inputs = std::iter::repeat_with(|| small_input::<P>(lab.rng));
        inputs.filter(|input| !is_within(patterns, input)).take(count).collect()
    };
    let mut inputs = outside(lab, &all, MIN_PASSING);
    inputs.insert(0, twin(&all, lab.seen[0].problem.clone()));
    let mut revealing = Vec::new();
    for model in P::models() {
        if !inputs.iter().chain(&revealing).any(|input: &P| input.exposes(model)) {
            revealing
                .extend(outside(lab, &all, 200).into_iter().find(|input| input.exposes(model)));
        }
    }
    if !lab.all([revealing, inputs].concat(), |seen| !seen.has_failed())? {
        return Ok(None);
    }
    let mut shown = Vec::new();
    for pattern in P::PATTERNS {
        for way in 0..pattern.ways {
            let examples = (0..MIN_FAILING).map(|_| (pattern.example)(way, lab.rng)).collect();
            if lab.all(examples, Observation::has_failed)? {
                shown.push(pattern);
                break;
            }
        }
    }
    let failures: Vec<_> =
        lab.seen.iter().filter(|seen| seen.has_failed()).map(|seen| seen.problem.clone()).collect();
    let twins =
        failures.iter().take(2 * MIN_FAILING).map(|input| twin(&shown, input.clone())).collect();
    if !failures.iter().all(|input| is_within(&shown, input))
        || !lab.all(twins, |seen| !seen.has_failed())?
    {
        return Ok(None);
    }
    let causes = shown.iter().map(|pattern| Cause::new(pattern.id, pattern.advice)).collect();
    let passed = lab.seen.iter().filter(|seen| !is_within(&shown, &seen.problem)).count();
    Ok(Some(Diagnosis { causes, evidence: both_sides(failures.len(), passed) }))
}

fn twin<P>(patterns: &[&Pattern<P>], input: P) -> P {
    patterns.iter().fold(input, |input, pattern| (pattern.twin)(&input))
}

pub fn ignores_input<P: Mistakes>(
    lab: &mut Lab<P>,
    counter_example: &Run<P>,
) -> Result<Option<Diagnosis>, String> {
    // A solution runs in an empty folder, where a program that opens `input.txt` always crashes.
    let lacks_a_file =
        NO_SUCH_FILE.iter().any(|words| counter_example.output.stderr.contains(words));
    let (answer, verdict) = (lab.seen[0].answer.clone(), lab.seen[0].verdict);
    let is_same = |seen: &Observation<P>| match verdict {
        Verdict::Crash(_) => lacks_a_file && seen.verdict == verdict,
        _ => answer.is_some() && seen.answer == answer,
    };
    if !lab.seen.iter().all(is_same) {
        return Ok(None);
    }
    let inputs = (0..24).map(|_| small_input(lab.rng)).collect();
    Ok(lab.all(inputs, is_same)?.then(|| Diagnosis {
        causes: vec![Cause::new("ignores-input", IGNORES_INPUT)],
        evidence: format!("It did the same on all {} inputs tried.", lab.seen.len()),
    }))
}

pub fn only_large<P: Mistakes>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, String> {
    let is_small =
        |input: &P| input.sizes().iter().zip(P::SMALL_SIZES).all(|(size, most)| size <= most);
    let failures = |lab: &Lab<P>| lab.seen.iter().filter(|seen| seen.has_failed()).count();
    if lab.seen.iter().any(|seen| seen.has_failed() && is_small(&seen.problem)) {
        return Ok(None);
    }
    let small = std::iter::repeat_with(|| small_input(lab.rng))
        .filter(is_small)
        .take(MIN_PASSING)
        .collect();
    if !lab.all(small, |seen| !seen.has_failed())? {
        return Ok(None);
    }
    let verdict = lab.seen[0].verdict.name();
    // A rare fault also shows on large inputs first, but not on one after another.
    for &style in P::STYLES {
        let largest =
            (0..MIN_FAILING).map(|_| P::generate(&largest_sizes::<P>(), style, lab.rng)).collect();
        if lab.all(largest, |seen| seen.verdict.name() == verdict)? && failures(lab) >= MIN_FAILING
        {
            let passed = lab.seen.iter().filter(|seen| is_small(&seen.problem)).count();
            let causes = vec![Cause::new("only-large", ONLY_LARGE)];
            return Ok(Some(Diagnosis { causes, evidence: both_sides(failures(lab), passed) }));
        }
    }
    Ok(None)
}

fn both_sides(failed: usize, passed: usize) -> String {
    format!("It failed on {failed} such inputs, and passed all {passed} inputs that are not.")
}
