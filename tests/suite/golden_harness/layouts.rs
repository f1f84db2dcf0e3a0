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
    let files = "a.b.in=1 a.b.out=1 both.in=1 both.out=2 both.ans=1 OLD.IN=1 OLD.OUT=1 \
        secret/g1/1.in=1 secret/g1/1.ans=1 secret/g2/1.in=1 secret/g2/1.ans=2 \
        testdata.yaml= Thumbs.db= secret/g1/1.desc= input_format.md= __MACOSX/._a.in= .git/b.in=";
    assert_eq!(
        outcomes_of("depth", files),
        "a.b ok, both ok, OLD ok, secret/g1/1 ok, secret/g2/1 FAILED"
    );
}

/// Each input, its answer, and the name of their test.
const LAYOUTS: [(&str, &str, &str); 29] = [
    ("001.dat", "001.ans", "001.dat"),
    ("1.in", "1.ans", "1"),
    ("a.01p-12.in", "a.01p-12.sol", "a.01p-12"),
    ("b.in", "b.ok", "b"),
    ("c.inp", "c.out", "c.inp"),
    ("d.in", "d.output", "d.in"),
    ("edge.in", "edge.expected", "edge.in"),
    ("f.inp", "f.cor", "f.inp"),
    ("g.in", "g.diff", "g.in"),
    ("h.stdin", "h.stdout", "h.stdin"),
    ("i", "i.OUT", "i"),
    ("in/1.txt", "out/1.txt", "in/1.txt"),
    ("in/2.in", "out/2.out", "in/2.in"),
    ("in/3.in", "out/3.in", "in/3.in"),
    ("in/all_in_one.txt", "out/all_in_one.txt", "in/all_in_one.txt"),
    ("in/way_out.dat", "output/way_out.dat", "in/way_out.dat"),
    ("input00.txt", "output00.txt", "input00.txt"),
    ("input8.txt", "output8.TXT", "input8.txt"),
    ("inputs/input00.txt", "outputs/output00.txt", "inputs/input00.txt"),
    ("j.TXT", "j.answer", "j.TXT"),
    ("set 1/Input/1", "set 1/Output/1", "set 1/Input/1"),
    ("set 1/ts1_input.txt", "set 1/ts1_output.txt", "set 1/ts1_input.txt"),
    ("set 2/input.txt", "set 2/output.txt", "set 2/input.txt"),
    ("small.in", "small.out", "small"),
    ("tests/01", "tests/01.a", "tests/01"),
    ("x.dummy.in.1a", "x.dummy.out.1a", "x.dummy.in.1a"),
    ("x.in.1", "x.out.1", "x.in.1"),
    ("예제 입력 1.txt", "예제 출력 1.txt", "예제 입력 1.txt"),
    ("예제in2.txt", "예제out2.txt", "예제in2.txt"),
];

#[test]
fn every_pair_runs_whatever_lies_beside_it() {
    let project =
        &with_files("layouts", "main.cpp= inner/about.txt= winout= input.txt= sol/notes=");
    for (suffix, outcome) in [("", "ok"), ("wrong", "FAILED")] {
        for (input, answer, _) in LAYOUTS {
            add(project, &format!("maze/{input}"), input);
            add(project, &format!("maze/{answer}"), format!("{input}{suffix}"));
        }
        let report = report(project, "");
        assert_eq!(
            outcomes(&report),
            LAYOUTS.map(|row| format!("maze/{} {outcome}", row.2)).join(", ")
        );
        assert_has(&report, &["note: passed over 5 files in samples/maze: inner/about.txt, "]);
    }
}

#[test]
fn of_two_answers_the_better_counts_and_a_note_says_if_they_differ() {
    for (input, better, worse) in [
        ("1.in", "1.ans", "1.out"),
        ("1.in", "1.expected", "1.out"),
        ("1.dat", "1.ans", "1.out"),
        ("1", "1.a", "1.ans"),
        ("1.in", "1.out", "1.output"),
        ("1.in", "1.output", "1.outputs"),
        ("1.in", "1.outputs", "1.sol"),
        ("1.in", "1.sol", "1.ok"),
        ("1.in", "1.ok", "1.in.a"),
        ("in/1.txt", "ans/1.txt", "out/1.txt"),
        ("in/1.txt", "output/1.txt", "ok/1.txt"),
        ("in/1.in", "out/1.out", "in/1.out"),
        ("in/1.in", "out/1.ans", "out/1.out"),
        ("in/a_in.txt", "out/a_out.txt", "out/a_in.txt"),
    ] {
        for (answers, result) in [([1, 2], "ok. 1 passed; 0"), ([2, 1], "FAILED. 0 passed; 1")] {
            let files = format!("{input}=1 {better}={} {worse}={}", answers[0], answers[1]);
            assert_has(&report(&with_files("two", &files), ""), &[result, " counts, and "]);
        }
    }
    let differing = report(&with_files("two", "1.in=1 1.ans=1 1.out=2 2.in= 2.ans= 2.out=1"), "");
    assert_has(
        &differing,
        &["to maze/1 differ: 1.ans counts, and 1.out does not; so it is with 1 more"],
    );
    assert!(!report(&with_files("two", "1.in=1 1.ans=1 1.out=1"), "").contains("note:"));
}

