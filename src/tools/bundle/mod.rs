//! Makes one source file for a judge: of a problem's own solver, or of someone's program.
//!
//! Either way the code that matters comes first, with its comments, and the helpers follow. All
//! that this crate adds keeps to Rust 1.63 and to every edition.

mod helpers;
mod paths;
pub mod program;

/// The texts that a problem's bundle is cut from.
pub struct Sources {
    /// The problem's `mod.rs` in the core.
    pub rules: &'static str,
    /// A function `read(&[u8])` that builds the input, and whatever else the judge calls.
    pub reader: &'static str,
}

const MAIN: &str = include_str!("main.rs");

/// The rules, then a short reader and `main`, then those of the helpers' functions that are called.
pub fn bundle(sources: &Sources) -> String {
    let rules = without_doctests(sources.rules)
        .replace("mod parse;\npub use parse::parse;\n\n", "")
        .replace("pub(crate) ", "");
    let mut source = format!("{rules}\n{}\n{MAIN}", sources.reader);
    for helper in &helpers::ALL {
        if source.contains(&format!("crate::{}::", helper.module)) {
            // The compiler does not warn of a public module's unused items.
            source += &format!("\npub {}", helper.as_called_by(&source));
        }
    }
    source
}

fn without_doctests(file: &str) -> String {
    let mut code = String::new();
    let mut rest = file;
    while let Some((before, doctest)) = rest.split_once("///\n/// ```\n") {
        code += before;
        rest = doctest.split_once("/// ```\n").map_or("", |(_doctest, after)| after);
    }
    code + rest
}
