//! Finds the fewest models that predict a program's outputs.
//!
//! In each round the best hypothesis meets fresh inputs: some on which each of its mistakes shows,
//! some that tell it from its rivals, and some taken blindly, for the faults that no model knows.

use super::hypotheses::{Hypotheses, Hypothesis, Observation};
use super::{Diagnosis, Lab};
use crate::tools::cases::mistakes::{Mistakes, Prediction};
use crate::tools::cases::recipe::small_input;
use crate::tools::judging::verdict::{Verdict, numbers_of};

/// How many rounds a hypothesis must survive if time allows: more while it has rivals to refute.
const ROUNDS: std::ops::RangeInclusive<usize> = 4..=8;
const MIN_AGREEING: usize = 16;
/// Each named mistake must account for so many wrong numbers.
const MIN_WRONG_NUMBERS: usize = 3;
const DRAWS: usize = 600;
const MAX_RIVALS: usize = 100;

pub fn search<P: Mistakes>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, String> {
    if !lab.seen[0].is_small() {
        return Ok(None);
    }
    let (mut hypotheses, mut leader, mut survived) = (Hypotheses::new(), Vec::new(), 0);
    loop {
        hypotheses.update(&lab.seen, lab.deadline);
        let Some((best, rivals)) = hypotheses.standing.split_first() else {
            return Ok(None);
        };
        if *best != leader {
            // What a part of it has survived counts for the whole too.
            survived =
                if leader.iter().all(|model| best.contains(model)) { survived.min(2) } else { 0 };
            leader = best.clone();
        }
        let (inputs, has_rivals) = next_inputs(lab, best, &rivals[..rivals.len().min(MAX_RIVALS)]);
        let needed = if has_rivals { ROUNDS.end() } else { ROUNDS.start() };
        if survived >= *needed || !lab.has_time() {
            return Ok(conclude(&lab.seen, &hypotheses.standing).filter(|_| survived >= 1));
        }
        survived += usize::from(lab.all(inputs, |seen| seen.agrees_with(best) != Some(false))?);
    }
}

/// One round's inputs, and whether any of them tells `best` from a rival.
fn next_inputs<P: Mistakes>(
    lab: &mut Lab<P>,
    best: &[P::Model],
    rivals: &[Hypothesis<P>],
) -> (Vec<P>, bool) {
    let draws = (0..DRAWS).map(|_| small_input::<P>(lab.rng));
    let fresh = draws.filter(|input| !lab.tried.contains(&input.fingerprint()));
    let (mut pool, endless): (Vec<_>, Vec<_>) = fresh
        .map(|input| (input.predict(best), input))
        .filter(|(predicted, _)| *predicted != Prediction::Undefined)
        .partition(|(predicted, _)| *predicted != Prediction::NeverEnds);
    let mut inputs = Vec::new();
    for &model in best {
        let others = without(best, model);
        let showing = pool.iter().filter(|(predicted, input)| *predicted != input.predict(&others));
        // Where a model gives a range of answers, inputs that surely show it go first.
        let mut showing: Vec<_> = showing.map(|(_, input)| input).take(50).collect();
        showing.sort_by_cached_key(|input| !input.exposes(model));
        inputs.extend(showing.into_iter().take(4 / best.len() + 1).cloned());
    }
    // A hang costs as much as many runs, so one is enough, and only where nothing else shows.
    if inputs.is_empty() {
        inputs.extend(endless.into_iter().take(1).map(|(_, input)| input));
    }
    // The blind ones include the richest run on which the hypothesis leaves no freedom.
    let exact = pool.iter().filter(|(predicted, _)| !predicted.is_range()).map(|(_, input)| input);
    inputs.extend(
        exact.max_by_key(|&input| numbers_of(&input.clone().answer().to_string())).cloned(),
    );
    inputs.extend(pool.drain(pool.len().saturating_sub(2)..).map(|(_, input)| input));

    let deciding = deciding_inputs(&pool, best.len(), rivals);
    let has_rivals = !deciding.is_empty();
    ([deciding, inputs].concat(), has_rivals)
}

