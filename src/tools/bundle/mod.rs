//! Makes one source file for a judge: of a problem's own solver, or of someone's program.
//!
//! Either way the code that matters comes first, with its comments, and the helpers follow. All
//! that this crate adds keeps to Rust 1.63 and to every edition.
//!
//! In a checkout of this crate, all of that is cut from the checkout's files.
//!
//! A program's own `mod NAME;` files are filled in, and so are its project's [`libraries`]. The `problems` module and
//! `include_str!` are refused, except under a `#[cfg]`, which a judge may never build. If `rustc`
//! is installed, the command warns of an error, or of an edition in which the bundle does not
//! build.
//!
//! A solver's bundle reads numbers however they are spread over lines, and ignores what follows
//! them, because on a judge a refusal is a lost submission.
//!
//! The files in `templates` are not modules of this crate. They are text that goes into the
//! solvers' bundles.

mod checkout;
mod code;
mod conditional;
mod helpers;
mod items;
pub mod joined;
pub mod libraries;
pub mod mark;
pub mod modules;
pub mod program;
mod prune;
mod redirect;

use checkout::Checkout;
use helpers::Helpers;
pub use mark::is_a_bundle;
use std::path::Path;

/// The texts that a problem's bundle is cut from.
pub struct Sources {
    /// The problem's `mod.rs` in the core.
    pub rules: &'static str,
    /// Where that file is, below `src`.
    pub rules_path: &'static str,
    /// A function `read(&[u8])` that builds the input, and whatever else the judge calls.
    pub reader: &'static str,
    /// The problem's file in `src/bin`, which only calls the library.
    pub binary: &'static str,
}

const MAIN: &str = include_str!("templates/main.rs");

/// The rules, then a short reader and `main`, then what they use of the helpers.
pub fn bundle(sources: &Sources) -> Result<String, String> {
    let checkout = Checkout::around(Path::new("."));
    let rules = match &checkout {
        Some(checkout) => &checkout.read(sources.rules_path)?,
        None => sources.rules,
    };
    let solver = format!("{}\n{}\n{MAIN}", rules_alone(rules), sources.reader);
    let helpers = Helpers::of(checkout.as_ref())?.code_for(&solver);
    Ok(mark::marked(&format!("{solver}\n{}\n\n{helpers}", helpers::HEADING)))
}

/// A rules file without its doctests, and without all that ties it to other files.
fn rules_alone(file: &str) -> String {
    let rules = without_doctests(file).replace("mod parse;\npub use parse::parse;\n", "");
    let mut lines: Vec<_> = rules.lines().filter(|line| !line.starts_with("use crate::")).collect();
    lines.dedup_by(|line, above| line.is_empty() && above.is_empty());
    lines.join("\n").replace("pub(crate) ", "") + "\n"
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
