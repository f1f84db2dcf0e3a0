//! Has Cargo build the crates that a Rust program uses, and learns how to link them.
//!
//! Only Cargo knows manifests, features and workspaces. So it is asked to build the project, with
//! this program standing in for the compiler of the project's own binaries. The stand-in compiles
//! nothing, and writes down its arguments.

use super::command_line::Words;
use super::process::{Supervisor, Task};
use super::scratch::ScratchFolder;
use crate::tools::bundle::libraries::crates::LocalCrates;
use crate::tools::bundle::program::CRATE;
use crate::tools::text::encoding::decode;
use crate::tools::text::{path_name, printable, without_colours};
use crate::tools::tokens::Token;
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs};

/// Names the file for the stand-in's arguments.
const ARGUMENTS_FILE: &str = "GRIDJUDGE_RUSTC_ARGUMENTS";
/// Cargo's messages have this in the id of a crate that is not from a registry or from Git.
const LOCAL: &str = "path+file:";
const BUILD_TIME: Duration = Duration::from_secs(1800);
const MESSAGE_LINES: usize = 25;
/// How `rustc` names a crate that it was not given, up to the name.
const MISSING: [&str; 4] =
    ["unresolved import `", "crate or module `", "unlinked crate `", "find crate for `"];

/// The crates that the programs of a project can use.
pub struct Dependencies {
    crates: Vec<Crate>,
    /// The compiler's flags that they all need.
    flags: Words,
}

struct Crate {
    /// As a program names it.
    name: String,
    library: String,
}

/// Whether the compiler misses a crate that the project may have. A slip such as `io::stdin()` with
/// no `use` gets the same error, and must not wait for Cargo.
pub fn may_supply(file: &Path, complaint: &str) -> bool {
    let local = LocalCrates::around(file).all;
    let texts = local.iter().map(|it| fs::read_to_string(it.manifest.folder.join("Cargo.toml")));
    let manifest = texts.flatten().collect::<Vec<_>>().join("\n").replace('-', "_");
    let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
    let is_named = |name: &str| {
        // The crate `ac_library` comes from the package `ac-library-rs`, and `md5` from `md-5`.
        let holds_it = |word: &str| {
            format!("_{word}_").contains(&format!("_{name}_")) || word.replace('_', "") == name
        };
        !name.is_empty() && manifest.split(|c| !is_in_a_name(c)).any(holds_it)
    };
    let after_marks = MISSING.iter().flat_map(|mark| complaint.split(mark).skip(1));
    after_marks.filter_map(|rest| rest.split(|c| !is_in_a_name(c)).next()).any(is_named)
}

impl Dependencies {
    pub fn build(project: &Path, supervisor: &Supervisor) -> Result<Self, String> {
        let cannot_run = |error| format!("cannot run `cargo`, to build the dependencies: {error}");
        let folder = ScratchFolder::new()?;
        let arguments_file = folder.path().join("arguments");
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--release", "--bins", "--message-format=json-render-diagnostics"]);
        cargo.current_dir(project).env(ARGUMENTS_FILE, &arguments_file);
        cargo.env("RUSTC_WORKSPACE_WRAPPER", env::current_exe().map_err(cannot_run)?);
        let run = supervisor.run(cargo, &Task::within(BUILD_TIME), None).map_err(cannot_run)?;
        match fs::read_to_string(arguments_file) {
            Ok(arguments) => Ok(Dependencies::in_arguments(&arguments, &decode(run.stdout))),
            Err(_) => Err(failure_of_cargo(project, &without_colours(&decode(run.stderr)))),
        }
    }

