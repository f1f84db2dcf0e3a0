//! `gridjudge new`: writes the files that a problem still lacks. It replaces none.

use crate::tools::builtin;
use crate::tools::manifest::Manifest;
use crate::tools::project::cases::StoredCases;
use crate::tools::project::starters::{Starter, TEMPLATE};
use crate::tools::project::{OwnProblem, Project, Role, is_rust, settings};
use crate::tools::text::encoding::decode;
use crate::tools::text::{path_name, shell_word};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Cargo has folders of these names beside the programs that it builds.
const CARGOS_OWN: [&str; 4] = ["build", "deps", "examples", "incremental"];
/// Windows has devices of these names, and of `com1` to `lpt9`.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];

pub fn run(project: &Project, names: &[String]) -> Result<String, String> {
    let manifest = Manifest::in_folder(&project.root);
    if let Some(workspace) = manifest.as_ref().filter(|manifest| manifest.is_virtual()) {
        let members: Vec<_> =
            workspace.values(&["workspace", "members"]).iter().map(path_name).collect();
        return Err(format!(
            "no package would own a problem at the root of this workspace; run this in one of its members: {}",
            members.join(", ")
        ));
    }
    for name in names {
        if let Some(why) = objection_to(name, project, manifest.as_ref()) {
            return Err(format!("`{}` cannot be a problem's name: {why}", path_name(name)));
        }
    }
    let mut text = String::new();
    let mut uses_this_crate = false;
    for name in names {
        let problem =
            project.problem(name).unwrap_or_else(|_| OwnProblem::new(project, name, false));
        let files = missing_files(&problem)?;
        for (path, contents) in &files {
            create(path, contents)
                .map_err(|error| format!("cannot write `{}`: {error}", path_name(path)))?;
            uses_this_crate |= is_rust(path) && decode(contents.clone()).contains("gridjudge::");
            text += &format!("Wrote {}\n", path_name(path));
        }
        if files.is_empty() {
            text += &format!("{name} has all its files already.\n");
        }
    }
    if uses_this_crate && manifest.is_some_and(|manifest| !manifest.has_this_crate()) {
        text += &format!(
            "\nThe starters use this crate. For `cargo build` and your editor, add it:\n  {}\n",
            command_to_add()
        );
    }
    let first = shell_word(&names[0]);
    Ok(text
        + &format!(
            "\nAdd a sample and the limits, write the program, and run:\n  gridjudge test {first}\n"
        ))
}

fn objection_to(
    name: &str,
    project: &Project,
    manifest: Option<&Manifest>,
) -> Option<&'static str> {
    let lower = name.to_lowercase();
    let is_a_port = matches!(
        lower.as_bytes(),
        [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    let is_the_packages = manifest.and_then(Manifest::package_name) == Some(name)
        && project.root.join("src/main.rs").exists()
        && !project.problem_names().contains(&name);
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
        Some("Cargo takes only letters, digits, `-` and `_`")
    } else if CARGOS_OWN.contains(&name) {
        Some("Cargo keeps it for a folder of its own")
    } else if cfg!(windows) && (DEVICES.contains(&&*lower) || is_a_port) {
        Some("Windows keeps it for a device")
    } else if builtin::named(name).is_some() {
        Some("it is one of the three that are built in")
    } else if name == TEMPLATE {
        Some("a file of that name is copied for each new problem")
    } else if is_the_packages || name == "gridjudge" {
        Some("another program has it")
    } else {
        project.served_by(name).map(|_| "it would be taken for a part of another problem")
    }
}

/// Each file that the problem lacks, with its text.
fn missing_files(problem: &OwnProblem) -> Result<Vec<(PathBuf, Vec<u8>)>, String> {
    let mut files = Vec::new();
    for role in [None, Some(Role::Generator), Some(Role::Brute)] {
        // An error means that two files have this role, so none is missing.
        let is_missing = match role {
            None => problem.find_program() == Ok(None),
            Some(role) => problem.program_for(role) == Ok(None),
        };
        if is_missing && problem.unedited_file(role).is_none() {
            let Starter { extension, code } = problem.project.starter(role)?;
            let file = problem.new_file(role).with_extension(extension);
            files.push((problem.project.root.join(file), code));
        }
    }
    let mut empty_files = Vec::new();
    let has_no_pair = StoredCases::of(problem).is_err_and(|none| !none.has_files);
    if has_no_pair && !problem.folder.join("1.in").exists() {
        empty_files.extend(["1.in", "1.out"]);
    }
    if problem.settings(settings::LIMITS)?.is_none() {
        empty_files.push(settings::LIMITS);
    }
    files.extend(empty_files.iter().map(|name| (problem.folder.join(name), Vec::new())));
    Ok(files)
}

fn create(path: &Path, contents: &[u8]) -> std::io::Result<()> {
    fs::create_dir_all(Path::new(".").join(path.with_file_name("")))?;
    File::create_new(path)?.write_all(contents)
}

/// Only the sources that this program was built from are known, and not where they came from.
fn command_to_add() -> String {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR"));
    match sources.join("Cargo.toml").is_file() {
        true => format!("cargo add gridjudge --path {}   # or --git URL", shell_word(sources)),
        false => "cargo add gridjudge --git URL".to_string(),
    }
}
