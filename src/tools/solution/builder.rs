//! Builds and runs a copy of someone's file, in a temporary folder.
//!
//! Compilers run in the folder itself. Each run of the program gets an empty folder inside it, and
//! reaches the built files through `..`.

use super::cargo::Dependencies;
use super::command_line::{ENVIRONMENT, Words};
use super::memory;
use super::output::Output;
use super::process::{End, RawOutput, Supervisor, Task};
use super::sanitizer;
use super::scratch::{ScratchFile, ScratchFolder};
use crate::tools::bundle::joined::Joined;
use crate::tools::text::path_name;
use crate::tools::threads::locked;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{env, fs};

const COMPILE_TIME: Duration = Duration::from_secs(300);
/// A build may need this much room. With less, its failure may not be the program's fault.
const BUILD_BYTES: usize = 16 << 20;
/// Each file that is built beside the user's has this in its name, so its frames can be left out.
pub const DRIVER: &str = "gridjudge_driver";

#[derive(Clone)]
pub enum BuildError {
    /// The solution's fault, in its compiler's words.
    CompileError(String),
    /// It builds, but has no function to call and ignores stdin. This says what is wanted.
    NoSolution(String),
    /// The fault of a tool or of the machine, such as a missing compiler. It is no verdict.
    Environment(String),
}

impl From<String> for BuildError {
    fn from(message: String) -> Self {
        BuildError::Environment(message)
    }
}

pub struct Built {
    /// The command that runs it, from a folder inside the builder's.
    pub run: Words,
    /// What to add to the environment of a run.
    pub variables: Vec<(&'static str, OsString)>,
    /// What the compiler said, although it succeeded.
    pub messages: String,
    /// The headers and modules that it takes from its own folder.
    pub neighbours: Vec<String>,
}

impl From<Words> for Built {
    fn from(run: Words) -> Self {
        Built { run, variables: Vec::new(), messages: String::new(), neighbours: Vec::new() }
    }
}

pub struct Builder {
    /// The name of the user's file, which takes the place of a copy's in every message.
    pub own_name: String,
    copy_names: Mutex<Vec<String>>,
    /// Where the copy's lines came from, if it is a Rust program with its modules and libraries.
    origins: Mutex<Joined>,
    /// A Rust program's code and its bundle, once that has built. Later builds of it use the same.
    pub bundle: OnceLock<(String, String)>,
    /// Its project's crates, once a Rust program has been found to need them.
    pub dependencies: OnceLock<Result<Dependencies, String>>,
    /// Folders that earlier runs left empty. Making one takes a fifth of the time of a small case.
    spare_folders: Mutex<Vec<ScratchFolder>>,
    folder: ScratchFolder,
    /// For a compiler's temporary files, where `folder` will not do.
    ascii_folder: Option<ScratchFolder>,
    /// Fields are dropped in order, and after Ctrl-C dropping this one ends the process.
    /// It stands last, so that the folders are deleted first.
    pub supervisor: Supervisor,
}

impl Builder {
    pub fn new(own_name: String) -> Result<Self, String> {
        let supervisor = Supervisor::start();
        let folder = ScratchFolder::new()?;
        // MinGW fails on a temporary path that is not ASCII, as a Korean user name makes it. Even
        // `.` does not help then, because Windows gives MinGW the full path in its place.
        let needs_another = cfg!(windows) && !folder.path().as_os_str().is_ascii();
        let shared = env::var_os("ProgramData").filter(|_| needs_another);
        let ascii_folder = shared.and_then(|parent| ScratchFolder::within(parent.as_ref()).ok());
        let (copy_names, origins, bundle, dependencies, spare_folders) = Default::default();
        Ok(Builder {
            own_name,
            copy_names,
            origins,
            bundle,
            dependencies,
            spare_folders,
            folder,
            ascii_folder,
            supervisor,
        })
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes the user's code, in which every line must have kept its number.
    pub fn write_copy(&self, name: &str, code: &str) -> Result<(), String> {
        let mut copy_names = locked(&self.copy_names);
        copy_names.push(name.to_string());
        // Another build of the same code may be reading the copy just now.
        if self.read(name).is_some_and(|copy| copy == code) {
            Ok(())
        } else {
            self.write(name, code)
        }
    }

    /// Remembers which file each line of the copy came from.
    pub fn set_origins(&self, program: Joined) {
        *locked(&self.origins) = program;
    }

    /// The user's file and line for a line of the copy, as in `util.rs:3`.
    pub fn place_of(&self, line: usize) -> String {
        match locked(&self.origins).origin_of(line) {
            Some((file, number)) => format!("{}:{number}", path_name(file)),
            None => format!("{}:{line}", self.own_name),
        }
    }

    /// The files of the program and its modules, if it is in Rust.
    pub fn origin_files(&self) -> Vec<PathBuf> {
        locked(&self.origins).files().into_iter().map(PathBuf::from).collect()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let path = self.path_of(name);
        let written =
            fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, text));
        written.map_err(|error| format!("cannot write `{}`: {error}", path_name(path)))
    }