#[test]
fn an_answer_belongs_to_the_nearest_input() {
    let in_two_folders = "in/1.in=1 in/1.out=1 out/1.in=2 out/1.out=2";
    assert_eq!(outcomes_of("nearest", in_two_folders), "in/1 ok, out/1 ok");
    let named_so = "in/way_in=1 out/way_in=1 in/way_out=2 out/way_out=2";
    assert_eq!(outcomes_of("nearest", named_so), "in/way_in ok, in/way_out ok");
}

#[test]
fn cases_come_in_natural_order_and_each_has_its_own_name() {
    let files = "10.in= 10.out= 2.in= 2.out= 2= 2.a= g10/1.in= g10/1.out= g9/1.in= g9/1.out=";
    assert_eq!(outcomes_of("order", files), "2 ok, 2.in ok, 10 ok, g9/1 ok, g10/1 ok");
}

#[test]
fn half_a_pair_fails_and_is_told_its_other_half() {
    for (half, missing) in [
        ("2.in", "an input with no answer: expected 2.out or 2.ans"),
        ("2.ans", "an answer with no input: expected 2.in"),
        ("tests/02", "an input with no answer: expected tests/02.a"),
        ("in/2.txt", "an input with no answer: expected out/2.txt"),
        ("output/output2.txt", "an answer with no input: expected input/input2.txt"),
        ("sample_input.txt", "an input with no answer: expected sample_output.txt"),
        ("big_answer.txt", "an answer with no input: expected big_in.txt"),
        ("입력2.txt", "an input with no answer: expected 출력2.txt"),
        ("x.out.2", "an answer with no input: expected x.in.2"),
    ] {
        let report = report(&with_files("halves", &format!("1.in= 1.out= {half}=")), "");
        assert_has(&report, &[&format!("samples/maze/{half} is {missing}"), "1 passed; 1 failed"]);
    }
}

#[test]
fn numbered_files_that_differ_in_an_unknown_word_fail_and_are_told_names_that_pair() {
    let report =
        report(&with_files("unknown words", "1.in= 1.out= I.7= O.7= g21= a.txt= b.txt="), "");
    let advice = "I.7 may be a pair with O.7, but no word says which is the input: \
        name them in.7 and out.7";
    assert_has(&report, &[advice, "1 passed; 2 failed"]);
}

#[test]
fn korean_names_pair_as_macos_spells_them() {
    let files = "\u{110b}\u{1175}\u{11b8}\u{1105}\u{1167}\u{11a8}1.txt=1 \
        \u{110e}\u{116e}\u{11af}\u{1105}\u{1167}\u{11a8}1.txt=1";
    assert_has(&report(&with_files("decomposed", files), ""), &["ok. 1 passed"]);
}

#[test]
fn every_file_that_is_passed_over_is_counted_with_archives_and_numbered_files_first() {
    let files = "1.in= 1.out= 2.sol= case3/input.txt= g21= in/4.csv= out/4.csv= in.7z= more.zip= \
        answer.txt= gen2.py= notes.txt= ok= invalid-cases/5.in= .hidden= tolerance.txt=0";
    let note = "passed over 12 files in samples/maze: \
        in.7z, more.zip, 2.sol, case3/input.txt and 8 more";
    assert_has(&report(&with_files("passed over", files), ""), &[note, "ok. 1 passed"]);
}

#[test]
fn a_whole_package_keeps_its_cases_in_its_usual_folders() {
    let files = "P/1.in=1 P/1.out=1 P/data/secret/2.in=1 P/data/secret/2.ans=2 P/gen/3.in= \
        P/in/4.in=1 P/out/4.out=1 P/more/5.in=1 P/more/5.ans=2 P/statement/example.01= \
        P/statement/example.01.a= P/input_visualizer/run= P/output_visualizer/run= \
        P/files/tests/01= P/tests/06= P/data/invalid_input/7.in= P/data/valid_output/8.in= \
        P/data/valid_output/8.ans=";
    for (mark, top) in [("problem.yaml", ""), ("problem.xml", "v2/"), ("info.toml", "")] {
        let files = format!("{files} P/{mark}=").replace("P/", top);
        let expected =
            "P/1 ok, P/data/secret/2 FAILED, P/in/4.in ok, P/more/5 FAILED, P/tests/06 FAILED";
        assert_eq!(outcomes_of("package", &files), expected.replace("P/", top));
    }
    let outside_one = "1.in= 1.out= gen/3.in= invalid_output/4.in=";
    assert_eq!(outcomes_of("package", outside_one), "1 ok, gen/3.in FAILED");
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
            "samples/empty has no pair, such as 1.in and 1.out; it holds deep/a.yaml",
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
