//! Names a failing program's mistakes from what it does alone. A false name is worse than none.
//!
//! - An **observation** is an input, with what the program did on it.
//! - A **model** is the rules with one mistake, such as a robot that never backs. It predicts what
//!   a program with that mistake does on any input.
//! - A **hypothesis** is a set of up to three models, which predict together. One observation
//!   against its prediction **refutes** it.
//! - A **pattern** predicts nothing. It is a kind of input, such as a map that is not square, and
//!   it is named if the program goes wrong on that kind and nowhere else.
//! - **Evidence** is an observation that agrees with a guess and could have refuted it. An *idle*
//!   answer is none: a robot that never moves gives 1, whatever else is wrong with it. Nor is a
//!   hang, since too many faults look alike there.
//!
//! Say that a robot program prints 4 where 6 is right. `never-backs` predicts 4 there, and so does
//! `turns-right`; every other model is refuted. The first of the two is the best hypothesis, so the
//! program is run on maps chosen to refute it: some on which never backing changes the answer, some
//! on which the two models differ, and some taken blindly, for faults that no model knows. If it
//! prints what `never-backs` predicts on all of them, that is the likely cause.
//!
//! All of those maps are square. If the program then crashes on wide maps, and agrees again once
//! they are padded to a square, `needs-square` is named beside the model.

mod challenge;
mod general;
mod hypotheses;
mod inquiry;
mod models;
mod patterns;

use super::observation::Observation;
use super::{Budget, DIAGNOSING, Runner, Stop, Trials};
use crate::tools::builtin::cases::generator::Generator;
use crate::tools::builtin::cases::mistakes::{Cause, Mistakes};
use crate::tools::explain::attempts::Spent;
use crate::tools::random::Rng;
use inquiry::Inquiry;

pub enum Diagnosis {
    /// The likely causes, and a sentence on why to believe them.
    Named {
        causes: Vec<Cause>,
        evidence: String,
    },
    NoneFits,
    OutOfRuns,
    OutOfTime,
}

impl Diagnosis {
    /// Whether the fault is in how the program reads or writes, and not in how it follows the
    /// rules.
    pub fn is_about_streams(&self) -> bool {
        let ids = [general::IGNORES_INPUT, general::NO_ANSWER, general::READS_PAST_INPUT];
        matches!(self, Diagnosis::Named { causes, .. } if ids.contains(&causes[0].id))
    }

    pub fn in_words(&self) -> String {
        match self {
            Diagnosis::Named { causes, evidence } => {
                let line =
                    |Cause { id, advice }: &Cause| format!("Likely cause [{id}]: {advice}\n");
                causes.iter().map(line).collect::<String>() + evidence
            }
            Diagnosis::NoneFits => {
                "No known mistake fits this program's outputs well enough to be named.".to_string()
            }
            Diagnosis::OutOfRuns => {
                format!("No known mistake was confirmed in {} runs.", DIAGNOSING.runs)
            }
            Diagnosis::OutOfTime => format!(
                "The search for a cause ran out of time after {} s, so a known mistake may still fit.",
                DIAGNOSING.time.as_secs()
            ),
        }
    }
}

/// What is known of a failing program when its diagnosis begins.
pub struct Known {
    /// The runs before the diagnosis, which are the same on every machine. At least one is a
    /// failure.
    pub observations: Vec<Observation>,
    /// The failure that the report shows. A cause must explain it, but the search is not steered by
    /// it, because how far it was shrunk depends on the machine's speed.
    pub counter_example: Observation,
}

pub fn diagnose(
    known: Known,
    generator: &Generator,
    mistakes: &Mistakes,
    runner: &mut dyn Runner,
    budget: Budget,
    rng: &mut Rng,
) -> Result<Diagnosis, String> {
    let inquiry = &mut Inquiry::new(known, generator, mistakes, Trials::new(runner, budget), rng);
    let searches = [
        general::never_ends,
        general::reads_past_input,
        general::no_answer,
        general::ignores_input,
        models_and_patterns,
        general::only_large,
    ];
    for search in searches {
        match search(inquiry) {
            Ok(None) => {}
            Ok(Some(diagnosis)) => return Ok(diagnosis),
            Err(Stop::Spent(Spent::Runs)) => return Ok(Diagnosis::OutOfRuns),
            Err(Stop::Spent(Spent::Time)) => return Ok(Diagnosis::OutOfTime),
            Err(Stop::Error(message)) => return Err(message),
        }
    }
    Ok(Diagnosis::NoneFits)
}

/// Explains the inputs outside the problem's patterns first, and then those inside.
fn models_and_patterns(inquiry: &mut Inquiry) -> Result<Option<Diagnosis>, Stop> {
    let Some(mut hypotheses) = models::best_hypotheses(inquiry)? else {
        return Ok(None);
    };
    let patterns = patterns::shown_beside(&hypotheses, inquiry)?;
    let (inside, outside): (Vec<_>, Vec<_>) = inquiry
        .all_observations()
        .partition(|seen| patterns.iter().any(|pattern| pattern.includes(&seen.case.input)));
    hypotheses.retain(|hypothesis| !outside.iter().any(|seen| seen.refutes(hypothesis)));
    let Some(best) = hypotheses.first() else {
        return Ok(None);
    };

    let mut causes = models::causes_with_evidence(&hypotheses, &outside, inquiry.mistakes);
    if causes.is_empty() && !best.is_empty() {
        return Ok(None);
    }
    let mut sentences = Vec::new();
    if !patterns.is_empty() {
        let wrong = inside.iter().filter(|seen| seen.refutes(best)).count();
        sentences.push(patterns::evidence_in_words(wrong, outside.len(), best.is_empty()));
    }
    if !best.is_empty() {
        sentences.push(models::evidence_in_words(
            best,
            causes.len(),
            &outside,
            !patterns.is_empty(),
        ));
    }
    causes.extend(patterns.iter().map(|pattern| Cause::new(pattern.id, pattern.advice)));
    Ok((!causes.is_empty()).then(|| Diagnosis::Named { causes, evidence: sentences.join(" ") }))
}
