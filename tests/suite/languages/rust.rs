use super::{KEYPAD, ROBOT, as_on_korean_windows};
use crate::support::{binary, run};

const WALK: &str = r#"{
    let mut at = vec![0; 2];
    for key in keys.iter() {
        let (axis, step) = match &key[..] { "up" => (1, 1), "down" => (1, -1), "left" => (0, -1), _ => (0, 1) };
        let reach = board[axis] as i32 / 2;
        at[axis] = (at[axis] + step).clamp(-reach, reach);
    }
    at
}"#;

fn bundle(problem: &str) -> String {
    run(binary(problem).arg("bundle"), "").output()
}

#[test]
fn a_file_gets_each_kind_of_verdict() {
    let function =
        format!("fn solution(keys: Vec<&'static str>, board: &'static [i32]) -> Vec<i32> {WALK}");
    KEYPAD.passes("내 답 1.rs", as_on_korean_windows("//", &function));
    let fails_at_the_end = "fn main() { println!(\"1\"); std::process::exit(2) }";
    ROBOT.fails("답.rs", fails_at_the_end, &["Crash", "The answer is right"]);
    ROBOT.fails("답.rs", "fn main() {\n let x = y;\n}", &["Compile error", "답.rs:2"]);
}

#[test]
fn a_function_is_called_whatever_else_is_named_main() {
    let others = r#"
mod demo { pub fn main() {} }
use demo::{main as show};
struct Demo;
impl Demo { fn main(&self) { demo::main(); show() } }
fn main() { Demo.main(); let (main, main_row) = (1, 2); println!("{main} {main:?} {main_row}") }"#;
    let function = format!("fn solution(keys: &[&str], board: &[i32]) -> Vec<i32> {WALK}");
    KEYPAD.passes("a.rs", function + others);
}

#[test]
fn each_run_has_an_empty_folder_of_its_own() {
    let check = r#"fn main() {
        assert_eq!(std::fs::read_dir(".").unwrap().count(), 0);
        std::fs::File::create_new("notes").unwrap();"#;
    ROBOT.passes("a.rs", bundle("robot-sweep").replace("fn main() {", check));
}

#[test]
#[ignore = "slow"]
fn functions_of_any_usual_signature_are_called() {
    KEYPAD.passes("a.rs", format!("\u{feff}{}", bundle("keypad-clamp")));
    let hostile =
        "macro_rules! println { () => {} }\nstruct Box; mod driver {}\nuse gridjudge::Pos;";
    let borrowed =
        format!("fn solution(keys: &mut Vec<String>, board: [u8; 2]) -> Vec<i32> {WALK}");
    KEYPAD.passes("a.rs", format!("{hostile}\n{borrowed}\nfn main() {{ Pos::new(0, 0); }}"));
    let tuple = "fn solution(keys: &[&str], board: [i64; 2]) -> (i64, i64) { (0, board[keys.len() % 2] / 99) }";
    KEYPAD.fails("답.rs", tuple, &["Wrong answer", "Actual:   (0, 0)"]);
}

#[test]
#[ignore = "slow"]
fn a_file_with_no_function_to_call_is_a_program_or_is_shown_the_signature() {
    let program = bundle("keypad-clamp").replace("pub fn solution", "pub fn other");
    KEYPAD.passes("a.rs", format!("{program}\nfn solution(_: Vec<String>, _: Vec<i32>) {{}}"));
    let misnamed = format!("fn walk(keys: &[&str], board: &[i32]) -> Vec<i32> {WALK}");
    KEYPAD.fails("a.rs", &misnamed, &["Compile error", "fn solution(keyinput: Vec<String>"]);
    let mistyped = misnamed.replace("fn walk", "fn solution").replace("    at\n", "    ta\n");
    let report = KEYPAD.fails("a.rs", mistyped, &["Compile error", "a.rs:8"]);
    assert!(!report.contains("main"), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_program_has_a_large_stack_and_any_edition() {
    let deep = "fn main() {\n let big = std::hint::black_box([1u8; 50 << 20]);\n panic!(\"{}\", big[7]); }";
    ROBOT.fails("답.rs", deep, &["Crash", "panicked at 답.rs:3"]);
    // Only 2018 has both `async` and a trait object with no `dyn`.
    ROBOT.passes("a.rs", bundle("robot-sweep") + "async fn f(_: &std::fmt::Debug) {}");
}
