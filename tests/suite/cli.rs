//! The command line: help, usage errors, exit statuses and broken streams.

use crate::samples::clean_samples;
use crate::support::{BINARIES, PATIENT, binary, run, scratch};

#[test]
fn help_has_an_example_that_works() {
    for name in BINARIES {
        let help = run(binary(name).arg("--help"), "").output();
        let (_, example) = help.split_once("Example:\n").unwrap();
        let (input, rest) = example.split_once("\ngives ").unwrap();
        let stated = rest.split_inclusive('\n').next().unwrap();
        assert_eq!(run(&mut binary(name), input).output(), stated);
    }
}

#[test]
fn version_names_the_binary() {
    for name in BINARIES {
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(binary(name).arg("--version"), "").output(), version);
    }
}

#[test]
fn a_second_case_is_refused_at_its_line() {
    for name in BINARIES {
        let case = String::from_utf8(clean_samples(name).remove(0).input).unwrap();
        let case = case.trim_end();
        let refusal = run(&mut binary(name), format!("{case}\n{case}")).refusal();
        let line = case.lines().count() + 1;
        assert!(refusal.contains(&format!("line {line}:")), "{refusal}");
    }
}

#[test]
fn bad_usage_is_refused() {
    for (args, cause) in [
        ("--no-such-flag", "`--no-such-flag`"),
        ("\x1b[2J", "`\\u{1b}[2J`"),
        ("Cargo.toml", "`Cargo.toml`: line "),
        ("strss", "the commands are trace, bundle, generate, stress and test"),
        ("trace nowhere.in", "cannot read `nowhere.in`"),
        ("bundle -o src", "cannot write `src`"),
        ("generate --cases 3", "--save DIR"),
        ("stress --jobs 0 a.py", "from 1 to 256"),
        ("stress nowhere.py", "cannot read `nowhere.py`"),
        ("stress README.md", ".py, .java, .c, .cpp, .js, .rs"),
        ("stress -- solution.py", "drop the `--`"),
        ("stress -- tests/programs/keypad.py", "drop the `--`"),
        ("test", "a folder of `.in` files"),
        ("bundle more", "`more`"),
        ("trace --seed 1", "`--seed`"),
        ("generate --seed", "a value after --seed"),
        ("generate --seed -1", "`-1`"),
        ("generate --seed 1 --seed 2", "`--seed`"),
        ("generate -- true", "`--`"),
        ("stress", "`--` and a command"),
        ("stress python3 a.py", "`--` and a command"),
        ("stress --cases 0 -- true", "from 1 up"),
        ("stress --timeout 0 -- true", "seconds"),
        ("stress --timeout nan -- true", "seconds"),
        ("stress --timeout=1e30 -- true", "seconds"),
        ("stress --save --cases 1 -- true", "a value after --save"),
        ("stress -- no-such-program --help", "cannot run `no-such-program`"),
    ] {
        let refusal = run(binary("robot-sweep").args(args.split(' ')), "").refusal();
        assert!(refusal.contains(cause), "{args}: {refusal}");
    }
}

#[test]
fn a_program_in_place_of_an_input_gets_the_command_that_was_meant() {
    let file = "tests/programs/robot_backs_into_sea.py";
    for args in ["FILE", "trace FILE", "test FILE", "test FILE samples", "FILE --cases 5"] {
        let args = args.replace("FILE", file);
        let refusal = run(binary("robot-sweep").args(args.split(' ')), "").refusal();
        assert!(refusal.contains(&format!("`robot-sweep stress {file}`")), "{refusal}");
        assert!(!refusal.contains("line "), "{refusal}");
    }
    let with_an_input = scratch("forgotten word").join("a.py");
    std::fs::write(&with_an_input, "print(input())\n# 1 2\n# 0 0 0\n# 0 0\n").unwrap();
    assert_eq!(run(binary("robot-sweep").arg(with_an_input), "").output(), "2\n");
}

#[test]
fn files_are_read_and_written_by_name() {
    let folder = scratch("by name");
    let robot =
        |args: &[&str]| run(binary("robot-sweep").args(args).current_dir(&folder), "").output();
    assert_eq!(robot(&["generate", "--seed", "4", "-o", "입력 1"]), "");
    let input = robot(&["generate", "--seed", "4"]);
    let answer = run(&mut binary("robot-sweep"), input).output();
    assert_eq!(robot(&["입력 1"]), answer);
    assert!(robot(&["trace", "입력 1"]).ends_with(&format!("\n\n{answer}")));
    // The file is now there, but the command's name wins.
    robot(&["bundle", "-o", "bundle"]);
    assert_eq!(robot(&["bundle"]), std::fs::read_to_string(folder.join("bundle")).unwrap());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for args in [&["bundle"][..], &["--help"], &["generate", "--max"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let done = binary("traffic-signal").args(args).stdout(writer).output().unwrap();
        assert!(done.status.success() && done.stderr.is_empty(), "{done:?}");
    }
}

#[test]
fn a_closed_pipe_does_not_turn_a_failure_into_a_pass() {
    for args in [&["stress"][..], &["test", "samples/robot-sweep/book.in"]] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut judge = binary("robot-sweep");
        judge.args(args).args(PATIENT).arg("--").arg(binary("keypad-clamp").get_program());
        let done = judge.stdout(closed).output().unwrap();
        assert!(done.status.code() == Some(1) && done.stderr.is_empty(), "{done:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn other_stream_errors_are_reported() {
    use std::fs::File;
    let (folder, full) = (File::open(".").unwrap(), File::create("/dev/full").unwrap());
    let reading = binary("robot-sweep").stdin(folder).output().unwrap();
    let writing = binary("robot-sweep").arg("generate").stdout(full).output().unwrap();
    for (done, message) in [(reading, "error: cannot read"), (writing, "error: cannot write")] {
        assert_eq!(done.status.code(), Some(2));
        assert!(done.stderr.starts_with(message.as_bytes()), "{done:?}");
    }
}
