use super::{KEYPAD, ROBOT, as_on_korean_windows, program};
use crate::readme::readme;
use crate::stress::input_of;
use crate::support::{PATIENT, binary, run, scratch};
use std::fs;

const READS_STDIN: &str = "import json\nkeys, board = json.loads(input()), json.loads(input())\n";

fn right_robot() -> String {
    program("robot_backs_wrongly.py").replace("dr - r, c + dc", "r - dr, c - dc")
}

#[test]
#[ignore = "needs Python"]
fn a_function_is_judged_by_its_value() {
    let right = program("keypad.py");
    let imports_its_own_name = format!("import random\n{right}");
    KEYPAD.passes("random.py", as_on_korean_windows("# coding: cp949", &imports_its_own_name));
    let floats = right.replace("return place", "return tuple(float(n) for n in place)");
    KEYPAD.passes(
        "캐릭터 좌표.py",
        format!("\u{feff}{floats}assert open(0).read()[0] == '['\nexit()"),
    );
    KEYPAD.passes("a.py", right.replace("solution(", "walk(") + "solution = walk");
    KEYPAD.warns("a.py", format!("{right}int(input())"), "outside solution() failed: ValueError");
    for wrong in ["[str(n) for n in place]", "[place]", "str(place)", "set(place)", "print(place)"]
    {
        let code = right.replace("return place", &format!("return {wrong}"));
        KEYPAD.fails("a.py", code, &["Wrong answer on case 1 ", "solution(keyinput, board)"]);
    }
    let crash = right.replace("return place", "return keyinput[0] and place");
    KEYPAD.fails("a.py", crash, &["Crash", "IndexError", "\"a.py\", line 12", "[no-keys]"]);
    let always_crashes = right.replace("return place", "return plaec");
    KEYPAD.fails("a.py", always_crashes, &["Crash", "NameError", "\"a.py\", line 12"]);
}

