//! Builds the programs of a problem as a judge does, side by side.

use super::{Parts, Settings};
use crate::tools::builtin;
use crate::tools::builtin::problem::Problem;
use crate::tools::bundle::bundle;
use crate::tools::judge::Judge;
use crate::tools::judge::case::CaseFiles;
use crate::tools::judge::checker::{Checker, TRIAL_CASES};
use crate::tools::judge::compare::tolerance::Tolerance;
use crate::tools::judge::comparison::Comparison;
use crate::tools::judge::fault::{Fault, RoleFault};
use crate::tools::judge::limits::{DEFAULT_MEMORY_BYTES, DEFAULT_TIME, Limits};
use crate::tools::judge::report::{self, Report};
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::scoreboard::TestCase;
use crate::tools::project::limits::StatedLimits;
use crate::tools::project::{OwnProblem, Role};
use crate::tools::solution::process::{Clock, LARGE_STACK_BYTES};
use crate::tools::solution::{BuildError, Optimisation, Program, Setup, Solution};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::path_name;
use crate::tools::threads::side_by_side;
use std::path::Path;
use std::sync::OnceLock;

/// A checker is tried on a longer input only if there are too few others.
const SHORT_INPUT_BYTES: u64 = 100_000;

pub struct BuiltProblem {
    /// The program that is judged, as it was named.
    pub name: String,
    pub program: Program,
    /// What is built in, if it is one of our three and has no checker to take the place of that.
    pub builtin: Option<&'static Problem>,
    pub stated_limits: StatedLimits,
    settings: Settings,
    tolerance: Option<Tolerance>,
    with_roles: Vec<RoleProgram>,
}

impl BuiltProblem {
    /// Builds the solution, or else the problem's own program, with any checker and any programs
    /// for these roles. If the first does not compile, the inner error is its report.
    pub fn of(
        parts: &Parts,
        solution: Option<&Solution>,
        roles: &[Role],
        settings: Settings,
    ) -> Result<Result<Self, Report>, Fault> {
        let problem = &parts.problem;
        let (tolerance, stated_limits) =
            (Some(Tolerance::of(problem)?), StatedLimits::of(problem)?);
        let mut files = Vec::new();
        for &role in roles.iter().chain([&Role::Checker]) {
            files.extend(problem.program_for(role)?.map(|(_, file)| (role, file)));
        }
        let builtin = parts.builtin;
        let solution = &solution
            .cloned()
            .map_or_else(|| problem.program().map(|file| Solution::File(file.into())), Ok)?;
        let code = match solution {
            Solution::File(file) => solver_in_place_of(file)?,
            Solution::Command(_) => None,
        };
        let function = builtin.and_then(|problem| problem.function).filter(|_| code.is_none());
        let setup = &Setup {
            function,
            code,
            command_stack_bytes: Some(LARGE_STACK_BYTES),
            ..Setup::default()
        };

        let limits = Limits::of(settings.timeout.unwrap_or(DEFAULT_TIME), Clock::Cpu);
        let (program, others) =
            (OnceLock::new(), Vec::from_iter(files.iter().map(|_| OnceLock::new())));
        side_by_side(files.len() + 1, &|at| match files.get(at) {
            Some(&(role, file)) => _ = others[at].set(build_for(role, file, limits)),
            None => _ = program.set(Program::prepare(solution, setup)),
        });
        let program = match program.into_inner().expect("it has been built") {
            Ok(program) => program,
            Err(error) => return report::of_a_build(error, &solution.name()).map(Err),
        };
        let with_roles =
            others.into_iter().filter_map(OnceLock::into_inner).collect::<Result<_, _>>()?;
        Ok(Ok(BuiltProblem {
            name: solution.name(),
            program,
            builtin,
            stated_limits,
            settings,
            tolerance,
            with_roles,
        }))
    }

    pub fn take(&mut self, role: Role) -> Option<RoleProgram> {
        let at = self.with_roles.iter().position(|program| program.role == role)?;
        Some(self.with_roles.remove(at))
    }

    /// How outputs are to be judged. A checker is first tried on the cases that `examples` gives.
    pub fn comparison(
        &mut self,
        problem: &OwnProblem,
        examples: &dyn Fn() -> Result<Vec<CaseFiles>, Fault>,
    ) -> Result<Comparison, Fault> {
        let mut comparison = Comparison::exact();
        comparison.tolerance = self.tolerance.take().unwrap_or(comparison.tolerance);
        comparison.place_for_a_checker = Some(problem.new_file(Some(Role::Checker)));
        if let Some(program) = self.take(Role::Checker) {
            comparison.checker =
                Some(Checker::tried_on(&examples()?, program, &comparison.scratch)?);
        }
        Ok(comparison)
    }

    pub fn judge<'a>(&'a self, comparison: &'a Comparison) -> Judge<'a> {
        let StatedLimits { time, memory_bytes } = self.stated_limits;
        let time = self.settings.timeout.or(time).unwrap_or(self.settings.default_time);
        let limits = Limits {
            time,
            clock: Clock::Cpu,
            memory_bytes: memory_bytes.unwrap_or(DEFAULT_MEMORY_BYTES),
        };
        Judge {
            builtin: self.builtin,
            ..Judge::new(&self.program, comparison, limits, self.settings.jobs)
        }
    }
}

/// Builds a generator, a brute force or a checker. That it does not compile is no verdict.
pub fn build_for(role: Role, path: &Path, limits: Limits) -> Result<RoleProgram, Fault> {
    let setup = &Setup {
        uses_neighbours: true,
        // An answer that has overflowed would be held against a right program.
        is_checked: role == Role::Brute,
        optimisation: if role == Role::Generator {
            Optimisation::Light
        } else {
            Optimisation::OnOneCore
        },
        ..Setup::default()
    };
    let file = path_name(path);
    match Program::prepare(&Solution::File(path.into()), setup) {
        Ok(program) => Ok(RoleProgram { role, file, program, limits, pace: Default::default() }),
        Err(BuildError::CompileError(complaint) | BuildError::NoSolution(complaint)) => {
            let (deed, details) =
                ("does not compile".to_string(), report::first_errors(&complaint));
            Err(RoleFault { role, file, deed, end: None, case: None, details }.into())
        }
        Err(BuildError::Environment(message)) => {
            Err(format!("cannot build the {} `{file}`: {message}", role.noun()).into())
        }
    }
}

/// The first few stored cases, on which to try a checker. The first are usually the statement's.
pub fn examples_among(cases: &[TestCase]) -> Vec<CaseFiles> {
    let mut ready: Vec<_> = cases.iter().filter_map(|case| case.ready()?.files()).collect();
    ready.sort_by_cached_key(|case| case.input.len().max(SHORT_INPUT_BYTES) as usize);
    ready.into_iter().take(TRIAL_CASES).cloned().collect()
}

/// The bundle of one of our three solvers, if the file is that one's binary and has not been
/// edited. Such a file only calls the library, and what a judge would get is the bundle.
pub fn solver_in_place_of(file: &Path) -> Result<Option<String>, String> {
    let Some(code) = file.is_file().then(|| read_file(file).map(decode)).transpose()? else {
        return Ok(None);
    };
    let is_its_binary =
        |problem: &&Problem| code.split_whitespace().eq(problem.sources.binary.split_whitespace());
    builtin::ALL.into_iter().find(is_its_binary).map(|problem| bundle(&problem.sources)).transpose()
}
