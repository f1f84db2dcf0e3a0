//! Puts off Ctrl-C until the programs have been ended and their files deleted.

use super::platform::Interrupts;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Signals belong to the whole process, so all supervisors share this.
static SHARED: Mutex<Shared> = Mutex::new(Shared { supervisors: 0, interrupts: None });

struct Shared {
    supervisors: usize,
    interrupts: Option<Interrupts>,
}

/// While one exists, Ctrl-C only makes runs fail. Dropping the last one then ends this process, so
/// it must outlive any temporary file.
pub struct Supervisor(());

impl Supervisor {
    pub fn start() -> Self {
        let mut shared = shared();
        shared.supervisors += 1;
        shared.interrupts.get_or_insert_with(Interrupts::catch);
        Supervisor(())
    }

    pub(super) fn is_interrupted(&self) -> bool {
        Interrupts::has_come()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let mut shared = shared();
        shared.supervisors -= 1;
        if shared.supervisors == 0 {
            shared.interrupts = None;
        }
    }
}

fn shared() -> MutexGuard<'static, Shared> {
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}
