//! The mistakes that people really make. They pick the telling cases, and name a failure's cause.
//!
//! [`diagnosis`](crate::tools::builtin::explain::diagnosis) explains models and patterns with an example.

use super::AnyInput;
use crate::tools::judge::compare::answer::Answer;
use crate::tools::random::Rng;

/// A model's index in its problem's list.
pub type ModelId = usize;

pub struct Mistakes {
    pub models: fn() -> &'static [Model],
    pub patterns: &'static [Pattern],
    /// What a program answers if its robot, car or character never leaves the start.
    pub idle_answers: &'static [&'static [i64]],
    /// Inputs on which a program moves even if it starts in the wrong way. A generated city would
    /// stop a car that starts southwards at once, so its program would seem to ignore the input.
    pub other_starts: fn() -> Vec<AnyInput>,
}

impl Mistakes {
    pub fn is_idle(&self, answer: &Answer) -> bool {
        self.idle_answers.contains(&&answer.0[..])
    }

    pub fn is_in_a_pattern(&self, input: &AnyInput) -> bool {
        self.patterns.iter().any(|pattern| pattern.includes(input))
    }
}

/// What a report says of a mistake.
#[derive(Clone, PartialEq)]
pub struct Cause {
    pub id: &'static str,
    /// A sentence on what the program does, and one on where to look.
    pub advice: String,
}

impl Cause {
    pub fn new(id: &'static str, advice: &str) -> Self {
        Cause { id, advice: advice.to_string() }
    }
}

/// The rules with one change. Several have the same cause if people make a mistake in several ways.
#[derive(Clone)]
pub struct Model {
    pub cause: Cause,
    /// The rule that it changes. No program has two models of one rule, such as `stops-early` and
    /// `stops-late`.
    pub rule: String,
    /// A rare model gets its case after the extremes. Traffic has 92 wrong exits, which would crowd
    /// out the common mistakes.
    pub is_rare: bool,
}

impl Model {
    /// The advice is worded as "the program behaves as if…", since outputs show how a program
    /// behaves and not how it is written.
    pub fn new(id: &'static str, advice: &str) -> Self {
        let cause = Cause::new(id, &format!("the program behaves as if {advice}"));
        Model { cause, rule: id.to_string(), is_rare: false }
    }

    /// Names the rule that this model changes, where a model with another id changes the same one.
    pub fn of_rule(self, rule: &str) -> Self {
        Model { rule: rule.to_string(), ..self }
    }
}

type Change<Rules> = Box<dyn Fn(&mut Rules) + Send + Sync>;

/// A problem's models, each with its change. `Rules::default()` has no mistake.
#[derive(Default)]
pub struct Catalogue<Rules> {
    pub models: Vec<Model>,
    changes: Vec<Change<Rules>>,
}

impl<Rules: Default> Catalogue<Rules> {
    pub fn add(&mut self, model: Model, change: impl Fn(&mut Rules) + Send + Sync + 'static) {
        self.models.push(model);
        self.changes.push(Box::new(change));
    }

    pub fn rules_with(&self, models: &[ModelId]) -> Rules {
        let mut rules = Rules::default();
        for &model in models {
            self.changes[model](&mut rules);
        }
        rules
    }
}

pub trait Predict {
    /// What a program with all these mistakes does on this input. With none, it is right.
    fn predict(&self, models: &[ModelId]) -> Prediction;

    /// Whether a program with this mistake fails on this input.
    fn exposes(&self, model: ModelId) -> bool {
        self.predict(&[model]).contradicts(&self.predict(&[]))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Prediction {
    Exactly(Answer),
    /// The least and the greatest answer, where it depends on the order of a program's search.
    Between(Answer, Answer),
    NeverEnds,
    /// It depends on the language or on luck, as after an index out of range.
    Undefined,
}

impl Prediction {
    /// The least and the greatest answer, if it predicts one.
    pub fn answers(&self) -> Option<(&Answer, &Answer)> {
        match self {
            Self::Exactly(answer) => Some((answer, answer)),
            Self::Between(least, most) => Some((least, most)),
            Self::NeverEnds | Self::Undefined => None,
        }
    }

    pub fn is_range(&self) -> bool {
        matches!(self, Self::Between(..))
    }

    /// Whether no run could agree with both predictions.
    pub fn contradicts(&self, other: &Self) -> bool {
        match (self.answers(), other.answers()) {
            (Some((low, high)), Some((least, most))) => high < least || most < low,
            _ => self != other && *self != Self::Undefined && *other != Self::Undefined,
        }
    }
}

/// A kind of input that some programs fail on, in whatever way.
pub struct Pattern {
    pub id: &'static str,
    pub advice: &'static str,
    /// Whether an input of these sizes is of this kind.
    pub has_sizes: fn(sizes: &[usize]) -> bool,
    /// Each makes inputs of this kind. A program with the fault fails on those of at least one: if
    /// it reads M rows, say, on the maps that are wider than tall.
    pub examples: &'static [fn(&mut Rng) -> AnyInput],
}

impl Pattern {
    pub fn includes(&self, input: &AnyInput) -> bool {
        (self.has_sizes)(&input.sizes())
    }
}
