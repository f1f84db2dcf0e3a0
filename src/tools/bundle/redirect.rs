//! Makes the paths that lead to a crate lead to a module at the bundle's root.
//!
//! `gridjudge::Pos` becomes `crate::gridjudge::Pos`.

use super::code::Code;
use super::joined::Edit;
use crate::tools::tokens::Token;

/// What some code takes from a crate, and the edits that make it take that from a module.
pub struct Redirect<'a> {
    code: &'a Code<'a>,
    /// The name by which the code knows the crate.
    name: &'a str,
    module: &'a str,
    /// Whether the code stands at the bundle's root, beside the module.
    is_at_the_root: bool,
    /// The modules in which the name means a module of the code's own.
    shadowed_in: Vec<Option<usize>>,
    /// For each token, its new text if it gets one.
    edits: Vec<Option<String>>,
    /// The tokens that name something of the crate.
    pub items: Vec<usize>,
    /// The tokens that give the crate another name, as `g` does in `use gridjudge as g`.
    aliases: Vec<usize>,
}

impl<'a> Redirect<'a> {
    pub fn of(code: &'a Code<'a>, name: &'a str, module: &'a str, is_at_the_root: bool) -> Self {
        let own_modules = code.find(name).filter(|&at| code.before(at, 1) == "mod");
        let mut redirect = Redirect {
            code,
            name,
            module,
            is_at_the_root,
            shadowed_in: own_modules.map(|at| code.module_of(at)).collect(),
            edits: vec![None; code.tokens.len()],
            items: Vec::new(),
            aliases: Vec::new(),
        };
        redirect.redirect_paths(name);
        while let Some(alias) = redirect.aliases.pop() {
            redirect.follow_alias(alias);
        }
        redirect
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
            } else if self.is_at_the_root && self.shadowed_in.is_empty() && is_from_root(code, at) {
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

    /// At the root, an import of the crate under its own name would clash with the module, and no path
    /// needs it. A library may hand the crate on by such an import, so there it stays.
    fn see_import_of_the_crate(&mut self, first: usize, last: usize) {
        match self.code.text(last + 1) {
            "as" => self.aliases.push(last + 2),
            _ if !self.is_at_the_root && self.module == self.name => {}
            _ if !self.is_at_the_root => {
                let text = self.edits[last].as_deref().unwrap_or("self");
                self.edits[last] = Some(format!("{text} as {}", self.name));
            }
            ";" => self.erase(self.code.start_of_item(first - 1)..last + 2),
            "," => self.erase(first..last + 2),
            _ => self.erase(first..last + 1),
        }
    }

    /// Deletes an `extern crate`, or makes it an import. An alias that it gives works in every module, so paths
    /// through that are redirected too.
    fn drop_extern_crate(&mut self, at: usize) {
        let code = self.code;
        let has_alias = code.text(at + 1) == "as";
        self.erase(code.start_of_item(at - 2)..if has_alias { at + 4 } else { at + 2 });
        if !self.is_at_the_root && code.text(at) == self.name {
            let own_name = code.text(if has_alias { at + 2 } else { at });
            self.edits[at] = Some(format!("pub use crate::{} as {own_name};", self.module));
        }
        if has_alias && code.text(at) == self.name && code.text(at + 2) != self.name {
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

    /// No edit moves a line. `text` is that of the code.
    pub fn edits(&self, text: &str) -> Vec<Edit> {
        let edit = |(token, new): (&Token, &Option<String>)| {
            let new = new.clone()?;
            let takes_a_space = new.is_empty() && text[token.end()..].starts_with(' ');
            Some((token.start..token.end() + usize::from(takes_a_space), new))
        };
        self.code.tokens.iter().zip(&self.edits).filter_map(edit).collect()
    }
}

fn is_from_root(code: &Code, at: usize) -> bool {
    code.before(at, 1) == "::" && ["crate", "self", "super"].contains(&code.before(at, 2))
}
