//! Sets of mistakes, held against what a program was seen to do.

use crate::tools::cases::mistakes::{Mistakes, Numbers, Prediction};
use crate::tools::judging::judge::Run;
use crate::tools::judging::verdict::Verdict;
use std::time::Instant;

const MAX_MISTAKES: usize = 3;
/// Models are too slow to try by the thousand on more cells, crossings or keys.
const MAX_ITEMS: usize = 400;

pub type Hypothesis<P> = Vec<<P as Mistakes>::Model>;

pub struct Observation<P> {
    pub problem: P,
    pub verdict: Verdict,
    /// `None` unless the program ended well, with numbers.
    pub answer: Option<Numbers>,
}

impl<P: Mistakes> Observation<P> {
    pub fn of(run: &Run<P>) -> Self {
        let has_ended = run.verdict.has_right_answer() || run.verdict == Verdict::WrongAnswer;
        let answer = run.reading.answer.clone().filter(|_| has_ended);
        Observation { problem: run.case.problem.clone(), verdict: run.verdict, answer }
    }

    pub fn has_failed(&self) -> bool {
        !self.verdict.has_right_answer()
    }

    pub fn is_small(&self) -> bool {
        self.problem.size_rank().0 <= MAX_ITEMS
    }

    /// `None` where the models define no output.
    pub fn agrees_with(&self, models: &[P::Model]) -> Option<bool> {
        match self.problem.predict(models) {
            Prediction::Undefined => None,
            // Endless recursion ends in a crash, and an endless loop that prints in a flood.
            Prediction::NeverEnds => {
                Some(self.has_failed() && self.verdict != Verdict::WrongAnswer)
            }
            Prediction::Between(low, high) => {
                Some(self.answer.as_ref().is_some_and(|answer| (&low..=&high).contains(&answer)))
            }
        }
    }
}

/// Those that no small observation refutes, the smallest first.
pub struct Hypotheses<P: Mistakes> {
    pub standing: Vec<Hypothesis<P>>,
    /// Sets of up to this many mistakes have been tried.
    size: usize,
    /// So many of the observations have been applied.
    applied: usize,
}

impl<P: Mistakes> Hypotheses<P> {
    pub fn new() -> Self {
        Hypotheses { standing: Vec::new(), size: 0, applied: 0 }
    }

    /// Applies what is new in `seen`. It also keeps the sets of one mistake more than the fewest,
    /// since a further mistake may not have shown yet.
    pub fn update(&mut self, seen: &[Observation<P>], deadline: Instant) {
        let news: Vec<_> = seen[self.applied..].iter().filter(|seen| seen.is_small()).collect();
        self.standing.retain(|models| stands(models, &news));
        self.applied = seen.len();
        // Small failures refute the most for the least work.
        let mut all: Vec<_> = seen.iter().filter(|seen| seen.is_small()).collect();
        all.sort_by_key(|seen| (!seen.has_failed(), seen.problem.size_rank()));
        while self.size < MAX_MISTAKES
            && self.standing.first().is_none_or(|best| best.len() == self.size)
        {
            self.size += 1;
            each_set::<P>(&P::models(), self.size, &mut Vec::new(), &mut |models| {
                if Instant::now() < deadline && stands(models, &all) {
                    self.standing.push(models.to_vec());
                }
            });
            // A list cut short could lack a rival as good as its best.
            if Instant::now() >= deadline {
                self.standing.retain(|models| models.len() < self.size);
            }
        }
    }
}

fn stands<P: Mistakes>(models: &[P::Model], seen: &[&Observation<P>]) -> bool {
    seen.iter().all(|seen| seen.agrees_with(models) != Some(false))
}

/// Shows `visit` each way to fill `set` up to `size` from `models`.
fn each_set<P: Mistakes>(
    models: &[P::Model],
    size: usize,
    set: &mut Hypothesis<P>,
    visit: &mut impl FnMut(&[P::Model]),
) {
    if set.len() == size {
        return visit(set);
    }
    for (at, &model) in models.iter().enumerate() {
        if set.iter().all(|&other| P::can_combine(other, model)) {
            set.push(model);
            each_set::<P>(&models[at + 1..], size, set, visit);
            set.pop();
        }
    }
}
