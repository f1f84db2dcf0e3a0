//! `gridjudge stress` up to the statement's limits.

use super::{gridjudge, project};
use crate::support::{assert_has, write_file};
use std::path::PathBuf;

const GENERATOR: &str = "fn main() {\nlet mut dice = gridjudge::Dice::for_generator();\n\
    let len = dice.size(1..=200_000);\nprintln!(\"{len}\");\n\
    for _ in 0..len { println!(\"{}\", dice.roll(1..=20_000)); }\n}";

/// A program that runs this code, on line 4, and then prints how many `numbers` there are.
fn in_rust(code: &str) -> String {
    format!(
        "fn main() {{\nlet text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
         let numbers: Vec<i32> = text.split_whitespace().skip(1).flat_map(str::parse).collect();\n\
         {code}\nprintln!(\"{{}}\", numbers.len());\n}}"
    )
}

fn counting(name: &str, file: &str, code: &str, limits: &str) -> PathBuf {
    let files = [
        ("src/bin/count-generator.rs", GENERATOR),
        ("src/bin/count-brute.rs", &*in_rust("")),
        ("samples/count/limits.txt", limits),
        (&*format!("src/bin/{file}"), code),
    ];
    project(&format!("large {name}"), &files)
}

fn report_on(name: &str, code: &str, limits: &str) -> String {
    gridjudge(&counting(name, "count.rs", &in_rust(code), limits), "stress count --cases 20")
        .report()
}

#[test]
fn the_second_build_gets_the_large_inputs() {
    let overflows = "std::hint::black_box(numbers.len() as u8 * 2);";
    let project = &counting("second build", "count.rs", &in_rust(overflows), "");
    write_file(project.join("src/bin/count-generator.rs"), GENERATOR.replace("200_000", "128"));
    std::fs::remove_file(project.join("src/bin/count-brute.rs")).unwrap();
    let report = gridjudge(project, "stress count --cases 1").report();
    assert_has(&report, &["Overflow on large input 1", "count.rs:4"]);
}

#[test]
#[ignore = "slow"]
fn an_overflow_that_only_a_large_input_has_is_named_with_its_line_size_and_shape() {
    let report = report_on("overflow", "std::hint::black_box(numbers.iter().sum::<i32>());", "");
    assert_has(&report, &["Overflow on large input", "count.rs:4: attempt to add", "wrapping_add"]);
    assert_has(
        &report,
        &["generator.rs:3  size: 1", "generator.rs:5  rolls: always high", "is in target"],
    );
}

#[test]
#[ignore = "slow"]
fn quadratic_time_on_sorted_input_and_a_runaway_list_are_found() {
    let on_sorted = "if numbers.is_sorted() && numbers[0] < numbers[numbers.len() - 1] { \
        for a in &numbers { for b in &numbers { std::hint::black_box(a ^ b); } } }";
    assert_has(
        &report_on("time", on_sorted, "1 s"),
        &["Timeout (over 1s) on large input", "rolls: rising"],
    );
    let runaway = "let mut all = vec![]; while numbers.len() > 99_999 { all.push(numbers.clone()); std::hint::black_box(&all); }";
    assert_has(&report_on("memory", runaway, "128 MB"), &["Out of memory (over 128 MiB) on "]);
    assert_has(&report_on("guard", runaway, ""), &["Out of memory (over 2048 MiB) on "]);
}

#[test]
#[ignore = "needs g++"]
fn undefined_behaviour_fails_although_the_answer_is_right() {
    let code = "#include <cstdio>\nint n; struct { int a[100000], room[200000]; } s;\nint main() { scanf(\"%d\", &n);\n\
        volatile int last = s.a[n - 1];\nprintf(\"%d\", n + s.room[0]); }";
    let report =
        gridjudge(&counting("undefined", "count.cpp", code, ""), "stress count --cases 20")
            .report();
    assert_has(&report, &["Undefined behaviour on ", "count.cpp:4"]);
}

#[test]
#[ignore = "slow"]
fn a_pass_says_what_it_rests_on_and_what_was_not_tried() {
    let project = &counting("pass", "count.rs", &in_rust(""), "20 s, 256 MB");
    let passed = gridjudge(project, "stress count --cases 100").output();
    assert_has(
        &passed,
        &["Passed 100 cases", "Largest input compared", "24 large inputs", "Peak memory"],
    );
    assert!(!passed.contains("Not tried"), "{passed}");

    write_file(project.join("samples/count/limits.txt"), "");
    write_file(
        project.join("src/bin/count-generator.rs"),
        GENERATOR.replace("size(1..=200_000)", "roll(1..=99)"),
    );
    let passed = gridjudge(project, "stress count --cases 20").output();
    assert_has(
        &passed,
        &["does not call `dice.size`", "not in samples/count/limits.txt", "under 100"],
    );
}

#[test]
#[ignore = "needs a JDK and Node.js"]
fn garbage_does_not_count_as_memory_but_a_table_that_is_too_large_does() {
    let java = "public class Main { static Object kept; public static void main(String[] a) {\n\
        int[] table = new int[MIB << 18]; for (int i = 0; i < 600; i++) kept = new int[1 << 18];\n\
        System.out.println(1 + table[7]); } }";
    let node = "const table = Array.from({length: MIB}, () => new Array(1 << 17).fill(0.5));\n\
        for (let i = 0; i < 600; i++) globalThis.kept = new Array(1 << 17).fill(0.5);\n\
        console.log(table[7][7] * 2);";
    for (file, code) in [("count.java", java), ("count.js", node)] {
        let test = |mib| {
            let project = counting("garbage", file, &code.replace("MIB", mib), "60 s, 128 MB");
            write_file(project.join("samples/count/1.in"), "1");
            write_file(project.join("samples/count/1.out"), "1");
            gridjudge(&project, "test count")
        };
        test("100").output();
        assert_has(&test("400").report(), &["Out of memory (over 128 MiB)"]);
    }
}
