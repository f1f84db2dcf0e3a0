//! Compiles each bundle as a judge would, and runs it.

use crate::golden::clean_samples;
use crate::support::{binaries, binary, compile, run, scratch};
use std::fs;
use std::process::Command;

fn bundle(name: &str) -> String {
    run(binary(name).arg("bundle"), "").output()
}

fn check_bundles(rustc: &str, editions: &[&str], folder: &str) {
    let folder = scratch(folder);
    let (source, program) = (folder.join("main.rs"), folder.join("main.exe"));
    for name in binaries() {
        fs::write(&source, bundle(&name)).unwrap();
        for edition in editions {
            compile(rustc, &source, edition, &program);
            for mut sample in clean_samples(&name) {
                assert_eq!(sample.fault_of(&mut Command::new(&program)), None);
                let complete = sample.input.trim_ascii_end().to_vec();
                for rest in [&b" 7 7\n"[..], b"\n1 1 1\n\xff junk", b"\x1a"] {
                    sample.input = [&complete, rest].concat();
                    assert_eq!(sample.fault_of(&mut Command::new(&program)), None);
                }
            }
            let mut judge = binary(&name);
            judge.args(["stress", "--cases", "150", "--"]).arg(&program);
            assert!(run(&mut judge, "").output().starts_with("Passed 150 "));
            let refusal = run(&mut Command::new(&program), "\n?").refusal();
            assert!(refusal.contains("line 2"));
        }
    }
}

#[test]
fn bundles_answer_the_samples_in_every_edition() {
    check_bundles("rustc", &["2015", "2018", "2021", "2024"], "bundles");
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
fn bundles_hold_only_what_their_problem_needs() {
    for name in binaries() {
        let source = bundle(&name);
        assert!(source.len() <= 20_000, "{name}: {} bytes", source.len());
        for unwanted in ["#[test]", "cfg(test)", "```", "tools", "unsafe"] {
            assert!(!source.contains(unwanted), "{name} holds {unwanted}");
        }
        for other in binaries() {
            let module = format!("mod {}", other.replace('-', "_"));
            assert_eq!(source.contains(&module), other == name);
        }
    }
    assert!(!bundle("keypad-clamp").contains("mod grid"));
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
