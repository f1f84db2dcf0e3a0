//! Where the answers to generated inputs come from.

use crate::tools::judge::case::Case;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::shown;
use crate::tools::solution::scratch::ScratchFile;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// A solver that is built in.
pub trait Solver: Sync {
    /// The error says why the text is no input of its problem.
    fn answer(&self, input: Vec<u8>) -> Result<String, String>;
}

pub enum Answers<'a> {
    BruteForce(&'a RoleProgram),
    BuiltIn(&'a dyn Solver),
    Missing,
}

impl Answers<'_> {
    pub fn brute_force(&self) -> Option<&RoleProgram> {
        match self {
            Answers::BruteForce(brute) => Some(brute),
            Answers::BuiltIn(_) | Answers::Missing => None,
        }
    }

    /// The case with its answer, if there is anything to give one.
    pub fn answered(&self, case: Case, is_cancelled: &AtomicBool) -> Result<Case, Fault> {
        self.timed(case, is_cancelled).map(|(case, _)| case)
    }

    /// The same, with the CPU time of the brute force.
    pub fn timed(&self, case: Case, is_cancelled: &AtomicBool) -> Result<(Case, Duration), Fault> {
        match self {
            Answers::BruteForce(brute) => {
                let stdout = ScratchFile::new()?;
                let task = &case.task(stdout.path(), brute.task(Patience::Generous, is_cancelled));
                let run = brute.run(task)?;
                brute.check_ended_well(&run, task, Some(&case))?;
                Ok((Case { answer: Some(stdout.into()), ..case }, run.usage.cpu_time))
            }
            Answers::BuiltIn(solver) => match solver.answer(case.input.read()?) {
                Ok(answer) => Ok((Case { answer: Some(answer.into()), ..case }, Duration::ZERO)),
                Err(error) => {
                    let input = shown::input(&case);
                    Err(format!("the generator is at fault in {}: {error}\n\n{input}", case.name)
                        .into())
                }
            },
            Answers::Missing => Ok((case, Duration::ZERO)),
        }
    }
}
