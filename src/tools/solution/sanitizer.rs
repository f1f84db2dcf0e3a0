//! Reads what a second build says: a C or C++ compiler and its sanitizers of undefined behaviour,
//! and Rust's checks of an overflow.

use crate::tools::tokens::Token;
use std::ops::Range;

/// Leaks, and `delete` for `delete[]`, do no harm on a judge. An abort gets a stack trace, which is
/// all that leads from a library's assertion to the user's line.
pub const ENVIRONMENT: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:\
         detect_stack_use_after_return=1:verify_asan_link_order=0",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// The warnings of a missing `return`, an unset variable or a returned local, in GCC and Clang.
const WARNINGS: [&str; 6] = [
    "return-type",
    "uninitialized",
    "maybe-uninitialized",
    "sometimes-uninitialized",
    "return-local-addr",
    "return-stack-address",
];
/// How a warning says that it holds only on some path, which may be one that no input takes.
const HEDGES: [&str; 4] = ["may ", "whenever", "control reaches end", "in all control paths"];

/// The address sanitizer's kinds of error, in words for someone who has not met them.
const KINDS: [(&str, &str); 7] = [
    ("heap-buffer-overflow", "it reaches outside the memory from malloc, new or a vector"),
    ("buffer-", "it reaches outside an array"),
    ("use-after-free", "it uses memory that has been freed"),
    ("stack-use-after", "it uses a local variable that no longer exists"),
    ("stack-overflow", "the recursion is too deep, or never ends"),
    ("SEGV", "it uses an index or a pointer that leads nowhere"),
    ("ABRT", "the program aborts"),
];

const TOO_SMALL: &str = "it reaches outside an array, or outside the memory from malloc or new";

/// A fault, and the line of the user's file that it is on.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub line: Option<usize>,
    pub message: String,
}

impl Finding {
    pub fn is_an_overflow(&self) -> bool {
        self.message.ends_with("with overflow") || self.message.contains("integer overflow")
    }

    /// Whether the second build may have met this only because it needs more stack and memory.
    pub fn may_be_due_to_the_checks(&self) -> bool {
        ["stack-overflow", "out-of-memory"].iter().any(|kind| self.message.contains(kind))
    }
}

pub struct CompilerWarning {
    pub finding: Finding,
    pub is_certain: bool,
}

/// The warnings in a compiler's output that are about the user's file.
pub fn warnings(messages: &str, file_name: &str) -> Vec<CompilerWarning> {
    let warning = |text: &str| {
        let (place, rest) = text.split_once(": warning: ")?;
        let (message, flag) = rest.strip_suffix(']')?.rsplit_once(" [-W")?;
        let finding = Finding { line: Some(line_in(place, file_name)?), message: message.into() };
        let is_certain = !HEDGES.iter().any(|hedge| message.contains(hedge));
        WARNINGS.contains(&flag).then_some(CompilerWarning { finding, is_certain })
    };
    messages.lines().filter_map(warning).collect()
}

/// From the name `main` to the brace that closes its body. Empty if there is none.
pub fn lines_of_main(tokens: &[Token]) -> Range<usize> {
    let Some(start) = tokens.iter().position(|token| token.text == "main") else {
        return 0..0;
    };
    let mut depth = 0;
    let end = tokens[start..].iter().find(|token| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        token.text == "}" && depth == 0
    });
    tokens[start].line..end.map_or(0, |brace| brace.line + 1)
}

/// What stopped a run of a second build. The user's file has `own_lines` lines: a bundle goes on
/// past those with the helpers.
pub fn first_finding(stderr: &str, file_name: &str, own_lines: usize) -> Option<Finding> {
    let lines: Vec<_> = stderr.lines().collect();
    let (at, message) = (0..lines.len()).find_map(|at| Some((at, message_of(lines[at])?)))?;
    // Rust names the place on the line above its message.
    let start = if message.starts_with("attempt to") { at.saturating_sub(1) } else { at };
    let mut named = lines[start..].iter().filter_map(|text| line_in(text, file_name));
    let line = named.find(|&line| line <= own_lines);
    // On some systems the sanitizer itself crashes as it starts, whatever the program.
    (line.is_some() || !message.contains("SEGV")).then_some(Finding { line, message })
}

fn message_of(text: &str) -> Option<String> {
    if let Some(at) = text.find("attempt to ")
        && let Some(len) = text[at..].find(" with overflow")
    {
        return Some(format!("{} with overflow", &text[at..at + len]));
    }
    if let Some((_, message)) = text.split_once(": runtime error: ") {
        let is_too_small = message.contains("with insufficient space");
        return Some(if is_too_small { TOO_SMALL } else { message }.to_string());
    }
    if let Some((_, condition)) = text.split_once(": Assertion '") {
        return Some(format!("the library's check '{}", condition.trim_end_matches('.')));
    }
    let kind = text.split_once("ERROR: AddressSanitizer: ")?.1.split([' ', ':']).next()?;
    match KINDS.iter().find(|(part, _)| kind.contains(part)) {
        Some((_, words)) => Some(format!("{words} ({kind})")),
        // Other kinds have a hyphen too. The sanitizer's own troubles start with a plain word.
        None => kind.contains('-').then(|| kind.to_string()),
    }
}

/// The 7 in `a.cpp:7:12`.
fn line_in(text: &str, file_name: &str) -> Option<usize> {
    let (_, after) = text.split_once(&format!("{file_name}:"))?;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_finding_gets_the_first_of_the_users_lines() {
        let stderr = "debug a.c:1\n==7==ERROR: AddressSanitizer: global-buffer-overflow on address\n\
            #0 in strcpy asan.cpp:4\n#1 in solve a.c:12\n#2 in main a.c:30\n";
        let message = "it reaches outside an array (global-buffer-overflow)".to_string();
        assert_eq!(first_finding(stderr, "a.c", 30), Some(Finding { line: Some(12), message }));
        for trouble in
            ["ERROR: AddressSanitizer: SEGV on 0x0", "ERROR: AddressSanitizer: out of memory"]
        {
            assert_eq!(first_finding(trouble, "a.c", 30), None);
        }
    }

    #[test]
    fn an_overflow_inside_a_library_gets_the_users_line_from_the_backtrace() {
        let stderr = "thread 'main' panicked at /rustc/library/core/accum.rs:204:1:\n\
            attempt to add with overflow\nstack backtrace:\n  3: Grid::sum\n    at a.rs:412:9\n\
            4: main\n    at a.rs:7:20\n";
        let finding = first_finding(stderr, "a.rs", 9).unwrap();
        assert!(finding.line == Some(7) && finding.is_an_overflow());
    }

    #[test]
    fn only_warnings_of_undefined_behaviour_in_the_users_file_are_kept() {
        let messages = "a.c:2:1: warning: unused variable 'n' [-Wunused-variable]\n\
            vector.h:3:1: warning: 'n' is used uninitialized [-Wuninitialized]\n\
            a.c:4:1: warning: 'n' is used uninitialized [-Wuninitialized]\n\
            a.c:5:1: warning: 'm' may be used uninitialized [-Wmaybe-uninitialized]\n";
        let found = warnings(messages, "a.c").into_iter();
        let found: Vec<_> = found.map(|one| (one.finding.line, one.is_certain)).collect();
        assert_eq!(found, [(Some(4), true), (Some(5), false)]);
    }
}