/// A few inputs on which the most rivals contradict the best hypothesis, which has `size` mistakes.
fn deciding_inputs<P: Mistakes>(
    pool: &[(Prediction, P)],
    size: usize,
    rivals: &[Hypothesis<P>],
) -> Vec<P> {
    let dissenters = |(predicted, input): &(Prediction, P)| -> Vec<&Hypothesis<P>> {
        rivals.iter().filter(|rival| predicted.contradicts(&input.predict(rival))).collect()
    };
    let mut candidates: Vec<_> = pool.iter().map(|entry| (dissenters(entry), &entry.1)).collect();
    // Rivals as small as the best must go first, since they stand in the way of a name.
    let worth = |rivals: &[&Hypothesis<P>]| {
        (rivals.iter().filter(|rival| rival.len() == size).count(), rivals.len())
    };
    let next = || {
        candidates.retain(|(rivals, _)| !rivals.is_empty());
        let (decided, input) = candidates.iter().max_by_key(|(rivals, _)| worth(rivals))?.clone();
        candidates
            .iter_mut()
            .for_each(|(rivals, _)| rivals.retain(|rival| !decided.contains(rival)));
        Some(input.clone())
    };
    std::iter::from_fn(next).take(4).collect()
}

/// Names what all the smallest hypotheses share, as far as wrong numbers bear it out.
fn conclude<P: Mistakes>(seen: &[Observation<P>], standing: &[Hypothesis<P>]) -> Option<Diagnosis> {
    let best = standing
        .first()
        .filter(|best| seen.iter().all(|seen| seen.agrees_with(best) != Some(false)))?;
    // Among so many rare models, some three fit nearly any fault of the same kind.
    if best.iter().filter(|&&model| P::is_rare(model)).count() > 2 {
        return None;
    }
    let agreeing: Vec<_> =
        seen.iter().filter(|seen| seen.agrees_with(best) == Some(true)).collect();
    let wrong_numbers: Vec<_> =
        agreeing.iter().filter(|seen| seen.verdict == Verdict::WrongAnswer).collect();
    let is_shared = |&model: &P::Model| {
        let mut equals = standing.iter().take_while(|rival| rival.len() == best.len());
        equals.all(|rival| rival.iter().any(|&other| P::cause(other) == P::cause(model)))
    };
    let is_borne_out = |&model: &P::Model| {
        let others = without(best, model);
        wrong_numbers.iter().filter(|seen| seen.agrees_with(&others) != Some(true)).count()
            >= MIN_WRONG_NUMBERS
    };
    let causes: Vec<_> =
        best.iter().copied().filter(is_shared).filter(is_borne_out).map(P::cause).collect();
    let (count, wrong) = (agreeing.len(), wrong_numbers.len());
    if causes.is_empty() {
        return only_hangs(&agreeing, best);
    }
    // A range of answers can absorb an unknown fault, so its company must be small and certain.
    let has_range = agreeing.iter().any(|seen| seen.problem.predict(best).is_range());
    if has_range && (best.len() > 2 || causes.len() < best.len()) {
        return None;
    }
    let these = if best.len() == 1 { "this mistake" } else { "these mistakes" };
    let these = if causes.len() < best.len() { "this and a further mistake" } else { these };
    let evidence = format!(
        "With {these}, the rules give your program's result on all {count} inputs compared ({wrong} wrong)."
    );
    (count >= MIN_AGREEING).then_some(Diagnosis { causes, evidence })
}

/// Other faults hang on just the same inputs as a model that never gives a wrong number, so such a
/// model is offered as one possibility and not named as the cause.
fn only_hangs<P: Mistakes>(agreeing: &[&Observation<P>], best: &[P::Model]) -> Option<Diagnosis> {
    let count = |verdict| agreeing.iter().filter(|seen| seen.verdict == verdict).count();
    let (&[model], hangs @ 3.., passes @ 3..) =
        (best, count(Verdict::Timeout), count(Verdict::Passed))
    else {
        return None;
    };
    let (cause, count) = (P::cause(model), hangs + passes);
    let evidence = format!(
        "One fault that hangs on just these inputs ({count} agree) is [{}]: {}",
        cause.id, cause.advice
    );
    Some(Diagnosis { causes: Vec::new(), evidence })
}

fn without<M: Copy + PartialEq>(models: &[M], model: M) -> Vec<M> {
    models.iter().copied().filter(|&other| other != model).collect()
}
