//! Turns someone's file or command into a program, and runs it.
//!
//! A file does not say which version of its language it needs, so versions such as C++17 and C++20
//! are tried until one compiles. C, C++, Java, Kotlin and Rust get `ONLINE_JUDGE`, as on many
//! judges. `CC` and `CXX` may hold flags. Kotlin needs a JDK too.
//!
//! This is no sandbox: a program can do whatever its user can. On Linux and Windows, every process
//! that a run started is ended with it. On other Unixes, the run's process group is.

mod build;
mod builder;
mod cargo;
mod command;
mod command_line;
pub mod editions;
pub mod function;
pub mod habits;
mod languages;
mod memory;
mod output;
pub mod process;
pub mod sanitizer;
pub mod scratch;
mod toolchain;

pub use build::Setup;
pub use builder::BuildError;
pub use languages::{Optimisation, is_source_file, language_names};
pub use output::Output;

use super::text::{path_name, shell_word};
use super::tokens::Token;
use build::{Build, Recipe};
use command::OwnCommand;
use editions::JUDGES_EDITIONS;
use process::{LARGE_STACK_BYTES, Task};
use sanitizer::{CompilerWarning, Finding, Place};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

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
    File(Build, Box<OtherBuilds>),
    Command(OwnCommand),
}

/// Each is made when it is first asked for.
#[derive(Default)]
pub struct OtherBuilds {
    second: OnceLock<Option<Program>>,
    draft: OnceLock<Option<Program>>,
}

impl Program {
    /// Builds a file, or checks that a command can run.
    pub fn prepare(solution: &Solution, setup: &Setup) -> Result<Self, BuildError> {
        match solution {
            Solution::File(path) => build::build(path, setup).map(Program::of),
            Solution::Command(words) => {
                let stack_bytes = setup.stack_bytes.unwrap_or(LARGE_STACK_BYTES);
                Ok(Program::Command(OwnCommand::new(words, stack_bytes)?))
            }
        }
    }

    fn of(build: Build) -> Self {
        Program::File(build, Box::default())
    }

    pub fn run(&self, task: &Task) -> Result<Output, String> {
        let mut output = match self {
            Program::File(build, _) => build.run(task),
            Program::Command(command) => command.run(task),
        }?;
        memory::note_a_refusal(&mut output, task);
        Ok(output)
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
    pub fn in_the_other_edition(&self) -> Result<Option<Program>, String> {
        // It was built in a later one only if the first did not compile it.
        let [first, dialect] = JUDGES_EDITIONS;
        if self.edition() != Some(first) {
            return Ok(None);
        }
        match self.rebuilt(&|recipe| recipe.dialect = dialect) {
            Ok(program) => Ok(Some(program)),
            Err(BuildError::Environment(message)) => Err(message),
            Err(_) => Ok(None),
        }
    }

    /// The program with a stack of this size. It is built anew, since on some systems the linker
    /// sets that.
    pub fn with_stack(&self, bytes: usize) -> Result<Program, String> {
        self.rebuilt(&|recipe| recipe.stack_bytes = bytes).map_err(|reason| match reason {
            BuildError::Environment(message) => message,
            _ => "the program no longer compiles".to_string(),
        })
    }

    fn rebuilt(&self, change: &dyn Fn(&mut Recipe)) -> Result<Program, BuildError> {
        let build = self.build().ok_or("a command cannot be built".to_string())?;
        let mut recipe = build.recipe;
        change(&mut recipe);
        Build::new(&build.source, recipe).map(Program::of)
    }

    pub fn file_name(&self) -> Option<&str> {
        self.build().map(|build| build.source.builder.own_name.as_str())
    }

    /// How the problem's judge wants the function declared in the file's language.
    pub fn wanted_signature(&self) -> Option<&'static str> {
        self.build()?.source.drivers().next().map(|driver| driver.signature)
    }

    /// The headers and modules that it takes from its own folder.
    pub fn neighbours(&self) -> &[String] {
        self.build().map_or(&[], |build| &build.built.neighbours)
    }

