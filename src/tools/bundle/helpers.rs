//! The source of the helpers, cut from the library's own files.
//!
//! In a bundle those files share one module, so none of their private names may clash.

use super::items::{self, Item};
use super::prune::Pruner;
use crate::tools::tokens::{Kind, Syntax, tokens};
use std::sync::LazyLock;

/// The helpers' files, in the order in which a bundle has them.
const FILES: [&str; 22] = [
    include_str!("../../grid/reader/mod.rs"),
    include_str!("../../grid/reader/chars.rs"),
    include_str!("../../grid/reader/lines.rs"),
    include_str!("../../grid/reader/tuple.rs"),
    include_str!("../../parse_error.rs"),
    include_str!("../../grid/mod.rs"),
    include_str!("../../grid/steps.rs"),
    include_str!("../../grid/find.rs"),
    include_str!("../../grid/flood.rs"),
    include_str!("../../grid/transform.rs"),
    include_str!("../../grid/parts.rs"),
    include_str!("../../grid/text.rs"),
    include_str!("../../grid/search/mod.rs"),
    include_str!("../../grid/search/queue.rs"),
    include_str!("../../grid/search/state.rs"),
    concat!("pub mod moves {\n", include_str!("../../moves.rs"), "}"),
    include_str!("../../direction.rs"),
    include_str!("../../dice/mod.rs"),
    include_str!("../../dice/whole_numbers.rs"),
    include_str!("../../dice/roller.rs"),
    include_str!("../../dice/shapes.rs"),
    include_str!("../../dice/replay.rs"),
];

pub const HEADING: &str = "// The helpers of gridjudge.";

static ITEMS: LazyLock<Vec<Vec<Item>>> = LazyLock::new(|| FILES.map(items::of_file).into());

/// The crate's items that can be bundled.
pub fn public_names() -> Vec<&'static str> {
    let public = ITEMS.iter().flatten().filter(|item| item.is_public && item.declares_its_name());
    public.map(|item| item.name).collect()
}

/// The helpers that `program` uses.
pub fn code_for(program: &str) -> String {
    Pruner::new(&ITEMS, program).code()
}

/// The helpers that `program` uses, as a module that stands in for this crate below it.
///
/// It exports just what the crate does, so that a glob brings in no new name. The compiler does
/// not warn of a public module's unused items, nor of a hidden module's missing docs. An `allow`
/// would not do, since it is an error in a program that has a `forbid`.
pub fn module_for(program: &str, name: &str) -> String {
    let mut code = items::indented(&code_for(program));
    if program.contains("macro_rules") || program.contains("macro_use") {
        code = with_std_macros(&code);
    }
    format!("{HEADING}\n#[doc(hidden)]\npub mod {name} {{\n{code}}}\n")
}

/// A program's own `vec!` would reach all the code below it, so there the helpers say `std::vec!`.
fn with_std_macros(code: &str) -> String {
    let mut code_with_paths = code.to_string();
    for token in tokens(code, Syntax::Rust).iter().rev() {
        if token.kind == Kind::Word && code[token.end()..].starts_with('!') {
            code_with_paths.insert_str(token.start, "std::");
        }
    }
    code_with_paths
}
