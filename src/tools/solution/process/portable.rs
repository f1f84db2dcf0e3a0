//! For systems that are neither Unix nor Windows: only the program itself can be ended.

use super::Usage;
use std::io;
use std::process::{Child, Command, ExitStatus};

pub struct Interrupts;

impl Interrupts {
    pub fn catch() -> Self {
        Interrupts
    }

    pub fn has_come() -> bool {
        false
    }
}

pub struct Tree {
    pub root: Child,
}

impl Tree {
    pub fn spawn(
        command: &mut Command,
        _stack_bytes: Option<usize>,
        _measures_memory: bool,
    ) -> io::Result<Self> {
        Ok(Tree { root: command.spawn()? })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.root.try_wait()
    }

    /// Nothing is known here of what the program used.
    pub fn end(self) -> Option<Usage> {
        None
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.root.kill().and_then(|()| self.root.wait());
    }
}