    /// `messages` has a line of JSON for each crate that Cargo has built.
    fn in_arguments(arguments: &str, messages: &str) -> Self {
        let (mut crates, mut flags) = (Vec::new(), Words::new());
        for pair in arguments.split('\0').collect::<Vec<_>>().windows(2) {
            // A library that was built for these two settings links only with them.
            let is_shared =
                |setting: &str| setting.starts_with("lto") || setting.starts_with("panic");
            match (pair[0], pair[1].split_once('=')) {
                // No judge has a local crate, so the bundle must build without it.
                ("--extern", Some((name, library)))
                    if name == CRATE || !is_local(library, name, messages) =>
                {
                    crates.push(Crate { name: name.to_string(), library: library.to_string() });
                }
                ("-L" | "-l" | "--target", _) => flags.extend(pair.iter().map(OsString::from)),
                ("-C", _) if is_shared(pair[1]) => flags.extend(pair.iter().map(OsString::from)),
                _ => {}
            }
        }
        // A path dependency goes into the bundle, and may use crates that the project does not.
        for built in messages.lines().filter(|line| !line.contains(LOCAL)).filter_map(library_in) {
            if crates.iter().all(|known| known.name != built.name) {
                crates.push(built);
            }
        }
        Dependencies { crates, flags }
    }

    pub fn flags(&self) -> Words {
        let named = |one: &Crate| format!("--extern={}={}", one.name, one.library).into();
        self.flags.iter().cloned().chain(self.crates.iter().map(named)).collect()
    }

    /// Those that a program with these tokens names, as in `use a::b`, `use a;` or `extern crate
    /// a`.
    pub fn used_in(&self, tokens: &[Token]) -> Vec<String> {
        let names = |name: &str, three: &[Token]| {
            let is_a_path = three[2].text == "::" && three[0].text != "::";
            three[1].text == name && (is_a_path || ["use", "crate"].contains(&three[0].text))
        };
        let is_used = |one: &&Crate| tokens.windows(3).any(|three| names(&one.name, three));
        self.crates.iter().filter(is_used).map(|one| one.name.clone()).collect()
    }
}

fn is_local(library: &str, name: &str, messages: &str) -> bool {
    // Cargo lists the project's own library without the hash in its file's name.
    let file_stem = Path::new(library).file_stem().unwrap_or_default().to_string_lossy();
    let lists = |stem: &str| messages.lines().find(|line| line.contains(stem));
    let message = lists(&file_stem).or_else(|| lists(&format!("lib{name}.rlib")));
    message.is_some_and(|message| message.contains(LOCAL))
}

/// The library that one of Cargo's messages reports as built.
fn library_in(message: &str) -> Option<Crate> {
    let text_after = |key: &str| Some(message.split_once(key)?.1.split('"').next()?.to_string());
    let is_a_library = ["lib", "rlib", "proc-macro"].contains(&&*text_after(r#""kind":[""#)?);
    let name = text_after(r#""name":""#).filter(|_| is_a_library)?.replace('-', "_");
    Some(Crate { name, library: text_after(r#""filenames":[""#)?.replace(r"\\", r"\") })
}

fn failure_of_cargo(project: &Path, stderr: &str) -> String {
    let start = stderr.lines().position(|line| line.starts_with("error")).unwrap_or(0);
    let lines = stderr.lines().skip(start).take(MESSAGE_LINES).map(|line| printable(line, 200));
    let manifest = path_name(project.join("Cargo.toml"));
    let message = lines.collect::<Vec<_>>();
    format!("Cargo cannot build the dependencies in `{manifest}`.\n\n{}", message.join("\n"))
}

/// Stands in for the compiler and ends this process, if it is Cargo that has started it for that.
/// The first argument is then the real compiler.
pub fn stand_in_if_asked(arguments: &[OsString]) {
    let ([rustc, rest @ ..], Some(file)) = (arguments, env::var_os(ARGUMENTS_FILE)) else { return };
    if env::var_os("CARGO_BIN_NAME").is_none() {
        let status = Command::new(rustc).args(rest).status();
        process::exit(status.ok().and_then(|status| status.code()).unwrap_or(1));
    }
    // All the binaries of a package get the same crates, so the first to come writes them down.
    if let Ok(mut file) = fs::File::create_new(file) {
        let _ = file.write_all(rest.join("\0".as_ref()).as_encoded_bytes());
    }
    // The failure keeps Cargo from taking the binary for built.
    process::exit(1);
}
