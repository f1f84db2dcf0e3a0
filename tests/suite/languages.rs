//! `stress FILE` on real files in each language. All but Rust need their toolchain.

use crate::stress::input_of;
use crate::support::{Done, binary, files_in, in_project, run, scratch};
use std::fs;

/// Judges `code` under this file name, and checks that nothing is left beside it or elsewhere.
fn judge(problem: &str, name: &str, code: impl AsRef<[u8]>) -> Done {
    let (home, temporary) =
        (scratch(&format!("내 풀이 {name}")), scratch(&format!("temporary {name}")));
    fs::write(home.join(name), code).unwrap();
    let mut command = binary(problem);
    command.args(["stress", "--cases", "24", "--timeout", "20", name]).current_dir(&home);
    let done = run(command.env("TMPDIR", &temporary).env("LC_ALL", "C"), "");
    assert_eq!([files_in(&home).len(), files_in(&temporary).len()], [1, 0], "{done:?}");
    assert!(!done.stdout.contains("gridjudge") && !done.stdout.contains("driver"), "{done:?}");
    done
}

#[track_caller]
fn assert_passes(problem: &str, name: &str, code: impl AsRef<[u8]>) {
    assert_eq!(judge(problem, name, code).output(), "Passed 24 cases (seed 1).\n");
}

/// The report must start with the first of `parts`, and hold the others.
#[track_caller]
fn assert_fails(problem: &str, name: &str, code: impl AsRef<[u8]>, parts: &[&str]) {
    let report = judge(problem, name, code).report();
    assert!(
        report.starts_with(parts[0]) && parts.iter().all(|part| report.contains(part)),
        "{report}"
    );
}

fn program(name: &str) -> String {
    fs::read_to_string(in_project("tests/programs").join(name)).unwrap()
}

/// The code below a comment in CP949, with Windows line ends.
fn as_on_korean_windows(comment: &str, code: &str) -> Vec<u8> {
    [comment.as_bytes(), b" \xc7\xae\xc0\xcc \x8c\x63\r\n", code.replace('\n', "\r\n").as_bytes()]
        .concat()
}

const KEYPAD: &str = "keypad-clamp";
const ROBOT: &str = "robot-sweep";

#[test]
fn rust() {
    for problem in [ROBOT, KEYPAD] {
        let bundle = run(binary(problem).arg("bundle"), "").output();
        assert_passes(problem, "내 답 1.rs", format!("\u{feff}{bundle}"));
    }
    let tuple = "fn solution(keys: &[&str], board: [i64; 2]) -> (i64, i64) { (0, board[keys.len() % 2] / 99) }";
    assert_fails(
        KEYPAD,
        "답.rs",
        as_on_korean_windows("//", tuple),
        &["Wrong answer", "Actual:   (0, 0)"],
    );
    let deep = "fn main() {\n let big = std::hint::black_box([1u8; 50 << 20]);\n panic!(\"{}\", big[7]); }";
    assert_fails(ROBOT, "답.rs", deep, &["Crash", "panicked at 답.rs:3"]);
    let fails_at_the_end = "fn main() { println!(\"1\"); std::process::exit(2) }";
    assert_fails(ROBOT, "답.rs", fails_at_the_end, &["Crash", "The answer is right"]);
    assert_fails(ROBOT, "답.rs", "fn main() {\n let x = y;\n}", &["Compile error", "답.rs:2"]);
}

#[test]
fn a_missing_or_broken_toolchain_gives_no_verdict() {
    for (file, variable, value, advice) in [
        ("keypad.py", "PATH", "", "install Python 3"),
        ("keypad.c", "CC", "no-such-cc", "`no-such-cc`, which CC names"),
        ("keypad.cpp", "CXX", "rustc --version --cfg x", "cannot build even an empty program"),
    ] {
        let mut command = binary(KEYPAD);
        command.arg("stress").arg(in_project("tests/programs").join(file)).env(variable, value);
        let refusal = run(&mut command, "").refusal();
        assert!(refusal.contains(advice), "{refusal}");
    }
}

