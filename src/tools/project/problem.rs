//! One problem of a project: where its programs and its cases are, or would be.

use super::role::are_alike;
use super::{Project, Role, settings};
use crate::tools::stored::listing::{Listing, is_folder};
use crate::tools::text::portable_name;
use std::path::{Path, PathBuf};

/// Where `oj download` and atcoder-cli put the samples.
const TEST_FOLDERS: [&str; 2] = ["test", "tests"];

/// It may yet lack its program, or its cases.
pub struct OwnProblem {
    pub name: String,
    pub project: Project,
    /// Where new cases and settings go. It need not exist.
    pub folder: PathBuf,
    /// All the folders of its cases that exist.
    folders: Vec<PathBuf>,
    /// Whether a `test` or `tests` exists that would serve it if its file were named.
    pub lacks_only_a_named_file: bool,
}

impl OwnProblem {
    /// `test` and `tests` themselves are for no one program. So they serve only a problem that
    /// `is_surely_meant`: a mistyped name must not be judged on another problem's cases.
    pub fn new(project: &Project, name: &str, is_surely_meant: bool) -> Self {
        let folder = project.root.join("samples").join(name);
        let shared = TEST_FOLDERS.map(|shared| project.root.join(shared));
        let mut folders = Vec::from_iter(project.has_folder(name).then(|| folder.clone()));
        folders.extend(shared.iter().map(|shared| shared.join(name)).filter(|own| is_folder(own)));
        let shared: Vec<_> = shared.into_iter().filter(|shared| shared.is_dir()).collect();
        let lacks_only_a_named_file =
            !is_surely_meant && !project.is_for_cargo && !shared.is_empty();
        folders.extend(shared.into_iter().filter(|_| is_surely_meant));
        OwnProblem {
            name: name.to_string(),
            project: project.clone(),
            folder,
            folders,
            lacks_only_a_named_file,
        }
    }

    /// The same problem, with the cases of this one folder.
    pub fn with_only(self, folder: PathBuf) -> Self {
        OwnProblem { folders: vec![folder.clone()], folder, ..self }
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// What lies below one of its folders. In `test` and `tests`, a folder with a program's name is
    /// that program's alone.
    pub fn listing_of(&self, folder: &Path) -> Listing {
        let is_shared = folder != self.folder
            && TEST_FOLDERS.iter().any(|it| folder == self.project.root.join(it));
        let mut names: Vec<_> = self.project.names().chain([&*self.name]).collect();
        names.retain(|_| is_shared);
        Listing::without(folder, &names)
    }

    /// The text of a file of settings, after its path as a message gives it. The first folder that has
    /// one counts.
    pub fn settings(&self, name: &str) -> Result<Option<(String, String)>, String> {
        for folder in &self.folders {
            if let Some(text) = settings::read(folder, name)? {
                return Ok(Some((self.shown_in(folder, name), text)));
            }
        }
        Ok(None)
    }

    /// What a message calls a path below the folder for new cases, as in `samples/maze/1`.
    pub fn shown(&self, below: &str) -> String {
        self.shown_in(&self.folder, below)
    }

    pub fn shown_in(&self, folder: &Path, below: &str) -> String {
        let folder = folder.strip_prefix(&self.project.root).unwrap_or(folder);
        format!("{}/{below}", portable_name(folder)).trim_end_matches('/').to_string()
    }

    pub fn find_program(&self) -> Result<Option<&Path>, String> {
        Ok(self.project.program(&|name| name == self.name)?.map(|(_, file)| file.as_path()))
    }

    pub fn program(&self) -> Result<&Path, String> {
        self.find_program()?.ok_or_else(|| match self.unedited_file(None) {
            Some(file) => format!(
                "{} is as `gridjudge new` wrote it: write the program there",
                portable_name(file)
            ),
            None => format!(
                "{} has no program: expected {}",
                self.shown(""),
                portable_name(self.new_file(None))
            ),
        })
    }

    /// A file that `gridjudge new` has written for a role, or for the program, and nobody has edited.
    pub fn unedited_file(&self, role: Option<Role>) -> Option<&Path> {
        let wanted = self.new_file(role).with_extension("");
        let is_it = |(name, file): &&(String, PathBuf)| {
            wanted.ends_with(name) && self.project.is_as_new_wrote_it(name, file)
        };
        self.project.programs.iter().find(is_it).map(|(_, file)| file.as_path())
    }

    /// The name and the file of the program that has this role.
    pub fn program_for(&self, role: Role) -> Result<Option<&(String, PathBuf)>, String> {
        let project = &self.project;
        project.program(&|name| {
            let is_a_problem = role == Role::Checker && project.has_folder(name);
            // One of our three may have no file here, so the project need not know its name.
            let served = Role::in_name(name).filter(|(start, _)| are_alike(start, &self.name));
            let is_anothers = project.role_of(name).is_some_and(|(other, _)| other != self.name);
            served.is_some_and(|(_, own)| own == role) && !is_anothers && !is_a_problem
        })
    }

    /// Where a new program in Rust would go, for a role or for the problem itself. The path starts
    /// at the project's root.
    pub fn new_file(&self, role: Option<Role>) -> PathBuf {
        let suffix = role.map(|role| format!("-{}", role.suffix())).unwrap_or_default();
        let folder = if self.project.is_for_cargo { "src/bin" } else { "" };
        Path::new(folder).join(format!("{}{suffix}.rs", self.name))
    }
}
