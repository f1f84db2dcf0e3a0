//! Turns someone's file or command into a program, and runs it.
//!
//! A file does not say which version of its language it needs, so versions such as C++17 and C++20
//! are tried until one compiles. C, C++, Java, Kotlin and Rust get `ONLINE_JUDGE`, as on many
//! judges. `CC` and `CXX` may hold flags. Kotlin needs a JDK too.
//!
//! This is no sandbox: a program can do whatever its user can. On Linux and Windows, every process
//! that a run started is ended with it. On other Unixes, the run's process group is.

mod build;
mod command;
mod command_line;
pub mod editions;
pub mod function;
pub mod habits;
mod languages;
mod output;
pub mod process;
pub mod sanitizer;
pub mod scratch;
mod toolchain;
mod workshop;

pub use languages::{is_source_file, language_names};
pub use output::Output;
pub use workshop::Unusable;

use super::text::{path_name, shell_word};
use super::tokens::Token;
use build::{Build, Recipe};
use command::OwnCommand;
use editions::JUDGES_EDITIONS;
use function::Function;
use process::Task;
use sanitizer::CompilerWarning;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone)]
pub enum Solution {
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Solution {
    /// The file or the command, as it was typed.
    pub fn name(&self) -> String {
        match self {
            Solution::File(path) => path_name(path),
            Solution::Command(words) => words.iter().map(shell_word).collect::<Vec<_>>().join(" "),
        }
    }
}

pub enum Program {
    File(Build),
    Command(OwnCommand),
}

impl Program {
    /// Builds a file, or checks that a command can run. `function` is what the problem's judge
    /// calls, if it calls one.
    pub fn prepare(
        solution: &Solution,
        function: Option<&'static Function>,
        timeout: Duration,
    ) -> Result<Self, Unusable> {
        match solution {
            Solution::File(path) => build::build(path, function, timeout).map(Program::File),
            Solution::Command(words) => Ok(Program::Command(OwnCommand::new(words, None)?)),
        }
    }

    /// A command that gets a stack of this size, where the system lets a caller set that.
    pub fn command(words: &[OsString], stack_bytes: usize) -> Result<Self, String> {
        OwnCommand::new(words, Some(stack_bytes)).map(Program::Command)
    }

    pub fn run(&self, task: &Task) -> Result<Output, String> {
        match self {
            Program::File(build) => build.run(task),
            Program::Command(command) => command.run(task),
        }
    }

    /// Whether its answer is what a function returns, and not what it prints.
    pub fn is_function(&self) -> bool {
        self.build().is_some_and(Build::is_function)
    }

    pub fn language(&self) -> Option<&'static str> {
        self.build().map(|build| build.source.language.name)
    }

    /// The edition in which it was built, if it is in Rust.
    pub fn edition(&self) -> Option<&'static str> {
        let build = self.build().filter(|build| build.source.language.name == "Rust")?;
        Some(build.recipe.dialect)
    }

    /// A program in Rust, built in the other one of the judges' two editions, if it builds there.
    pub fn in_the_other_edition(&self, is_a_draft: bool) -> Result<Option<Program>, String> {
        // It was built in a later one only if the first did not compile it.
        let [first, dialect] = JUDGES_EDITIONS;
        if self.edition() != Some(first) {
            return Ok(None);
        }
        match self.rebuilt(&|recipe| (recipe.dialect, recipe.is_a_draft) = (dialect, is_a_draft)) {
            Ok(program) => Ok(Some(program)),
            Err(Unusable::Error(message)) => Err(message),
            Err(_) => Ok(None),
        }
    }

    /// The program with a stack of this size. It is built anew, since on some systems the linker
    /// sets that.
    pub fn with_stack(&self, bytes: usize) -> Result<Program, String> {
        self.rebuilt(&|recipe| recipe.stack_bytes = bytes).map_err(|reason| match reason {
            Unusable::Error(message) => message,
            _ => "the program no longer compiles".to_string(),
        })
    }

    fn rebuilt(&self, change: &dyn Fn(&mut Recipe)) -> Result<Program, Unusable> {
        let build = self.build().ok_or("a command cannot be built".to_string())?;
        let mut recipe = build.recipe;
        change(&mut recipe);
        Build::new(&build.source, recipe).map(Program::File)
    }

    pub fn file_name(&self) -> Option<&str> {
        self.build().map(|build| build.source.workshop.own_name.as_str())
    }

    /// How the problem's judge wants the function declared in the file's language.
    pub fn wanted_signature(&self) -> Option<&'static str> {
        self.build()?.source.drivers().next().map(|driver| driver.signature)
    }

    /// The tokens of the file. A command has none.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        self.build().map(|build| build.source.tokens()).unwrap_or_default()
    }

    pub fn redefinition(&self) -> Option<String> {
        self.build()?.source.redefinition()
    }

    /// The same code, built to stop at undefined behaviour, with its compiler's warnings of that.
    /// `None` for a language that has no such build.
    pub fn with_sanitizers(&self) -> Option<(Program, Vec<CompilerWarning>)> {
        let (build, messages) = self.build()?.with_sanitizers()?;
        let mut warnings = sanitizer::warnings(&messages, self.file_name()?);
        // A function's `main` never runs, and under another name it seems to lack a `return`.
        if build.is_function() {
            let main = sanitizer::lines_of_main(&self.tokens());
            warnings
                .retain(|warning| !warning.finding.line.is_some_and(|line| main.contains(&line)));
        }
        Some((Program::File(build), warnings))
    }

    /// A line of the file, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.build()?.source.code.lines().nth(number.checked_sub(1)?)
    }

    fn build(&self) -> Option<&Build> {
        match self {
            Program::File(build) => Some(build),
            Program::Command(_) => None,
        }
    }
}

/// The error for a source file that was given in place of an input.
pub fn forgotten_stress(file: &Path, binary: &str) -> String {
    let (name, word) = (path_name(file), shell_word(file));
    format!("`{name}` is a program, not an input; to judge it, run `{binary} stress {word}`")
}
