use super::{Judge, KEYPAD, ROBOT, as_on_korean_windows, program};

fn check_functions(keypad: Judge) {
    let right = program("keypad.js");
    let exits = format!("const fs = require('fs'), path = 1, text = 2;\n{right}process.exit(1);");
    keypad.passes("좌표 1.js", as_on_korean_windows("#!/usr/bin/env node", &exits));
    keypad.passes("a.js", format!("{right}if (require.main !== module) return;"));
    let mentions = "/*\nimport fs from 'fs'\n*/ require('fs'); `\nexport default`;\n";
    keypad.passes("a.js", format!("{mentions}{right}"));
    keypad.fails("a.js", "import fs from 'fs';\nlet b = ;", &["Compile error", "a.js:2"]);
    let module = format!(
        "import fs from 'fs';\n{}",
        right.replace("const solution", "export const solution")
    );
    keypad.passes("a.js", &module);
    keypad.warns("a.js", format!("{module}null.length;"), "outside solution() failed: TypeError");
    keypad.passes("a.js", right.replace("(keyinput, board) => {", "(...[keyinput, board]) => {"));

    let walk = right.replace("console.log", "").replace("solution", "walk");
    let reads = "const [keys, board] = require('fs').readFileSync(0, 'utf8').trim().split('\\n').map(JSON.parse);";
    let helper = "function solution(k, w, h) { return walk(k, [w, h]); }";
    keypad.passes(
        "a.js",
        format!("{walk}{reads}{helper}console.log(solution(keys, ...board).join(' '));"),
    );
    keypad.fails("a.js", walk, &["No solution", "solution(keyinput, board)"]);

    let strings = right.replace("return place", "return place.map(String)");
    keypad.fails("a.js", strings, &["Wrong answer", "['0', '0']"]);
    let crash = right.replace("return place", "return keyinput[0].length && place");
    keypad.fails("a.js", &crash, &["Crash", "TypeError", "a.js:9"]);
    keypad.fails("a.js", format!("{crash}export {{}};"), &["Crash", "TypeError", "a.js:9"]);
}

#[test]
#[ignore = "needs Node.js"]
fn functions() {
    check_functions(KEYPAD);
}

#[test]
#[ignore = "needs TOOLCHAINS"]
fn functions_on_node_16() {
    check_functions(KEYPAD.with("node-16"));
}

#[test]
#[ignore = "needs Node.js"]
fn programs() {
    let deep = "const down = (n) => (n ? 1 + down(n - 1) : 0);\ndown(200000);\n";
    let reads = "const text = require('fs').readFileSync('./dev/stdin', 'utf8');\nconsole.log(text[0] - 2);";
    let report = ROBOT.fails("a.js", format!("{deep}{reads}"), &["Wrong answer"]);
    assert!(!report.contains("on case 1 ") && !report.contains("uses the file"), "{report}");
    let either = reads.replace("'./dev/stdin'", "process.platform === 'linux' ? 0 : 'input.txt'");
    assert!(!ROBOT.fails("a.js", either, &["Wrong answer"]).contains("input.txt"));
    ROBOT.fails("a.js", "let a;\nlet b = ;", &["Compile error", "a.js:2"]);
}
