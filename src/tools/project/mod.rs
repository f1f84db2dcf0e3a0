//! Finds things in someone's project: a problem's programs, its cases and its settings.
//!
//! [`crate::rules`] has the rules. Nothing is built or run here.

pub mod cases;
pub mod limits;
pub mod package;
mod problem;
mod role;
pub mod settings;
pub mod starters;

pub use problem::OwnProblem;
pub use role::Role;

use super::bundle::is_a_bundle;
use super::manifest::Manifest;
use super::solution::is_source_file;
use super::stored::listing::{is_folder, names_in};
use super::text::encoding::decode;
use super::text::load::{cannot_read, read_file};
use super::text::path_name;
use cases::StoredCases;
use role::are_alike;
use starters::TEMPLATE;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// A Cargo project, or else a plain folder of programs.
#[derive(Clone)]
pub struct Project {
    pub root: PathBuf,
    pub is_for_cargo: bool,
    /// Each program, by its name and its main file. The sources count, and not what Cargo has
    /// built, because Cargo leaves the binary of a deleted program behind.
    programs: Vec<(String, PathBuf)>,
    /// The files that `gridjudge new` copies, likewise.
    templates: Vec<(String, PathBuf)>,
    /// The names of the folders in `samples`.
    folders: Vec<String>,
}

impl Project {
    /// The nearest Cargo project in or above the current folder, or else that folder. Its paths
    /// start from the current folder.
    pub fn here() -> Result<Self, String> {
        let current = std::env::current_dir()
            .map_err(|error| format!("cannot find the current folder: {error}"))?;
        match current.ancestors().position(is_a_root) {
            Some(steps_up) => {
                Project::of_cargo(&std::iter::repeat_n("..", steps_up).collect::<PathBuf>())
            }
            None => Project::plain(Path::new("")),
        }
    }

    /// The nearest Cargo project that holds this file.
    pub fn around(file: &Path) -> Option<Self> {
        let file = file.canonicalize().ok()?;
        Project::of_cargo(file.ancestors().find(|folder| is_a_root(folder))?).ok()
    }

    pub fn of_cargo(root: &Path) -> Result<Self, String> {
        let mut programs = programs_in(&root.join("src").join("bin"))?;
        let manifest = Manifest::in_folder(root);
        for (name, path) in manifest.iter().flat_map(Manifest::binaries) {
            // In a checkout of this crate, one of them is the command itself.
            if name != "gridjudge" {
                programs.retain(|(other, file)| *other != name || !is_rust(file));
                programs.push((name, root.join(path)));
            }
        }
        let main = root.join("src").join("main.rs");
        let is_a_part =
            |(name, _): &(String, PathBuf)| Role::in_name(name).is_some() || name == TEMPLATE;
        if let Some(name) = manifest.as_ref().and_then(Manifest::package_name)
            && name != "gridjudge"
            && main.is_file()
            && programs.iter().all(is_a_part)
        {
            programs.push((name.to_string(), main));
        }
        Ok(Project::with(root, true, programs, folders_in(root)?))
    }

    fn plain(root: &Path) -> Result<Self, String> {
        // After `bundle a -o submit.rs`, `a.rs` must still be the folder's one program.
        let was_bundled = |file: &Path| {
            is_rust(file)
                && file.is_file()
                && read_file(file).is_ok_and(|code| is_a_bundle(&decode(code)))
        };
        let mut programs = programs_in(root)?;
        programs.retain(|(_, file)| !was_bundled(file));
        let folders = if root.join("samples").is_file() { Vec::new() } else { folders_in(root)? };
        Ok(Project::with(root, false, programs, folders))
    }

    fn with(
        root: &Path,
        is_for_cargo: bool,
        all: Vec<(String, PathBuf)>,
        folders: Vec<String>,
    ) -> Self {
        // With a folder of cases, `template` is a problem like any other.
        let is_a_template = |(name, _): &(String, PathBuf)| {
            let problem = Role::in_name(name).map_or(name.as_str(), |(problem, _)| problem);
            problem == TEMPLATE && !folders.iter().any(|folder| folder == TEMPLATE)
        };
        let (templates, programs) = all.into_iter().partition(is_a_template);
        Project { root: root.into(), is_for_cargo, programs, templates, folders }
    }

    pub fn folder_of_programs(&self) -> PathBuf {
        if self.is_for_cargo { self.root.join("src").join("bin") } else { self.root.clone() }
    }

