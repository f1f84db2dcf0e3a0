//! Anyone's own problem: `src/bin/NAME.rs`, with its cases below `samples/NAME/`.
//!
//! The golden tests and the `gridjudge` command share all of this but the way in which a program is
//! built. This file finds a project's problems and their programs, [`cases`] lists one's cases, and
//! [`referee`] gives a run its verdict.
//!
//! | | `gridjudge` | Golden tests |
//! |---|---|---|
//! | The build of Rust | A bundle, with `-O`, in edition 2021 or else 2024 | Cargo's |
//! | Time for one run | 10 s, or `--timeout` | 30 s, so that a busy machine fails nothing |
//! | After a hang | Other cases get a short try: see [`scoreboard`] | Other cases get 1 s each |
//! | Stack, if the system allows it | 256 MiB | 512 MiB, since unoptimised code needs more |
//!
//! Memory is measured, but not limited. Each run gets its whole input at once, so no interactive
//! problem can be judged.

pub mod bundle_command;
mod cases;
mod checker;
mod compare;
pub mod golden;
mod lineup;
mod referee;
mod report;
mod scoreboard;
pub mod stress;
pub mod test_command;
mod tolerance;

use super::solution::is_source_file;
use super::stored::listing::{is_folder, names_in};
use super::text::load::cannot_read;
use super::text::path_name;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// A program that serves a problem, as `maze-checker.rs` serves `maze`.
#[derive(Clone, Copy, PartialEq)]
pub enum Helper {
    Checker,
    Generator,
    Brute,
}

impl Helper {
    const ALL: [Helper; 3] = [Helper::Checker, Helper::Generator, Helper::Brute];

    fn suffix(self) -> &'static str {
        match self {
            Helper::Checker => "-checker",
            Helper::Generator => "-generator",
            Helper::Brute => "-brute",
        }
    }

    /// What a message calls the one in this file.
    fn title(self, file: &Path) -> String {
        let role = match self {
            Helper::Checker => "checker",
            Helper::Generator => "generator",
            Helper::Brute => "brute force",
        };
        format!("the {role} `{}`", path_name(file))
    }
}

pub struct Project {
    root: PathBuf,
    /// Each program in `src/bin`, by its name and its main file. The sources count, and not what
    /// Cargo has built, because Cargo leaves the binary of a deleted program behind.
    programs: Vec<(String, PathBuf)>,
    /// The names of the folders in `samples`.
    folders: Vec<String>,
}

/// One of a project's problems. It may yet lack its program, or its cases.
pub struct OwnProblem<'a> {
    pub name: &'a str,
    project: &'a Project,
}

impl Project {
    /// The nearest project in or above the current folder. Its paths start from that folder.
    pub fn here() -> Result<Self, String> {
        let current = std::env::current_dir()
            .map_err(|error| format!("cannot find the current folder: {error}"))?;
        let steps_up = current.ancestors().position(is_a_root).ok_or(
            "no project here: expected a Cargo.toml and a src/bin in this folder or one above it",
        )?;
        Project::at(&std::iter::repeat_n("..", steps_up).collect::<PathBuf>())
    }

    /// The nearest project that holds this file.
    pub fn around(file: &Path) -> Option<Self> {
        Project::at(file.canonicalize().ok()?.ancestors().find(|folder| is_a_root(folder))?).ok()
    }

    fn at(root: &Path) -> Result<Self, String> {
        let (mut programs, mut folders) = (Vec::new(), Vec::new());
        let name_of =
            |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().display().to_string();
        for path in entries_of(&root.join("src").join("bin"))? {
            // Cargo builds a program `NAME` of `NAME.rs`, and of `NAME/main.rs`.
            if path.join("main.rs").is_file() {
                programs.push((name_of(path.file_name()), path.join("main.rs")));
            } else if is_source_file(&path) {
                programs.push((name_of(path.file_stem()), path));
            }
        }
        for path in entries_of(&root.join("samples"))? {
            if is_folder(&path) {
                folders.push(name_of(path.file_name()));
            }
        }
        Ok(Project { root: root.into(), programs, folders })
    }

