//! Where the command works, and what `gridjudge new` writes there.

use super::stressing::assert_blames;
use super::{ECHO, gridjudge, project};
use crate::support::{PUPPET, assert_has, binary, files_in, run, write_file};
use std::path::{Path, PathBuf};
use std::{env, fs, process};

/// A folder in no Cargo project, which rules out the tests' usual place. Dropping it deletes it.
struct PlainFolder(PathBuf);

impl PlainFolder {
    fn with(name: &str, files: &[(&str, &str)]) -> Self {
        let folder = env::temp_dir().join(format!("plain {name} {}", process::id()));
        fs::create_dir_all(&folder).unwrap();
        files.iter().for_each(|(file, text)| write_file(folder.join(file), text));
        PlainFolder(folder)
    }
}

impl Drop for PlainFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn test_the_puppet(folder: &Path, name: &str) -> crate::support::Done {
    run(binary("gridjudge").args(["test", name, "--"]).arg(&*PUPPET).current_dir(folder), "")
}

#[test]
fn ojs_folder_serves_the_one_program_or_a_file_that_is_named() {
    let files =
        [("a.py", ""), ("a-brute.py", ""), ("test/sample-1.in", "1"), ("test/sample-1.out", "1")];
    let folder = &PlainFolder::with("oj", &files);
    assert_has(&test_the_puppet(&folder.0, "a").output(), &["a/sample-1  Passed"]);
    assert_has(&test_the_puppet(&folder.0, "b").refusal(), &["the problems are a\n"]);
    write_file(folder.0.join("submit.rs"), "fn main() {}\n\n// Bundled by gridjudge.\n");
    test_the_puppet(&folder.0, "a").output();
    write_file(folder.0.join("b.py"), "");
    assert_has(&test_the_puppet(&folder.0, "b").refusal(), &["name the program's file"]);
    assert_has(&test_the_puppet(&folder.0, "b.py").output(), &["b/sample-1  Passed"]);

    // Inside a Cargo project too, a file outside `src/bin` is served from its own folder.
    let files = [("x/a.py", ""), ("x/test/1.in", "1"), ("x/test/1.out", "1")];
    assert_has(&test_the_puppet(&project("beside", &files), "x/a.py").output(), &["a/1  Passed"]);
}

#[test]
#[ignore = "needs python3"]
fn a_plain_folder_is_stressed_with_dice_and_nothing_is_left_in_it() {
    let generator =
        "fn main() { println!(\"{}\", gridjudge::Dice::for_generator().roll(-99..=99)) }";
    let files = [
        ("a.py", "print(min(int(input()), 40))"),
        ("a-brute.py", "print(input())"),
        ("a-generator.rs", generator),
    ];
    let folder = &PlainFolder::with("stress", &files);
    assert_has(&gridjudge(&folder.0, "stress a.py").report(), &["Input:\n41\n"]);
    assert_eq!(files_in(&folder.0).len(), 3);
}

#[test]
fn new_adds_only_what_is_missing_and_refuses_a_bad_name() {
    let files = [("src/bin/b.py", "mine"), ("samples/b/x.in", "1"), ("samples/b/x.out", "1")];
    let project = &project("new", &files);
    for name in ["../up", "a.b", "deps", "b-brute", "robot-sweep"] {
        assert_has(
            &gridjudge(project, &format!("new a {name}")).refusal(),
            &["cannot be a problem's name"],
        );
    }
    let said = gridjudge(project, "new a b").output().replace('\\', "/");
    let written: Vec<_> = said.lines().filter_map(|line| line.strip_prefix("Wrote ")).collect();
    let wanted = "src/bin/a.rs src/bin/a-generator.rs src/bin/a-brute.rs samples/a/1.in samples/a/1.out \
        samples/a/limits.txt src/bin/b-generator.rs src/bin/b-brute.rs samples/b/limits.txt";
    assert_eq!(written.join(" "), wanted);
    assert_has(&said, &["cargo add gridjudge", "gridjudge test a\n"]);

    write_file(project.join("Cargo.toml"), "[dependencies]\ngridjudge = { path = '..' }");
    let said = gridjudge(project, "new a b").output();
    assert!(!said.contains("Wrote") && !said.contains("cargo add"), "{said}");
    // A program that prints nothing would give the empty pair its answer.
    assert_has(&test_the_puppet(project, "a").refusal(), &["samples/a/1 is empty"]);
}

