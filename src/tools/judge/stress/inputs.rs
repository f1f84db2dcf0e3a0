//! Where the inputs of `stress` come from.

use super::Sampling;
use super::answers::Answers;
use crate::tools::judge::Judge;
use crate::tools::judge::case::Case;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::run::Run;
use std::sync::atomic::AtomicBool;

/// The defaults are for a generator that is built in.
pub trait Inputs: Sync {
    /// The inputs that run first. There may be no end to them.
    fn small(&self, sampling: Sampling) -> Box<dyn Iterator<Item = Draw<'_>> + '_>;

    /// Inputs of each size between the small and the large, unless those are among the first.
    fn middle(&self, _seed: u64) -> Vec<Draw<'_>> {
        Vec::new()
    }

    /// The inputs that test time and memory, unless those are among the first.
    fn large(&self, _seed: u64) -> Vec<Draw<'_>> {
        Vec::new()
    }

    /// Looks for a smaller input on which the program fails as it did on the first.
    fn shrink(
        &self,
        first: &Run,
        judge: &Judge,
        answers: &Answers,
        seed: u64,
    ) -> Result<Shrunk, Fault>;

    /// The program to blame for bad inputs.
    fn generator(&self) -> Option<&RoleProgram> {
        None
    }

    /// Whether one seed always gives the same inputs.
    fn follows_its_seed(&self) -> bool {
        true
    }

    /// What these inputs leave untried, if their author could mend that.
    fn gap(&self) -> Option<String> {
        None
    }
}

/// An input that is still to be made.
pub struct Draw<'a> {
    /// Whether it runs even after the time for its kind is up.
    pub is_required: bool,
    pub make: MakeInput<'a>,
}

/// It ends early once the flag is set.
type MakeInput<'a> = Box<dyn FnOnce(&AtomicBool) -> Result<Case, Fault> + Send + 'a>;

/// What has come of shrinking.
#[derive(Default)]
pub struct Shrunk {
    /// `None` if no smaller input fails.
    pub case: Option<Case>,
    /// How that input was made, or else the first. A report has this if it cannot show the input.
    pub description: String,
    /// What a reader should know of the shrinking.
    pub remark: String,
}
