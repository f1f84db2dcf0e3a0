//! One problem of a project: where its programs and its cases are, or would be.

use super::role::are_alike;
use super::{Project, Role};
use crate::tools::text::portable_name;
use std::path::{Path, PathBuf};

/// Where `oj download` puts the samples.
const OJ_FOLDER: &str = "test";

/// It may yet lack its program, or its cases.
pub struct OwnProblem {
    pub name: String,
    pub project: Project,
    /// The folder of its cases and its settings, which need not exist.
    pub folder: PathBuf,
}

impl OwnProblem {
    /// A plain folder has one `test` for all its programs. So that serves only a problem that
    /// `is_surely_meant`: a mistyped name must not be judged on another problem's cases.
    pub fn new(project: &Project, name: &str, is_surely_meant: bool) -> Self {
        let of_oj = project.root.join(OJ_FOLDER);
        let uses_it =
            is_surely_meant && !project.is_for_cargo && !project.has_folder(name) && of_oj.is_dir();
        let folder = if uses_it { of_oj } else { project.root.join("samples").join(name) };
        OwnProblem { name: name.to_string(), project: project.clone(), folder }
    }

    pub fn has_folder(&self) -> bool {
        self.project.has_folder(&self.name) || self.folder.is_dir()
    }

    /// Whether there is a `test` folder that would serve it if its file were named.
    pub fn may_own_ojs_folder(&self) -> bool {
        !self.project.is_for_cargo && self.project.root.join(OJ_FOLDER).is_dir()
    }

    /// What a message calls a path below its folder, as in `samples/maze/1`.
    pub fn shown(&self, below: &str) -> String {
        let folder = self.folder.strip_prefix(&self.project.root).unwrap_or(&self.folder);
        format!("{}/{below}", portable_name(folder)).trim_end_matches('/').to_string()
    }

    pub fn find_program(&self) -> Result<Option<&Path>, String> {
        Ok(self.project.program(&|name| name == self.name)?.map(|(_, file)| file.as_path()))
    }

    pub fn program(&self) -> Result<&Path, String> {
        let file = portable_name(self.new_file(None));
        self.find_program()?.ok_or(format!("{} has no program: expected {file}", self.shown("")))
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
