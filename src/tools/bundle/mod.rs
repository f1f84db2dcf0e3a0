//! Joins the files that the binary was built from into one source for a judge.
//!
//! The rules come first, with their comments; then a short reader and `main`; then those of the
//! helpers' functions that are called. All of it keeps to Rust 1.63 and to every edition.

/// The texts that a problem's bundle is cut from.
pub trait Bundled {
    /// The problem's `mod.rs` in the core.
    const RULES: &str;
    /// A function `read(&[u8])` that builds the input, and whatever else the judge calls.
    const READER: &str;
}

const MAIN: &str = include_str!("main.rs");

/// Each helper stands before those that it uses.
const HELPERS: [(&str, &str); 2] =
    [("grid", include_str!("../../grid.rs")), ("direction", include_str!("../../direction.rs"))];

pub fn bundle<P: Bundled>() -> String {
    let rules = without_doctests(P::RULES).replace("mod parse;\npub use parse::parse;\n\n", "");
    let mut source = format!("{}\n{}\n{MAIN}", rules.replace("pub(crate) ", ""), P::READER);
    for (name, file) in HELPERS {
        if source.contains(&format!("crate::{name}::")) {
            source += &format!("\npub mod {name} {{\n{}}}\n", helper(file, &source));
        }
    }
    source
}

fn without_doctests(file: &str) -> String {
    let outside = file.split("///\n/// ```\n").enumerate().map(|(index, part)| match index {
        0 => part,
        _ => part.split_once("/// ```\n").map_or(part, |(_doctest, code)| code),
    });
    outside.collect()
}

/// A helper's file, indented, without its docs and the functions that nothing calls.
fn helper(file: &str, callers: &str) -> String {
    let is_doc = |line: &&str| ["///", "//!"].iter().any(|doc| line.trim_start().starts_with(doc));
    let mut lines: Vec<_> = file.lines().filter(|line| !is_doc(line)).collect();
    while let Some(start) = (0..lines.len()).find(|&at| is_uncalled(lines[at], &lines, callers)) {
        let closer = if lines[start].starts_with(' ') { "    }" } else { "}" };
        let len = lines[start..].iter().take_while(|&&line| line != closer).count();
        lines.drain(start..=start + len);
    }
    lines.dedup_by(|line, above| line.is_empty() && (above.is_empty() || above.ends_with('{')));
    let indent = |line: &&str| format!("    {line}").trim_end().to_string() + "\n";
    let code: String = lines.iter().skip_while(|line| line.is_empty()).map(indent).collect();
    code.replace("\n\n    }", "\n    }")
}

/// Whether `line` opens a function that is named nowhere else. A trait's methods always stay.
fn is_uncalled(line: &str, lines: &[&str], callers: &str) -> bool {
    let is_removable = line.starts_with("fn ") || line.starts_with("    pub ");
    let name =
        line.split_once("fn ").and_then(|(_, signature)| signature.split_inclusive('(').next());
    name.filter(|_| is_removable).is_some_and(|name| {
        lines.iter().chain([&callers]).filter(|text| text.contains(name)).count() == 1
    })
}
