//! Keeps the hypotheses that no observation has refuted.

use crate::tools::builtin::cases::mistakes::{Model, ModelId};
use crate::tools::builtin::explain::observation::Observation;

const MAX_MODELS: usize = 3;
/// With three wrong exits to choose freely, a hypothesis would fit nearly any faulty search.
const MAX_RARE_MODELS: usize = 2;

/// The mistakes that a program is supposed to make. With none, it is supposed to be right.
pub type Hypothesis = Vec<ModelId>;

pub struct Hypotheses {
    models: &'static [Model],
    /// Those with the fewest models come first, and the very first is the best.
    pub standing: Vec<Hypothesis>,
    /// Every hypothesis of up to this many models has been considered.
    size: usize,
    /// How many of the observations they have been tested against.
    applied: usize,
}

impl Hypotheses {
    pub fn new(models: &'static [Model]) -> Self {
        Hypotheses { models, standing: vec![Vec::new()], size: 0, applied: 0 }
    }

    /// Drops the hypotheses that new observations refute. Each call must give the observations of
    /// the last one, with the new ones after them.
    ///
    /// Hypotheses with one model more than the best are kept too, since a further mistake may not
    /// have shown yet.
    pub fn update(&mut self, observations: &[&Observation]) {
        let news = &observations[self.applied..];
        self.standing.retain(|hypothesis| stands(hypothesis, news));
        self.applied = observations.len();

        // Short failures refute the most for the least work, so they go first.
        let mut sorted = observations.to_vec();
        let len = |seen: &Observation| seen.case.input.text().len();
        sorted.sort_by_cached_key(|seen| (usize::from(!seen.has_failed()), len(seen)));
        while self.size < MAX_MODELS
            && self.standing.first().is_none_or(|best| best.len() == self.size)
        {
            self.size += 1;
            self.add_completions(&mut Vec::new(), &sorted);
        }
    }

    /// Adds each way to fill `chosen` up with later models, unless it is refuted.
    fn add_completions(&mut self, chosen: &mut Hypothesis, observations: &[&Observation]) {
        if chosen.len() == self.size {
            if stands(chosen, observations) {
                self.standing.push(chosen.clone());
            }
            return;
        }
        for model in chosen.last().map_or(0, |last| last + 1)..self.models.len() {
            if self.can_join(model, chosen) {
                chosen.push(model);
                self.add_completions(chosen, observations);
                chosen.pop();
            }
        }
    }

    fn can_join(&self, model: ModelId, chosen: &[ModelId]) -> bool {
        let models = self.models;
        let rare = chosen.iter().chain([&model]).filter(|&&one| models[one].is_rare);
        rare.count() <= MAX_RARE_MODELS
            && chosen.iter().all(|&other| models[other].rule != models[model].rule)
    }
}

fn stands(hypothesis: &[ModelId], observations: &[&Observation]) -> bool {
    !observations.iter().any(|seen| seen.refutes(hypothesis))
}

pub fn without(hypothesis: &[ModelId], model: ModelId) -> Hypothesis {
    hypothesis.iter().copied().filter(|&other| other != model).collect()
}
