//! Finds the code that only `cargo test` builds. A judge never sees what that imports or includes.

use super::paths::Code;
use crate::tools::text::source::Kind;

/// For each token, whether it is in such code.
pub fn mark(code: &Code) -> Vec<bool> {
    let mut is_for_tests = vec![false; code.tokens.len()];
    let mut at = 0;
    while at < code.tokens.len() {
        let end = test_code_from(code, at).unwrap_or(at);
        is_for_tests[at..end].fill(true);
        at = end.max(at + 1);
    }
    is_for_tests
}

/// If an attribute for tests starts here, where the code that it covers ends.
fn test_code_from(code: &Code, at: usize) -> Option<usize> {
    let (is_inner, name) = match [0, 1, 2].map(|distance| code.text(at + distance)) {
        ["#", "[", _] => (false, at + 2),
        ["#", "!", "["] => (true, at + 3),
        _ => return None,
    };
    let is_for_tests = match code.text(name) {
        "test" => true,
        "cfg" | "cfg_attr" => needs_test(code, name + 2),
        _ => false,
    };
    is_for_tests.then(|| match code.text(name) {
        // It covers only the attributes inside it.
        "cfg_attr" => end_where(code, name, |_| false),
        // `#![cfg(test)]` covers the rest of the block that it is in.
        _ if is_inner => end_where(code, at, |_| false),
        _ => end_where(code, at, |last| ends_an_item(code, last)),
    })
}

/// Whether the condition that starts here is `test`, or is `all(…)` of that and others.
fn needs_test(code: &Code, at: usize) -> bool {
    match code.text(at) {
        "all" => {
            let end = end_where(code, at + 2, |entry| code.text(entry) == "test");
            code.before(end, 1) == "test"
        }
        condition => condition == "test",
    }
}

/// An item goes on past the `}` in `use a::{b};`, `if c {} else {}` and `const D: E = E {}.f();`.
fn ends_an_item(code: &Code, at: usize) -> bool {
    let starts_another = code.tokens.get(at + 1).is_some_and(|next| match next.kind {
        Kind::Word => !["else", "as"].contains(&next.text),
        _ => next.text == "#",
    });
    code.text(at) == ";" || (code.text(at) == "}" && starts_another)
}

/// Just after the first token from `start` on that `is_last`, not counting those inside brackets.
/// If there is none, at the bracket that closes those around `start`.
fn end_where(code: &Code, start: usize, is_last: impl Fn(usize) -> bool) -> usize {
    let mut depth = 0;
    for at in start..code.tokens.len() {
        match code.text(at) {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 0 => return at,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 && is_last(at) {
            return at + 1;
        }
    }
    code.tokens.len()
}
