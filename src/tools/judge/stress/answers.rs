//! Where the answers to generated inputs come from.

use super::brute_force::BruteForce;
use crate::tools::judge::case::Case;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::shown;
use std::sync::atomic::AtomicBool;

/// A solver that is built in.
pub trait Solver: Sync {
    /// The error says why the text is no input of its problem.
    fn answer(&self, input: Vec<u8>) -> Result<String, String>;
}

pub enum Answers<'a> {
    BruteForce(&'a BruteForce),
    BuiltIn(&'a dyn Solver),
    Missing,
}

impl Answers<'_> {
    pub fn brute_force(&self) -> Option<&BruteForce> {
        match self {
            Answers::BruteForce(brute) => Some(brute),
            Answers::BuiltIn(_) | Answers::Missing => None,
        }
    }

    /// The case with its answer, if there is anything to give one. Any failure is an error.
    pub fn answered(&self, case: Case, is_cancelled: &AtomicBool) -> Result<Case, Fault> {
        match self {
            Answers::BruteForce(brute) => brute.answered(case, is_cancelled),
            Answers::BuiltIn(solver) => match solver.answer(case.input.read()?) {
                Ok(answer) => Ok(Case { answer: Some(answer.into()), ..case }),
                Err(error) => {
                    let input = shown::input(&case);
                    Err(format!("the generator is at fault in {}: {error}\n\n{input}", case.name)
                        .into())
                }
            },
            Answers::Missing => Ok(case),
        }
    }

    /// The same, but an input that is too much for the brute force only lacks its answer.
    pub fn answered_if_possible(
        &self,
        case: Case,
        is_cancelled: &AtomicBool,
    ) -> Result<Case, Fault> {
        match self {
            Answers::BruteForce(brute) => brute.answered_if_possible(case, is_cancelled),
            Answers::BuiltIn(_) | Answers::Missing => self.answered(case, is_cancelled),
        }
    }
}
