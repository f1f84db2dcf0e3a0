//! Turns someone's file or command into a program, and runs it.

mod build;
mod languages;
pub mod process;
mod scratch;
mod source;
mod toolchain;

use super::text::encoding::decode;
use super::text::{path_name, shell_word, without_colours};
use languages::Language;
use process::{End, Limits, Supervisor};
use scratch::ScratchFolder;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// What a driver prints before the value that the function gave it.
const RETURN_LABEL: &str = "solution() returned ";

/// For a problem whose judge calls a function: a language's extension, and the source that does so.
pub type Drivers = &'static [(&'static str, &'static str)];

pub enum Solution {
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

pub enum Unusable {
    /// The solution's fault, in its compiler's words.
    CompileError(String),
    /// Not the solution's fault, so no verdict.
    Error(String),
}

impl From<String> for Unusable {
    fn from(message: String) -> Self {
        Unusable::Error(message)
    }
}

pub struct Program {
    words: Vec<OsString>,
    /// `None` for a command.
    build: Option<Build>,
    /// Last, because after Ctrl-C dropping it ends this process.
    supervisor: Supervisor,
}

/// A copy of the user's file, alone in a folder as on a judge.
struct Build {
    language: &'static Language,
    folder: ScratchFolder,
    copy_name: String,
    own_name: String,
    has_driver: bool,
}

/// A run, with its streams as plain text.
pub struct Output {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    /// What `solution` returned, as a driver printed it. It is empty if a function did not return.
    pub returned: Option<String>,
}

impl Output {
    pub fn new(
        end: End,
        stdout: String,
        stderr: String,
        time: Duration,
        is_function: bool,
    ) -> Self {
        // A driver that the user runs as a command may print the label too.
        let labelled = stdout.rsplit_once(&format!("\n{RETURN_LABEL}"));
        let value = labelled.and_then(|(_, rest)| rest.lines().next());
        let returned = value.or(is_function.then_some("")).map(String::from);
        Output { end, stdout, stderr, time, returned }
    }

    /// The text that holds the answer, if there is one.
    pub fn result(&self) -> &str {
        self.returned.as_ref().unwrap_or(&self.stdout).trim()
    }
}

impl Program {
    pub fn prepare(solution: &Solution, drivers: Drivers) -> Result<Self, Unusable> {
        match solution {
            Solution::File(path) => build::build(path, drivers),
            Solution::Command(words) if is_script_without_interpreter(Path::new(&words[0])) => {
                Err(cannot_run(&words[0], &io::Error::other("it is text, with no `#!` line"))
                    .into())
            }
            Solution::Command(words) => {
                Ok(Program { words: words.clone(), build: None, supervisor: Supervisor::start() })
            }
        }
    }

    /// Whether its answer is what a function returns, and not what it prints.
    pub fn is_function(&self) -> bool {
        self.build.as_ref().is_some_and(|build| build.has_driver)
    }

    /// Whether it is compiled to machine code, if that is known.
    pub fn is_native(&self) -> Option<bool> {
        self.build.as_ref().map(|build| build.language.is_native)
    }

    pub fn language(&self) -> Option<&'static str> {
        self.build.as_ref().map(|build| build.language.name)
    }

    pub fn file_name(&self) -> Option<&str> {
        self.build.as_ref().map(|build| build.own_name.as_str())
    }

    pub fn run(
        &self,
        input: &str,
        time: Duration,
        is_cancelled: &AtomicBool,
    ) -> Result<Output, String> {
        let has_large_stack = self.is_native() == Some(true);
        self.run_words(&self.words, input, &Limits { time, has_large_stack, is_cancelled })
    }

    fn run_words(
        &self,
        words: &[OsString],
        input: &str,
        limits: &Limits,
    ) -> Result<Output, String> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(Build { folder, .. }) = &self.build {
            // Whatever a killed compiler leaves behind then goes with the folder.
            command
                .current_dir(folder.path())
                .envs(["TMPDIR", "TMP"].map(|name| (name, folder.path())));
            command.envs(languages::ENVIRONMENT);
        }
        let outcome = self.supervisor.run(command, input.as_bytes(), limits);
        let outcome = outcome.map_err(|error| cannot_run(&words[0], &error))?;
        let [stdout, mut stderr] =
            [outcome.stdout, outcome.stderr].map(|bytes| without_colours(&decode(bytes)));
        if let Some(Build { folder, copy_name, own_name, .. }) = &self.build {
            let folder = format!("{}{MAIN_SEPARATOR}", folder.path().display());
            stderr = stderr.replace(&folder, "").replace(copy_name, own_name);
        }
        Ok(Output::new(outcome.end, stdout, stderr, outcome.time, self.is_function()))
    }
}

pub fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// The error for a source file that was given in place of an input.
pub fn forgotten_stress(file: &Path, binary: &str) -> String {
    let (name, word) = (path_name(file), shell_word(file));
    format!("`{name}` is a program, not an input; to judge it, run `{binary} stress {word}`")
}

/// Unix would hand such a file to a shell, whatever its language.
fn is_script_without_interpreter(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_by_path = cfg!(unix) && path.components().count() > 1 && path.is_file();
    is_by_path
        && File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok()
        && !start.starts_with(b"#!")
        && !start.contains(&0)
}

fn cannot_run(program: &OsString, error: &io::Error) -> String {
    let (path, name) = (Path::new(program), path_name(program));
    let hint = match error.kind() {
        _ if Language::of(path).is_some() => "; to judge a source file, drop the `--`",
        io::ErrorKind::NotFound if path.is_file() && path.components().count() == 1 => {
            if cfg!(windows) {
                "; a program in this folder needs `.\\`"
            } else {
                "; a program in this folder needs `./`"
            }
        }
        io::ErrorKind::NotFound if name.contains(' ') => "; leave the command unquoted",
        _ => "",
    };
    format!("cannot run `{name}`: {error}{hint}")
}
