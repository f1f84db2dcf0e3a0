//! Bundles someone's own program with the helpers that it takes from this crate.
//!
//! The helpers become a module below the program, and no line of the program moves.

use super::code::Code;
use super::conditional;
use super::helpers::Helpers;
use super::redirect::Redirect;
use crate::parse_error::{ParseError, quote};
use crate::tools::bundle::joined::Joined;
use crate::tools::text::path_name;
use std::path::Path;

pub const CRATE: &str = "gridjudge";
/// The module's name if the program has a `mod gridjudge` of its own.
const SPARE_NAME: &str = "gridjudge_helpers";
/// The one module that `use gridjudge::*` brings in and that cannot be bundled.
const SOLVERS: &str = "problems";

/// The program with its helpers below it. Its own modules and libraries must be in its text already.
pub fn bundle(program: &Joined, file: &Path) -> Result<String, String> {
    // Cutting the library into items takes a moment, and many programs do not name it.
    let helpers = match program.text.contains(CRATE) {
        true => Helpers::for_program(file)?,
        false => Helpers::default(),
    };
    with_helpers(program, &helpers).map_err(|error| {
        let (file, line) = program.origin_of(error.line()).expect("a token is on a line");
        format!("`{}`: line {line}: {}", path_name(file), error.message)
    })
}

fn with_helpers(program: &Joined, helpers: &Helpers) -> Result<String, ParseError> {
    let code = &Code::new(&program.text);
    let is_conditional = &conditional::mark(code);
    check_includes_no_file(code, is_conditional)?;

    let has_the_name = code.find(CRATE).any(|at| code.before(at, 1) == "mod");
    let module = if has_the_name { SPARE_NAME } else { CRATE };
    let redirect = Redirect::of(code, CRATE, module, true);
    let edits = redirect.edits(&program.text);
    check_names_only_helpers(code, redirect.items, is_conditional, &helpers.public_names())?;
    let uses_helpers = !edits.is_empty();
    let mut source = program.edited(edits).text.trim_end().to_string() + "\n";
    if uses_helpers {
        source += &format!("\n{}", helpers.module_for(&program.text, module));
    }
    Ok(source)
}

fn check_includes_no_file(code: &Code, is_conditional: &[bool]) -> Result<(), ParseError> {
    for (at, token) in code.tokens.iter().enumerate().filter(|&(at, _)| !is_conditional[at]) {
        if let (name @ ("include" | "include_str" | "include_bytes"), "!", "(" | "[" | "{") =
            (token.text, code.text(at + 1), code.text(at + 2))
        {
            let error = ParseError::new(token.line, "no file but modules", format!("`{name}!`"));
            return Err(error.hint("write that file's text in its place"));
        }
    }
    Ok(())
}

fn check_names_only_helpers(
    code: &Code,
    mut named: Vec<usize>,
    is_conditional: &[bool],
    helpers: &[&str],
) -> Result<(), ParseError> {
    // After a glob, a bare name may be the crate's.
    if named.iter().any(|&at| code.text(at) == "*" && !is_conditional[at]) {
        named.extend(uses_of_the_solvers(code));
    }
    let is_helper = |at| code.text(at) == "*" || helpers.contains(&code.text(at));
    let Some(at) = named.into_iter().filter(|&at| !is_helper(at) && !is_conditional[at]).min()
    else {
        return Ok(());
    };
    let wanted = format!("one of {}", helpers.join(", "));
    let found = quote(format!("{CRATE}::{}", code.text(at)).as_bytes());
    let hint = "no other item can be bundled; keep your own in a library, as a path dependency";
    Err(ParseError::new(code.tokens[at].line, wanted, found).hint(hint))
}

/// Where a path starts with `problems::`, unless the program has that name itself.
fn uses_of_the_solvers(code: &Code) -> Vec<usize> {
    let is_declared = |at| ["mod", "as"].contains(&code.before(at, 1)) || !code.starts_path(at);
    if code.find(SOLVERS).any(is_declared) {
        return Vec::new();
    }
    code.find(SOLVERS).filter(|&at| code.text(at + 1) == "::").collect()
}