#[test]
#[cfg(unix)]
fn an_interrupt_removes_the_build_folder() {
    use std::os::unix::process::ExitStatusExt;
    let (home, temporary) = (scratch("interrupted"), scratch("interrupted temporary"));
    fs::write(home.join("a.rs"), "fn main() { loop { std::thread::park(); } }").unwrap();
    let mut command = binary(ROBOT);
    command.args(["stress", "--timeout", "60", "a.rs"]).current_dir(home).env("TMPDIR", &temporary);
    let mut judge = command.spawn().unwrap();
    while !files_in(&temporary).iter().any(|folder| folder.join("solution.rs").exists()) {
        assert_eq!(judge.try_wait().unwrap(), None);
    }
    run(std::process::Command::new("sh").args(["-c", "kill $0", &judge.id().to_string()]), "")
        .output();
    assert_eq!((judge.wait().unwrap().signal(), files_in(&temporary).len()), (Some(15), 0));
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let right = program("keypad.py");
    assert_passes(
        KEYPAD,
        "random.py",
        as_on_korean_windows("# coding: cp949", &format!("import random\n{right}")),
    );
    let floats = right.replace("return place", "return tuple(float(n) for n in place)");
    assert_passes(
        KEYPAD,
        "캐릭터 좌표.py",
        format!("\u{feff}{floats}assert open(0).read()[0] == '['\nexit()"),
    );
    let warned = judge(KEYPAD, "a.py", format!("{right}int(input())")).output();
    assert!(warned.contains("outside solution() failed: ValueError"), "{warned}");
    for wrong in ["[str(n) for n in place]", "[place]", "str(place)", "set(place)", "print(place)"]
    {
        assert_fails(
            KEYPAD,
            "a.py",
            right.replace("return place", &format!("return {wrong}")),
            &["Wrong answer on case 1 "],
        );
    }
    let crash = right.replace("return place", "return keyinput[0] and place");
    assert_fails(KEYPAD, "a.py", crash, &["Crash", "IndexError", "\"a.py\", line 12", "[no-keys]"]);
    assert_fails(ROBOT, "a.py", "x = 1\nwhile x\n", &["Compile error", "\"a.py\", line 2"]);
    assert_fails(ROBOT, "a.py", "print(open('input.txt').read())", &["Crash", "[ignores-input]"]);
    let wrong_cell = judge(
        ROBOT,
        "a.py",
        program("robot_backs_wrongly.py").replace("while True", "for _ in range(9999)"),
    )
    .report();
    assert!(wrong_cell.starts_with("Wrong answer"), "{wrong_cell}");

    let reads_by_size =
        "import io, os\ninput = io.StringIO(os.read(0, os.fstat(0).st_size).decode()).readline\n";
    assert_passes(ROBOT, "a.py", reads_by_size.to_string() + &right_robot());
}

