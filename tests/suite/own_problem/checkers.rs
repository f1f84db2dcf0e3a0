//! Checkers of each convention, and those that must not be trusted.

use super::stressing::assert_blames;
use super::{gridjudge, project};
use crate::support::{assert_has, write_file};
use std::path::PathBuf;

/// Each convention's name, where its checker finds the output and the answer, and how it decides.
pub const CONVENTIONS: [(&str, &str, &str); 4] = [
    ("testlib", "open(argv[2]), open(argv[3])", "exit(0 if ok else 1)"),
    ("HUSTOJ", "open(argv[3]), open(argv[2])", "exit(0 if ok else 1) # checker: HUSTOJ"),
    ("CMS", "open(argv[3]), open(argv[2])", "print(1.0 if ok else 0.0)"),
    (
        "Kattis",
        "stdin, open(argv[2])",
        "open(argv[3] + 'judgemessage.txt', 'w').write('said')\nexit(42 if ok else 43)",
    ),
];

/// The problem: print n, and then two positive numbers whose sum is n. As real checkers do, this
/// one takes only the first number from the answer.
pub fn checker(files: &str, decision: &str) -> String {
    format!(
        "from sys import argv, exit, stdin\noutput, answer = {files}\n\
         n, a, b = map(int, output.read().split())\n\
         ok = n == int(answer.read().split()[0]) and min(a, b) > 0 and a + b == n\n{decision}\n"
    )
}

#[test]
#[ignore = "needs python3"]
fn each_convention_passes_another_right_answer_and_fails_a_wrong_one() {
    for (name, files, decision) in CONVENTIONS {
        let files = [
            ("src/bin/sum-checker.py", &*checker(files, decision)),
            ("src/bin/sum-generator.py", "import sys\nprint(3 + int(sys.argv[1]) % 50)"),
            ("src/bin/sum-brute.py", "n = int(input())\nprint(n, 1, n - 1)"),
            ("src/bin/sum.py", "n = int(input())\nprint(n, n - 1, 1)"),
            ("wrong.py", "n = int(input())\nprint(n, n, 1)"),
            ("samples/sum/1.in", "5"),
            ("samples/sum/1.out", "\u{feff}5 2 3"),
        ];
        let project = &project(&format!("convention {name}"), &files);
        for command in ["test sum", "stress sum --cases 12"] {
            let (passed, failed) = (
                gridjudge(project, command).output(),
                gridjudge(project, &format!("{command} wrong.py")).report(),
            );
            assert_has(
                &failed,
                &["Wrong answer on", if name == "Kattis" { "  said\n" } else { "rejected" }],
            );
            for report in [passed, failed] {
                assert_eq!(
                    report.contains(&format!("convention of {name}")),
                    name != "testlib",
                    "{report}"
                );
            }
        }
    }
}

/// The program prints 5 where the answer is 4.
fn doubling(name: &str, checker_file: &str, checker: &str) -> PathBuf {
    let files = [
        (checker_file, checker),
        ("src/bin/twice.py", "print(2 * int(input()) + 1)"),
        ("src/bin/twice-brute.py", "print(2 * int(input()))"),
        ("src/bin/twice-generator.py", "import sys\nprint(int(sys.argv[1]) % 50)"),
        ("samples/twice/1.in", "2"),
        ("samples/twice/1.out", "4"),
    ];
    project(name, &files)
}

#[test]
#[ignore = "needs python3"]
fn a_checker_at_fault_gives_no_verdict_and_nothing_is_saved() {
    let same = "open(sys.argv[2]).read().split() == open(sys.argv[3]).read().split()";
    for (code, deed) in [
        (format!("def main():\n    return 0 if {same} else 1\nmain()"), "accepts even"),
        (format!("def check():\n    assert {same}"), "accepts even"),
        (format!("print('AC' if {same} else 'WA')"), "accepts even"),
        (format!("sys.exti(0 if {same} else 1)"), "rejects"),
        (format!("sys.exit(0 if {same} else 3)"), "status 3"),
        (format!("import os\n{same} or os.abort()"), "crashed"),
    ] {
        let project =
            &doubling("faulty checker", "src/bin/twice-checker.py", &format!("import sys\n{code}"));
        for command in ["test twice", "stress twice --save saved"] {
            assert_blames(gridjudge(project, command), &["No verdict. The checker", deed]);
        }
        assert!(!project.join("saved").exists());
    }
}

#[test]
#[ignore = "needs python3"]
fn a_checker_is_used_although_its_name_misses_by_a_separator_or_a_capital() {
    let at_least = "# checker: testlib\nimport sys\nassert int(open(sys.argv[2]).read()) >= int(open(sys.argv[3]).read())";
    for file in ["twice_checker.py", "TwiceChecker.py", "twice-Checker.py"] {
        gridjudge(&doubling("near miss", &format!("src/bin/{file}"), at_least), "test twice")
            .output();
    }
}

#[test]
#[ignore = "needs python3, g++, a JDK and Node.js"]
fn a_checker_or_a_generator_finds_what_lies_beside_it() {
    let checker = "#include \"testlib.h\"\nint main(int, char **v) { return number(v[2]) < number(v[3]); }\n// checker: testlib";
    let project = &doubling("neighbours", "src/bin/twice-checker.cpp", checker);
    let add = |file: &str, code: &str| write_file(project.join("src/bin").join(file), code);
    add(
        "testlib.h",
        "#include <fstream>\nlong number(char *f) { long n = 0; std::ifstream(f) >> n; return n; }",
    );
    add("common.py", "MOST = 50");
    add("common.js", "exports.most = 50");
    add("Common.java", "class Common { static int most = 50; }");
    std::fs::remove_file(project.join("src/bin/twice-generator.py")).unwrap();
    for (extension, code) in [
        ("py", "import sys, common\nprint(int(sys.argv[1]) % common.MOST)"),
        ("js", "console.log(process.argv[2] % require('./common').most)"),
        (
            "java",
            "class G { public static void main(String[] a) { System.out.println(Long.parseLong(a[0]) % Common.most); } }",
        ),
    ] {
        let file = format!("twice-generator.{extension}");
        add(&file, code);
        assert_has(&gridjudge(project, "stress twice --cases 3").output(), &["Passed 3 cases"]);
        std::fs::remove_file(project.join("src/bin").join(file)).unwrap();
    }
    assert!(!project.join("src/bin/__pycache__").exists());
}

#[test]
#[ignore = "needs python3"]
fn a_checker_that_only_prints_is_not_trusted_for_crashing_on_nonsense() {
    let checker = "import sys\nword, number = open(sys.argv[2]).read().split()\n\
        assert word == 'total'\nprint('good' if number == '4' else 'bad')";
    let project = &doubling("prints and crashes", "src/bin/twice-checker.py", checker);
    write_file(project.join("src/bin/twice.py"), "print('total 5')");
    write_file(project.join("samples/twice/1.out"), "total 4");
    assert_blames(gridjudge(project, "test twice"), &["only be printing its verdict", "  bad\n"]);
}
