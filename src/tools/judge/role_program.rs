//! A generator, a brute force or a checker that has been built.

use super::case::{Case, MAX_EXTRA_BYTES};
use super::ceiling::Ceiling;
use super::excerpt::has_uncaught_exception;
use super::fault::{Fault, RoleFault};
use super::limits::{Limits, Pace, Patience};
use super::report::first_errors;
use super::report::second_build::in_words;
use super::second_build::Findings;
use super::shown;
use crate::tools::project::Role;
use crate::tools::solution::process::{End, Task};
use crate::tools::solution::{BuildError, Optimisation, Output, Program, Setup, Solution};
use std::sync::atomic::AtomicBool;

pub struct RoleProgram {
    pub role: Role,
    /// What a message calls its file.
    pub file: String,
    pub program: Program,
    /// The statement's limits are not for it.
    pub limits: Limits,
    pub ceiling: Ceiling,
    pace: Pace,
}

impl RoleProgram {
    /// That it does not compile is no verdict, and so is an error.
    pub fn build(
        role: Role,
        solution: &Solution,
        limits: Limits,
        stack_bytes: usize,
    ) -> Result<Self, Fault> {
        let setup = &Setup {
            // An answer that has overflowed would be held against a right program.
            is_checked: role == Role::Brute,
            optimisation: match role {
                Role::Generator => Optimisation::Light,
                Role::Brute | Role::Checker => Optimisation::OnOneCore,
            },
            stack_bytes: Some(stack_bytes),
            ..Setup::default()
        };
        let file = solution.name();
        match Program::prepare(solution, setup) {
            Ok(program) => {
                let (ceiling, pace) = Default::default();
                Ok(RoleProgram { role, file, program, limits, ceiling, pace })
            }
            Err(BuildError::CompileError(complaint) | BuildError::NoSolution(complaint)) => {
                let deed = "does not compile".to_string();
                let details = first_errors(&complaint);
                Err(RoleFault { role, file, deed, end: None, case: None, details }.into())
            }
            Err(BuildError::Environment(message)) => {
                Err(format!("cannot build the {} `{file}`: {message}", role.noun()).into())
            }
        }
    }

    pub fn task<'a>(&self, patience: Patience, is_cancelled: &'a AtomicBool) -> Task<'a> {
        // A shorter wait is a multiple of an earlier run's time.
        let patience = if self.pace.is_known() { patience } else { Patience::Full };
        let max_stdout_bytes = MAX_EXTRA_BYTES;
        let max_stderr_bytes = MAX_EXTRA_BYTES;
        Task {
            is_cancelled,
            max_stdout_bytes,
            max_stderr_bytes,
            ..self.limits.task(patience, &self.pace)
        }
    }

    pub fn run(&self, task: &Task) -> Result<Output, String> {
        self.program.run(task).inspect(|output| self.pace.note(output))
    }

    pub fn fault(&self, deed: &str, case: Option<&Case>, details: String) -> RoleFault {
        let (role, file) = (self.role, self.file.clone());
        RoleFault { role, file, deed: deed.into(), end: None, case: case.cloned(), details }
    }

    /// Fails with what went wrong in this run, if anything did.
    pub fn check_ended_well(
        &self,
        run: &Output,
        task: &Task,
        case: Option<&Case>,
    ) -> Result<(), Box<RoleFault>> {
        if run.end.is_success() && !has_uncaught_exception(&run.stderr) {
            return Ok(());
        }
        let Some(finding) =
            self.program.finding_in(run).filter(|it| !it.may_be_due_to_the_checks())
        else {
            return Err(self
                .fault_in(run.end, task, case, shown::stderr(run, &self.program))
                .into());
        };
        let deed = if finding.is_an_overflow() { "overflows" } else { "has undefined behaviour" };
        let findings = Findings { finding: Some(finding), ..Findings::default() };
        Err(self.fault(deed, case, in_words(&findings, &self.program)).into())
    }

    /// The fault of a run that did not end well.
    pub fn fault_in(
        &self,
        end: End,
        task: &Task,
        case: Option<&Case>,
        details: String,
    ) -> RoleFault {
        let deed = match end {
            End::Exited(status) if status.success() => "crashed in a thread".to_string(),
            End::Exited(status) => format!("crashed ({status})"),
            End::TimedOut => format!("did not end within {:?}", task.time),
            End::OutOfMemory => {
                format!("ran out of memory (over {} MiB)", self.limits.memory_bytes >> 20)
            }
            End::Flooded { stream } => {
                format!("flooded {stream} with over {} MiB", task.max_stdout_bytes >> 20)
            }
        };
        RoleFault { end: Some(end), ..self.fault(&deed, case, details) }
    }
}
