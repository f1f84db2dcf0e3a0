//! The mistakes that people really make. They pick the telling cases, and name a failure's cause.

use super::Cases;
use super::random::Rng;
use std::mem::discriminant;

/// The numbers of an answer, in order.
pub type Numbers = Vec<i64>;

pub trait Mistakes: Cases {
    /// One change to the rules. Several may share an id, if people make a mistake in several ways.
    type Model: Copy + PartialEq;

    const PATTERNS: &[Pattern<Self>] = &[];

    fn models() -> Vec<Self::Model>;

    fn cause(model: Self::Model) -> Cause;

    /// What a program with all these mistakes does. With none, that is the right answer.
    fn predict(&self, models: &[Self::Model]) -> Prediction;

    /// Whether one program can have both.
    fn can_combine(first: Self::Model, second: Self::Model) -> bool {
        discriminant(&first) != discriminant(&second)
    }

    /// Whether it is one of too many to have a place among the first cases.
    fn is_rare(_model: Self::Model) -> bool {
        false
    }

    /// Whether every program with this mistake fails here.
    fn exposes(&self, model: Self::Model) -> bool {
        self.predict(&[model]).contradicts(&self.predict(&[]))
    }
}

#[derive(Clone, PartialEq)]
pub struct Cause {
    pub id: &'static str,
    /// A sentence on what the program does, and one on where to look.
    pub advice: String,
}

impl Cause {
    pub fn new(id: &'static str, advice: impl Into<String>) -> Self {
        Cause { id, advice: advice.into() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Prediction {
    /// The least and the greatest answer. They differ only where the order of a search matters.
    Between(Numbers, Numbers),
    NeverEnds,
    /// It depends on the language or on luck, as after an index out of range.
    Undefined,
}

impl Prediction {
    pub fn exactly(numbers: &[i64]) -> Self {
        Prediction::Between(numbers.to_vec(), numbers.to_vec())
    }

    pub fn is_range(&self) -> bool {
        matches!(self, Self::Between(low, high) if low != high)
    }

    /// Whether no run could agree with both.
    pub fn contradicts(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Undefined, _) | (_, Self::Undefined) => false,
            (Self::Between(low, high), Self::Between(least, most)) => high < least || most < low,
            _ => self != other,
        }
    }
}

/// A kind of input that some programs fail on, in whatever way.
pub struct Pattern<P> {
    pub id: &'static str,
    pub advice: &'static str,
    pub includes: fn(&P) -> bool,
    /// A program with this fault fails on every example of at least one of this many ways.
    pub ways: usize,
    pub example: fn(way: usize, &mut Rng) -> P,
    /// The most similar input that is not of this kind.
    pub twin: fn(&P) -> P,
}