    /// The tokens of the file. A command has none.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        self.build().map(|build| build.source.tokens()).unwrap_or_default()
    }

    pub fn redefinition(&self) -> Option<String> {
        self.build()?.source.redefinition()
    }

    /// The second build: the same code, made to stop at an overflow or at undefined behaviour.
    /// `None` for a language that has no such build.
    pub fn second_build(&self) -> Option<&Program> {
        let Program::File(build, others) = self else { return None };
        others.second.get_or_init(|| build.with_checks(build.recipe).map(Program::of)).as_ref()
    }

    /// A build of Rust that is not optimised, and so is made in half the time. It has overflow checks
    /// and, if it can, the judges' other edition. So this one build can rule out both as the cause
    /// of a quick failure.
    pub fn draft(&self) -> Option<&Program> {
        let Program::File(build, others) = self else { return None };
        let [first, other] = JUDGES_EDITIONS;
        let own = self.edition()?;
        let editions = if own == first { &[other, own][..] } else { &[own] };
        let draft_in = |&dialect| {
            build.with_checks(Recipe { dialect, optimisation: Optimisation::Off, ..build.recipe })
        };
        others.draft.get_or_init(|| editions.iter().find_map(draft_in).map(Program::of)).as_ref()
    }

    /// Whether its language has overflow checks or sanitizers at all.
    pub fn could_have_checks(&self) -> bool {
        self.build().is_some_and(|build| !build.source.language.checks.is_empty())
    }

    /// Whether it was built with checks that can stop it. Some compilers have no sanitizers.
    pub fn has_checks(&self) -> bool {
        self.build().and_then(|build| build.recipe.checks).is_some_and(|checks| !checks.is_empty())
    }

    /// Whether its second build has sanitizers, and not just overflow checks.
    pub fn has_sanitizers(&self) -> bool {
        matches!(self.language(), Some("C" | "C++"))
    }

    /// The fault that the checks have reported in this run of a second build. One in a thread may
    /// leave the status 0.
    pub fn finding_in(&self, run: &Output) -> Option<Finding> {
        let build = self.build().filter(|_| self.has_checks() && !run.stderr.is_empty())?;
        sanitizer::first_finding(&run.stderr, &build.source.own_files())
    }

    /// What the compiler of a second build has said of undefined behaviour.
    pub fn compiler_warnings(&self) -> Vec<CompilerWarning> {
        let Some(build) = self.build() else { return Vec::new() };
        let mut warnings = sanitizer::warnings(&build.built.messages, &build.source.own_files());
        // A function's `main` never runs, and under another name it seems to lack a `return`.
        if build.is_function() {
            let main = sanitizer::lines_of_main(&self.tokens());
            let is_in_main = |place: &Place| main.contains(&place.line);
            warnings.retain(|warning| !warning.finding.place.as_ref().is_some_and(is_in_main));
        }
        warnings
    }

    /// The user's file and line for a line that the program itself has named, as in `util.rs:3`.
    pub fn place_of(&self, line: usize) -> String {
        self.build().map(|build| build.source.builder.place_of(line)).unwrap_or_default()
    }

    pub fn line_at(&self, place: &Place) -> Option<String> {
        self.build()?.source.line_at(place)
    }

    fn build(&self) -> Option<&Build> {
        match self {
            Program::File(build, _) => Some(build),
            Program::Command(_) => None,
        }
    }
}

/// The error for a source file that was given in place of an input.
pub fn forgotten_stress(file: &Path, binary: &str) -> String {
    let (name, word) = (path_name(file), shell_word(file));
    format!("`{name}` is a program, not an input; to judge it, run `{binary} stress {word}`")
}

/// The judge starts copies of its own program for two small jobs. If this process is such a copy,
/// this does the job and never returns.
pub fn serve_as_a_copy(arguments: &[OsString]) {
    #[cfg(target_os = "linux")]
    process::launch_if_asked(arguments);
    cargo::stand_in_if_asked(arguments);
}
