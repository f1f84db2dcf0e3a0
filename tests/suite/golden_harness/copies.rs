//! The real harness under the real Cargo, in a copy of a project that has already been built.
#![cfg(unix)]

use super::outcomes;
use crate::support::{in_project, run, scratch};
use std::fs;
use std::path::Path;
use std::process::Command;

fn golden_tests_in(project: &Path) -> String {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["test", "--target-dir", "target", "--test", "golden", "seven"]);
    outcomes(&run(cargo.current_dir(project), "").stdout)
}

#[test]
#[ignore = "slow"]
fn a_copied_project_tests_its_own_programs_on_its_own_samples() {
    let (original, copy) = (scratch("original project"), scratch("copied project"));
    let sources = ["Cargo.toml", "src", "samples", "tests"].map(in_project);
    run(Command::new("cp").arg("-RL").args(sources).arg(&original), "").output();
    fs::create_dir(original.join("samples/seven")).unwrap();
    fs::write(original.join("samples/seven/a.in"), "").unwrap();
    fs::write(original.join("samples/seven/a.out"), "7").unwrap();
    fs::write(original.join("src/bin/seven.rs"), r#"fn main() { println!("7") }"#).unwrap();
    assert_eq!(golden_tests_in(&original), "seven/a ok");

    // The files keep their times, so Cargo does not build the harness again.
    run(Command::new("cp").arg("-a").arg(original.join(".")).arg(&copy), "").output();
    fs::write(copy.join("src/bin/seven.rs"), r#"fn main() { println!("8") }"#).unwrap();
    assert_eq!(golden_tests_in(&copy), "seven/a FAILED");
    fs::write(copy.join("samples/seven/a.out"), "8").unwrap();
    assert_eq!(golden_tests_in(&copy), "seven/a ok");
}
