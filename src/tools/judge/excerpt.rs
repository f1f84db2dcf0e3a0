//! Picks the few lines of someone's output that are worth showing, and makes them safe to print.

use crate::tools::text::printable;

const WIDTH: usize = 160;
const LINES_ABOVE_CAUSE: usize = 4;
const LINES_BELOW_CAUSE: usize = 3;

/// What runtimes write on the line that names the cause of a crash.
const CAUSES: [&str; 10] = [
    "Error",
    "panic: ",
    "Exception",
    "ERROR:",
    "error:",
    "panicked at",
    "terminat",
    "what():",
    "Assertion",
    "overflow",
];
/// Stack frames and footers that are a runtime's own.
const NOT_THE_USERS: [&str; 4] = ["Node.js v", "at java.base/", "at kotlin.", "RUST_BACKTRACE"];

pub fn start_of(text: &str, count: usize) -> Vec<String> {
    let mut lines =
        text.trim_end().lines().filter(|line| !is_foreign(line)).skip_while(|line| line.is_empty());
    let mut start: Vec<_> = lines.by_ref().take(count).map(|line| printable(line, WIDTH)).collect();
    start.extend(lines.next().map(|_| "...".to_string()));
    start
}

pub fn end_of(text: &str, count: usize) -> Vec<String> {
    let mut lines = text.lines().rev();
    let mut end: Vec<_> = lines.by_ref().take(count).map(end_of_line).collect();
    end.extend(lines.next().map(|_| "...".to_string()));
    end.reverse();
    end
}

fn end_of_line(line: &str) -> String {
    match line.char_indices().nth_back(WIDTH / 2) {
        Some((at, _)) if at > 0 => format!("...{}", printable(&line[at..], usize::MAX)),
        _ => printable(line, usize::MAX),
    }
}

/// The lines around the exception, with the nearest that names the user's file.
pub fn cause_of_crash(stderr: &str, own_file: Option<&str>) -> Vec<String> {
    let is_own = |line: &str| own_file.is_some_and(|name| line.contains(name));
    let is_shown = |line: &&str| is_own(line) || !(line.trim().is_empty() || is_foreign(line));
    let mut lines: Vec<_> = stderr.lines().filter(is_shown).collect();
    lines.dedup();
    // Debug prints come earlier than the real cause.
    let (cause, above) = match lines.iter().rposition(|line| is_cause(line)) {
        Some(cause) => (cause, LINES_ABOVE_CAUSE),
        None => (lines.len().saturating_sub(1), LINES_ABOVE_CAUSE + LINES_BELOW_CAUSE),
    };
    let window = cause.saturating_sub(above)..lines.len().min(cause + 1 + LINES_BELOW_CAUSE);
    let own = (0..lines.len()).filter(|&at| is_own(lines[at])).min_by_key(|at| at.abs_diff(cause));
    let shown = (0..lines.len()).filter(|at| window.contains(at) || Some(*at) == own);
    shown
        .map(|at| {
            if lines[at].len() > 4 * WIDTH {
                ends_of(lines[at])
            } else {
                printable(lines[at], WIDTH)
            }
        })
        .collect()
}

/// The line at which a program crashed, as its runtime names it: the `7` of `a.rs:7:12`, of
/// `Main.java:7)` or of `line 7`. It is empty if none is named.
pub fn place_of_crash(stderr: &str) -> String {
    let number_in = |text: &str| {
        let is_a_frame = text.contains("File \"");
        let mut rests = text.split(if is_a_frame { ", line " } else { ":" }).skip(1);
        let digits = |rest: &str| rest.chars().take_while(char::is_ascii_digit).collect::<String>();
        rests.find_map(|rest| Some(digits(rest)).filter(|number| !number.is_empty()))
    };
    let lines: Vec<_> = stderr.lines().filter(|line| !is_foreign(line)).collect();
    let Some(cause) = lines.iter().rposition(|line| is_cause(line)) else { return String::new() };
    // Python names the place above the cause, and the others on it or below it.
    let frame_above = lines[..cause].iter().rfind(|line| line.contains("File \""));
    frame_above
        .into_iter()
        .chain(&lines[cause..])
        .find_map(|line| number_in(line))
        .unwrap_or_default()
}

