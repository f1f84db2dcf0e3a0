//! One of our three names and any other are judged alike. Each test runs under both.

use super::{gridjudge, project};
use crate::support::{PUPPET, assert_has, binary, run, write_file};
use std::path::PathBuf;

const INPUT: &str = "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n";

/// Calls `check` with each name, and a project with one right case under it.
fn under_each_name(test: &str, check: impl Fn(&str, &PathBuf)) {
    for name in ["robot-sweep", "maze"] {
        let project = project(&format!("alike {test} {name}"), &[]);
        write_file(project.join(format!("samples/{name}/1.in")), INPUT);
        write_file(project.join(format!("samples/{name}/1.out")), "1");
        check(name, &project);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_failing_case_in_a_nested_folder_or_a_lone_answer_fails() {
    under_each_name("nested", |name, project| {
        let add =
            |file: &str, text| write_file(project.join(format!("samples/{name}/{file}")), text);
        write_file(project.join(format!("src/bin/{name}.py")), "print(1)");
        let test = || gridjudge(project, &format!("test {name}"));
        test().output();
        add("2.out", "1");
        assert_has(&test().report(), &["1 passed, 1 failed"]);
        add("2.in", INPUT);
        add("deep/3.in", INPUT);
        add("deep/3.out", "9");
        assert_has(&test().report(), &[&format!("Wrong answer on {name}/deep/3")]);
    });
}

#[test]
#[ignore = "slow"]
fn the_program_in_src_bin_is_run_and_its_time_memory_and_stderr_are_shown() {
    under_each_name("own", |name, project| {
        write_file(
            project.join(format!("src/bin/{name}.rs")),
            "fn main() { eprintln!(\"hm\"); print!(\"0\") }",
        );
        let report = gridjudge(project, &format!("test {name}")).report();
        assert_has(&report, &["Wrong answer on", " ms ", " MiB\n", "From stderr:\n  hm\n"]);
    });
    let project =
        &project("alike stress", &[("src/bin/robot-sweep.rs", "fn main() { print!(\"0\") }")]);
    assert_has(&gridjudge(project, "stress robot-sweep").report(), &["Wrong answer on case 1"]);
}

#[test]
#[ignore = "slow"]
fn cases_that_hang_are_not_all_waited_for() {
    under_each_name("hangs", |name, project| {
        for (number, (end, text)) in
            (2..=13).flat_map(|number| [(number, ("in", INPUT)), (number, ("out", "1"))])
        {
            write_file(project.join(format!("samples/{name}/{number}.{end}")), text);
        }
        let mut command = binary("gridjudge");
        command
            .args(["test", name, "--timeout", "0.1", "--"])
            .arg(&*PUPPET)
            .env("PUPPET_HANGS", "");
        let report = run(command.current_dir(project), "").report();
        assert!(
            report.matches("  Timeout ").count() <= 3 && report.contains("not judged"),
            "{report}"
        );
    });
}

#[test]
#[ignore = "needs g++"]
fn the_line_of_undefined_behaviour_is_named() {
    under_each_name("undefined", |name, project| {
        let code = "#include <cstdio>\nint a[3], n;\nint main() { scanf(\"%d\", &n);\nprintf(\"%d\", 5 + a[n]); }";
        write_file(project.join("a.cpp"), code);
        assert_has(
            &gridjudge(project, &format!("test {name} a.cpp")).report(),
            &["stop at a.cpp:4"],
        );
    });
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_opens_a_file_is_told_to_read_stdin() {
    under_each_name("file", |name, project| {
        write_file(project.join("a.py"), "print(open('input.txt').read())");
        assert_has(
            &gridjudge(project, &format!("test {name} a.py")).report(),
            &["`input.txt` (line 1), read from stdin"],
        );
    });
}

#[test]
#[ignore = "needs python3"]
fn a_program_beside_one_of_our_three_replaces_that_one_part() {
    let stress = |role: &str, code: &str, mistake: &str| {
        let project = project("one part", &[(&format!("src/bin/robot-sweep-{role}.py"), code)]);
        run(
            crate::stress::stress("robot-sweep", &["--cases", "12"], mistake).current_dir(project),
            "",
        )
    };
    let checker = "import sys\nassert open(sys.argv[2]).read() == open(sys.argv[3]).read()";
    let generator = "import sys\nn = 3 + int(sys.argv[1]) % 9\n\
        print(3, n, 1, 1, 0, *[1] * n, 1, *[0] * (n - 2), 1, *[1] * n)";
    for (role, code) in [("checker", checker), ("generator", generator)] {
        stress(role, code, "").pass();
        let report = stress(role, code, "start-uncounted").report();
        assert_has(&report, &["The right run:", "Likely cause [start-uncounted]"]);
    }
    assert_has(&stress("brute", "print(77)", "").report(), &["Expected: 77"]);
}

#[test]
fn so_does_a_checker_in_rust() {
    let checker = "fn main() { let file = std::env::args().nth(2).unwrap();\n\
        assert!(std::fs::read_to_string(file).unwrap().starts_with(\"3 3\")) }";
    let files = [
        ("src/bin/robot-sweep-checker.rs", checker),
        ("samples/robot-sweep/1.in", &format!("# A paste\n{INPUT}")),
        ("samples/robot-sweep/1.out", "1"),
    ];
    let mut command = binary("gridjudge");
    command.args(["test", "robot-sweep", "--"]).arg(&*PUPPET);
    assert_has(
        &run(command.current_dir(project("our checker", &files)), "").output(),
        &["1 passed"],
    );
}
