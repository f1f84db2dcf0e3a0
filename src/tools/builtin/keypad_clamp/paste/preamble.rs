//! Collects what the words before a value say of it.

use super::board::Meaning;
use crate::tools::paste::labels::Role;

/// The words since the last value.
#[derive(Default)]
pub struct Preamble {
    /// Each once, in the order of their last mention.
    labels: Vec<Role>,
    /// How many variables have been named that are no labels.
    pub unknown_names: usize,
}

impl Preamble {
    pub fn add_label(&mut self, role: Role) {
        self.labels.retain(|&earlier| earlier != role);
        self.labels.push(role);
    }

    pub fn last_label(&self) -> Option<Role> {
        self.labels.last().copied()
    }

    pub fn is_about_a_height_alone(&self) -> bool {
        self.has(Role::Height) && !self.has(Role::Width)
    }

    /// At the end of a line, labels for the keys and for numbers are a table's header, such as
    /// `keyinput  board  result`. This takes them, and gives the columns of numbers, last first.
    pub fn take_columns(&mut self, is_prose: bool) -> Option<Vec<Meaning>> {
        // "These keys give the wrong answer" is no header.
        let has_result_column = self.has(Role::Output) && !is_prose;
        let has_numbers = self.has(Role::Size) || self.has(Role::Width) || has_result_column;
        (self.has(Role::Arguments) && has_numbers).then(|| {
            let mut columns: Vec<_> = self.labels.drain(..).rev().filter_map(Meaning::of).collect();
            columns.dedup();
            columns
        })
    }

    fn has(&self, role: Role) -> bool {
        self.labels.contains(&role)
    }
}
