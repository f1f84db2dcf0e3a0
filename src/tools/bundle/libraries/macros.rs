//! Makes a library's exported macros work from a module.
//!
//! `#[macro_export]` would put a macro at the bundle's root, where it clashes with the program's
//! `use` of it. So that attribute goes, and the library's own module offers the macro by an import.

use super::cutting::cut_tokens;
use crate::tools::bundle::code::Code;
use crate::tools::bundle::joined::{Edit, Joined};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A `macro_rules!` with `#[macro_export]`.
pub struct Exported<'a> {
    pub name: &'a str,
    attribute: Range<usize>,
    pub body: Range<usize>,
}

pub fn exported_in<'a>(code: &Code<'a>) -> Vec<Exported<'a>> {
    let exported = |at: usize| {
        let keyword = code.keyword_of_item(at.checked_sub(2)?);
        let is_one = code.text(keyword) == "macro_rules" && code.is_in_a_module_itself(at);
        is_one.then(|| Exported {
            name: code.text(keyword + 2),
            attribute: at - 2..code.end_of_brackets_around(at) + 1,
            body: keyword + 4..code.end_of_brackets_around(keyword + 4),
        })
    };
    code.find("macro_export").filter_map(exported).collect()
}

/// Puts `path` before each call of these macros, among these tokens, that has no path yet.
pub fn with_paths(code: &Code, tokens: Range<usize>, names: &[&str], path: &str) -> Vec<Edit> {
    let is_a_call = |&at: &usize| {
        let has_brackets = ["(", "[", "{"].contains(&code.text(at + 2));
        names.contains(&code.text(at))
            && code.text(at + 1) == "!"
            && has_brackets
            && code.before(at, 1) != "::"
    };
    let edit = |at: usize| (code.tokens[at].start..code.tokens[at].start, path.to_string());
    tokens.filter(is_a_call).map(edit).collect()
}

/// The libraries' modules start at the byte `start`.
pub fn offered_by_imports(bundle: &Joined, start: usize) -> Joined {
    let (text, code) = (&bundle.text, &Code::new(&bundle.text));
    let mut edits = Vec::new();
    let mut inner_modules = BTreeSet::new();
    let mut names_by_library = BTreeMap::<_, BTreeSet<_>>::new();
    for Exported { name, attribute, .. } in exported_in(code) {
        if code.tokens[attribute.start].start >= start {
            let around =
                std::iter::successors(code.module_of(attribute.start), |&it| code.module_of(it));
            let mut braces: Vec<_> = around.collect();
            names_by_library.entry(braces.pop()).or_default().insert(name);
            inner_modules.extend(braces);
            edits.push(cut_tokens(text, code, attribute));
        }
    }
    if edits.is_empty() {
        return bundle.clone();
    }
    let insert = |at: usize, new: String| (code.tokens[at].start..code.tokens[at].start, new);
    // With `#[macro_use]` on each module around it, a macro is still known at the library's end.
    for brace in inner_modules {
        let first = code.start_of_item(brace - 2);
        let has_it = (first..brace).any(|at| code.text(at) == "macro_use");
        if !has_it {
            edits.push(insert(first, format!("#[macro_use]\n{}", indent_of(text, code, first))));
        }
    }
    // By way of a module and a glob, a macro cannot clash with a module or an import of its name.
    for (brace, names) in names_by_library {
        let imports: String =
            names.iter().map(|name| format!("        pub(crate) use {name};\n")).collect();
        let offer = format!(
            "\n    mod exported_macros {{\n{imports}    }}\n    pub(crate) use exported_macros::*;\n"
        );
        edits.extend(brace.map(|brace| insert(code.end_of_brackets_around(brace + 1), offer)));
    }
    // Such an import is private to the crate, and so `pub use` cannot hand it on.
    for at in
        code.find("use").filter(|&at| code.before(at, 1) == "pub" && code.tokens[at].start >= start)
    {
        edits.push((code.bytes_of(at - 1..at), "pub(crate)".to_string()));
    }
    bundle.edited(edits)
}

/// The spaces at the start of a token's line.
pub fn indent_of<'a>(text: &'a str, code: &Code, at: usize) -> &'a str {
    let line = text[..code.tokens[at].start].rsplit('\n').next().unwrap_or_default();
    &line[..line.len() - line.trim_start().len()]
}
