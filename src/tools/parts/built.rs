//! Builds the programs of a problem as a judge does, side by side.

use super::{Parts, Settings};
use crate::tools::builtin;
use crate::tools::builtin::problem::Problem;
use crate::tools::bundle::bundle;
use crate::tools::judge::Judge;
use crate::tools::judge::comparison::Comparison;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::{DEFAULT_MEMORY_BYTES, DEFAULT_TIME, Limits, stack_under};
use crate::tools::judge::report::{self, Report};
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::project::Role;
use crate::tools::project::limits::StatedLimits;
use crate::tools::solution::process::Clock;
use crate::tools::solution::{Program, Setup, Solution};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::threads::side_by_side;
use std::path::Path;
use std::sync::OnceLock;

pub struct BuiltProblem<'a> {
    parts: &'a Parts,
    /// The program that is judged, as it was named.
    pub name: String,
    pub program: Program,
    pub stated_limits: StatedLimits,
    settings: Settings,
    with_roles: Vec<RoleProgram>,
}

impl<'a> BuiltProblem<'a> {
    /// Builds the solution, or else the problem's own program, with any checker and any programs
    /// for these roles. If the first does not compile, the inner error is its report.
    pub fn of(
        parts: &'a Parts,
        solution: Option<&Solution>,
        roles: &[Role],
        settings: Settings,
    ) -> Result<Result<Self, Report>, Fault> {
        let problem = &parts.problem;
        let stated_limits = StatedLimits::of(problem)?;
        let mut others = Vec::new();
        for &role in roles.iter().chain([&Role::Checker]) {
            others
                .extend(problem.program_for(role)?.map(|(_, file)| (role, file, OnceLock::new())));
        }
        let solution = match solution {
            Some(solution) => solution,
            None => &Solution::File(problem.program()?.into()),
        };
        let code = match solution {
            Solution::File(file) => solver_in_place_of(file)?,
            Solution::Command(_) => None,
        };
        let function = parts.builtin.as_ref().and_then(|rules| rules.problem.function);
        let stack_bytes = stack_under(stated_limits.memory_bytes);
        let setup = &Setup {
            function: function.filter(|_| code.is_none()),
            trial_time: settings.timeout.unwrap_or_default(),
            code,
            stack_bytes: Some(stack_bytes),
            ..Setup::default()
        };

        let limits = Limits::of(settings.timeout.unwrap_or(DEFAULT_TIME), Clock::Cpu);
        let program = OnceLock::new();
        side_by_side(others.len() + 1, &|at| match others.get(at) {
            Some((role, file, built)) => {
                let file = &Solution::File(file.into());
                _ = built.set(RoleProgram::build(*role, file, limits, stack_bytes));
            }
            None => _ = program.set(Program::prepare(solution, setup)),
        });
        let name = solution.name();
        let program = match program.into_inner().expect("it has been built") {
            Ok(program) => program,
            Err(error) => return report::of_a_build(error, &name).map(Err),
        };
        let built = others.into_iter().filter_map(|(.., built)| built.into_inner());
        let with_roles = built.collect::<Result<_, _>>()?;
        Ok(Ok(BuiltProblem { parts, name, program, stated_limits, settings, with_roles }))
    }

    pub fn take(&mut self, role: Role) -> Option<RoleProgram> {
        let at = self.with_roles.iter().position(|program| program.role == role)?;
        Some(self.with_roles.remove(at))
    }

    pub fn judge<'b>(&'b self, comparison: &'b Comparison) -> Judge<'b> {
        let StatedLimits { time, memory_bytes } = self.stated_limits;
        let limits = Limits {
            time: self.settings.timeout.or(time).unwrap_or(self.settings.default_time),
            clock: Clock::Cpu,
            memory_bytes: memory_bytes.unwrap_or(DEFAULT_MEMORY_BYTES),
        };
        let judge = Judge::new(&self.program, comparison, limits, self.settings.jobs);
        Judge { explainer: self.parts.explainer(), ..judge }
    }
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