fn right_robot() -> String {
    program("robot_backs_wrongly.py").replace("dr - r, c + dc", "r - dr, c - dc")
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let right = program("Solution.java").replace("place[axis] == 0 || ", "");
    let nested = right.replace("class Solution", "static class Solution");
    let main = "public static void main(String[] args) { System.out.println(7); }";
    let packaged = format!(
        "package 코테.lv0;\npublic class 캐릭터 {{\n{main}\n{nested}}}\nclass Driver {{}} class List {{}}"
    );
    assert_passes(KEYPAD, "120861 풀이.java", packaged);
    assert_passes(KEYPAD, "A.java", as_on_korean_windows("//", &right));
    assert_fails(
        ROBOT,
        "A.java",
        "package p; class A {}",
        &["Crash", "Main method not found in class p.A"],
    );
    assert_passes(ROBOT, "14503.java", program("Robot.java"));
    let crash = "package p; class Helper {}\nclass Run { public static void main(String[] a) {\n main(a); } }";
    assert_fails(ROBOT, "4-4.java", crash, &["Crash", "StackOverflowError", "(4-4.java:3)"]);
    assert_fails(
        ROBOT,
        "4-4.java",
        "public class Main {\n int x = y; }",
        &["Compile error", "4-4.java:2"],
    );
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn c_and_cpp() {
    assert_passes(KEYPAD, "좌표.c", as_on_korean_windows("//", &program("keypad.c")));
    let right = program("keypad.cpp");
    assert_passes(KEYPAD, "좌표 1.cpp", format!("\u{feff}{right}"));
    assert_passes(
        KEYPAD,
        "a.cc",
        right.replace("vector<int> solution", "pair<double, long> solution"),
    );
    let needs_20 = right.replace(
        "using namespace std;",
        "using namespace std;\n#define int long long\ntemplate <class T> concept Any = true;",
    );
    assert_passes(KEYPAD, "a.cpp", needs_20.replace("int main", "signed main"));
    let deep = "int main() { volatile char big[200 << 20]; big[0] = 3; return big[0]; }";
    assert_fails(ROBOT, "a.cpp", deep, &["Crash (exit status: 3)"]);
    assert_fails(
        KEYPAD,
        "a.cpp",
        right.replace("return {x, y}", "return {x, z}"),
        &["Compile error", "a.cpp:14"],
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let right = program("keypad.js");
    assert_passes(
        KEYPAD,
        "좌표 1.js",
        as_on_korean_windows("#!/usr/bin/env node", &format!("{right}process.exit(1);")),
    );
    assert_passes(
        KEYPAD,
        "a.js",
        format!(
            "import fs from 'fs';\n{}",
            right.replace("const solution", "export const solution")
        ),
    );
    assert_fails(
        KEYPAD,
        "a.js",
        right.replace("return place", "return place.map(String)"),
        &["Wrong answer", "['0', '0']"],
    );
    let crash = right.replace("return place", "return keyinput[0].length && place");
    assert_fails(KEYPAD, "a.js", crash, &["Crash", "TypeError", "a.js:9"]);
    let reads = "const text = require('fs').readFileSync('./dev/stdin', 'utf8');\nconsole.log(text[0] - 2);";
    assert_fails(ROBOT, "a.js", reads, &["Wrong answer on case 2 "]);
    assert_fails(ROBOT, "a.js", "let a;\nlet b = ;", &["Compile error", "a.js:2"]);
}

#[test]
#[ignore = "needs Python and a JDK"]
fn the_drivers_work_as_commands() {
    let stress = |args: &str| run(binary(KEYPAD).arg("stress").args(args.split(' ')), "");
    let python = stress("--cases 30 -- python3 samples/drivers/driver.py tests/programs/keypad.py");
    assert_eq!(python.output(), "Passed 30 cases (seed 1).\n");
    let java =
        stress("--timeout 30 -- java samples/drivers/Driver.java tests/programs/Solution.java")
            .report();
    assert!(
        java.starts_with("Wrong answer") && input_of(&java).matches('"').count() <= 4,
        "{java}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_saved_failure_is_run_again_by_the_command_in_its_report() {
    let home = scratch("loop");
    let robot = |args: &[&str]| run(binary(ROBOT).args(args).current_dir(&home), "");
    fs::write(home.join("my robot.py"), program("robot_backs_into_sea.py")).unwrap();
    let report = robot(&["stress", "--save", "cases", "my robot.py"]).report();
    assert!(report.contains("\n  robot-sweep test cases/case_1.in 'my robot.py'\n"), "{report}");
    robot(&["test", "cases/case_1.in", "my robot.py"]).report();
    fs::write(home.join("my robot.py"), right_robot()).unwrap();
    robot(&["test", "cases", "my robot.py"]).output();
}

#[test]
#[ignore = "needs Python"]
fn the_readme_shows_a_real_run() {
    let file = "tests/programs/robot_backs_into_sea.py";
    let readme = fs::read_to_string(in_project("README.md")).unwrap();
    let report = run(binary(ROBOT).args(["stress", file]), "").report();
    let (title, _) = report.split_once(" to ").unwrap();
    let cause = report.lines().find(|line| line.starts_with("Likely cause")).unwrap();
    assert!(
        readme.contains(&format!("stress {file}\n{title}")) && readme.contains(cause),
        "{report}"
    );

    // How far an input shrinks depends on the machine's speed, so the README's is run as it is.
    let input = scratch("readme").join("demo.in");
    fs::write(&input, input_of(&readme)).unwrap();
    let again = run(binary(ROBOT).arg("test").arg(input).arg(file), "").report();
    let (start, end) = (again.find("Input:").unwrap(), again.find("The right run").unwrap());
    assert!(readme.contains(&again[start..end]), "{again}");
}
