use super::{KEYPAD, ROBOT, as_on_korean_windows, program};

#[test]
#[ignore = "needs TOOLCHAINS"]
fn go() {
    let (keypad, right) = (KEYPAD.with("go"), program("keypad.go"));
    keypad.passes("좌표_test.go", as_on_korean_windows("//", &right));
    keypad.passes(
        "a.go",
        format!("package level0\nvar os, fmt int\n{right}func main() {{ println(7) }}"),
    );

    let imports = "package main\nimport (\"encoding/json\"; \"fmt\"; \"os\")\n";
    let main = "func main() { var k []string; var b []int; d := json.NewDecoder(os.Stdin)
        d.Decode(&k); d.Decode(&b); fmt.Println(solution(k, b, 0)) }";
    keypad.passes("a.go", format!("{imports}{}{main}", right.replace("[]int) ", "[]int, _ int) ")));

    let crash = right.replace("return place", "return place[:2+0*len(keyinput[0])]");
    let report =
        keypad.fails("a.go", crash, &["Crash", "index out of range", "a.go:12", "[no-keys]"]);
    assert!(!report.contains("main.main"), "{report}");
    let misnamed = right.replace("func solution", "func walk");
    keypad.fails("a.go", misnamed, &["Compile error", "func solution(keyinput []string"]);
    ROBOT.with("go").fails("답.go", "func main() {\n x := y\n}", &["Compile error", "\n답.go:2"]);
}
