//! What a language is asked to build, and what several languages need for it.

use crate::tools::solution::builder::Builder;
use crate::tools::solution::command_line::Words;
use crate::tools::solution::toolchain::Toolchain;
use crate::tools::tokens::{Syntax, tokens};
use std::path::Path;

pub struct Job<'a> {
    pub code: &'a str,
    /// Where the user's file is.
    pub path: &'a Path,
    /// The source that calls the file's function, if it is to be built as one.
    pub driver: Option<&'a str>,
    pub dialect: &'a str,
    /// One of the language's sets of checks, if those are wanted.
    pub checks: Option<&'a str>,
    /// The absolute path of the file's folder, whose headers and modules it may use.
    pub folder: &'a Path,
    pub stack_bytes: usize,
    pub optimisation: Optimisation,
    pub toolchains: &'a [Toolchain],
    pub builder: &'a Builder,
}

/// How hard Rust is optimised. Building takes most of the time to a verdict.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Optimisation {
    #[default]
    AsOnAJudge,
    /// As much, but on one core. That is a quarter less work, for a build that runs beside others.
    OnOneCore,
    /// A quarter less again, for a program that mostly prints.
    Light,
    /// It takes under half the time, and runs far slower.
    Off,
}

/// Splits arguments at their spaces, so none of them may be the user's text.
pub fn words(arguments: &str) -> Words {
    arguments.split_whitespace().map(Into::into).collect()
}

impl Job<'_> {
    /// The language's first tool, with these arguments.
    pub fn tool(&self, arguments: &str) -> Words {
        [self.toolchains[0].program.clone(), words(arguments)].concat()
    }

    /// The file that this build makes. Each kind of build has a name of its own, since all may be
    /// needed at once.
    pub fn executable_name(&self) -> String {
        let kind = match (self.checks, self.driver) {
            _ if self.optimisation == Optimisation::Off => "draft",
            (Some(_), _) => "checked",
            (None, Some(_)) => "function",
            (None, None) => "program",
        };
        format!("{kind}-{}-{}.exe", self.dialect, self.stack_bytes >> 20)
    }

    pub fn executable(&self) -> Words {
        vec![self.builder.path_of(&self.executable_name()).into()]
    }

    /// Outside Linux, it is the linker that sets the size of the stack.
    pub fn stack_flag(&self) -> Option<String> {
        let bytes = self.stack_bytes;
        if cfg!(windows) && self.toolchains[0].about.contains("-windows-msvc") {
            Some(format!("/STACK:{bytes}"))
        } else if cfg!(windows) {
            Some(format!("-Wl,--stack,{bytes}"))
        } else {
            cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{bytes:#x}"))
        }
    }
}

/// A driver brings the `main`, so the user's gets another name, and so does each use, such as
/// `demo::main()`. The name has the same length, so that a message's columns stay right.
pub fn with_main_renamed(code: &str, syntax: Syntax) -> String {
    let mut renamed = code.to_string();
    for two in tokens(code, syntax).windows(2) {
        let text = match two[1].text {
            // Go's `package main` must stay.
            "main" if two[0].text != "package" => "_own".to_string(),
            // A format string can name a variable.
            other => other.replace("{main}", "{_own}").replace("{main:", "{_own:"),
        };
        renamed.replace_range(two[1].start..two[1].end(), &text);
    }
    renamed
}
