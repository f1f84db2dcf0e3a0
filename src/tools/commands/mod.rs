//! What each command does, once its arguments have been read.

pub mod bundle;
mod bundle_text;
pub mod golden;
mod lone_input;
pub mod new;
pub mod output_file;
mod starters;
pub mod stress;
pub mod test;
pub mod test_path;

use super::judge::report::Report;

/// What a command has to say when it is done.
pub struct Reply {
    pub output: String,
    /// They go to stderr, after the output, where a long output cannot scroll them away.
    pub remarks: Vec<String>,
    /// A remark that only a person at a terminal gets.
    pub aside: Option<String>,
    pub has_passed: bool,
}

impl From<String> for Reply {
    fn from(output: String) -> Self {
        Reply { output, remarks: Vec::new(), aside: None, has_passed: true }
    }
}

impl From<Report> for Reply {
    fn from(report: Report) -> Self {
        Reply { has_passed: report.has_passed, ..report.text.into() }
    }
}
