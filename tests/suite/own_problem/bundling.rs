//! `gridjudge bundle`.

use super::{ECHO, MEMO, gridjudge, project};
use crate::support::{Done, assert_has, without_mark};
use std::fs;
use std::path::PathBuf;

const OLD_BUNDLE: &str = "// Bundled by gridjudge. Sum: cbf29ce484222325";

/// The problem has one case, whose input and answer are `1`. Gives what `submit.rs` then holds too.
fn bundle(name: &str, program: &str) -> (Done, String) {
    let project = &maze_with(name, program);
    let done = gridjudge(project, "bundle maze -o submit.rs");
    (done, fs::read_to_string(project.join("submit.rs")).unwrap())
}

fn maze_with(name: &str, program: &str) -> PathBuf {
    let case = [("samples/maze/1.in", "1"), ("samples/maze/1.out", "1")];
    project(name, &[("src/bin/maze.rs", program), ("submit.rs", OLD_BUNDLE), case[0], case[1]])
}

#[track_caller]
fn assert_refused(name: &str, program: &str, parts: &[&str]) {
    let (done, file) = bundle(name, program);
    assert_eq!((done.status, &*done.stdout, &*file), (Some(1), "", OLD_BUNDLE), "{done:?}");
    assert_has(&done.stderr, parts);
}

#[test]
fn a_program_that_passes_only_in_the_first_edition_gets_no_bundle() {
    let only_old = r#"fn main() {
        let memo = std::cell::RefCell::new(None::<u8>);
        if let Some(_) = *memo.borrow() {} else { println!("{}", u8::from(memo.try_borrow_mut().is_err())) };
    }"#;
    assert_refused("not 2024", only_old, &["in edition 2024\n", "Actual:   `0`"]);
}

#[test]
#[ignore = "slow"]
fn a_program_that_fails_in_either_edition_or_builds_in_neither_gets_no_bundle() {
    assert_refused("memo", MEMO, &["Crash", "passes in edition 2024", "no bundle"]);
    assert_refused("neither", "fn main() { typo }", &["Compile error", "typo"]);
    assert_refused(
        "too old",
        "fn main() { let async = 1; print!(\"{}\", async) }",
        &["edition 2015"],
    );
}

#[test]
#[ignore = "slow"]
fn a_program_that_passes_gets_the_bundle_that_its_file_gets() {
    let project = &maze_with("passes", &format!("use gridjudge::Pos;\n{ECHO}"));
    let tested = gridjudge(project, "bundle maze").output();
    assert!(tested.contains("pub struct Pos"), "{tested}");
    assert_eq!(tested, gridjudge(project, "bundle src/bin/maze.rs").output());
    assert_has(&gridjudge(project, "bundle maze -o src/bin/maze.rs").refusal(), &["would replace"]);

    // `gen` is a keyword in edition 2024, so the bundle is not tested there.
    let (done, file) = bundle("one edition", "fn main() { let gen = 1; print!(\"{}\", gen) }");
    assert!(done.status == Some(0) && file.contains("let gen"), "{done:?}");
    assert_has(&done.stderr, &["builds only in editions 2018 and 2021"]);
}

#[test]
#[ignore = "slow"]
fn a_need_for_a_large_stack_is_noted_and_one_for_other_memory_is_not() {
    for (memory, is_noted) in [("[1u8; 20 << 20]", true), ("vec![1u8; 20 << 20]", false)] {
        let program =
            format!("fn main() {{ print!(\"{{}}\", std::hint::black_box({memory})[7]) }}");
        let (done, file) = bundle("stack", &program);
        assert_eq!((done.status, without_mark(&file).trim()), (Some(0), &*program));
        assert_eq!(done.stderr.contains("on maze/1 it would overflow a stack of 8 MiB"), is_noted);
    }
}

#[test]
fn with_no_cases_the_bundle_is_given_untested() {
    let done = gridjudge(&project("untested", &[("src/bin/maze.rs", ECHO)]), "bundle maze");
    assert_eq!((done.status, without_mark(&done.stdout).trim()), (Some(0), ECHO));
    assert_has(&done.stderr, &["the bundle is untested", "samples/maze/"]);
}

#[test]
#[cfg(unix)]
fn a_file_is_bundled_although_there_is_no_temporary_folder() {
    let project = &project("no temporary folder", &[("a.rs", "fn main() {}")]);
    let mut command = crate::support::binary("gridjudge");
    command.args(["bundle", "a.rs"]).current_dir(project).env("TMPDIR", project.join("missing"));
    assert_has(&crate::support::run(&mut command, "").output(), &["fn main() {}"]);
}
