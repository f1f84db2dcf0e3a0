//! The command line: help, usage errors, exit statuses and broken streams.

use crate::golden::clean_samples;
use crate::support::{binaries, binary, run};

#[test]
fn help_has_an_example_that_works() {
    for name in binaries() {
        let help = run(binary(&name).arg("--help"), "").output();
        let (_, example) = help.split_once("Example:\n").unwrap();
        let (example, _) = example.split_once("\n\n").unwrap_or((example, ""));
        assert!(!run(&mut binary(&name), example).output().is_empty());
    }
}

#[test]
fn version_names_the_binary() {
    for name in binaries() {
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(binary(&name).arg("--version"), "").output(), version);
    }
}

#[test]
fn a_second_case_is_refused_at_its_line() {
    for name in binaries() {
        let case = String::from_utf8(clean_samples(&name).remove(0).input).unwrap();
        let case = case.trim_end();
        let refusal = run(&mut binary(&name), format!("{case}\n{case}")).refusal();
        let line = case.lines().count() + 1;
        assert!(refusal.contains(&format!("line {line}:")), "{refusal}");
    }
}
