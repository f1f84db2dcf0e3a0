//! The helpers as a module below someone's program, where they stand in for this crate.

use super::{HELPERS_HEADING, helpers};
use crate::tools::text::source::{Kind, Syntax, tokens};

/// The most that the helpers add to a program. Judges limit the size of a file.
const MAX_BYTES: usize = 12_000;

/// A module of this name with the helpers that hold `items`, and all of their methods.
///
/// It exports just what the crate does, so that a glob brings in no new name. The compiler does
/// not warn of a public module's unused items, nor of a hidden module's missing docs. An `allow`
/// would not do, since it is an error in a program that has a `forbid`.
pub fn module(name: &str, items: Vec<&str>) -> String {
    let code = with_std_macros(&helpers::code_for(items));
    let module = |body| format!("{HELPERS_HEADING}\n#[doc(hidden)]\npub mod {name} {{\n{body}}}\n");
    let readable = module(helpers::indented(&code));
    if readable.len() < MAX_BYTES { readable } else { module(compact(&code)) }
}

/// A program's own `vec!` reaches all the code below it, so the helpers say `std::vec!`.
fn with_std_macros(code: &str) -> String {
    let mut code_with_paths = code.to_string();
    for token in tokens(code, Syntax::Rust).iter().rev() {
        if token.kind == Kind::Word && code[token.end()..].starts_with('!') {
            code_with_paths.insert_str(token.start, "std::");
        }
    }
    code_with_paths
}

/// The code with a line for each function, and no comment, space or comma that it can spare.
fn compact(code: &str) -> String {
    let (mut compact, mut is_after_a_word) = (String::new(), false);
    for token in tokens(code, Syntax::Rust) {
        let is_word = token.kind != Kind::Mark;
        if is_word && is_after_a_word && code[..token.start].ends_with(char::is_whitespace) {
            compact.push(' ');
        }
        if ["{", "}"].contains(&token.text) && compact.ends_with(',') {
            compact.pop();
        }
        compact += token.text;
        is_after_a_word = is_word;
        if ["\n}", "\n    }"].iter().any(|end| code[..token.end()].ends_with(end)) {
            compact.push('\n');
        }
    }
    compact
}
