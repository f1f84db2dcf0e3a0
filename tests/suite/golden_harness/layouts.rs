//! Which files are cases.

use super::{Project, add, add_program, assert_has, outcomes, project, report};

/// A project with one program, `maze`. Each file is `PATH=TEXT`.
fn with_files(name: &str, files: &str) -> Project {
    let project = project(name, &[]);
    add_program(&project, "maze");
    for (path, text) in files.split_whitespace().map(|file| file.split_once('=').unwrap()) {
        add(&project, &format!("maze/{path}"), text);
    }
    project
}

fn outcomes_of(name: &str, files: &str) -> String {
    outcomes(&report(&with_files(name, files), "")).replace("maze/", "")
}

#[test]
fn pairs_lie_at_any_depth_and_other_files_are_passed_over() {
    let files = "a.b.in=1 a.b.out=1 both.in=1 both.out=1 both.ans=2 OLD.IN=1 OLD.OUT=1 \
        secret/g1/1.in=1 secret/g1/1.ans=1 secret/g2/1.in=1 secret/g2/1.ans=2 \
        testdata.yaml= Thumbs.db= secret/g1/1.desc= input_format.md= __MACOSX/._a.in= .git/b.in=";
    assert_eq!(
        outcomes_of("depth", files),
        "OLD ok, a.b ok, both ok, secret/g1/1 ok, secret/g2/1 FAILED"
    );
}

#[test]
fn with_no_such_pair_the_words_in_and_out_make_the_pairs() {
    for (input, answer) in [
        ("in/1.txt", "out/1.txt"),
        ("x.in.1", "x.out.1"),
        ("x.dummy.in.1a", "x.dummy.out.1a"),
        ("input00.txt", "output00.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("set 1/ts1_input.txt", "set 1/ts1_output.txt"),
        ("Input/1", "Output/1"),
        ("in/1.in", "out/1.out"),
        ("in/all_in_one.txt", "out/all_in_one.txt"),
        ("in/way_out.txt", "output/way_out.txt"),
    ] {
        for (expected, outcome) in [(1, "ok"), (2, "FAILED")] {
            let project = with_files("words", "main.cpp= inner/about.txt= winout=");
            add(&project, &format!("maze/{input}"), "1");
            add(&project, &format!("maze/{answer}"), &expected.to_string());
            assert_eq!(outcomes(&report(&project, "")), format!("maze/{input} {outcome}"));
        }
    }
    assert_eq!(
        outcomes_of("words", "in/1=1 out/1=1 in/2=1 out/3=1 4.ans=1"),
        "in/1 ok, 4.ans FAILED, in/2 FAILED, out/3 FAILED"
    );
    assert_eq!(outcomes_of("words", "1.in=1 1.ans=1 in/2=1 out/2=2 input.md="), "1 ok");
}

#[test]
fn whatever_is_amiss_in_a_folder_fails_that_problem_alone() {
    let project = &project("amiss", &[("maze/a", "1", "1"), ("lake/a", "1", "1")]);
    for file in ["maze/b.in", "maze/deep/a.ans", "gone/a.in", "gone/a.out", "empty/deep/a.yaml"] {
        add(project, file, "1");
    }
    assert_has(&report(project, "lake"), &["ok. 1 passed"]);
    assert_has(
        &report(project, ""),
        &[
            "samples/maze/b.in is an input with no answer",
            "samples/maze/deep/a.ans is an answer with no input",
            "samples/gone has no program: expected src/bin/gone.rs",
            "samples/empty has no pair",
            "2 passed; 4 failed",
        ],
    );
}

#[cfg(unix)]
fn link(project: &Project, path: &str, target: &str) {
    let path = project.root.join("samples/maze").join(path);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(target, path).unwrap();
}

#[test]
#[cfg(unix)]
fn links_are_followed_but_not_round_a_circle() {
    let project = &with_files("links", "a/1.in=1 a/1.ans=1 ../../data/2.in=1 ../../data/2.ans=2");
    for (path, target) in [
        ("b", "a"),
        ("c/1.in", "../a/1.in"),
        ("c/1.ans", "../a/1.ans"),
        ("d", "../../data"),
        ("a/here", "."),
        ("a/top", "../../.."),
        ("itself", "itself"),
        ("generator.sh", "../nowhere.sh"),
    ] {
        link(project, path, target);
    }
    assert_eq!(
        outcomes(&report(project, "")),
        "maze/a/1 ok, maze/b/1 ok, maze/c/1 ok, maze/d/2 FAILED"
    );

    for number in 0..12 * 12 {
        link(
            project,
            &format!("web/{}/{}", number / 12, number % 12),
            &format!("../{}", number % 12),
        );
    }
    assert_has(&report(project, ""), &["3 passed; 1 failed"]);
}

#[test]
#[cfg(unix)]
fn a_broken_link_to_a_case_or_a_folder_fails() {
    let project = &with_files("broken links", "1.in=1 1.out=1 2.out=1 3.in=1 4.out=");
    for path in ["2.in", "3.out", "secret"] {
        link(project, path, "nowhere");
    }
    link(project, "4.in", "/dev/null");
    assert_has(
        &report(project, ""),
        &[
            "cannot read 2.in",
            "cannot read 3.out",
            "cannot read 4.in: it is no ordinary file",
            "samples/maze/secret cannot be read",
            "1 passed; 4 failed",
        ],
    );
}
