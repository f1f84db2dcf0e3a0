use super::{Judge, KEYPAD, ROBOT, as_on_korean_windows, program, toolchain};

fn right_function() -> String {
    program("Solution.java").replace("place[axis] == 0 || ", "")
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_function_is_found_in_any_class() {
    let nested = right_function().replace("class Solution", "static class Solution");
    let main = "public static void main(String[] args) { System.out.println(7); }";
    let others =
        "class Driver {} class List {} class Finder { int solution(int dots) { return 0; } }";
    let packaged =
        format!("package 코테.lv0;\npublic class 캐릭터 {{\n{main}\n{nested}}}\n{others}");
    KEYPAD.passes("120861 풀이.java", packaged);
    KEYPAD.passes("A.java", as_on_korean_windows("//", &right_function()));
    let crash =
        right_function().replace("return place", "return keyinput[0] == null ? null : place");
    KEYPAD.fails("A.java", crash, &["Crash", "ArrayIndexOutOfBounds", "(A.java:13)", "[no-keys]"]);
    let by_identity = right_function().replace(
        "return place",
        "return keyinput.length > 0 && keyinput[0] != \"up\" ? new int[2] : place",
    );
    KEYPAD.fails("A.java", by_identity, &["Wrong answer", "Line 13 compares strings", "`equals`"]);
    let prints = "class Solution { void solution(String[] k, int[] b) { System.out.println(0); } }";
    KEYPAD.fails("A.java", prints, &["Wrong answer", "[no-answer]", "must return the answer"]);
    let other_types = "class Solution { int solution(int[] a, int[] b) { return 0; } }";
    KEYPAD.fails(
        "A.java",
        other_types,
        &["No solution", "int[] solution(String[] keyinput, int[] board)"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_program_starts_at_its_static_main() {
    let instance = "class Main { void main() {} }\n";
    let robot =
        program("Robot.java").replace("public class Robot", &format!("{instance}class Robot"));
    ROBOT.passes("14503.java", robot);
    ROBOT.fails(
        "A.java",
        "package p; class A {}",
        &["Crash", "Main method not found in class p.A"],
    );
    let crash = "package p; class Helper {}\nclass Run { public static void main(String[] a) {\n int b = a[0].length(); } }";
    ROBOT.fails("4-4.java", crash, &["Crash", "ArrayIndexOutOfBounds", "(4-4.java:3)"]);
    ROBOT.fails("4-4.java", "public class Main {\n int x = y; }", &["Compile error", "4-4.java:2"]);
}

#[test]
#[ignore = "needs TOOLCHAINS"]
fn kotlin() {
    let (keypad, robot) = (KEYPAD.with("kotlin"), ROBOT.with("kotlin"));
    let function = program("keypad.kt");
    keypad.passes("좌표 1.kt", as_on_korean_windows("//", &function));
    let pair = function
        .replace("class Solution", "object Walk")
        .replace("): IntArray", "): Pair<Int, Int>");
    let flipped = pair.replace("return place", "return Pair(place[0], -place[1])");
    keypad.fails("a.kt", flipped, &["Wrong answer", "[y-flipped]"]);
    let reads_on = "package boj\nfun main() {\n while (true) readln()\n}";
    robot.fails("14503.kt", reads_on, &["Crash", "(14503.kt:3)", "[reads-past-input]"]);
    robot.fails("a.kt", "fun main() {\n val x = y\n}", &["Compile error", "a.kt:2"]);
}

#[test]
#[ignore = "needs TOOLCHAINS, whose Kotlin comes with Java 25"]
fn an_instance_main_may_be_inherited() {
    let instance =
        program("Robot.java").replace("public static void main(String[] args)", "void main()");
    assert!(instance.contains("void main()"));
    let from_a_class = instance.replace("public class Robot", "abstract class Robot");
    ROBOT.with("kotlin").passes("A.java", from_a_class + "class Run extends Robot {}");
    let from_an_interface = instance
        .replace("public class Robot", "interface Robot")
        .replace("void main", "default void main");
    ROBOT.with("kotlin").passes("A.java", from_an_interface + "class Run implements Robot {}");
}

/// From Java 21 on, `removeLast` is the JDK's own method, which an older JDK then lacks.
#[test]
#[ignore = "needs TOOLCHAINS, and a JDK before 21 on the PATH"]
fn kotlin_runs_on_the_jdk_that_it_was_compiled_for() {
    let prefix = toolchain("kotlin").display().to_string();
    let (home, usual_path) = (format!("{prefix}/lib/jvm"), std::env::var("PATH").unwrap());
    let path = format!("{usual_path}:{prefix}/bin");
    let variables = &[("JAVA_HOME", &*home), ("PATH", &path), ("CONDA_PREFIX", &prefix)];
    let code =
        program("keypad.kt").replace("return place", "return mutableListOf(place).removeLast()");
    Judge { variables, ..KEYPAD }.passes("a.kt", code);
}