    /// The project's problems, in the order of their names.
    pub fn problem_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for name in self.names() {
            if let (Err(place), None) = (names.binary_search(&name), self.served_by(name)) {
                names.insert(place, name);
            }
        }
        names
    }

    pub fn problem(&self, name: &str) -> Result<OwnProblem, String> {
        let names = self.problem_names();
        if names.contains(&name) {
            let is_main =
                |(own, file): &(String, PathBuf)| own == name && file.ends_with("src/main.rs");
            let is_the_only_one = if self.is_for_cargo {
                self.programs.iter().any(is_main)
            } else {
                names.len() == 1
            };
            return Ok(OwnProblem::new(self, name, is_the_only_one));
        }
        let names: Vec<_> = names.iter().map(path_name).collect();
        let known = match (names.is_empty(), self.is_for_cargo) {
            (true, true) => "this project has none in src/bin".to_string(),
            (true, false) => "this folder has no program, and is in no Cargo project".to_string(),
            (false, _) => format!("the problems are {}", names.join(", ")),
        };
        Err(format!("no problem is named `{}`; {known}", path_name(name)))
    }

    /// The problem whose cases a file is judged on. One outside `src/bin` is served from its own folder.
    /// Only if that has no cases for it does the problem serve that it belongs to or is named after.
    pub fn problem_for(&self, file: &Path) -> Result<OwnProblem, String> {
        let real = file.canonicalize().map_err(|error| cannot_read(file, error))?;
        let stem = name_of(file.file_stem());
        let beside = Project::plain(file.parent().unwrap_or(file))?;
        let own = OwnProblem::new(&beside, beside.problem_of(file).unwrap_or(&stem), true);
        for project in [Some(self), Project::around(file).as_ref()].into_iter().flatten() {
            let is_named_after_one = project.problem_names().contains(&&*stem);
            let name = project.problem_of(file).or(is_named_after_one.then_some(&stem));
            let Some(name) = name.filter(|_| project.is_for_cargo) else { continue };
            let root = Path::new(".").join(&project.root).canonicalize().unwrap_or_default();
            if real.parent() == Some(&root) {
                return Ok(OwnProblem::new(project, name, true));
            }
            if real.starts_with(root.join("src").join("bin")) || StoredCases::of(&own).is_err() {
                return project.problem(name);
            }
        }
        Ok(own)
    }

    /// The problem that a file seems to solve: it is one of that problem's programs, or it has the
    /// name of that problem's folder in `samples`.
    pub fn problem_of(&self, file: &Path) -> Option<&str> {
        let real = file.canonicalize().ok();
        let is_the_file = |(_, main): &&(String, PathBuf)| main.canonicalize().ok() == real;
        let names: Vec<_> =
            self.programs.iter().filter(is_the_file).map(|(name, _)| name).collect();
        // A `[[bin]]` may give a file in `src/bin` a second name.
        match names.iter().find(|name| self.has_folder(name)).or(names.first()) {
            Some(name) => self.served_by(name).or(Some(name)),
            None => {
                let is_its_name = |name: &&str| file.file_stem() == Some(name.as_ref());
                self.folders.iter().map(String::as_str).find(is_its_name)
            }
        }
    }

    /// The problem that the program of this name has a role for. A program with a folder of its own
    /// is a problem itself, as `spell-checker` may be.
    pub fn served_by(&self, name: &str) -> Option<&str> {
        self.role_of(name).map(|(problem, _)| problem).filter(|_| !self.has_folder(name))
    }

    fn role_of(&self, name: &str) -> Option<(&str, Role)> {
        let (start, role) = Role::in_name(name)?;
        let exact = self.names().find(|&other| other == start);
        exact.or_else(|| self.names().find(|other| are_alike(other, start))).zip(Some(role))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.programs.iter().map(|(name, _)| name).chain(&self.folders).map(String::as_str)
    }

    fn has_folder(&self, name: &str) -> bool {
        self.folders.iter().any(|folder| folder == name)
    }

    /// The one program whose name is wanted, and that someone has written.
    fn program(
        &self,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Option<&(String, PathBuf)>, String> {
        let is_written = |(name, file): &&(String, PathBuf)| !self.is_as_new_wrote_it(name, file);
        self.one_of(
            self.programs.iter().filter(|(name, _)| is_wanted(name)).filter(is_written).collect(),
        )
    }

    /// One in Rust wins over those in other languages, since Cargo knows only that one.
    fn one_of<'a>(
        &self,
        mut found: Vec<&'a (String, PathBuf)>,
    ) -> Result<Option<&'a (String, PathBuf)>, String> {
        if self.is_for_cargo && found.iter().any(|(_, file)| is_rust(file)) {
            found.retain(|(_, file)| is_rust(file));
        }
        match found[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            [(_, first), (_, second), ..] => {
                let (first, second) = (path_name(first), path_name(second));
                Err(format!("`{first}` and `{second}` are the same program; keep one of them"))
            }
        }
    }
}

pub fn is_rust(file: &Path) -> bool {
    file.extension() == Some("rs".as_ref())
}

fn is_a_root(folder: &Path) -> bool {
    folder.join("Cargo.toml").is_file()
}

fn programs_in(folder: &Path) -> Result<Vec<(String, PathBuf)>, String> {
    let mut programs = Vec::new();
    for path in entries_of(folder)? {
        // Cargo builds a program `NAME` of `NAME.rs`, and of `NAME/main.rs`.
        if path.join("main.rs").is_file() && folder.ends_with("src/bin") {
            programs.push((name_of(path.file_name()), path.join("main.rs")));
        } else if is_source_file(&path) {
            programs.push((name_of(path.file_stem()), path));
        }
    }
    Ok(programs)
}

fn folders_in(root: &Path) -> Result<Vec<String>, String> {
    let folders = entries_of(&root.join("samples"))?.into_iter().filter(|path| is_folder(path));
    Ok(folders.map(|path| name_of(path.file_name())).collect())
}

fn name_of(part: Option<&OsStr>) -> String {
    part.unwrap_or_default().display().to_string()
}

/// The paths in a folder. A folder that is missing counts as empty.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>, String> {
    match names_in(&Path::new(".").join(folder)) {
        Ok(names) => Ok(names.iter().map(|name| folder.join(name)).collect()),
        Err(error) if error.kind() == ErrorKind::NotFound && !folder.is_symlink() => Ok(Vec::new()),
        Err(error) => Err(cannot_read(folder, error)),
    }
}
