use super::{Judge, KEYPAD, ROBOT, as_on_korean_windows, program, toolchain};
use crate::support::{run, scratch};
use std::fs;
use std::process::Command;

const READS_STDIN: &str = r#"
    #include <stdio.h>
    int main(void) {
      char keys[50][6];
      int count = 0, board[2];
      while (scanf("%*[[\", ]%5[a-z]", keys[count]) == 1 && ++count < 50) {}
      scanf("%*[^0-9]%d, %d", board, board + 1);
      int *place = solution(keys, count, board, 2);
      printf("%d %d\n", place[0], place[1]);
    }"#;

/// The right C function, with one part replaced.
fn c_with(part: &str, replacement: &str) -> String {
    assert!(program("keypad.c").contains(part));
    program("keypad.c").replace(part, replacement)
}

fn cpp_with(part: &str, replacement: &str) -> String {
    assert!(program("keypad.cpp").contains(part));
    program("keypad.cpp").replace(part, replacement)
}

#[test]
#[ignore = "needs a C compiler"]
fn a_c_function_is_called_only_if_its_parameters_fit() {
    KEYPAD.passes("좌표.c", as_on_korean_windows("//", &program("keypad.c")));
    KEYPAD.passes("a.c", c_with("const char", "char") + "#define count 1\n#define printf(...)");
    let other = c_with("const char *keyinput[]", "char keyinput[][6]").replace("printf", "//");
    KEYPAD.passes("a.c", other.split("int main").next().unwrap().to_string() + READS_STDIN);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_cpp_function_may_have_any_macros_and_dialect() {
    let macros =
        "#define T 5\n#define begin 1\n#define show(x)\n#define string 2\n#define items 3\n";
    KEYPAD.passes("좌표 1.cpp", format!("\u{feff}{}{macros}", program("keypad.cpp")));
    KEYPAD.passes("a.cpp", cpp_with("int main", "#define N 5\nmain"));
    KEYPAD.passes("a.cc", cpp_with("vector<int> solution", "pair<double, long> solution"));
    let needs_23 = "std;\n#define int long long\nbool has_a = string().contains('a');";
    KEYPAD.passes("a.cpp", cpp_with("std;", needs_23).replace("int main", "signed main"));

    let mistyped = cpp_with("return {x, y}", "return {x, z}");
    KEYPAD.fails("a.cpp", mistyped, &["Compile error", "a.cpp:14"]);
    let void = "#include <vector>\nvoid solution(std::vector<int> a, std::vector<int> b) {}";
    KEYPAD.fails("a.cpp", void, &["Compile error", "solution(vector<string> keyinput"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_standard_in_the_compilers_command_counts() {
    let judge = Judge { variables: &[("CXX", "g++ -std=c++20")], ..KEYPAD };
    let checks = "std;\nconst int half = __cplusplus == 202002L ? 2 : 1;";
    judge.passes("a.cpp", cpp_with("] / 2", "] / half").replace("std;", checks));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_function_in_a_namespace_with_a_sample_call_is_no_solution() {
    let code = cpp_with("vector<int> solution", "namespace mine { vector<int> solution");
    let (function, _) = code.split_once("int main").unwrap();
    let call = "} int main() { cout << mine::solution({\"up\"}, {3, 3})[1]; }";
    KEYPAD.fails("a.cpp", format!("{function}{call}"), &["No solution", "solution(vector<string>"]);
}

#[test]
#[ignore = "needs GCC with its sanitizers"]
fn a_short_array_is_found_on_the_largest_input() {
    let code = "#include <stdio.h>\nint map[50][49], n, m, r;\nint main() {
        scanf(\"%d %d %d %d %d\", &n, &m, &r, &r, &r);
        for (int i = 0; i < n * m; i++) scanf(\"%d\", &map[i / m][i % m]);
        printf(\"%d\", n - 2); }";
    ROBOT.fails(
        "a.c",
        code,
        &["Wrong answer", "of the largest size:\nThe sanitizers stop at a.c:5"],
    );
}

#[test]
#[ignore = "needs GCC with its sanitizers"]
fn a_failure_is_traced_to_its_line() {
    let deep = "int main() { volatile char big[200 << 20]; big[0] = 3; return big[0]; }";
    ROBOT.fails("a.cpp", deep, &["Crash (exit status: 3)"]);
    let past_the_end = cpp_with("keyinput.size();", "keyinput[0].size();");
    KEYPAD.fails("a.cpp", past_the_end, &["Crash", "stop at a.cpp:13", "  cout << \"keys: \""]);
    let local = c_with("int *place = calloc(board_len, sizeof *place);", "int place[2] = {0};");
    KEYPAD.fails("a.c", local, &["Wrong answer", "a.c:13: function returns address of local"]);
    let opens = "#include <stdio.h>\nint main() {\n int n;\n fscanf(fopen(\"input.txt\", \"r\"), \"%d\", &n); }";
    ROBOT.fails("a.c", opens, &["Crash", "file `input.txt` (line 4)"]);
}

#[test]
#[ignore = "needs GCC with its sanitizers"]
fn a_pass_by_luck_fails() {
    let block = "calloc(board_len, sizeof *place);";
    KEYPAD.fails(
        "a.c",
        c_with(block, "malloc(1);\n place[0] = place[1] = 0;"),
        &["Undefined behaviour", "stop at a.c:7"],
    );
    // So large a block comes straight from the system, and holds zeros.
    KEYPAD.fails(
        "a.c",
        c_with(block, "malloc(1 << 20);"),
        &["Undefined behaviour", "read before it is set"],
    );
    let returns_nothing = c_with("int *solution", "int unused() {}\nint *solution");
    KEYPAD.passes("a.c", returns_nothing);
    // The compiler doubts that `sign` is set, but it always is.
    let doubted = "int sign; if (key == 'u' || key == 'r') sign = 1; if (key == 'd' || key == 'l') sign = -1;";
    KEYPAD.passes("a.c", c_with("if (abs", &format!("{doubted} step = sign; if (abs")));
}

#[test]
#[ignore = "needs a C compiler"]
fn the_compiler_may_have_flags_and_no_sanitizers() {
    let folder = scratch("my tools");
    fs::write(folder.join("half.c"), "int half(int side) { return side / 2; }").unwrap();
    let wrapper = "#!/bin/sh\ncase \"$*\" in *sanitize=*) exit 1; esac\n[ $1 = --version -o \"$TMP\" = . ] && exec gcc \"$@\"";
    let mut set_up = Command::new("sh");
    set_up.args(["-c", "gcc -c half.c && ar rc libhalf.a half.o && cat > cc && chmod +x cc"]);
    run(set_up.current_dir(&folder), wrapper).output();
    let cc = format!("{}/cc -Werror -L '../my tools' -lhalf -Wl,-z,now", folder.display());
    let judge = Judge { variables: &[("CC", &cc)], ..KEYPAD };
    judge.passes("a.c", c_with("board[axis] / 2", "half(board[axis])"));
}

#[test]
#[ignore = "needs TOOLCHAINS"]
fn old_c_builds_on_the_newest_gcc() {
    let implicit = c_with("char key = keyinput[i][0];", "char key = tolower(keyinput[i][0]);");
    KEYPAD.with("gcc").passes("a.c", implicit);
}

#[test]
#[ignore = "needs TOOLCHAINS"]
fn gccs_own_header_works_with_libcxx() {
    let cxx = format!("clang++ -stdlib=libc++ -Wl,-rpath,{}/lib", toolchain("libcxx").display());
    let judge = Judge { variables: &[("CXX", &cxx)], ..KEYPAD.with("libcxx") };
    let extras =
        "<bits/stdc++.h>\nstatic_assert(std::__lg(9LL) == 3);\nint unit = std::__gcd(4, 6);";
    judge.passes("a.cpp", cpp_with("<iostream>", extras).replace("] / 2", "] / __gcd(unit, 8)"));
}
