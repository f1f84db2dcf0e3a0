//! A generator, a brute force or a checker that has been built.

use super::case::{CaseFiles, MAX_EXTRA_BYTES};
use super::fault::RoleFault;
use super::limits::{Limits, Pace, Patience};
use crate::tools::project::Role;
use crate::tools::solution::process::{End, Task};
use crate::tools::solution::{Output, Program};
use std::sync::atomic::AtomicBool;

pub struct RoleProgram {
    pub role: Role,
    /// What a message calls its file.
    pub file: String,
    pub program: Program,
    /// The statement's limits are not for it.
    pub limits: Limits,
    pub pace: Pace,
}

impl RoleProgram {
    pub fn task<'a>(&self, patience: Patience, is_cancelled: &'a AtomicBool) -> Task<'a> {
        // A shorter wait is a multiple of an earlier run's time.
        let patience = if self.pace.is_known() { patience } else { Patience::Full };
        let (max_stdout_bytes, max_stderr_bytes) = (MAX_EXTRA_BYTES, MAX_EXTRA_BYTES);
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

    pub fn fault(&self, deed: &str, case: Option<&CaseFiles>, details: String) -> RoleFault {
        let (role, file) = (self.role, self.file.clone());
        RoleFault { role, file, deed: deed.into(), end: None, case: case.cloned(), details }
    }

    /// The fault of a run that did not end well.
    pub fn fault_in(
        &self,
        end: End,
        task: &Task,
        case: Option<&CaseFiles>,
        details: String,
    ) -> RoleFault {
        let deed = match end {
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