/// Each case is a path with no extension. The puppet passes them all.
fn with_cases(folder: &Path, cases: &[&str]) {
    for (case, extension) in cases.iter().flat_map(|case| [(case, "in"), (case, "out")]) {
        write_file(folder.join(format!("{case}.{extension}")), "1");
    }
}

fn cases_of(folder: &Path, name: &str) -> String {
    let report = test_the_puppet(folder, name).output();
    let lines = report.lines().take_while(|line| !line.is_empty());
    lines.filter_map(|line| line.split(' ').next()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_folder_of_a_problem_runs_and_none_of_another() {
    let folder = &PlainFolder::with("folders", &[("a.py", ""), ("b.py", "")]);
    with_cases(&folder.0, &["samples/a/1", "test/a/1", "tests/a/2", "test/b/3", "test/4"]);
    assert_eq!(cases_of(&folder.0, "a"), "a/1 a/test/a/1 a/2");
    assert_eq!(cases_of(&folder.0, "b.py"), "b/3 b/4");
    assert_has(&test_the_puppet(&folder.0, "b.py").output(), &["\nFolders: test/b, test.\n"]);
}

#[test]
fn in_a_cargo_project_a_named_file_is_served_from_its_own_folder_first() {
    let project = &project("own folder", &[("src/bin/a.rs", ""), ("x/a.py", ""), ("y/a.py", "")]);
    with_cases(project, &["samples/a/1", "test/a/2", "test/3", "x/test/4"]);
    for (name, cases) in [("src/bin/a.rs", "a/1 a/2"), ("x/a.py", "a/4"), ("y/a.py", "a/1 a/2")] {
        assert_eq!(cases_of(project, name), cases);
    }
}

#[test]
fn a_projects_one_program_has_the_packages_name_and_its_tests_folder() {
    let files =
        [("Cargo.toml", "package.name = 'a'"), ("src/main.rs", ""), ("src/bin/a-brute.rs", "")];
    let project = &project("main", &files);
    with_cases(project, &["tests/1"]);
    assert_eq!([cases_of(project, "a"), cases_of(project, "src/main.rs")], ["a/1", "a/1"]);
}

#[test]
fn a_named_input_with_no_answer_is_run_and_its_output_shown() {
    let files = [("samples/a/mine.in", "chatter"), ("samples/a/input.txt", "say 77")];
    let project = &project("lone input", &files);
    let shown = ["has no answer", "a debug print\n\nOutput:\nchatter"];
    assert_blames(test_the_puppet(project, "a/mine.in"), &shown);
    assert_blames(test_the_puppet(project, "a/input.txt"), &["Output:\n77"]);
}

#[test]
fn new_copies_templates_and_what_it_wrote_is_absent_until_it_is_edited() {
    let folder = &PlainFolder::with("templates", &[("template.py", "import sys")]);
    gridjudge(&folder.0, "new a").output();
    assert_eq!(fs::read_to_string(folder.0.join("a-brute.py")).unwrap(), "import sys");
    let unedited = ["a-generator.rs is as `gridjudge new` wrote it", "a-brute.py is as"];
    assert_blames(gridjudge(&folder.0, "stress a"), &unedited);
    assert_has(&gridjudge(&folder.0, "test b").refusal(), &["the problems are a\n"]);
    with_cases(&folder.0, &["samples/a/2"]);
    write_file(folder.0.join("a.rs"), ECHO);
    assert_has(&gridjudge(&folder.0, "test a").output(), &["1 case: 1 passed"]);
}

#[test]
#[ignore = "needs python3, g++, a JDK and Node.js"]
fn a_program_finds_what_lies_beside_it_and_a_note_names_that() {
    let java = "class Main { public static void main(String[] a) { System.out.print(One.ONE); } }";
    let files = [
        ("a.cpp", "#include <cstdio>\n#include \"lib/one.h\"\nint main() { printf(ONE); }"),
        ("lib/one.h", "#define ONE \"1\""),
        ("b.py", "import queue, one\nprint(one.ONE + queue.Queue().qsize())"),
        ("one.py", "ONE = 1"),
        ("queue.py", "This is another problem."),
        ("c.js", "console.log(require('./lib/one'))"),
        ("lib/one.js", "module.exports = require('../number.json')"),
        ("number.json", "1"),
        ("d.java", java),
        ("One.java", "class One { static int ONE = 1; }"),
    ];
    let folder = &PlainFolder::with("neighbours", &files);
    with_cases(&folder.0, &["test/1"]);
    for (file, names) in [
        ("a.cpp", "lib/one.h"),
        ("b.py", "one.py"),
        ("c.js", "lib/one.js, number.json"),
        ("d.java", "One.java"),
    ] {
        let report = gridjudge(&folder.0, &format!("test {file}")).output();
        assert_has(&report, &[&format!("Note: it uses {names} from its folder")]);
    }
}

#[test]
fn new_refuses_at_the_root_of_a_virtual_workspace() {
    let project = &project("virtual", &[("Cargo.toml", "[workspace]\nmembers = ['abc', 'arc']")]);
    assert_has(&gridjudge(project, "new a").refusal(), &["members: abc, arc"]);
}

#[test]
#[ignore = "slow"]
fn the_starters_compile_without_a_warning_and_pass_nothing() {
    let folder = &PlainFolder::with("starters", &[]);
    gridjudge(&folder.0, "new a").output();
    for name in ["a", "a-generator", "a-brute"] {
        let bundle = folder.0.join("bundles/main.rs");
        write_file(bundle.clone(), gridjudge(&folder.0, &format!("bundle {name}.rs")).stdout);
        crate::support::compile("rustc", &bundle, "2024", &bundle.with_extension("exe"));
    }
    for command in ["test a", "stress a", "bundle a"] {
        assert_ne!(gridjudge(&folder.0, command).status, Some(0), "{command}");
    }
}

#[test]
#[ignore = "slow"]
fn a_program_at_the_path_of_a_bin_is_found() {
    let manifest =
        "[package]\nname = \"x\"\n\n[[bin]] # Day one\npath = 'one/echo.rs'\nname = \"first\"\n";
    let files = [
        ("Cargo.toml", manifest),
        ("one/echo.rs", ECHO),
        ("samples/first/1.in", "1"),
        ("samples/first/1.out", "1"),
    ];
    let project = &project("bin path", &files);
    for name in ["first", "one/echo.rs"] {
        assert_has(&gridjudge(project, &format!("test {name}")).output(), &["first/1  Passed"]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn the_compiler_is_that_of_rustc_and_runs_where_a_toolchain_is_pinned() {
    use std::os::unix::fs::PermissionsExt;
    let rustc = "#!/bin/sh\n[ -f rust-toolchain.toml ] && exec rustc --cfg pinned \"$@\"\nexec rustc \"$@\"\n";
    let files = [
        ("own-rustc", rustc),
        ("rust-toolchain.toml", "[toolchain]\nprofile = \"minimal\"\ncomponents = []"),
        ("src/bin/a.rs", "fn main() { print!(\"{}\", cfg!(pinned)) }"),
        ("samples/a/1.in", ""),
        ("samples/a/1.out", "true"),
    ];
    let project = &project("pinned", &files);
    fs::set_permissions(project.join("own-rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = binary("gridjudge");
    run(
        command.args(["test", "a"]).env("RUSTC", project.join("own-rustc")).current_dir(project),
        "",
    )
    .output();
}
