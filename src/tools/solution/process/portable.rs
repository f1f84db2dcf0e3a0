//! For systems that are neither Unix nor Windows: only the program itself can be ended.

use std::io;
use std::process::{Child, Command};

pub struct Supervisor;

impl Supervisor {
    pub fn start() -> Self {
        Supervisor
    }

    pub(super) fn is_interrupted(&self) -> bool {
        false
    }
}

pub struct Tree {
    pub root: Child,
}

impl Tree {
    pub fn spawn(
        _: &Supervisor,
        command: &mut Command,
        _has_large_stack: bool,
    ) -> io::Result<Self> {
        Ok(Tree { root: command.spawn()? })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.root.kill().and_then(|()| self.root.wait());
    }
}