/// Whether a thread has died of an exception or a panic, which may leave the status 0. It goes by
/// the runtime's own words, since a program may well print `Exception` itself.
pub fn has_uncaught_exception(stderr: &str) -> bool {
    stderr.lines().zip(stderr.lines().skip(1).chain([""])).any(|(line, next)| {
        let in_python = line.contains("Exception in thread") && next.starts_with("Traceback");
        let in_java = line.contains("Exception in thread \"");
        let in_rust = line.starts_with("thread '") && line.contains(" panicked at ");
        in_python || in_java || in_rust
    })
}

pub fn names_an_error(stderr: &str) -> bool {
    stderr.lines().any(is_cause)
}

/// Whether this line names the cause of a crash. A stack frame or quoted code may hold the same
/// words, but is indented.
fn is_cause(line: &str) -> bool {
    !line.starts_with([' ', '\t']) && CAUSES.iter().any(|word| line.contains(word))
}

/// Keeps both ends of a long line. After debug prints with no line end, the cause of a crash is at
/// the far end.
fn ends_of(line: &str) -> String {
    printable(line, WIDTH / 2) + &end_of_line(line)[3..]
}

fn is_foreign(line: &str) -> bool {
    // Elsewhere on a line, `node:` is the user's own variable or type.
    let is_nodes =
        line.starts_with("node:") || (line.starts_with("    at ") && line.contains("node:"));
    is_nodes || NOT_THE_USERS.iter().any(|mark| line.contains(mark))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_runtimes_own_words_show_an_uncaught_exception() {
        for (stderr, is_one) in [
            ("Exception in thread Thread-1 (main):\nTraceback (most recent call last):", true),
            ("7 8 Exception in thread \"Thread-0\" java.lang.StackOverflowError", true),
            ("\nthread '<unnamed>' (71) panicked at a.rs:3:9:\nindex out of bounds", true),
            ("Exception: none\nException in thread 3? No.\nError 0", false),
        ] {
            assert_eq!(has_uncaught_exception(stderr), is_one, "{stderr}");
        }
    }

    #[test]
    fn the_cause_and_the_users_line_are_found_among_noise() {
        let noise = |word| (0..50).map(|n| format!("{word} {n}\n")).collect::<String>();
        let frames = noise("\tat Library.call");
        let stderr = format!(
            "{}java.lang.StackOverflowError\n{frames}\tat A.go(풀이.java:7)\n{}",
            noise("Error count"),
            noise("at")
        );
        let cause = cause_of_crash(&stderr, Some("풀이.java")).join("\n");
        assert!(
            cause.contains("StackOverflowError") && cause.ends_with("(풀이.java:7)"),
            "{cause}"
        );
        assert_eq!(cause.lines().count(), 9);
    }

    #[test]
    fn the_users_lines_stay_whatever_names_they_use() {
        let python = "  File \"driver.py\", line 2\n    for x in node:\nTypeError";
        assert_eq!(cause_of_crash(python, Some("driver.py")).join("\n"), python);
        let java = "java.lang.Error\n at Driver.main(Driver.java:2)";
        assert_eq!(cause_of_crash(java, Some("Driver.java")).join("\n"), java);
        let cpp = "a.cpp:2: error: no match for 'node::node(int)'";
        assert_eq!(start_of(cpp, 1), [cpp]);
        let node = "node:fs:448\nError: ENOENT\n    at Object.openSync (node:fs:573:18)";
        assert_eq!(cause_of_crash(node, Some("a.js")), ["Error: ENOENT"]);
    }

    #[test]
    fn a_long_output_shows_its_end() {
        let end = end_of(&format!("{}{} 42", "1\n".repeat(9), "가".repeat(500)), 2);
        assert!(
            end[0] == "..."
                && end[1] == "1"
                && end[2].starts_with("...가")
                && end[2].ends_with(" 42")
        );
    }
}
