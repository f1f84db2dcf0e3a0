//! Finds the fewest models that predict what a program does outside the problem's patterns.

use super::challenge::Challenge;
use super::hypotheses::{Hypotheses, Hypothesis, without};
use super::inquiry::Inquiry;
use crate::tools::builtin::cases::mistakes::{Cause, Mistakes, ModelId};
use crate::tools::builtin::explain::Stop;
use crate::tools::builtin::explain::observation::Observation;

/// This many inputs are drawn to choose from. About one in a hundred shows the rarest model.
const POOL: usize = 1200;
/// Models are too slow to try by the thousand on more cells, crossings or keys.
const MAX_ITEMS: usize = 400;
/// A model is named only if it has predicted this many answers that are not idle.
const MIN_EVIDENCE: usize = 16;
/// For each model, this many of the predicted answers must be wrong ones that the other models
/// cannot explain.
const MIN_EVIDENCE_PER_MODEL: usize = 3;

/// The best hypothesis that survives its challenge, and then any as small that could not be told
/// from it. `None` if every one is refuted.
pub fn best_hypotheses(inquiry: &mut Inquiry) -> Result<Option<Vec<Hypothesis>>, Stop> {
    let mistakes = inquiry.mistakes;
    let mut hypotheses = Hypotheses::new((mistakes.models)());
    let mut pool = inquiry.draw(POOL, &|input| !mistakes.is_in_a_pattern(input));
    loop {
        hypotheses.update(&usable_observations(inquiry));
        let Some(best) = hypotheses.standing.first().cloned() else {
            return Ok(None);
        };
        pool.retain(|input| !inquiry.has_tried(input));
        let challenge = Challenge::new(&best, &pool, mistakes);
        let stands = |seen: &Observation| !seen.refutes(&best);
        if !inquiry.holds_on(challenge.tests_of_the_best(), &stands)? {
            continue;
        }
        hypotheses.update(&usable_observations(inquiry));
        if inquiry.holds_on(challenge.tests_against(&hypotheses.standing[1..]), &stands)? {
            hypotheses.standing.retain(|rival| rival.len() == best.len());
            return Ok(Some(hypotheses.standing));
        }
    }
}

fn usable_observations<'a>(inquiry: &'a Inquiry) -> Vec<&'a Observation> {
    let is_usable = |seen: &&Observation| {
        let input = &seen.case.input;
        !inquiry.mistakes.is_in_a_pattern(input)
            && (inquiry.generator.items)(&input.sizes()) <= MAX_ITEMS
    };
    inquiry.observations.iter().filter(is_usable).collect()
}

/// The causes that all these hypotheses share, and for which there is evidence.
pub fn causes_with_evidence(
    hypotheses: &[Hypothesis],
    observations: &[&Observation],
    mistakes: &Mistakes,
) -> Vec<Cause> {
    let (best, models) = (&hypotheses[0], (mistakes.models)());
    let mut evidence = observations.to_vec();
    evidence.retain(|seen| {
        seen.answer().is_some_and(|answer| !mistakes.is_idle(answer)) && seen.agrees_with(best)
    });
    let has_evidence = |model: ModelId| {
        let others = without(best, model);
        let needing_it =
            evidence.iter().filter(|one| one.has_failed() && !one.agrees_with(&others));
        evidence.len() >= MIN_EVIDENCE && needing_it.count() >= MIN_EVIDENCE_PER_MODEL
    };
    let is_shared = |cause: &Cause| {
        hypotheses.iter().all(|rival| rival.iter().any(|&model| models[model].cause == *cause))
    };
    let proven = best.iter().filter(|&&model| has_evidence(model));
    let causes: Vec<_> =
        proven.map(|&model| models[model].cause.clone()).filter(is_shared).collect();

    // A model that predicts a range, such as 3 to 9 crossings, fits many programs by chance. So it
    // is named with at most one other, which must be certain too.
    let has_range = evidence.iter().any(|seen| seen.case.input.predict(best).is_range());
    if has_range && (best.len() > 2 || causes.len() < best.len()) {
        return Vec::new();
    }
    causes
}

/// The sentence that says why to believe a diagnosis. `named` is how many models it names.
pub fn evidence_in_words(
    best: &[ModelId],
    named: usize,
    observations: &[&Observation],
    is_beside_a_pattern: bool,
) -> String {
    let agreeing: Vec<_> = observations.iter().filter(|seen| seen.agrees_with(best)).collect();
    let count = agreeing.len();
    let wrong = agreeing.iter().filter(|one| one.has_failed()).count();
    let these = match named {
        _ if named < best.len() => "This and a further mistake predict",
        _ if is_beside_a_pattern => "What else is named predicts",
        1 => "This mistake predicts",
        _ => "These mistakes predict",
    };
    let which = if is_beside_a_pattern { "other inputs" } else { "inputs compared" };
    let sentence = format!("{these} your result on all {count} {which} ({wrong} wrong).");
    match best.len() {
        1 => sentence,
        _ => {
            sentence
                + "\nA different fault can behave like these together, so check each in your code."
        }
    }
}
