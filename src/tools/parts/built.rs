//! Builds the programs of a problem as a judge does, side by side.

use super::checking::BuiltChecker;
use super::{Parts, Settings};
use crate::tools::builtin;
use crate::tools::builtin::problem::Problem;
use crate::tools::bundle::bundle;
use crate::tools::judge::Judge;
use crate::tools::judge::case::Case;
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
    checker: BuiltChecker,
    /// Says what is taken from a contest's package.
    pub note: Option<String>,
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
        let own = StatedLimits::of(problem)?;
        let mut of_the_package = parts.package()?.map(|it| it.limits).unwrap_or_default();
        let stated_limits = own.or(of_the_package);
        of_the_package.time.take_if(|_| own.time.or(settings.timeout).is_some());
        of_the_package.memory_bytes.take_if(|_| own.memory_bytes.is_some());
        let note = parts.note_on_the_package(of_the_package);
        let mut others = Vec::new();
        for &role in roles {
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
        let build = |role, file: &Path| {
            RoleProgram::build(role, &Solution::File(file.into()), limits, stack_bytes)
        };
        let (program, checker) = (OnceLock::new(), OnceLock::new());
        side_by_side(others.len() + 2, &|at| match others.get(at) {
            Some((role, file, built)) => _ = built.set(build(*role, file)),
            None if at == others.len() => {
                _ = checker.set(parts.build_checker(&|_, file| build(Role::Checker, file)));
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
        let checker = checker.into_inner().expect("it has been built")?;
        Ok(Ok(BuiltProblem {
            parts,
            name,
            program,
            stated_limits,
            settings,
            with_roles,
            checker,
            note,
        }))
    }

    pub fn has_a_checker(&self) -> bool {
        matches!(self.checker, BuiltChecker::Built(..))
    }

    /// How outputs are to be judged. A checker is first tried on the examples.
    pub fn comparison(&mut self, examples: &[Case]) -> Result<Comparison, Fault> {
        self.parts.comparison(std::mem::take(&mut self.checker), examples)
    }

    pub fn take(&mut self, role: Role) -> Option<RoleProgram> {
        let at = self.with_roles.iter().position(|program| program.role == role)?;
        Some(self.with_roles.remove(at))
    }

    pub fn limits(&self) -> Limits {
        let StatedLimits { time, memory_bytes } = self.stated_limits;
        Limits {
            time: self.settings.timeout.or(time).unwrap_or(self.settings.default_time),
            clock: Clock::Cpu,
            memory_bytes: memory_bytes.unwrap_or(DEFAULT_MEMORY_BYTES),
        }
    }

    pub fn judge<'b>(&'b self, comparison: &'b Comparison) -> Judge<'b> {
        let judge = Judge::new(&self.program, comparison, self.limits(), self.settings.jobs);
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
