//! The harness of `tests/golden`, on a made-up project whose programs do what their input says.

mod copies;
#[path = "../../golden/harness/mod.rs"]
mod harness;
mod judging;
mod layouts;
mod picking;
mod running;

use crate::support::{scratch, test_program};
use harness::Project;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

static PUPPET: LazyLock<PathBuf> = LazyLock::new(|| test_program("puppet"));

/// Each pair is `PROBLEM/CASE`, its input and its answer. Each problem gets a program.
fn project(name: &str, pairs: &[(&str, &str, &str)]) -> Project {
    let root = scratch(&format!("golden {name}"));
    fs::create_dir_all(root.join("src/bin")).unwrap();
    let project = Project {
        binaries: root.clone(),
        scratch: root.join("tmp"),
        root,
        time_limit: Duration::from_secs(600),
        is_optimised: true,
    };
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

fn add(project: &Project, file: &str, text: &str) {
    let path = project.root.join("samples").join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn report(project: &Project, args: &str) -> String {
    let (args, mut out) = (args.split_whitespace().map(String::from).collect(), Vec::new());
    let has_passed = harness::run(args, project, &mut out).unwrap();
    let report = String::from_utf8(out).unwrap();
    assert_eq!(has_passed, !report.contains("test result: FAILED."), "{report}");
    assert!(report.len() < 4000 && !report.contains('\x1b'), "{report}");
    report
}

#[track_caller]
fn assert_has(report: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| report.contains(part)), "{report}");
}

/// Each test's name and outcome, as in `maze/1 ok, maze/2 FAILED`.
fn outcomes(report: &str) -> String {
    let lines = report.lines().filter_map(|line| line.strip_prefix("test ")?.split_once(" ... "));
    lines.map(|(name, outcome)| format!("{name} {outcome}")).collect::<Vec<_>>().join(", ")
}
