//! Finds which of a problem's own patterns a program shows, beside the mistakes that models
//! explain.

use super::hypotheses::Hypothesis;
use super::inquiry::Inquiry;
use crate::tools::builtin::cases::mistakes::Pattern;
use crate::tools::builtin::explain::Stop;
use crate::tools::builtin::explain::observation::Observation;

/// The program must go wrong on this many inputs of a pattern before that is named.
const MIN_UNEXPLAINED: usize = 3;
/// Up to this many of those are run again just outside the pattern, as a map padded to a square is.
const MAX_CHANGED: usize = 6;

/// The patterns on which the program does what none of the hypotheses predicts. If it does so just
/// outside them too, that is observed, and refutes the hypotheses.
pub fn shown_beside(
    hypotheses: &[Hypothesis],
    inquiry: &mut Inquiry,
) -> Result<Vec<&'static Pattern>, Stop> {
    let is_unexplained = |seen: &Observation| hypotheses.iter().all(|one| seen.refutes(one));
    let patterns = inquiry.mistakes.patterns;
    let mut shown = Vec::new();
    for pattern in patterns {
        // An input in two patterns says nothing on which of them is to blame.
        let unexplained = |inquiry: &Inquiry| -> Vec<_> {
            let inputs = inquiry.observations.iter().filter(|seen| is_unexplained(seen));
            let inputs = inputs.map(|seen| seen.case.input.clone());
            let count_of = |input| patterns.iter().filter(|one| one.includes(&input)).count();
            inputs.filter(|input| pattern.includes(input) && count_of(input.clone()) == 1).collect()
        };
        for example in pattern.examples {
            if unexplained(inquiry).len() < MIN_UNEXPLAINED {
                let examples = (0..2 * MIN_UNEXPLAINED).map(|_| example(inquiry.rng)).collect();
                inquiry.holds_on(examples, &is_unexplained)?;
            }
        }
        let inside = unexplained(inquiry);
        if inside.len() >= MIN_UNEXPLAINED {
            let changed = inside.iter().filter_map(|input| input.outside_patterns());
            inquiry.holds_on(changed.take(MAX_CHANGED).collect(), &|seen| !is_unexplained(seen))?;
            shown.push(pattern);
        }
    }
    Ok(shown)
}

pub fn evidence_in_words(wrong: usize, others: usize, has_passed_the_others: bool) -> String {
    match has_passed_the_others {
        true => format!("It failed on {wrong} such inputs, and passed all {others} others."),
        false => format!("That fault showed on {wrong} such inputs."),
    }
}
