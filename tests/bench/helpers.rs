//! Races each program on the helpers against its twin, which is written by hand on `Vec<Vec<_>>`.

use crate::workloads::TABLES;
use crate::{checkout, compile, race, run};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const SIDE: usize = 1500;
const ROUNDS: usize = 31;

pub fn bench() {
    println!(
        "\nOn the helpers, {SIDE} x {SIDE} cells: the twin's time in ms, ratios to it, and peak memory.\n"
    );
    println!(
        "{:14}{:>9}{:>9}{:>9}{:>10}{:>11}",
        "", "twin", "bundle", "src/bin", "twin MB", "bundle MB"
    );
    let release = build_in_a_copy_of_the_crate();
    for table in &TABLES {
        let name = table.program;
        let input = checkout::scratch().join(format!("{name}.in"));
        fs::write(&input, table.text(SIDE)).unwrap();

        let mut bundler = Command::new(checkout::binaries().join("robot-sweep"));
        let bundle = bundler.arg("bundle").arg(source_of(name)).output().unwrap().stdout;
        let twin = fs::read(twin_of(name)).unwrap();
        // Each is held against a twin that was built in the same way.
        let programs = [
            compile(&format!("{name}_twin"), &twin),
            compile(name, &bundle),
            release.join(format!("{name}_twin")),
            release.join(name),
        ];
        let output = |program| Command::new(program).stdin(File::open(&input).unwrap()).output();
        let outputs = programs.each_ref().map(|program| output(program).unwrap().stdout);
        assert!(outputs.iter().all(|one| !one.is_empty() && *one == outputs[0]), "{name}");

        let tasks = programs.each_ref().map(|program| || run(program, &input));
        let [twin, bundle, twin_in_bin, in_bin] =
            race(ROUNDS, tasks.each_ref().map(|task| task as &dyn Fn()));
        let [twins_memory, memory] = [0, 1].map(|at| peak_megabytes(&programs[at], &input));
        println!(
            "{name:14}{twin:9.1}{:9.2}{:9.2}{twins_memory:>10}{memory:>11}",
            bundle / twin,
            in_bin / twin_in_bin
        );
    }
}

/// As GNU `time` measures it, or `-` if that is not installed.
fn peak_megabytes(program: &Path, input: &Path) -> String {
    let mut time = Command::new("time");
    time.args(["-f", "%M"]).arg(program).stdin(File::open(input).unwrap());
    let report = time.output().map(|output| output.stderr).unwrap_or_default();
    match String::from_utf8_lossy(&report).trim().parse::<f64>() {
        Ok(kibibytes) => format!("{:.0}", kibibytes * 1024.0 / 1e6),
        Err(_) => "-".to_string(),
    }
}

fn source_of(name: &str) -> PathBuf {
    checkout::root().join(format!("tests/bench/programs/{name}.rs"))
}

fn twin_of(name: &str) -> PathBuf {
    source_of(&format!("by_hand/{name}"))
}

/// Adds the programs to `src/bin`, as a person would, and gives the folder of their release builds.
fn build_in_a_copy_of_the_crate() -> PathBuf {
    let copy = checkout::scratch().join("crate");
    let _ = fs::remove_dir_all(&copy);
    fs::create_dir_all(&copy).unwrap();
    for entry in ["Cargo.toml", "src", "samples", "tests"] {
        copy_all(&checkout::root().join(entry), &copy.join(entry));
    }
    for name in TABLES.map(|table| table.program) {
        fs::copy(source_of(name), copy.join(format!("src/bin/{name}.rs"))).unwrap();
        fs::copy(twin_of(name), copy.join(format!("src/bin/{name}_twin.rs"))).unwrap();
    }
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--release", "--target-dir", "target"]).current_dir(&copy);
    assert!(cargo.status().unwrap().success());
    copy.join("target/release")
}

fn copy_all(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy_all(&entry.path(), &to.join(entry.file_name()));
    }
}
