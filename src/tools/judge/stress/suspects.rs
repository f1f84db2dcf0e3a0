//! The runs that have no answer, but show a sign of a fault.
//!
//! They are held back until the search has ended. By then a right run may have shown the same sign,
//! which clears them.

use super::search::Found;
use crate::tools::judge::Judge;
use crate::tools::judge::case::Case;
use crate::tools::judge::evidence::{Sign, fail_for};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::run::{Run, Verdict};

/// So many right outputs are given to the checker as their own answers.
const RECHECKS: usize = 40;

#[derive(Default)]
pub struct Suspects {
    /// The first run with each sign.
    first: Vec<(Sign, Found)>,
    harmless: Vec<Sign>,
    has_a_right_run: bool,
}

impl Suspects {
    /// Takes in a run that has passed.
    pub fn note(&mut self, place: &dyn Fn() -> String, run: &Run) {
        let is_right = run.evidence.is_compared;
        self.has_a_right_run |= is_right;
        for &sign in &run.evidence.signs {
            if is_right && !self.harmless.contains(&sign) {
                self.harmless.push(sign);
            }
            if run.case.answer.is_none() && self.first.iter().all(|(known, _)| *known != sign) {
                self.first.push((sign, Found { place: place(), run: run.clone() }));
            }
        }
    }

    /// The failures that no right run clears. `answered` are cases that have answers.
    pub fn take_remaining(
        &mut self,
        judge: &Judge,
        answered: &[&Case],
    ) -> Result<Vec<(Sign, Found)>, Fault> {
        let is_blank = |case: &&Case| case.answer.as_ref().is_some_and(|answer| answer.is_blank());
        let mut remaining = Vec::new();
        for (sign, mut found) in std::mem::take(&mut self.first) {
            let is_cleared = self.harmless.contains(&sign)
                || match sign {
                    Sign::NoText if answered.is_empty() && !self.has_a_right_run => true,
                    Sign::NoText => answered.iter().any(is_blank),
                    _ => shows_in_a_right_run(sign, judge, answered)?,
                };
            // Whatever comes of it, no later run is suspected for the same sign.
            self.harmless.push(sign);
            if !is_cleared {
                fail_for(sign, &mut found.run);
                remaining.push((sign, found));
            }
        }
        Ok(remaining)
    }
}

/// Whether one of a few cases passes with its answer, and shows the sign with none.
fn shows_in_a_right_run(sign: Sign, judge: &Judge, answered: &[&Case]) -> Result<bool, Fault> {
    for &case in answered.iter().step_by(answered.len().div_ceil(RECHECKS).max(1)) {
        let unanswered = &Case { answer: None, ..case.clone() };
        if judge.run(unanswered, Patience::Full)?.evidence.signs.contains(&sign)
            && judge.run(case, Patience::Full)?.verdict == Verdict::Passed
        {
            return Ok(true);
        }
    }
    Ok(false)
}
