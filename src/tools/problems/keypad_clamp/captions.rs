//! Remembers what the labels so far say of the numbers to come.

use crate::tools::paste::labels::Role;

#[derive(Default)]
pub struct Captions {
    /// Those since the last value, each once, in the order of their last mention.
    recent: Vec<Role>,
    /// The columns of numbers that a table's header announced, last first.
    columns: Vec<Role>,
    has_height: bool,
}

impl Captions {
    /// False for a width that comes after the height.
    pub fn add(&mut self, role: Role) -> bool {
        let in_order = !(role == Role::Width && self.has_height);
        self.has_height |= role == Role::Height;
        let role = match role {
            Role::Example => return true,
            Role::Width | Role::Height => Role::Size,
            role => role,
        };
        self.recent.retain(|&earlier| earlier != role);
        self.recent.push(role);
        in_order
    }

    /// Labels for both arguments with no value between them are a table's header.
    pub fn end_line(&mut self) {
        if self.recent.contains(&Role::Arguments) && self.recent.contains(&Role::Size) {
            self.columns = self.recent.drain(..).rev().collect();
            self.columns.retain(|&role| role != Role::Arguments);
        }
    }

    pub fn names_board(&self) -> bool {
        self.recent.last() == Some(&Role::Size)
    }

    pub fn forget(&mut self) {
        self.recent.clear();
    }

    /// The role of the next group of numbers: `Size`, `Output` or unknown.
    pub fn take(&mut self) -> Option<Role> {
        let own = self.recent.pop().filter(|&role| role != Role::Arguments);
        self.forget();
        let column = self.columns.pop();
        own.or(column)
    }
}