    /// The project's problems, in the order of their names.
    fn problems(&self) -> Vec<OwnProblem<'_>> {
        let mut names = Vec::new();
        for name in self.programs.iter().map(|(name, _)| name).chain(&self.folders) {
            if let (Err(place), None) = (names.binary_search(&name), self.served_by(name)) {
                names.insert(place, name);
            }
        }
        names.into_iter().map(|name| OwnProblem { name, project: self }).collect()
    }

    pub fn problem(&self, name: &str) -> Result<OwnProblem<'_>, String> {
        let mut problems = self.problems();
        if let Some(place) = problems.iter().position(|problem| problem.name == name) {
            return Ok(problems.swap_remove(place));
        }
        let names: Vec<_> = problems.iter().map(|problem| path_name(problem.name)).collect();
        let known = match names.is_empty() {
            true => "this project has none in src/bin".to_string(),
            false => format!("the problems are {}", names.join(", ")),
        };
        Err(format!("no problem is named `{}`; {known}", path_name(name)))
    }

    /// The problem that a file seems to solve: it is that one's program or helper in `src/bin`, or
    /// it has the name of that one's folder in `samples`.
    pub fn problem_of(&self, file: &Path) -> Option<&str> {
        let real = file.canonicalize().ok();
        match self.programs.iter().find(|(_, main)| main.canonicalize().ok() == real) {
            Some((name, _)) => self.served_by(name).or(Some(name)),
            None => {
                let is_its_name = |name: &&str| file.file_stem() == Some(name.as_ref());
                self.folders.iter().map(String::as_str).find(is_its_name)
            }
        }
    }

    /// The problem whose helper has this name. A program with a folder of its own is a problem and
    /// no helper, as `spell-checker` may be.
    fn served_by<'a>(&self, name: &'a str) -> Option<&'a str> {
        let served = Helper::ALL.iter().find_map(|helper| name.strip_suffix(helper.suffix()))?;
        let is_known =
            self.has_folder(served) || self.programs.iter().any(|(own, _)| own == served);
        (is_known && !self.has_folder(name)).then_some(served)
    }

    fn has_folder(&self, name: &str) -> bool {
        self.folders.iter().any(|folder| folder == name)
    }

    /// The source file of a program. One in Rust wins over those in other languages, since Cargo
    /// knows only that one.
    fn file_of(&self, program: &str) -> Result<Option<&Path>, String> {
        let named = self.programs.iter().filter(|(name, _)| name == program);
        let mut files: Vec<_> = named.map(|(_, file)| file.as_path()).collect();
        if files.iter().any(|file| is_for_cargo(file)) {
            files.retain(|file| is_for_cargo(file));
        }
        match files[..] {
            [] => Ok(None),
            [file] => Ok(Some(file)),
            [first, second, ..] => {
                let (first, second) = (path_name(first), path_name(second));
                Err(format!("`{first}` and `{second}` are the same program; keep one of them"))
            }
        }
    }
}

impl<'a> OwnProblem<'a> {
    pub fn folder(&self) -> PathBuf {
        self.project.root.join("samples").join(self.name)
    }

    pub fn program(&self) -> Result<&'a Path, String> {
        let name = path_name(self.name);
        let is_missing = || format!("samples/{name} has no program: expected src/bin/{name}.rs");
        self.project.file_of(self.name)?.ok_or_else(is_missing)
    }

    fn helper(&self, helper: Helper) -> Result<Option<&'a Path>, String> {
        let name = format!("{}{}", self.name, helper.suffix());
        if helper == Helper::Checker && self.project.has_folder(&name) {
            return Ok(None);
        }
        self.project.file_of(&name)
    }
}

fn is_a_root(folder: &Path) -> bool {
    folder.join("Cargo.toml").is_file() && folder.join("src").join("bin").is_dir()
}

fn is_for_cargo(file: &Path) -> bool {
    file.extension() == Some("rs".as_ref())
}

/// The paths in a folder. A folder that is missing counts as empty.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>, String> {
    match names_in(folder) {
        Ok(names) => Ok(names.iter().map(|name| folder.join(name)).collect()),
        Err(error) if error.kind() == ErrorKind::NotFound && !folder.is_symlink() => Ok(Vec::new()),
        Err(error) => Err(cannot_read(folder, error)),
    }
}
