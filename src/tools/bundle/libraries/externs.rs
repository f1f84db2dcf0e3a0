//! `extern crate` statements, which do more at the root of a crate than in a module.

use super::cutting::cut_tokens;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::joined::Edit;
use std::ops::Range;

/// Whether the code has `#[macro_use] extern crate NAME`.
pub fn takes_the_macros_of(name: &str, code: &Code) -> bool {
    let mut statements = code.find(name).filter(|&at| code.before(at, 2) == "extern");
    statements.any(|at| (code.start_of_item(at - 2)..at).any(|at| code.text(at) == "macro_use"))
}

/// The tokens of each `extern crate` at the root.
fn extern_crates(code: &Code) -> Vec<Range<usize>> {
    let is_one = |&at: &usize| code.text(at + 1) == "crate" && code.module_of(at).is_none();
    code.find("extern")
        .filter(is_one)
        .map(|at| code.start_of_item(at)..code.end_of_item(at))
        .collect()
}

/// Those of a library that the bundle's root does not have yet. Only from there do they serve every
/// module.
pub fn missing_at_the_root<'a>(library: &'a str, bundle: &str) -> Vec<&'a str> {
    let code = &Code::new(library);
    let mut statements = extern_crates(code);
    if !statements.is_empty() {
        let root = &Code::new(bundle);
        let known: Vec<_> = extern_crates(root).iter().map(|it| root.before(it.end, 2)).collect();
        statements.retain(|statement| !known.contains(&code.before(statement.end, 2)));
    }
    statements.into_iter().map(|tokens| &library[code.bytes_of(tokens)]).collect()
}

/// In a module, an `extern crate` may not have `#[macro_use]`.
pub fn without_macro_use(library: &str) -> Vec<Edit> {
    let code = &Code::new(library);
    let attributes =
        extern_crates(code).into_iter().flatten().filter(|&at| code.text(at) == "macro_use");
    attributes
        .map(|at| cut_tokens(library, code, at - 2..code.end_of_brackets_around(at) + 1))
        .collect()
}
