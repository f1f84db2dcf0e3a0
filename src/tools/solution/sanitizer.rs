//! Reads what a second build says: a C or C++ compiler and its sanitizers of undefined behaviour,
//! and Rust's checks of an overflow.

use crate::tools::tokens::Token;
use std::fmt;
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
const KINDS: [(&str, &str); 9] = [
    ("heap-buffer-overflow", "it reaches outside the memory from malloc, new or a vector"),
    ("buffer-", "it reaches outside an array"),
    ("use-after-free", "it uses memory that has been freed"),
    ("double-free", "it frees the same memory twice"),
    ("bad-free", "it frees memory that did not come from malloc or new"),
    ("stack-use-after", "it uses a local variable that no longer exists"),
    ("stack-overflow", "the recursion is too deep, or never ends"),
    ("SEGV", "it uses an index or a pointer that leads nowhere"),
    ("ABRT", "the program aborts"),
];

const TOO_SMALL: &str = "it reaches outside an array, or outside the memory from malloc or new";

/// A line of one of the user's files, counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

/// One of the user's files, as messages name it. A bundle goes on past its last line.
pub struct OwnFile {
    pub name: String,
    pub last_line: usize,
}

/// A fault, and where in the user's code it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub place: Option<Place>,
    pub message: String,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl Finding {
    pub fn is_an_overflow(&self) -> bool {
        self.message.ends_with("with overflow") || self.message.contains("integer overflow")
    }

    /// Whether the second build may have met this only because it needs more stack and memory.
    pub fn may_be_due_to_the_checks(&self) -> bool {
        let kinds = ["stack-overflow", "out-of-memory", "allocation-size-too-big"];
        kinds.iter().any(|kind| self.message.contains(kind))
    }
}

pub struct CompilerWarning {
    pub finding: Finding,
    pub is_certain: bool,
}

/// The warnings in a compiler's output that are about the user's file.
pub fn warnings(messages: &str, files: &[OwnFile]) -> Vec<CompilerWarning> {
    let warning = |text: &str| {
        let (place, rest) = text.split_once(": warning: ")?;
        let (message, flag) = rest.strip_suffix(']')?.rsplit_once(" [-W")?;
        let finding = Finding { place: Some(place_in(place, files)?), message: message.into() };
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

/// The first fault that a run of a second build has reported.
pub fn first_finding(stderr: &str, files: &[OwnFile]) -> Option<Finding> {
    let lines: Vec<_> = stderr.lines().collect();
    let message_at = |at: usize| message_of(lines[at]).or_else(|| address_error(&lines[at..]));
    let (at, message) = (0..lines.len()).find_map(|at| Some((at, message_at(at)?)))?;
    // Rust names the place on the line above its message.
    let start = if message.starts_with("attempt to") { at.saturating_sub(1) } else { at };
    let place = lines[start..].iter().find_map(|text| place_in(text, files));
    // On some systems the sanitizer itself crashes as it starts, whatever the program.
    (place.is_some() || !message.contains("SEGV")).then_some(Finding { place, message })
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
    let (_, condition) = text.split_once(": Assertion '")?;
    Some(format!("the library's check '{}", condition.trim_end_matches('.')))
}

/// The error whose report starts on the first of these lines. The report's summary names its kind.
/// The sanitizer's own troubles, such as too little memory to start, have no summary.
fn address_error(lines: &[&str]) -> Option<String> {
    lines.first().filter(|line| line.contains("ERROR: AddressSanitizer: "))?;
    let (_, summary) =
        lines.iter().find_map(|line| line.split_once("SUMMARY: AddressSanitizer: "))?;
    let kind = summary.split([' ', ':']).next()?;
    Some(match KINDS.iter().find(|(part, _)| kind.contains(part)) {
        Some((_, words)) => format!("{words} ({kind})"),
        None => kind.to_string(),
    })
}

/// The place in `a.rs:7:12`. The name must stand whole: `data.rs` and `core/a.rs` are not `a.rs`.
fn place_in(text: &str, files: &[OwnFile]) -> Option<Place> {
    let place_in_file = |OwnFile { name, last_line }: &OwnFile| {
        let starts_a_name = |at: usize| at == 0 || text[..at].ends_with([' ', '(', '\t']);
        let with_colon = &format!("{name}:");
        let (at, _) = text.match_indices(with_colon).find(|&(at, _)| starts_a_name(at))?;
        let digits = text[at + with_colon.len()..].split(|c: char| !c.is_ascii_digit()).next()?;
        let line = digits.parse().ok().filter(|line| line <= last_line)?;
        Some(Place { file: name.clone(), line })
    };
    files.iter().find_map(place_in_file)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(names: &[&str]) -> Vec<OwnFile> {
        names.iter().map(|&name| OwnFile { name: name.into(), last_line: 30 }).collect()
    }

    fn found_in(stderr: &str, names: &[&str]) -> Option<String> {
        let Finding { place, message } = first_finding(stderr, &files(names))?;
        Some(format!("{}: {message}", place?))
    }

    #[test]
    fn any_report_of_the_sanitizer_gets_the_first_of_the_users_lines() {
        for (start, kind, words) in [
            ("global-buffer-overflow on", "global-buffer-overflow", "it reaches outside an array"),
            ("attempting double-free on", "double-free", "it frees the same memory twice"),
            ("FPE on unknown address", "FPE", "FPE"),
        ] {
            let stderr = format!(
                "debug a.c:1\n==7==ERROR: AddressSanitizer: {start} 0x1\n#0 in free asan.cpp:4\n\
                 #1 in solve a.c:12\n#2 in main a.c:30\nSUMMARY: AddressSanitizer: {kind} in free"
            );
            assert!(found_in(&stderr, &["a.c"]).unwrap().starts_with(&format!("a.c:12: {words}")));
        }
        for trouble in [
            "ERROR: AddressSanitizer: SEGV on 0x0\nSUMMARY: AddressSanitizer: SEGV",
            "ERROR: AddressSanitizer: out of memory",
        ] {
            assert_eq!(first_finding(trouble, &files(&["a.c"])), None);
        }
    }

    #[test]
    fn an_overflow_gets_the_first_line_in_a_file_that_is_the_users_by_its_whole_name() {
        let stderr = "thread 'main' panicked at /rustc/library/core/a.rs:20:1:\n\
            attempt to add with overflow\nstack backtrace:\n  3: Grid::sum\n    at a.rs:412:9\n\
            4: double\n    at data.rs:2:5\n  5: main\n    at a.rs:7:20\n";
        for (names, place) in [(&["a.rs"][..], "a.rs:7"), (&["a.rs", "data.rs"], "data.rs:2")] {
            assert_eq!(
                found_in(stderr, names),
                Some(format!("{place}: attempt to add with overflow"))
            );
        }
    }

    #[test]
    fn only_warnings_of_undefined_behaviour_in_the_users_file_are_kept() {
        let messages = "a.c:2:1: warning: unused variable 'n' [-Wunused-variable]\n\
            vector.h:3:1: warning: 'n' is used uninitialized [-Wuninitialized]\n\
            a.c:4:1: warning: 'n' is used uninitialized [-Wuninitialized]\n\
            a.c:5:1: warning: 'm' may be used uninitialized [-Wmaybe-uninitialized]\n";
        let found = warnings(messages, &files(&["a.c"])).into_iter();
        let found: Vec<_> =
            found.map(|one| (one.finding.place.unwrap().line, one.is_certain)).collect();
        assert_eq!(found, [(4, true), (5, false)]);
    }
}