    pub fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path_of(name)).ok()
    }

    /// Runs a compiler, and gives what it printed.
    pub fn compile(&self, words: &[OsString]) -> Result<String, BuildError> {
        self.compile_in(self.folder.path(), words)
    }

    pub fn compile_in(&self, folder: &Path, words: &[OsString]) -> Result<String, BuildError> {
        // Whatever a killed compiler leaves behind goes with either of our folders.
        let own = if folder == self.folder.path() { Path::new(".") } else { self.folder.path() };
        let temporary = self.ascii_folder.as_ref().map_or(own, ScratchFolder::path);
        let mut command = Command::new(&words[0]);
        set_folders(command.args(&words[1..]), folder, temporary);
        let outcome = self.supervise(command, &Task::within(COMPILE_TIME), None)?;
        let Output { end, stdout, stderr, .. } = Output::new(outcome, false);
        let message = self.in_the_users_terms(&(stderr + &stdout), self.folder.path());
        match end {
            End::TimedOut => Err(format!("the compiler did not finish in {COMPILE_TIME:?}").into()),
            _ if end.is_success() => Ok(message),
            // A linker may say nothing of a full disk, and only crash.
            _ => match ScratchFile::holding(&vec![0; BUILD_BYTES]) {
                Ok(_) => Err(BuildError::CompileError(message)),
                Err(error) => {
                    Err(format!("the temporary folder has no room to build: {error}").into())
                }
            },
        }
    }

    /// Runs what has been built, in an empty folder of its own.
    pub fn run(
        &self,
        built: &Built,
        task: &Task,
        stack_bytes: usize,
        is_function: bool,
    ) -> Result<Output, String> {
        let spare = locked(&self.spare_folders).pop();
        let folder = spare.map_or_else(|| ScratchFolder::within(self.folder.path()), Ok)?;
        let (mut command, task) = memory::under_the_limit(&built.run, task);
        set_folders(&mut command, folder.path(), folder.path());
        command.envs(sanitizer::ENVIRONMENT).envs(built.variables.iter().cloned());
        let outcome = self.supervise(command, &task, Some(stack_bytes))?;
        let mut output = Output::new(outcome, is_function);
        output.stderr = self.in_the_users_terms(&output.stderr, folder.path());
        if fs::read_dir(folder.path()).is_ok_and(|mut entries| entries.next().is_none()) {
            locked(&self.spare_folders).push(folder);
        }
        Ok(output)
    }

    fn supervise(
        &self,
        command: Command,
        task: &Task,
        stack_bytes: Option<usize>,
    ) -> Result<RawOutput, String> {
        let name = command.get_program().to_owned();
        let outcome = self.supervisor.run(command, task, stack_bytes);
        // A built program is known by its source's name, and a tool by its own.
        let is_built = Path::new(&name).starts_with(self.folder.path());
        let name = if is_built { self.own_name.as_ref() } else { name.as_os_str() };
        outcome.map_err(|error| format!("cannot run `{}`: {error}", path_name(name)))
    }

    /// A tool's message with no temporary folder and no driver in it, and with the user's file
    /// name.
    fn in_the_users_terms(&self, message: &str, current_folder: &Path) -> String {
        let message = without_folder(message, current_folder);
        let message = without_folder(&message, self.folder.path());
        let copy_names = locked(&self.copy_names);
        let mut kept = String::new();
        for line in message.split_inclusive('\n') {
            match copy_names.iter().find(|name| line.contains(*name)) {
                Some(name) => kept += &self.with_own_places(line, name),
                None if line.contains(DRIVER) => {}
                None => kept += line,
            }
        }
        kept
    }

    /// Puts the user's file in the copy's place: `../copy.rs:40` may become `util.rs:3`.
    fn with_own_places(&self, line: &str, copy_name: &str) -> String {
        let mut pieces = line.split(copy_name);
        let mut own = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let mut dots = ["../", "..\\", "./", ".\\"].iter();
            own.truncate(dots.find_map(|dots| own.strip_suffix(dots)).unwrap_or(&own).len());
            let rest = piece.strip_prefix(':').unwrap_or("");
            let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
            own += &match digits.parse() {
                Ok(line) => self.place_of(line) + rest,
                Err(_) => format!("{}{piece}", self.own_name),
            };
        }
        own
    }
}

/// Takes the temporary folder out of the paths in a message. Node writes a path as a URL, in which
/// only the folder's own name is sure to be unchanged.
fn without_folder(message: &str, folder: &Path) -> String {
    let name = format!("{}/", folder.file_name().unwrap_or_default().display());
    let mut pieces = message.split("file://");
    let mut shortened = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        match piece.split_once(&name).filter(|(path, _)| !path.contains(char::is_whitespace)) {
            Some((_, rest)) => shortened += rest,
            None => shortened += &format!("file://{piece}"),
        }
    }
    shortened.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
}

fn set_folders(command: &mut Command, current: &Path, temporary: &Path) {
    command.current_dir(current).envs(ENVIRONMENT);
    for name in ["TMPDIR", "TMP", "TEMP"] {
        command.env(name, temporary);
    }
}
