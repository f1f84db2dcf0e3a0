//! Builds the programs of a problem as a judge does, side by side.

use super::checker::Checker;
use super::referee::Referee;
use super::tolerance::Tolerance;
use super::{Helper, OwnProblem};
use crate::tools::judging::excerpt::start_of;
use crate::tools::judging::report::COMPILER_LINES;
use crate::tools::solution::process::LARGE_STACK_BYTES;
use crate::tools::solution::{Program, Solution, Unusable};
use crate::tools::threads::side_by_side;
use std::env;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

pub struct Lineup {
    /// The program that is judged, as it was named.
    pub name: String,
    pub program: Program,
    pub referee: Referee,
    /// The generator and the brute force, if they were asked for, in the order of asking.
    pub helpers: Vec<Program>,
}

impl Lineup {
    /// With no `solution`, the problem's own program is judged. Only a fault of the judged program
    /// is a compile error: a helper's is no verdict on it.
    pub fn build(
        problem: &OwnProblem,
        solution: Option<&Solution>,
        helpers: &[(Helper, &Path)],
    ) -> Result<Self, Unusable> {
        let tolerance = Tolerance::of(problem)?;
        let solution = match solution {
            Some(solution) => solution.clone(),
            None => Solution::File(problem.program()?.into()),
        };
        let checker = problem.helper(Helper::Checker)?.map(|file| (Helper::Checker, file));
        let helpers = [helpers, checker.as_slice()].concat();

        let mut all = vec![solution];
        all.extend(helpers.iter().map(|(_, file)| Solution::File(file.into())));
        let mut builds = build_all(&all).into_iter();
        let program = builds.next().expect("the first is the program")?;
        let mut built = Vec::new();
        for (build, (helper, file)) in builds.zip(&helpers) {
            built.push(build.map_err(|reason| does_not_build(&helper.title(file), reason))?);
        }
        let scratch = env::temp_dir();
        let checker = checker.and_then(|(helper, file)| {
            Some(Checker::new(helper.title(file), built.pop()?, &scratch))
        });
        // Only `stress` has other helpers, and it reports no memory.
        let referee = Referee { checker, tolerance, scratch, measures_memory: built.is_empty() };
        Ok(Lineup { name: all[0].name(), program, referee, helpers: built })
    }
}

fn build_all(solutions: &[Solution]) -> Vec<Result<Program, Unusable>> {
    let builds: Vec<_> = solutions.iter().map(|_| OnceLock::new()).collect();
    side_by_side(solutions.len(), &|at| {
        builds[at].get_or_init(|| match &solutions[at] {
            Solution::Command(words) => Ok(Program::command(words, LARGE_STACK_BYTES)?),
            file => Program::prepare(file, None, Duration::ZERO),
        });
    });
    builds.into_iter().filter_map(OnceLock::into_inner).collect()
}

pub fn does_not_build(title: &str, reason: Unusable) -> String {
    match reason {
        Unusable::CompileError(complaint) | Unusable::NoSolution(complaint) => {
            let errors = start_of(&complaint, COMPILER_LINES).join("\n");
            format!("{title} does not compile.\n\n{errors}")
        }
        Unusable::Error(message) => format!("cannot build {title}: {message}"),
    }
}
