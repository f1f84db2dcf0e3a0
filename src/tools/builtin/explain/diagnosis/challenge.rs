//! Chooses the inputs that have the best chance to refute a hypothesis.

use super::hypotheses::{Hypothesis, without};
use crate::tools::builtin::cases::AnyInput;
use crate::tools::builtin::cases::mistakes::{Mistakes, ModelId, Prediction};

const INPUTS_PER_MODEL: usize = 8;
/// How many inputs test a model that predicts a range, such as 3 to 9. It needs more than other
/// models do, since its range often holds the right answer too.
const INPUTS_PER_RANGE: usize = 16;
const CHOICES_PER_MODEL: usize = 200;
const BLIND_INPUTS: usize = 16;
const LONGEST_RUNS: usize = 4;
const MAX_DECIDING_INPUTS: usize = 24;
/// Of this many inputs that refute one rival, the one that refutes the most others is taken.
const CHOICES_PER_RIVAL: usize = 6;
const MAX_RIVALS: usize = 120;
/// Even predicting a hang is slow, so only this many inputs with one are kept to choose from.
const MAX_ENDLESS: usize = 12;

/// Inputs that are yet to be run, each with what the best hypothesis predicts on it.
pub struct Challenge<'a> {
    best: &'a [ModelId],
    /// Agreement on these is evidence: the answer is defined, and is not idle.
    telling: Vec<(AnyInput, Prediction)>,
    idle: Vec<(AnyInput, Prediction)>,
    /// A hang costs as much time as many runs, so these serve only to refute a rival.
    endless: Vec<(AnyInput, Prediction)>,
}

impl<'a> Challenge<'a> {
    pub fn new(best: &'a [ModelId], pool: &[AnyInput], mistakes: &Mistakes) -> Self {
        let mut telling = Vec::new();
        let mut idle = Vec::new();
        let mut endless = Vec::new();
        for input in pool.iter().cloned() {
            let predicted = input.predict(best);
            match predicted.answers() {
                Some((least, _)) if mistakes.is_idle(least) => idle.push((input, predicted)),
                Some(_) => telling.push((input, predicted)),
                None if predicted == Prediction::NeverEnds => endless.push((input, predicted)),
                None => {}
            }
        }
        endless.truncate(MAX_ENDLESS);
        Challenge { best, telling, idle, endless }
    }

    /// Inputs on which each model changes the prediction, and some taken blindly.
    pub fn tests_of_the_best(&self) -> Vec<AnyInput> {
        // If it predicts a hang whenever the robot moves, only idle answers can refute it quickly.
        if self.telling.is_empty() {
            return self
                .idle
                .iter()
                .take(INPUTS_PER_MODEL)
                .map(|(input, _)| input.clone())
                .collect();
        }
        let mut inputs = self.longest_runs();
        inputs.extend(self.best.iter().flat_map(|&model| self.showing(model)));
        inputs.extend(self.telling.iter().rev().take(BLIND_INPUTS).map(|(input, _)| input.clone()));
        inputs
    }

    /// The inputs with the longest runs. A long run tests many rules at once, if its answer is
    /// predicted exactly.
    fn longest_runs(&self) -> Vec<AnyInput> {
        let mut exact: Vec<_> = self.telling.iter().filter(|(_, one)| !one.is_range()).collect();
        let mut longest = Vec::new();
        while longest.len() < LONGEST_RUNS
            && let Some(at) = (0..exact.len()).max_by_key(|&at| exact[at].1.answers())
        {
            longest.push(exact.remove(at).0.clone());
        }
        longest
    }

    fn showing(&self, model: ModelId) -> Vec<AnyInput> {
        let others = without(self.best, model);
        let changed = self.telling.iter().filter(|(input, with)| *with != input.predict(&others));
        let mut showing: Vec<_> = changed.take(CHOICES_PER_MODEL).collect();
        let has_range = showing.iter().any(|(_, predicted)| predicted.is_range());
        // A range may hold the right answer too, so the inputs that are sure to fail go first.
        showing.sort_by_cached_key(|(input, _)| usize::from(has_range && !input.exposes(model)));
        showing.truncate(if has_range { INPUTS_PER_RANGE } else { INPUTS_PER_MODEL });
        showing.into_iter().map(|(input, _)| input.clone()).collect()
    }

    /// Inputs on which the rivals contradict the best hypothesis. The first rivals matter most.
    pub fn tests_against(&self, rivals: &[Hypothesis]) -> Vec<AnyInput> {
        let mut rivals: Vec<_> = rivals.iter().take(MAX_RIVALS).rev().collect();
        let mut inputs = Vec::new();
        while let Some(rival) = rivals.pop().filter(|_| inputs.len() < MAX_DECIDING_INPUTS) {
            let decides = |(input, predicted): &(AnyInput, Prediction), rival: &Hypothesis| {
                predicted.contradicts(&input.predict(rival))
            };
            let candidates = self.telling.iter().chain(&self.idle).chain(&self.endless);
            let choices = candidates.filter(|entry| decides(entry, rival)).take(CHOICES_PER_RIVAL);
            let decided = |entry| rivals.iter().filter(|other| decides(entry, other)).count();
            if let Some(entry) = choices.max_by_key(|entry| decided(entry)) {
                rivals.retain(|other| !decides(entry, other));
                inputs.push(entry.0.clone());
            }
        }
        inputs
    }
}
