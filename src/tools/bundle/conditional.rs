//! Finds the code under a `#[cfg]` or a `#[test]`.
//!
//! A judge may never build that, so nothing in it is a reason to refuse a program.

use super::code::Code;

/// For each token, whether it is in such code.
pub fn mark(code: &Code) -> Vec<bool> {
    let mut is_conditional = vec![false; code.tokens.len()];
    let mut at = 0;
    while at < code.tokens.len() {
        let end = end_of_condition_at(code, at).unwrap_or(at);
        is_conditional[at..end].fill(true);
        at = end.max(at + 1);
    }
    is_conditional
}

/// If such an attribute starts here, where the code that it covers ends.
fn end_of_condition_at(code: &Code, at: usize) -> Option<usize> {
    match [code.text(at), code.text(at + 1), code.text(at + 2), code.text(at + 3)] {
        ["#", "[", "cfg" | "test", _] => Some(code.end_of_item(at)),
        // `#![cfg(test)]` covers the rest of the block that it is in.
        ["#", "!", "[", "cfg"] => Some(code.end_of_brackets_around(at)),
        // This covers only the attributes inside it.
        ["#", "[", "cfg_attr", _] | ["#", "!", "[", "cfg_attr"] => {
            Some(code.end_of_brackets_around(at + 3))
        }
        _ => None,
    }
}
