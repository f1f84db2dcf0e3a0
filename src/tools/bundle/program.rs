//! Bundles someone's own program with the helpers that it takes from this crate.
//!
//! The helpers become a module below the program, and each path that leads to this crate is made
//! to lead there: `gridjudge::Pos` becomes `crate::gridjudge::Pos`. No edit moves a line.

use super::code::Code;
use super::helpers::Helpers;
use super::{LAST_LINE_WITHOUT_HELPERS, conditional, is_a_bundle};
use crate::parse_error::{ParseError, quote};
use crate::tools::bundle::joined::Joined;
use crate::tools::text::path_name;
use std::path::Path;

pub const CRATE: &str = "gridjudge";
/// The module's name if the program has a `mod gridjudge` of its own.
const SPARE_NAME: &str = "gridjudge_helpers";
/// The one module that `use gridjudge::*` brings in and that cannot be bundled.
const SOLVERS: &str = "problems";

/// The program with its helpers below it. Its own modules must be in its text already.
pub fn bundle(program: &Joined, file: &Path) -> Result<String, String> {
    // Cutting the library into items takes a moment, and many programs do not name it.
    let helpers = match program.text.contains(CRATE) {
        true => Helpers::for_program(file)?,
        false => Helpers::default(),
    };
    with_helpers(&program.text, &helpers).map_err(|error| {
        let (file, line) = program.origin_of(error.line()).expect("a token is on a line");
        format!("`{}`: line {line}: {}", path_name(file), error.message)
    })
}

fn with_helpers(program: &str, helpers: &Helpers) -> Result<String, ParseError> {
    let code = &Code::new(program);
    let is_conditional = &conditional::mark(code);
    check_includes_no_file(code, is_conditional)?;

    let mut bundler = Bundler::new(code);
    bundler.redirect_paths(CRATE);
    while let Some(alias) = bundler.aliases.pop() {
        bundler.follow_alias(alias);
    }
    check_names_only_helpers(code, bundler.items.clone(), is_conditional, &helpers.public_names())?;
    let mut source = bundler.edited(program).trim_end().to_string() + "\n";
    if bundler.edits.iter().any(Option::is_some) {
        source += &format!("\n{}", helpers.module_for(program, bundler.module));
    } else if !is_a_bundle(&source) {
        source += &format!("\n{LAST_LINE_WITHOUT_HELPERS}\n");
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

/// Finds what a program takes from this crate, and the edits that make it take that from a module.
struct Bundler<'a> {
    code: &'a Code<'a>,
    module: &'static str,
    /// The modules in which `gridjudge` means a module of the program's own.
    shadowed_in: Vec<Option<usize>>,
    /// For each token, its new text if it gets one.
    edits: Vec<Option<String>>,
    /// The tokens that name something of this crate.
    items: Vec<usize>,
    /// The tokens that give the crate another name, as `g` does in `use gridjudge as g`.
    aliases: Vec<usize>,
}

impl<'a> Bundler<'a> {
    fn new(code: &'a Code<'a>) -> Self {
        let own_modules = code.find(CRATE).filter(|&at| code.before(at, 1) == "mod");
        let shadowed_in: Vec<_> = own_modules.map(|at| code.module_of(at)).collect();
        Bundler {
            code,
            module: if shadowed_in.is_empty() { CRATE } else { SPARE_NAME },
            shadowed_in,
            edits: vec![None; code.tokens.len()],
            items: Vec::new(),
            aliases: Vec::new(),
        }
    }

    /// Redirects each path that starts with `name`, by which every module can reach the crate.
    fn redirect_paths(&mut self, name: &str) {
        let code = self.code;
        for at in code.find(name) {
            let has_colons = code.before(at, 1) == "::";
            let is_shadowed = !has_colons && self.shadowed_in.contains(&code.module_of(at));
            let is_path = code.text(at + 1) == "::" || code.is_imported_whole(at);
            if code.before(at, 2) == "extern" {
                self.drop_extern_crate(at);
            } else if is_path && code.starts_path(at) && !is_shadowed {
                self.redirect(at);
            } else if self.shadowed_in.is_empty() && is_from_root(code, at) {
                self.redirect_from_root(at);
            }
        }
    }

    fn redirect(&mut self, at: usize) {
        let code = self.code;
        let first = if code.before(at, 1) == "::" { at - 1 } else { at };
        self.erase(first..at);
        self.edits[at] = Some(format!("crate::{}", self.module));
        if code.is_imported_whole(at) {
            self.see_import_of_the_crate(first, at);
        }
        self.take_items_after(at);
    }

    /// After `extern crate gridjudge`, a path may be `crate::gridjudge::Pos`.
    fn redirect_from_root(&mut self, at: usize) {
        self.edits[at] = Some(self.module.to_string());
        self.take_items_after(at);
    }

    fn take_items_after(&mut self, at: usize) {
        for item in self.code.items_after(at) {
            match self.code.text(item) {
                "self" => self.see_import_of_the_crate(item, item),
                _ => self.items.push(item),
            }
        }
    }

    /// An import of the crate under its own name would clash with the module, and no path needs it.
    fn see_import_of_the_crate(&mut self, first: usize, last: usize) {
        match self.code.text(last + 1) {
            "as" => self.aliases.push(last + 2),
            ";" => self.erase(self.code.start_of_item(first - 1)..last + 2),
            "," => self.erase(first..last + 2),
            _ => self.erase(first..last + 1),
        }
    }

    /// Deletes an `extern crate gridjudge`. An alias that it gives works in every module, so paths
    /// through that are redirected too.
    fn drop_extern_crate(&mut self, at: usize) {
        let code = self.code;
        let has_alias = code.text(at + 1) == "as";
        self.erase(code.start_of_item(at - 2)..if has_alias { at + 4 } else { at + 2 });
        if has_alias && code.text(at) == CRATE && code.text(at + 2) != CRATE {
            self.redirect_paths(code.text(at + 2));
        }
    }

    /// Paths through a `use … as` still work, so only their items are noted.
    fn follow_alias(&mut self, alias: usize) {
        let code = self.code;
        for at in code.find(code.text(alias)) {
            if code.starts_path(at) || is_from_root(code, at) {
                let items = code.items_after(at).into_iter();
                self.items.extend(items.filter(|&item| code.text(item) != "self"));
            }
        }
    }

    fn erase(&mut self, tokens: std::ops::Range<usize>) {
        let end = tokens.end.min(self.edits.len());
        self.edits[tokens.start..end].fill(Some(String::new()));
    }

    fn edited(&self, program: &str) -> String {
        let (mut source, mut copied) = (String::new(), 0);
        for (token, edit) in self.code.tokens.iter().zip(&self.edits) {
            let Some(text) = edit else { continue };
            source += &program[copied..token.start];
            source += text;
            copied = token.end();
            if text.is_empty() && program[copied..].starts_with(' ') {
                copied += 1;
            }
        }
        source + &program[copied..]
    }
}

fn is_from_root(code: &Code, at: usize) -> bool {
    code.before(at, 1) == "::" && ["crate", "self", "super"].contains(&code.before(at, 2))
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
    let name = code.text(at);
    let may_be_their_module =
        name.starts_with(char::is_lowercase) && ![SOLVERS, "main"].contains(&name);
    let hint = match may_be_their_module {
        true => format!(
            "if you added it to src/lib.rs, bring its file in with `#[path = \"../{name}.rs\"] mod {name};`"
        ),
        false => "no other item can be bundled; `#[path]` brings in a file of your own".to_string(),
    };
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
