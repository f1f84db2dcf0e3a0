//! The harness of `tests/golden`, on a made-up project whose programs do what their input says.

mod checkers;
mod copies;
#[path = "../../golden/harness/mod.rs"]
mod harness;
mod judging;
mod layouts;
mod picking;
mod running;

use crate::support::{PUPPET, assert_has, run, scratch, write_file};
use gridjudge::golden::Checkout;
use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;
use std::process::{self, Command};
use std::time::Duration;
use std::{fs, io};

struct Project {
    root: PathBuf,
    time_limit: Duration,
    is_optimised: bool,
}

/// Each pair is `PROBLEM/CASE`, its input and its answer. Each problem gets a program.
fn project(name: &str, pairs: &[(&str, &str, &str)]) -> Project {
    let root = scratch(&format!("golden {name}"));
    fs::create_dir_all(root.join("src/bin")).unwrap();
    let project = Project { root, time_limit: Duration::from_secs(600), is_optimised: true };
    for (case, input, answer) in pairs {
        add_program(&project, case.split('/').next().unwrap());
        add(&project, &format!("{case}.in"), input);
        add(&project, &format!("{case}.out"), answer);
    }
    project
}

fn add_program(project: &Project, name: &str) {
    let source = project.root.join(format!("src/bin/{name}.rs"));
    if !source.exists() {
        fs::write(source, "").unwrap();
        fs::hard_link(&*PUPPET, project.root.join(format!("{name}{EXE_SUFFIX}"))).unwrap();
    }
}

fn add(project: &Project, file: &str, text: impl AsRef<[u8]>) {
    write_file(project.root.join("samples").join(file), text);
}

/// The harness ends every orphan that comes to its process, and other tests make orphans too. So it
/// gets a process of its own: this program, asked for the test below. Its report comes on stderr.
fn report(project: &Project, args: &str) -> String {
    let mut harness = Command::new(env::current_exe().unwrap());
    harness.args(["--exact", "golden_harness::a_right_program_passes_and_a_wrong_one_fails"]);
    harness.current_dir(&project.root).env("GOLDEN_ARGS", args).env("RUST_BACKTRACE", "0");
    harness.env("GOLDEN_MILLISECONDS", project.time_limit.as_millis().to_string());
    harness.env("GOLDEN_IS_OPTIMISED", project.is_optimised.to_string());
    let done = run(harness.env_remove("NEXTEST_RUN_ID").env_remove("RUST_TEST_NOCAPTURE"), "");
    let report = done.stderr;
    let has_failed = report.contains("test result: FAILED.") || report.starts_with("error: ");
    assert_eq!(done.status, Some(has_failed.into()), "{report}");
    assert!(report.len() < 12_000 && !report.contains('\x1b'), "{report}");
    report
}

fn be_the_harness(args: &str) -> ! {
    let (root, setting) = (env::current_dir().unwrap(), |name| env::var(name).unwrap());
    let checkout = Checkout {
        binaries: root.clone(),
        scratch: root.join("tmp"),
        root,
        time_limit: Duration::from_millis(setting("GOLDEN_MILLISECONDS").parse().unwrap()),
        is_optimised: setting("GOLDEN_IS_OPTIMISED") == "true",
    };
    let args = args.split_whitespace().map(String::from).collect();
    let has_passed = harness::run(args, checkout, &mut io::stderr()).unwrap_or_else(|error| {
        io::Write::write_all(&mut io::stderr(), format!("error: {error}").as_bytes()).unwrap();
        false
    });
    process::exit((!has_passed).into())
}

#[test]
fn a_right_program_passes_and_a_wrong_one_fails() {
    if let Ok(args) = env::var("GOLDEN_ARGS") {
        be_the_harness(&args);
    }
    let project = &project("plain", &[("maze/a", "1", "1"), ("maze/b", "1", "2")]);
    assert_eq!(outcomes(&report(project, "")), "maze/a ok, maze/b FAILED");
}

/// Each test's name and outcome, as in `maze/1 ok, maze/2 FAILED`.
fn outcomes(report: &str) -> String {
    let lines = report.lines().filter_map(|line| line.strip_prefix("test ")?.split_once(" ... "));
    lines.map(|(name, outcome)| format!("{name} {outcome}")).collect::<Vec<_>>().join(", ")
}
