//! `gridjudge test`.

use super::{ECHO, MEMO, gridjudge, project};
use crate::support::{Done, PUPPET, assert_has, binary, files_in, run, scratch, write_file};
use std::path::{Path, PathBuf};

/// Each case is its name, its input and its answer.
fn maze_with(name: &str, cases: &[(&str, &str, &str)]) -> PathBuf {
    let project = project(name, &[]);
    for (case, input, answer) in cases {
        write_file(project.join(format!("samples/maze/{case}.in")), input);
        write_file(project.join(format!("samples/maze/{case}.out")), answer);
    }
    project
}

fn test_the_puppet(project: &Path, flags: &str) -> Done {
    let temporary = scratch(&format!("{} tmp", project.file_name().unwrap().display()));
    let mut command = binary("gridjudge");
    command.args(["test", "maze"]).args(flags.split(' ')).arg("--").arg(&*PUPPET);
    let done = run(command.current_dir(project).env("TMPDIR", &temporary), "");
    assert_eq!(files_in(&temporary).len(), 0);
    done
}

/// The number before `unit` on a case's line.
fn figure(report: &str, case: &str, unit: &str) -> f64 {
    let line = report.lines().find(|line| line.starts_with(&format!("maze/{case} "))).unwrap();
    let words: Vec<_> = line.split_whitespace().collect();
    words.windows(2).find(|two| two[1] == unit).expect(line)[0].parse().unwrap()
}

#[test]
fn each_case_gets_a_line_and_only_the_shortest_failure_a_report() {
    let cases = [
        ("10", "right", "right"),
        ("2", "long and wrong", "1"),
        ("deep/3", "wrong", "right"),
        ("4", "say nothing, but panic", "nothing, but panic"),
        ("5", "overflow", ""),
    ];
    let project = &maze_with("lines", &cases);
    write_file(project.join("samples/maze/6.in"), "");
    write_file(project.join("samples/maze/more.zip"), "");
    let report = test_the_puppet(&project.join("samples/maze"), "--timeout 600 --jobs 2").report();
    let lines = report.lines().take_while(|line| !line.is_empty());
    let starts: Vec<_> =
        lines.map(|line| line.split_whitespace().take(2).collect::<Vec<_>>().join(" ")).collect();
    let expected = "maze/2 Wrong, maze/4 Passed, maze/5 Crash, maze/6.in Failed:, maze/10 Passed, maze/deep/3 Wrong";
    assert_eq!(starts.join(", "), expected);
    assert_has(&report, &["6 cases: 2 passed, 4 failed.\nSlowest: ", "Note: passed over 1 file"]);
    let ending = "\nWrong answer on maze/deep/3, the shortest input that failed.\n\nInput:\nwrong\n\n\
        Expected: `right`\nActual:   `wrong`\n";
    assert!(report.ends_with(ending) && report.matches("Input:").count() == 1, "{report}");
}

#[test]
fn limits_beside_the_programs_serve_a_problem_that_has_none() {
    let project = &maze_with("shared limits", &[("1", "hoard", "100000000")]);
    write_file(project.join("samples/maze/limits.txt"), "");
    write_file(project.join("src/bin/limits.txt"), "600 s, 32 MB");
    assert_has(&test_the_puppet(project, "--jobs 1").report(), &["Out of memory (over 32 MiB)"]);
}

#[test]
fn half_a_pair_fails_although_every_whole_one_passes() {
    let project = &maze_with("half", &[("1", "1", "1")]);
    test_the_puppet(project, "--timeout 600").output();
    write_file(project.join("samples/maze/2.ans"), "");
    assert_has(&test_the_puppet(project, "--timeout 600").report(), &["1 passed, 1 failed"]);
}

