//! Joins the files that the binary was built from into one source for a judge.
//!
//! Each file becomes a top-level module, so `crate::grid` means the same in the bundle.

use super::problems::Manual;

/// The shared core, each module before those that it uses.
const SHARED: [(&str, &str); 5] = [
    ("grid", include_str!("../grid.rs")),
    ("direction", include_str!("../direction.rs")),
    ("judge", include_str!("../judge.rs")),
    ("layout", include_str!("../layout.rs")),
    ("input", include_str!("../input.rs")),
];

pub fn bundle<P: Manual>() -> String {
    let name = P::NAME.replace('-', "_");
    let mut source = root::<P>(&name) + &module(&name, P::SOURCE);
    for (name, file) in SHARED {
        if source.contains(&format!("crate::{name}::")) {
            source += &module(name, file);
        }
    }
    source.lines().map(indent_with_tabs).collect()
}

/// Spaces would be a sixth of the bundle, and some judges limit a source's size.
fn indent_with_tabs(line: &str) -> String {
    let code = line.trim_start_matches("    ");
    format!("{}{code}\n", "\t".repeat((line.len() - code.len()) / 4))
}

fn root<P: Manual>(module: &str) -> String {
    format!(
        r#"//! {name}, solved in one file. Made by gridjudge {version}.

use crate::input::Scanner;
use crate::judge::Problem;
use std::process::ExitCode;

fn main() -> ExitCode {{
    judge::conclude(judge::read_stdin().and_then(|text| {{
        // Judges' data can be sloppy, so whatever follows a complete input is left unread.
        let problem = {module}::{input}::read(&mut Scanner::new(&text));
        let answer = problem.map_err(|error| error.to_string())?.answer();
        Ok((format!("{{answer}}\n"), ExitCode::SUCCESS))
    }}))
}}
{extra}"#,
        name = P::NAME,
        version = env!("CARGO_PKG_VERSION"),
        input = P::TYPE_NAME,
        extra = P::BUNDLE_EXTRA,
    )
}

/// Wraps a file in a module, without its doctests and without the unit tests at its end.
fn module(name: &str, file: &str) -> String {
    let mut lines = Vec::new();
    let mut in_doctest = false;
    for line in file.lines().take_while(|&line| line != "#[cfg(test)]") {
        if line.trim() == "/// ```" {
            in_doctest = !in_doctest;
            lines.pop_if(|last: &mut String| last.trim() == "///");
        } else if !in_doctest {
            lines.push(format!("    {line}").trim_end().to_string());
        }
    }
    format!("\npub mod {name} {{\n{}\n}}\n", lines.join("\n").trim_end())
}
