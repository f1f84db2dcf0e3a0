//! The function that Programmers calls, in each language.

use crate::tools::solution::function::{Driver, Function};

macro_rules! source {
    ($file:literal) => {
        include_str!(concat!("drivers/", $file))
    };
}

const IN_A_SCRIPT: &str = "solution(keyinput, board)";
const IN_JAVA: &str = "int[] solution(String[] keyinput, int[] board)";
const IN_KOTLIN: &str = "fun solution(keyinput: Array<String>, board: IntArray): IntArray";
const IN_C: &str =
    "int* solution(const char* keyinput[], size_t keyinput_len, int board[], size_t board_len)";
const IN_CPP: &str = "vector<int> solution(vector<string> keyinput, vector<int> board)";
const IN_GO: &str = "func solution(keyinput []string, board []int) []int";
const IN_RUST: &str = "fn solution(keyinput: Vec<String>, board: Vec<i32>) -> Vec<i32>";

/// People often drop the `const` from C's signature.
const C_WITHOUT_CONST: &str = concat!("#define GRIDJUDGE_KEY char\n", source!("driver.c"));

pub const FUNCTION: Function = Function {
    drivers: &[
        Driver { language: "Python", signature: IN_A_SCRIPT, source: source!("driver.py") },
        Driver { language: "JavaScript", signature: IN_A_SCRIPT, source: source!("driver.js") },
        Driver { language: "Java", signature: IN_JAVA, source: source!("Driver.java") },
        Driver { language: "Kotlin", signature: IN_KOTLIN, source: source!("Driver.java") },
        Driver { language: "C", signature: IN_C, source: source!("driver.c") },
        Driver { language: "C", signature: IN_C, source: C_WITHOUT_CONST },
        Driver { language: "C++", signature: IN_CPP, source: source!("driver.cpp") },
        Driver { language: "Go", signature: IN_GO, source: source!("driver.go") },
        Driver { language: "Rust", signature: IN_RUST, source: source!("driver.rs") },
    ],
    trials: &[
        "[\"up\", \"right\"]\n[9, 9]\n",
        "[\"left\", \"down\", \"down\", \"down\"]\n[5, 5]\n",
        "[]\n[3, 3]\n",
    ],
};
