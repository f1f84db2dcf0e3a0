//! Finds, builds and runs programs for the tests.

use crate::checkout;
use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// With these flags no run times out, however busy the machine is.
pub const PATIENT: [&str; 2] = ["--timeout", "600"];

pub fn in_project(path: impl AsRef<Path>) -> PathBuf {
    checkout::root().join(path)
}

/// The binaries that have the whole command line. Any other is only run on its samples.
pub const BINARIES: [&str; 3] = ["robot-sweep", "traffic-signal", "keypad-clamp"];

/// A program that does what its input says.
pub static PUPPET: LazyLock<PathBuf> = LazyLock::new(|| test_program("puppet"));

#[track_caller]
pub fn assert_has(report: &str, parts: &[&str]) {
    let missing: Vec<_> = parts.iter().filter(|part| !report.contains(**part)).collect();
    assert!(missing.is_empty(), "{missing:?} is not in:\n{report}");
}

/// The report of a pass of `stress` must start so, and warn of nothing.
#[track_caller]
pub fn assert_passed(report: &str, start: &str) {
    assert!(report.starts_with(start) && !report.contains("Warning"), "{report}");
}

/// Makes the folders that it needs.
pub fn write_file(path: PathBuf, text: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// A folder for one test, with these files in it.
pub fn folder_with(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(name);
    files.iter().for_each(|(path, text)| write_file(folder.join(path), text));
    folder
}

/// The files in a folder, without those that file managers hide there.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<_> = shown.map(|entry| entry.path()).collect();
    files.sort();
    files
}

pub fn binary(name: &str) -> Command {
    let mut command = Command::new(checkout::binaries().join(name));
    // The tests' programs panic on purpose, and a backtrace takes far longer than their run.
    command.env("RUST_BACKTRACE", "0");
    command
}

/// A binary that finds no compiler, for a test of a bundle's text alone.
pub fn without_rustc(name: &str) -> Command {
    let mut command = binary(name);
    command.env("PATH", "");
    command
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = checkout::scratch().join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[derive(Debug, PartialEq)]
pub struct Done {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Done {
    #[track_caller]
    pub fn output(self) -> String {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    /// The report of a `stress` or `test` run that passed. A slow machine can earn any program a
    /// warning of its time, so that one is left out.
    #[track_caller]
    pub fn pass(self) -> String {
        let output = self.output();
        output.split_inclusive('\n').filter(|line| !line.contains("over the time limit")).collect()
    }

    /// The report of a `stress` or `test` run that found a failure.
    #[track_caller]
    pub fn report(self) -> String {
        assert!(self.status == Some(1) && self.stderr.is_empty(), "{self:#?}");
        assert!(self.stdout.lines().count() <= 70 && self.stdout.len() < 5000, "{self:#?}");
        assert!(!self.stdout.contains(|c: char| c.is_control() && c != '\n'), "{self:#?}");
        self.stdout
    }

    #[track_caller]
    pub fn refusal(self) -> String {
        assert!(self.status == Some(2) && self.stdout.is_empty(), "{self:#?}");
        assert!(self.stderr.len() < 400, "{self:#?}");
        assert!(!self.stderr.trim_end().contains(char::is_control), "{self:#?}");
        self.stderr
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Done {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    // A program is free to end without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let done = child.wait_with_output().unwrap();
    Done {
        status: done.status.code(),
        stdout: String::from_utf8(done.stdout).unwrap(),
        stderr: String::from_utf8(done.stderr).unwrap(),
    }
}

/// Compiles one file, with no warning.
///
/// Optimising would take most of a plain `cargo test`'s time. So only the slow tests do that, as a
/// judge does, and the quick ones get overflow checks instead.
pub fn compile(rustc: impl AsRef<OsStr>, source: &Path, edition: &str, program: &Path) {
    let mut command = Command::new(rustc);
    command.args(checkout::binaries().ends_with("thorough").then_some("-O"));
    command.args(["-D", "warnings", "--edition", edition, "-o"]);
    let done = run(command.args([program, source]), "");
    assert_eq!(done.status, Some(0), "{command:?}\n{}", done.stderr);
}

/// Compiles `tests/programs/<name>.rs`. Some runners give each test a process, and these share it.
pub fn test_program(name: &str) -> PathBuf {
    let folder = scratch(&format!("{name}-{}", std::process::id()));
    let (own, shared) = (folder.join("program.exe"), folder.with_file_name(format!("{name}.exe")));
    let source = in_project(format!("tests/programs/{name}.rs"));
    compile("rustc", &source, "2024", &own);
    fs::rename(own, &shared).unwrap();
    fs::remove_dir_all(folder).unwrap();
    shared
}

/// A bundle, without the last line by which it is known.
#[track_caller]
pub fn without_mark(bundle: &str) -> &str {
    bundle.rsplit_once("\n// Bundled by gridjudge. Sum: ").expect(bundle).0
}