#[test]
#[cfg(target_os = "linux")]
fn time_is_the_cpus_and_memory_is_the_programs_own() {
    let (large, longest) = ("1234567 ".repeat(2 << 20), " ".repeat(17 << 20));
    let cases = [
        ("hoard", "hoard", "100000000"),
        ("large", &large, &large),
        ("nap", "nap", ""),
        ("work", "work", ""),
    ];
    let project = &maze_with("usage figures", &cases);
    let report = test_the_puppet(project, "--timeout 600").output();
    assert!((95.0..110.0).contains(&figure(&report, "hoard", "MiB")), "{report}");
    assert!(figure(&report, "nap", "MiB") < 10.0, "{report}");
    assert!(
        figure(&report, "nap", "ms") < 200.0 && figure(&report, "work", "ms") >= 2.0,
        "{report}"
    );
    assert_has(&report, &["MiB, on maze/hoard.\n"]);

    // The longest input runs last, once the command has compared a large answer. `true` reads
    // nothing, so its figure is only what it is charged with from the start.
    let korean = "답 ".repeat(3 << 20);
    let project = &maze_with("own memory", &[("large", "", &korean), ("later", &longest, "")]);
    let report = gridjudge(project, "test maze --timeout 600 -- true").report();
    assert!(figure(&report, "later", "MiB") < 4.0, "{report}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn the_memory_shown_does_not_grow_with_the_number_of_cases() {
    let names: Vec<_> =
        (0..15_000).map(|number| format!("a-long-name-for-case-{number}")).collect();
    let cases: Vec<_> = names.iter().map(|name| (&**name, "1", "1")).collect();
    let report = gridjudge(&maze_with("many cases", &cases), "test maze -- cat").output();
    assert!(figure(&report, &names[14_999], "MiB") < 4.0, "{}", report.lines().last().unwrap());
}

#[test]
fn a_timeout_counts_only_if_a_second_try_has_it_too() {
    let project = &maze_with("second try", &[("1", "hang once", "")]);
    assert_has(&test_the_puppet(project, "--timeout 0.1").output(), &["1 passed"]);
    assert!(project.join("has hung").exists());
}

#[test]
fn one_case_runs_by_its_name_and_shows_all_of_stderr() {
    let project = &maze_with("one case", &[("deep/1", "chatter a lot", ""), ("2", "wrong", "")]);
    let test = |name| {
        run(binary("gridjudge").args(["test", name, "--"]).arg(&*PUPPET).current_dir(project), "")
    };
    assert_has(
        &test("maze/deep/1").output(),
        &["1 case: 1 passed", "\ndebug line 1\n", "\ndebug line 500\n"],
    );
    assert_has(&test("maze/2").report(), &["Wrong answer on maze/2.\n"]);
    assert_has(&test("maze/3").refusal(), &["the cases are maze/2, maze/deep/1"]);
}

#[test]
fn settings_are_found_in_any_letter_case_and_limits_are_held() {
    let project = &maze_with("settings", &[("1", "1.0001", "1"), ("2", "hoard", "100000000")]);
    write_file(project.join("samples/maze/Tolerance.txt"), "1e-3");
    assert!(!test_the_puppet(project, "--jobs 1").output().contains("Note"));
    write_file(
        project.join("samples/maze/LIMITS.TXT"),
        "\u{feff}시간 제한 600 초 메모리 제한 64 MB\r\n",
    );
    assert_has(
        &test_the_puppet(project, "--jobs 1").report(),
        &["1 passed", "Out of memory (over 64 MiB) on maze/2"],
    );
    write_file(project.join("samples/maze/LIMITS.TXT"), "2 256MB");
    assert_has(
        &test_the_puppet(project, "--jobs 1").refusal(),
        &["limits.txt: expected a plain number"],
    );
}

#[test]
fn the_time_in_limits_txt_holds_unless_a_timeout_is_given() {
    let project = &maze_with("stated time", &[("1", "spin", "")]);
    write_file(project.join("samples/maze/limits.txt"), "30 ms");
    assert_has(&test_the_puppet(project, "--jobs 1").report(), &["Timeout (over 30ms)"]);
    assert_has(&test_the_puppet(project, "--timeout 0.02").report(), &["Timeout (over 20ms)"]);
}

#[test]
fn a_byte_order_mark_or_utf_16_does_not_reach_the_program() {
    let project = &maze_with("encodings", &[("1", "\u{feff}say 1", "1"), ("2", "", "답")]);
    let utf16 = "\u{feff}say 답".encode_utf16().flat_map(u16::to_le_bytes);
    write_file(project.join("samples/maze/2.in"), Vec::from_iter(utf16));
    assert_has(&test_the_puppet(project, "--timeout 600").output(), &["2 passed"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_output_that_the_disk_has_no_room_for_is_no_verdict() {
    let long = "1 ".repeat(10_000);
    let project = &maze_with("full disk", &[("1", &long, &long)]);
    for before in ["", "trap '' XFSZ;"] {
        let script = format!("{before} ulimit -f 8; exec \"$0\" test maze -- cat");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script]).arg(binary("gridjudge").get_program()).current_dir(project);
        assert_has(&run(&mut shell, "").refusal(), &["has no room for its output"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_always_hangs_is_not_waited_for_on_every_case() {
    let names: Vec<_> = (0..40).map(|number| number.to_string()).collect();
    let cases: Vec<_> = names.iter().map(|name| (&**name, "hang", "")).collect();
    let report = test_the_puppet(&maze_with("hangs", &cases), "--timeout 0.05").report();
    assert!((1..=3).contains(&report.matches("  Timeout ").count()), "{report}");
    assert_has(&report, &["not judged.\n", "Timeout (over 50ms) on maze/0,", "It was idle"]);
}

#[test]
#[ignore = "slow"]
fn a_few_hangs_leave_the_other_cases_their_verdicts() {
    let cases =
        [("1", "hang", ""), ("2", "right", "right"), ("3", "flood", ""), ("4", "wrong", "")];
    let report = test_the_puppet(&maze_with("one hang", &cases), "--timeout 5").report();
    assert_has(&report, &["maze/1  Timeout", "maze/3  Wrong", "4 cases: 1 passed, 3 failed.\n"]);
}

#[test]
fn the_program_is_built_alone_and_as_a_judge_builds_it() {
    let program = r#"fn main() {
        let mut lines = std::io::stdin().lines();
        debug_assert!(lines.next().is_some());
        let number: u8 = lines.next().unwrap().unwrap().parse().unwrap();
        let stack = std::hint::black_box([number; 20 << 20]);
        println!("{} {}", stack[7] + 255, cfg!(ONLINE_JUDGE));
    }"#;
    let project = &maze_with("as a judge", &[("1", "2\n9\n", "1 true")]);
    write_file(project.join("src/bin/maze.rs"), program);
    write_file(project.join("src/bin/unfinished.rs"), "fn main(");
    assert_has(
        &gridjudge(project, "test maze --timeout 600").output(),
        &["maze.rs, in edition 2021\n1 case: 1 passed"],
    );
}

#[test]
#[ignore = "slow"]
fn a_failure_of_one_edition_says_so_and_no_other_does() {
    let remark = "fails in edition 2021, and passes in edition 2024";
    let project = &maze_with("editions", &[("1", "1", "1")]);
    write_file(project.join("src/bin/maze.rs"), MEMO);
    assert_has(
        &gridjudge(project, "test maze --timeout 600").report(),
        &["Crash", "maze.rs:6", remark],
    );
    write_file(project.join("samples/maze/1.out"), "2");
    assert!(!gridjudge(project, "test maze --timeout 600").report().contains("passes in"));

    write_file(project.join("1.in"), "3 3 1 1 0 1 1 1 1 0 1 1 1 1");
    let mut robot = binary("robot-sweep");
    robot.args(["test", "--timeout", "600", "1.in", "src/bin/maze.rs"]).current_dir(project);
    assert_has(&run(&mut robot, "").report(), &[remark]);

    let only_new = "fn main() { if let Some(n) = Some(2) && n > 1 { println!(\"{n}\") } }";
    write_file(project.join("src/bin/maze.rs"), only_new);
    assert_has(&gridjudge(project, "test maze --timeout 600").output(), &["in edition 2024"]);
}

#[test]
#[ignore = "slow"]
fn what_does_not_compile_is_named() {
    let project = &maze_with("compile errors", &[("1", "1", "1")]);
    let test = |file: &str, code: &str| {
        write_file(project.join("src/bin").join(file), code);
        gridjudge(project, "test maze --timeout 600")
    };
    let report = test("maze.rs", "fn main() {\n typo }").report();
    assert!(
        report.starts_with("Compile error") && report.contains("src/bin/maze.rs:2"),
        "{report}"
    );
    assert_has(
        &test("maze.rs", "use gridjudge::mine; fn main() {}").report(),
        &["path dependency"],
    );
    test("maze.rs", ECHO).output();
    let done = test("maze-checker.rs", "fn main() { typo }");
    assert_eq!((done.status, &*done.stdout), (Some(2), ""));
    assert_has(&done.stderr, &["the checker `src/bin/maze-checker.rs` does not compile", "typo"]);
}

#[test]
#[ignore = "needs python3"]
fn the_program_and_the_checker_may_be_in_any_language() {
    let project = &maze_with("languages", &[("1", "1 2", "1 2")]);
    let add = |file: &str, code: &str| write_file(project.join(file), code);
    let test = |args: &str| gridjudge(project, &format!("test maze --timeout 600 {args}"));
    add("src/bin/maze.py", "print(input()[::-1])");
    add("wrong.py", "print(1, 3)");
    assert_has(&test("").report(), &["Actual:   `2 1`"]);

    let check = "import sys\nfound, wanted = (sorted(open(file).read().split()) for file in sys.argv[2:])\n";
    add(
        "src/bin/maze-checker.py",
        &format!("{check}sys.exit(found != wanted and 'other numbers')"),
    );
    test("").output();
    assert_has(
        &test("wrong.py").report(),
        &["Output:\n1 3\n", "rejected the output", "other numbers"],
    );

    add("src/bin/maze-checker.py", &format!("{check}print(found == wanted)"));
    let done = test("wrong.py");
    assert_eq!((done.status, &*done.stdout), (Some(2), ""));
    assert_has(&done.stderr, &["no verdict on maze/1", "Only its status counts"]);
}
