//! The source of the helpers, cut from the library's own files.
//!
//! In a bundle those files share one module, so none of their private names may clash.

use super::checkout::Checkout;
use super::items::{self, Item};
use super::prune::Pruner;
use crate::tools::tokens::{Kind, Syntax, tokens};
use std::path::Path;

/// A file of the library: its path below `src`, and its text as this program was built with it.
macro_rules! library_files {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!("../../", $path)))),*] };
}

/// The helpers' files, in the order in which a bundle has them.
const FILES: &[(&str, &str)] = library_files![
    "grid/reader/mod.rs",
    "grid/reader/chars.rs",
    "grid/reader/lines.rs",
    "grid/reader/tuple.rs",
    "parse_error.rs",
    "grid/mod.rs",
    "grid/steps.rs",
    "grid/find.rs",
    "grid/flood.rs",
    "grid/transform.rs",
    "grid/parts.rs",
    "grid/text.rs",
    "grid/search/mod.rs",
    "grid/search/queue.rs",
    "grid/search/state.rs",
    "moves.rs",
    "direction.rs",
    "dice/mod.rs",
    "dice/lists.rs",
    "dice/graphs.rs",
    "dice/pieces.rs",
    "dice/whole_numbers.rs",
    "dice/roller.rs",
    "dice/shapes.rs",
    "dice/replay.rs",
];
/// In a checkout, a file that someone has added to one of these folders is a helper too.
const FOLDERS: [&str; 4] = ["grid", "grid/reader", "grid/search", "dice"];

pub const HEADING: &str = "// The helpers of gridjudge.";

/// The items of each of the helpers' files.
#[derive(Default)]
pub struct Helpers(Vec<Vec<Item>>);

impl Helpers {
    /// Those of the checkout, or else this program's own.
    pub fn of(checkout: Option<&Checkout>) -> Result<Self, String> {
        let Some(checkout) = checkout else {
            return Ok(Helpers(FILES.iter().map(|&(path, text)| items_of(path, text)).collect()));
        };
        let mut paths: Vec<_> = FILES.iter().map(|(path, _)| path.to_string()).collect();
        for path in FOLDERS.iter().flat_map(|folder| checkout.rust_files_in(folder)) {
            if !paths.contains(&path) && !path.ends_with("/tests.rs") {
                paths.push(path);
            }
        }
        paths.retain(|path| checkout.has(path));
        let files = paths.iter().map(|path| Ok(items_of(path, checkout.read(path)?.leak())));
        files.collect::<Result<_, _>>().map(Helpers)
    }

    /// Those for a program in this file.
    pub fn for_program(file: &Path) -> Result<Self, String> {
        Helpers::of(Checkout::around(file).as_ref())
    }

    /// The crate's items that can be bundled.
    pub fn public_names(&self) -> Vec<&'static str> {
        let items = self.0.iter().flatten();
        items
            .filter(|item| item.is_public && item.declares_its_name())
            .map(|item| item.name)
            .collect()
    }

    /// The helpers that `program` uses.
    pub fn code_for(&self, program: &str) -> String {
        Pruner::new(&self.0, program).code()
    }

    /// The helpers that `program` uses, as a module that stands in for this crate below it.
    ///
    /// It exports just what the crate does, so that a glob brings in no new name. The compiler does
    /// not warn of a public module's unused items, nor of a hidden module's missing docs. An
    /// `allow` would not do, since it is an error in a program that has a `forbid`.
    pub fn module_for(&self, program: &str, name: &str) -> String {
        let mut code = items::indented(&self.code_for(program));
        if program.contains("macro_rules") || program.contains("macro_use") {
            code = with_std_macros(&code);
        }
        format!("{HEADING}\n#[doc(hidden)]\npub mod {name} {{\n{code}}}\n")
    }
}

fn items_of(path: &str, text: &'static str) -> Vec<Item> {
    match path {
        // Programs name this one module, as in `moves::KNIGHT`.
        "moves.rs" => items::of_file(format!("pub mod moves {{\n{text}}}").leak()),
        _ => items::of_file(text),
    }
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