#[test]
#[ignore = "needs Python"]
fn a_helper_called_solution_leaves_a_program_a_program() {
    let function = program("keypad.py").replace("print(", "(").replace("solution(", "walk(");
    for helper in [
        "def solution(keys, w, h): return walk(keys, [w, h])\nprint(solution(keys, *board))",
        "def solution(a, b): print(walk(a, b))\nsolution(keys, board)",
        "def solution(b, k): return walk(k, [int(n) for n in b])\nprint(solution(board, keys))",
        "solution = walk(keys, board)\nprint(solution)",
    ] {
        KEYPAD.passes("a.py", format!("{function}{READS_STDIN}{helper}"));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_neither_has_the_function_nor_reads_stdin_is_no_solution() {
    let walk = program("keypad.py").replace("print(", "(").replace("solution(", "walk(");
    for test_code in ["", "print(walk(['up'], [3, 3]))", "import time\nprint(time.time())"] {
        let parts = ["No solution", "solution(keyinput, board)"];
        let report = KEYPAD.fails("a.py", format!("{walk}{test_code}"), &parts);
        assert!(!report.contains("Likely cause"), "{report}");
    }
    let lacks_a_module = format!("import no_such_module\n{}", program("keypad.py"));
    KEYPAD.fails("a.py", lacks_a_module, &["Crash", "no_such_module"]);
    KEYPAD.fails("a.py", format!("{walk}1 / 0"), &["Crash", "solution(keyinput, board)"]);
    let either = "import sys\n(open('/dev/stdin') if sys.argv else open('input.txt')).read()\n";
    let report = KEYPAD.fails("a.py", format!("{either}print(7, 7)"), &["Wrong answer"]);
    assert!(!report.contains("input.txt"), "{report}");
    let by_name = "import sys\nsys.stdin = open('/dev/stdin')\n";
    KEYPAD.passes("a.py", format!("{walk}{by_name}{READS_STDIN}print(walk(keys, board))"));
    KEYPAD.fails(
        "a.py",
        format!("{READS_STDIN}print([0, 0])"),
        &["Wrong answer", "[ignores-input]"],
    );

    let prints = program("keypad.py").replace("return place", "print(place)");
    KEYPAD.fails("a.py", prints, &["Wrong answer", "[no-answer]", "must return the answer"]);
}

#[test]
#[ignore = "needs Python"]
fn the_last_definition_counts() {
    let (right, other) = (program("keypad.py"), "def solution(dots):\n    return 0\n");
    let parts = ["No solution", "line 16 replaces line 4", "`solution(keyinput, board)`"];
    KEYPAD.fails("a.py", format!("{right}{other}"), &parts);
    KEYPAD.warns("a.py", format!("{other}{right}"), "only the last one counts");
}

#[test]
#[ignore = "needs Python"]
fn a_programs_faults_are_pointed_at() {
    ROBOT.fails("a.py", "x = 1\nwhile x\n", &["Compile error", "\"a.py\", line 2"]);
    let parts = ["Crash", "[ignores-input]", "file `input.txt` (line 1)"];
    let report = ROBOT.fails("a.py", "print(open('input.txt').read())", &parts);
    assert!(!report.contains("The right run"), "{report}");
    let typo = "import sys\nif False: sys.stdin = open('input.txt')\nsys.stdin.readLine()";
    assert!(!ROBOT.fails("a.py", typo, &["Crash", "readLine"]).contains("uses the file"));
    ROBOT.fails("a.py", "def f(): f()\nf()", &["Crash", "`sys.setrecursionlimit"]);
    let wrong_cell =
        program("robot_backs_wrongly.py").replace("while True", "for _ in range(9999)");
    ROBOT.fails("a.py", wrong_cell, &["Wrong answer"]);
    // With `readline`, the end of the input is an empty line, and no EOFError.
    for reader in ["", "import sys\ninput = sys.stdin.readline\n"] {
        let twice = reader.to_string() + &right_robot().repeat(2);
        let report = ROBOT.fails("a.py", twice, &["Crash", "[reads-past-input]"]);
        assert!(!report.contains("The answer is right"), "{report}");
    }
    let reads_by_size =
        "import io, os\ninput = io.StringIO(os.read(0, os.fstat(0).st_size).decode()).readline\n";
    ROBOT.passes("a.py", reads_by_size.to_string() + &right_robot());
}

#[test]
#[ignore = "needs Python"]
fn a_saved_failure_is_run_again_by_the_command_in_its_report() {
    let home = scratch("loop");
    let robot = |command, args: &[&str]| {
        run(binary("robot-sweep").arg(command).args(PATIENT).args(args).current_dir(&home), "")
    };
    fs::write(home.join("my robot.py"), program("robot_backs_into_sea.py")).unwrap();
    let report = robot("stress", &["--save", "cases", "my robot.py"]).report();
    let command = "\n  robot-sweep test --timeout 600 cases/case_1.in 'my robot.py'\n";
    assert!(report.contains(command), "{report}");
    robot("test", &["cases/case_1.in", "my robot.py"]).report();
    fs::write(home.join("my robot.py"), right_robot()).unwrap();
    robot("test", &["cases", "my robot.py"]).output();
}

#[test]
#[ignore = "needs Python"]
fn the_readme_shows_a_real_run() {
    let (file, readme) = ("tests/programs/robot_backs_into_sea.py", readme());
    let report = run(binary("robot-sweep").arg("stress").args(PATIENT).arg(file), "").report();
    let (title, _) = report.split_once(", shrunk").unwrap();
    let cause = report.lines().find(|line| line.starts_with("Likely cause")).unwrap();
    assert!(readme.contains(&format!("stress {file}\n{title}")), "{report}");
    assert!(readme.contains(cause), "{report}");

    // How far an input shrinks depends on the machine's speed, so the README's is run as it is.
    let input = scratch("readme").join("demo.in");
    fs::write(&input, input_of(&readme)).unwrap();
    let again =
        run(binary("robot-sweep").arg("test").args(PATIENT).arg(input).arg(file), "").report();
    assert!(readme.contains(&again[again.find("Input:").unwrap()..]), "{again}");
}
