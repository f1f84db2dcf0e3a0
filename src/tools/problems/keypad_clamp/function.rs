//! The function that Programmers calls, in each language.

use crate::tools::solution::function::{Driver, Function};

const IN_C: &str =
    "int* solution(const char* keyinput[], size_t keyinput_len, int board[], size_t board_len)";

pub const FUNCTION: Function = Function {
    drivers: &[
        Driver {
            language: "Python",
            signature: "solution(keyinput, board)",
            source: include_str!("../../../../samples/drivers/driver.py"),
        },
        Driver {
            language: "JavaScript",
            signature: "solution(keyinput, board)",
            source: include_str!("../../../../samples/drivers/driver.js"),
        },
        Driver {
            language: "Java",
            signature: "int[] solution(String[] keyinput, int[] board)",
            source: include_str!("../../../../samples/drivers/Driver.java"),
        },
        Driver {
            language: "Kotlin",
            signature: "fun solution(keyinput: Array<String>, board: IntArray): IntArray",
            source: include_str!("../../../../samples/drivers/Driver.java"),
        },
        Driver {
            language: "C",
            signature: IN_C,
            source: include_str!("../../../../samples/drivers/driver.c"),
        },
        // People often drop the `const`.
        Driver {
            language: "C",
            signature: IN_C,
            source: concat!(
                "#define GRIDJUDGE_KEY char\n",
                include_str!("../../../../samples/drivers/driver.c")
            ),
        },
        Driver {
            language: "C++",
            signature: "vector<int> solution(vector<string> keyinput, vector<int> board)",
            source: include_str!("../../../../samples/drivers/driver.cpp"),
        },
        Driver {
            language: "Go",
            signature: "func solution(keyinput []string, board []int) []int",
            source: include_str!("../../../../samples/drivers/driver.go"),
        },
        Driver {
            language: "Rust",
            signature: "fn solution(keyinput: Vec<String>, board: Vec<i32>) -> Vec<i32>",
            source: include_str!("../../../../samples/drivers/driver.rs"),
        },
    ],
    trials: &[
        "[\"up\", \"right\"]\n[9, 9]\n",
        "[\"left\", \"down\", \"down\", \"down\"]\n[5, 5]\n",
        "[]\n[3, 3]\n",
    ],
};
