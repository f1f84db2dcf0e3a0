//! Programs that use their project's crates. The registry's stand-in is a vendored folder.

use super::{ECHO, gridjudge, project};
use crate::support::{assert_has, binary, run, write_file};
use std::path::PathBuf;

const MANIFEST: &str = r#"[package]
name = "contest"
version = "0.1.0"
edition = "2021"

[dependencies]
quick-io = { version = "1", features = ["seven"] }
mine = { path = "mine" }

[profile.release]
lto = true
panic = "abort"

[workspace]
exclude = ["vendor"]
"#;

fn contest(name: &str, program: &str) -> PathBuf {
    let package = |name| {
        format!(
            "[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2021'\n[features]\nseven = []"
        )
    };
    let files = [
        ("Cargo.toml", MANIFEST),
        (
            ".cargo/config.toml",
            "source.crates-io.replace-with = 'v'\nsource.v.directory = 'vendor'",
        ),
        ("vendor/quick-io/Cargo.toml", &*package("quick-io")),
        ("vendor/quick-io/.cargo-checksum.json", r#"{"files":{}}"#),
        ("vendor/quick-io/src/lib.rs", "#[cfg(feature = \"seven\")]\npub fn seven() -> u8 { 7 }"),
        ("mine/Cargo.toml", &*package("mine")),
        ("mine/src/lib.rs", "pub fn seven() -> u8 { 7 }"),
        ("src/lib.rs", "pub fn seven() -> u8 { 7 }"),
        ("src/bin/unfinished.rs", "fn main("),
        ("src/bin/a.rs", program),
        ("samples/a/1.in", "7"),
        ("samples/a/1.out", "7"),
    ];
    project(&format!("crates {name}"), &files)
}

fn using(name: &str) -> String {
    format!(
        "use {name}::seven;\nfn main() {{ print!(\"{{}}\", seven() + gridjudge::Pos::new(0, 0).row as u8) }}"
    )
}

#[test]
#[ignore = "slow"]
fn a_crate_from_a_registry_is_built_by_cargo_and_named_in_a_note() {
    let project = &contest("registry", &using("quick_io"));
    assert_has(&gridjudge(project, "test a").output(), &["1 passed"]);
    let bundled = gridjudge(project, "bundle a");
    assert_eq!(bundled.status, Some(0), "{bundled:?}");
    assert_has(&bundled.stdout, &["use quick_io::seven;"]);
    assert_has(&bundled.stderr, &["note: the judge must have these crates: quick_io.\n"]);

    write_file(project.join("src/bin/a.rs"), using("quick_io").replace("seven()", "eight()"));
    assert_has(&gridjudge(project, "test a").report(), &["Compile error", "a.rs:2", "`eight`"]);
}

#[test]
#[ignore = "slow"]
fn a_path_dependency_goes_in_and_the_registrys_crate_that_it_uses_stays_a_name() {
    let project = &contest("mine", &using("mine"));
    write_file(project.join("Cargo.toml"), MANIFEST.replace("quick-io =", "# quick-io ="));
    let manifest = "[package]\nname = 'mine'\nedition = '2021'\n\
        [dependencies]\nquick-io = { version = '1', features = ['seven'] }";
    write_file(project.join("mine/Cargo.toml"), manifest);
    write_file(project.join("mine/src/lib.rs"), "pub fn seven() -> u8 { quick_io::seven() }");
    let bundled = gridjudge(project, "bundle a");
    assert_has(&bundled.stdout, &["use crate::mine::seven;", "pub mod mine {"]);
    assert_has(&bundled.stderr, &["note: the judge must have these crates: quick_io.\n"]);
}

#[test]
#[ignore = "slow"]
fn a_failure_of_cargo_is_no_verdict_and_a_program_that_needs_no_crate_does_not_ask_it() {
    let project = &contest("broken", &using("quick_io"));
    write_file(project.join("Cargo.toml"), MANIFEST.replace("\"1\"", "\"9\""));
    let failed = gridjudge(project, "test a");
    assert_eq!((failed.status, &*failed.stdout), (Some(2), ""));
    assert_has(&failed.stderr, &["Cargo cannot build the dependencies", "quick-io"]);

    for (program, status) in [(ECHO, 0), ("fn main() { fmt::Error; Hashmap::new(); }", 1)] {
        write_file(project.join("src/bin/a.rs"), program);
        let done = run(
            binary("gridjudge").args(["test", "a"]).env("CARGO", "none").current_dir(project),
            "",
        );
        assert_eq!(done.status, Some(status), "{done:?}");
    }
}

#[test]
#[ignore = "slow"]
fn a_large_bundle_and_a_test_of_online_judge_are_noted() {
    let program = format!(
        "fn main() {{ print!(\"{{}}\", cfg!(ONLINE_JUDGE)) }}\n{}",
        "// Long.\n".repeat(8000)
    );
    let done = gridjudge(&project("notes", &[("a.rs", &program)]), "bundle a.rs");
    assert_has(&done.stderr, &["only 64 KB", "tests `ONLINE_JUDGE`"]);
}
