//! What keeps the judge from giving a verdict. It is never the fault of the program being judged.

use super::case::Case;
use super::shown;
use crate::tools::project::Role;
use crate::tools::solution::process::End;
use crate::tools::text::paragraphs;

pub enum Fault {
    /// Of the machine, a tool or the project's files, such as a full disk or a missing compiler.
    Environment(String),
    Role(Box<RoleFault>),
}

/// The fault of a generator, a brute force or a checker.
pub struct RoleFault {
    pub role: Role,
    pub file: String,
    /// What it did, as in "crashed (exit status: 1)".
    pub deed: String,
    /// How its run ended, if that is the fault.
    pub end: Option<End>,
    pub case: Option<Case>,
    /// What it printed, or how to mend it.
    pub details: String,
}

impl From<String> for Fault {
    fn from(message: String) -> Self {
        Fault::Environment(message)
    }
}

impl From<RoleFault> for Fault {
    fn from(fault: RoleFault) -> Self {
        Fault::Role(Box::new(fault))
    }
}

impl From<Box<RoleFault>> for Fault {
    fn from(fault: Box<RoleFault>) -> Self {
        Fault::Role(fault)
    }
}

impl Fault {
    /// How the culprit's run ended, if that is the fault.
    pub fn end(&self) -> Option<End> {
        match self {
            Fault::Environment(_) => None,
            Fault::Role(fault) => fault.end,
        }
    }

    /// The message for the person.
    pub fn into_words(self) -> String {
        let RoleFault { role, file, deed, case, details, .. } = match self {
            Fault::Environment(message) => return message,
            Fault::Role(fault) => *fault,
        };
        let blame = format!("{} `{file}` {deed}", role.noun());
        let (heading, rest) = match case.map(|case| (case.name.clone(), shown::input(&case))) {
            Some((name, input)) if role == Role::Checker => (
                format!("no verdict on {name}"),
                [input, format!("No verdict. The {blame}.\n{details}")],
            ),
            Some((name, input)) => (format!("the {blame} on {name}"), [input, details]),
            None => (format!("the {blame}"), [String::new(), details]),
        };
        format!("{heading}.\n{}", paragraphs(&rest)).trim_end().to_string()
    }
}
