//! Takes out of a library what a judge has no use for: its tests, its docs, and what only a crate of
//! its own can have.

use super::cutting::{cut, cut_item, cut_tokens};
use crate::tools::bundle::code::Code;
use crate::tools::bundle::joined::{Edit, Joined};
use crate::tools::tokens::{Syntax, comment_len};
use std::collections::BTreeSet;

/// The words that an item starts with, after any `pub`. A field or an arm of a `match` ends in
/// another way, so it is left to the compiler.
const ITEM_WORDS: &str =
    "mod fn use impl struct enum trait const static type macro_rules extern unsafe async let";

/// `features` are those that are turned on.
pub fn stripped(library: &Joined, features: &BTreeSet<String>) -> Joined {
    let library = library.edited(doc_comments(&library.text));
    let (text, code) = (&library.text, &Code::new(&library.text));
    let mut edits = Vec::new();
    for at in 0..code.tokens.len() {
        match [code.text(at), code.text(at + 1), code.text(at + 2)] {
            ["#", "[", _] | ["#", "!", "["] => {
                edits.extend(on_an_attribute(text, code, at, features))
            }
            // In a condition, `all()` is true and `any()` is false.
            ["feature", "=", _] if is_in_a_condition(code, at) => {
                let is_on = condition(code, at, features) == Some(true);
                edits.push((
                    code.bytes_of(at..at + 3),
                    if is_on { "all()" } else { "any()" }.into(),
                ));
            }
            _ => {}
        }
    }
    library.edited(edits)
}

fn doc_comments(text: &str) -> Vec<Edit> {
    let code = Code::new(text);
    let starts = [0].into_iter().chain(code.tokens.iter().map(|token| token.end()));
    let mut edits = Vec::new();
    for mut at in starts {
        loop {
            at = text.len() - text[at..].trim_start().len();
            let Some(len) = comment_len(&text[at..], Syntax::Rust) else { break };
            let starts_with = |marks: &[&str]| marks.iter().any(|it| text[at..].starts_with(it));
            if starts_with(&["///", "//!", "/**", "/*!"]) && !starts_with(&["////", "/***", "/**/"])
            {
                edits.push(cut(text, at..at + len));
            }
            at += len;
        }
    }
    edits
}

fn on_an_attribute(
    text: &str,
    code: &Code,
    at: usize,
    features: &BTreeSet<String>,
) -> Option<Edit> {
    let is_inner = code.text(at + 1) == "!";
    let name = at + 2 + usize::from(is_inner);
    let end = (code.end_of_brackets_around(name) + 1).min(code.tokens.len());
    let is_in_a_macro = (at..end).any(|at| code.text(at).starts_with('$'));
    let is_built = match code.text(name) {
        _ if is_in_a_macro => return None,
        "test" | "bench" => false,
        "cfg" => condition(code, name + 2, features)?,
        "doc" => true,
        "allow" => return None,
        _ if is_inner && code.module_of(at).is_none() => true,
        _ => return None,
    };
    if is_built {
        return Some(cut_tokens(text, code, at..end));
    }
    if is_inner {
        return Some(cut_tokens(text, code, at..code.end_of_brackets_around(at)));
    }
    let keyword = code.text(code.keyword_of_item(at));
    let is_an_item = ITEM_WORDS.split(' ').any(|word| word == keyword);
    is_an_item.then(|| cut_item(text, code, code.start_of_item(at)..code.end_of_item(at)))
}

/// Whether the condition that starts here holds. `None` if that depends on the judge.
fn condition(code: &Code, at: usize, features: &BTreeSet<String>) -> Option<bool> {
    let parts = || {
        let (mut parts, mut next) = (Vec::new(), at + 2);
        while ![")", ""].contains(&code.text(next)) && next < code.end_of_brackets_around(at + 2) {
            parts.push(condition(code, next, features));
            next = code.end_of_list_entry(next);
        }
        parts
    };
    let any_is = |wanted| match parts() {
        parts if parts.contains(&Some(wanted)) => Some(true),
        parts => (!parts.contains(&None)).then_some(false),
    };
    match code.text(at) {
        "test" | "doc" | "doctest" => Some(false),
        "feature" => Some(features.contains(code.text(at + 2).trim_matches('"'))),
        "any" => any_is(true),
        "all" | "not" if code.text(at + 1) != "(" => None,
        "all" => any_is(false).map(|has_a_false_one| !has_a_false_one),
        "not" => any_is(false),
        _ => None,
    }
}

/// Whether a `feature = "x"` stands in a `cfg`, and is no assignment.
fn is_in_a_condition(code: &Code, at: usize) -> bool {
    let mut earlier = (0..at).rev().map(|at| code.text(at));
    let start = earlier.find(|text| ["cfg", "cfg_attr", ";", "{", "}", "]"].contains(text));
    start.is_some_and(|text| text.starts_with("cfg")) && ["(", ","].contains(&code.before(at, 1))
}
