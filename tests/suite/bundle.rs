//! Compiles each bundle as a judge would, and runs it.

use crate::samples::clean_samples;
use crate::support::{BINARIES, PATIENT, binary, compile, in_project, run, scratch};
use std::fs;
use std::process::Command;

const OUT_OF_RANGE: [(&str, &str, &str); 10] = [
    ("robot-sweep", "18446744073709551617 1 0 0 0 0", "N from 1 to 4096"),
    ("robot-sweep", "1 2 1 0 0 0 0", "r from 0 to 0"),
    ("robot-sweep", "1 2 0 0 0 0 2", "a cell"),
    ("robot-sweep", "1 2 0 1 0 0 1", "a start on land"),
    ("traffic-signal", "1 -1 2 2 2 2", "T from 0"),
    ("traffic-signal", "1 1 2 2 2 13", "a signal from 1 to 12"),
    ("traffic-signal", "1 1 2 2 2 1.5", "a signal from 1 to 12"),
    ("keypad-clamp", "[\"lefft\"] [3, 3]", "left or right"),
    ("keypad-clamp", "[] [3, 4]", "two odd sides"),
    ("keypad-clamp", "[] [3, 3, 3]", "two odd sides"),
];

fn bundle(name: &str) -> String {
    run(binary(name).arg("bundle"), "").output()
}

fn check_bundles(rustc: &str, editions: &[&str], folder: &str) {
    let folder = scratch(folder);
    let (source, program) = (folder.join("main.rs"), folder.join("main.exe"));
    for name in BINARIES {
        fs::write(&source, bundle(name)).unwrap();
        for edition in editions {
            compile(rustc, &source, edition, &program);
            for sample in clean_samples(name) {
                let check = |input: &[u8]| {
                    let output = run(&mut Command::new(&program), input).output();
                    assert_eq!(output, format!("{}\n", sample.expected));
                };
                let complete = sample.input.trim_ascii_end();
                for rest in [&b"\n"[..], b" 7 7\n", b"\n1 1 1\n\xff junk", b"\x1a"] {
                    check(&[complete, rest].concat());
                }
                let words: Vec<_> = complete.split(u8::is_ascii_whitespace).collect();
                check(&["\u{feff}".as_bytes(), &words.join(&b"\r\n"[..])].concat());
                let cut_off = &complete[..complete.len() - words.last().unwrap().len().min(2)];
                assert!(run(&mut Command::new(&program), cut_off).refusal().contains("expected"));
            }
            let mut judge = binary(name);
            judge.arg("stress").args(PATIENT).args(["--cases", "150", "--"]).arg(&program);
            assert!(run(&mut judge, "").output().starts_with("Passed 150 "));
            for (_, input, cause) in OUT_OF_RANGE.iter().filter(|case| case.0 == name) {
                assert!(
                    run(&mut Command::new(&program), input).refusal().contains(cause),
                    "{input}"
                );
            }
        }
    }
}

#[test]
fn bundles_answer_the_samples_as_a_plain_rustc_builds_them() {
    check_bundles("rustc", &["2015"], "bundles");
}

#[test]
#[ignore = "slow"]
fn bundles_answer_the_samples_in_every_later_edition() {
    check_bundles("rustc", &["2018", "2021", "2024"], "later-bundles");
}

#[test]
#[ignore = "needs OLD_RUSTC, the path of rustc 1.63"]
fn bundles_answer_the_samples_on_the_oldest_compiler() {
    let rustc = std::env::var("OLD_RUSTC").unwrap();
    let version = run(Command::new(&rustc).arg("--version"), "").output();
    assert!(version.starts_with("rustc 1.63."), "{version}");
    check_bundles(&rustc, &["2015", "2018", "2021"], "old-bundles");
}

#[test]
#[cfg(target_os = "linux")]
fn a_bundle_fails_on_a_full_disk_but_not_on_a_closed_pipe() {
    let folder = scratch("unwritable");
    let (source, program) = (folder.join("main.rs"), folder.join("main.exe"));
    fs::write(&source, bundle("robot-sweep")).unwrap();
    compile("rustc", &source, "2021", &program);
    let status = |stdout: std::process::Stdio| {
        let input = fs::File::open(in_project("samples/robot-sweep/book.in")).unwrap();
        Command::new(&program).stdin(input).stdout(stdout).output().unwrap().status.code()
    };
    assert_eq!(status(fs::File::create("/dev/full").unwrap().into()), Some(2));
    let (_, closed) = std::io::pipe().unwrap();
    assert_eq!(status(closed.into()), Some(0));
}

#[test]
fn bundles_hold_only_what_their_problem_needs() {
    for name in BINARIES {
        let source = bundle(name);
        assert!(source.len() <= 10_000, "{name}: {} bytes", source.len());
        for unwanted in ["#[test]", "cfg(test)", "```", "tools", "unsafe", "fn neighbours"] {
            assert!(!source.contains(unwanted), "{name} holds {unwanted}");
        }
        let rules = in_project(format!("src/problems/{}/mod.rs", name.replace('-', "_")));
        let rules = fs::read_to_string(rules).unwrap();
        assert!(source.starts_with(rules.split("mod parse;").next().unwrap()));
        for comment in rules.lines().filter(|line| line.trim().starts_with("// ")) {
            assert!(source.contains(comment), "{comment}");
        }
    }
    assert!(!bundle("keypad-clamp").contains("struct Grid"));
}

#[test]
fn the_keypad_bundle_has_the_statements_function() {
    let caller = r#"
        fn main() {
            println!("{:?}", solution(vec!["down".to_string(); 5], vec![7, 9]));
            println!("{:?}", solution(Vec::new(), vec![1, 1]));
        }"#;
    let folder = scratch("solution");
    let (source, program) = (folder.join("main.rs"), folder.join("main.exe"));
    let library = bundle("keypad-clamp").replace("fn main(", "pub fn from_stdin(");
    fs::write(&source, library + caller).unwrap();
    compile("rustc", &source, "2021", &program);
    assert_eq!(run(&mut Command::new(program), "").output(), "[0, -4]\n[0, 0]\n");
}
