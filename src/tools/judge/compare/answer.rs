//! The answer to an input of any problem.

use std::fmt::{self, Display};

/// The numbers of an answer. One displays as `3`, and several as `[2, 1]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer(pub Vec<i64>);

impl Answer {
    pub fn count(count: usize) -> Self {
        Answer(vec![count as i64])
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0[..] {
            [only] => write!(f, "{only}"),
            several => write!(f, "{several:?}"),
        }
    }
}
