//! Makes and orders the cases of our three problems.

pub mod cuts;
pub mod generator;
pub mod mistakes;
pub mod plan;

use super::trace::Trace;
use crate::tools::judge::compare::answer::Answer;
use crate::tools::stored::saving::NewCase;
use crate::tools::text::hash_of;
use mistakes::Predict;
use std::sync::Arc;

pub type AnyInput = Arc<dyn Input>;
pub type Inputs<'a> = Box<dyn Iterator<Item = AnyInput> + 'a>;

/// A valid input of some problem. If it is within the judge's bounds, so are those made from it.
pub trait Input: Predict + Trace + Send + Sync {
    /// The input in judge format.
    fn text(&self) -> String;

    fn answer(&self) -> Answer;

    /// The right answer. It takes the input by value, so that a solver may write on it and spare a
    /// copy.
    fn into_answer(self: Box<Self>) -> Answer {
        self.answer()
    }

    /// The input's sizes, in the order of [`generator::Generator::sizes`].
    fn sizes(&self) -> Vec<usize>;

    /// Whether it has what the judge promises besides the sizes, such as a border of sea.
    fn keeps_promises(&self) -> bool {
        true
    }

    /// Similar inputs of smaller sizes, the boldest cuts first.
    fn smaller(&self) -> Inputs<'_>;

    /// Similar inputs of the same sizes, with less in them to distract a reader.
    fn plainer(&self) -> Inputs<'_> {
        Box::new(std::iter::empty())
    }

    /// The values in this input that a failure on it most likely comes from, such as the signals
    /// that a car passes last. Another input with one of them has a good chance to fail too.
    fn suspects(&self) -> Vec<u8> {
        Vec::new()
    }

    /// The most similar input that is in none of the problem's patterns, if the problem has any.
    fn outside_patterns(&self) -> Option<AnyInput> {
        None
    }

    /// A hash of the input. A set of these remembers which inputs have been tried.
    fn fingerprint(&self) -> u64 {
        hash_of(&self.text())
    }
}

pub fn any_input(input: impl Input + 'static) -> AnyInput {
    Arc::new(input)
}

/// An input and its answer, as their files hold them.
pub fn to_save(input: &dyn Input) -> NewCase {
    NewCase { input: input.text().into(), answer: format!("{}\n", input.answer()).into() }
}

/// An input, and the answer that a program must give to it.
#[derive(Clone)]
pub struct Probe {
    pub input: AnyInput,
    pub expected: Answer,
    /// Text that follows the input on stdin. It shows whether a program reads past the end.
    pub surplus: String,
}

impl Probe {
    pub fn solved(input: AnyInput) -> Self {
        Probe { expected: input.answer(), input, surplus: String::new() }
    }
}
