//! Leaves out the modules and the re-exports of the libraries that the program does not need.
//!
//! It goes by names alone. A module stays if a path in the code that stays has its name, or if that
//! code names one of its macros. A `pub use` counts only for the names that are used. Keeping too
//! much only costs room, and keeping too little shows when the bundle is built.

use super::Share;
use super::cutting::cut_item;
use super::macros::indent_of;
use super::outline::{Import, Module, Outline, Reexport};
use crate::tools::bundle::code::Code;
use crate::tools::bundle::joined::{Edit, Joined};
use std::collections::{HashMap, HashSet};

struct Needs<'a> {
    outline: &'a Outline<'a>,
    share: Share,
    modules_by_name: HashMap<&'a str, Vec<usize>>,
    declared: HashSet<&'a str>,
    is_kept: Vec<bool>,
    /// The kept imports, each by its re-export's index and its own.
    imports: HashSet<(usize, usize)>,
    words: HashSet<&'a str>,
    path_words: HashSet<&'a str>,
}

/// The libraries' modules start at the byte `start`.
pub fn only_what_is_needed(bundle: &Joined, start: usize, share: Share) -> Joined {
    let (text, code) = (&bundle.text, &Code::new(&bundle.text));
    let outline = &Outline::of(code, code.tokens.partition_point(|token| token.start < start));
    let mut needs = Needs::new(outline, share);
    while needs.keep_more() {}

    let mut edits = Vec::new();
    for (module, _) in outline.modules.iter().zip(&needs.is_kept).filter(|(_, is_kept)| !**is_kept)
    {
        edits.push(cut_item(text, code, module.tokens.clone()));
    }
    for (index, reexport) in outline.reexports.iter().enumerate() {
        let is_kept = |(at, _): &(usize, &Import)| needs.imports.contains(&(index, *at));
        let kept: Vec<_> =
            reexport.imports.iter().enumerate().filter(is_kept).map(|it| it.1).collect();
        if kept.len() < reexport.imports.len() {
            edits.push(with_only(&kept, reexport, text, code));
        }
    }
    bundle.edited(edits)
}

impl<'a> Needs<'a> {
    fn new(outline: &'a Outline<'a>, share: Share) -> Self {
        let mut modules_by_name = HashMap::<_, Vec<_>>::new();
        for (index, module) in outline.modules.iter().enumerate().skip(1) {
            modules_by_name.entry(module.name).or_default().push(index);
        }
        let declared = outline.modules.iter().flat_map(|it| it.declared.iter().copied()).collect();
        let is_kept = vec![false; outline.modules.len()];
        let (imports, words, path_words) = Default::default();
        let mut needs = Needs {
            outline,
            share,
            modules_by_name,
            declared,
            is_kept,
            imports,
            words,
            path_words,
        };
        needs.keep(0);
        needs
    }

    /// Tells whether anything more was kept.
    fn keep_more(&mut self) -> bool {
        let count =
            |needs: &Self| needs.imports.len() + needs.is_kept.iter().filter(|it| **it).count();
        let (outline, before) = (self.outline, count(self));
        for (index, module) in outline.modules.iter().enumerate() {
            if !self.is_kept[index] && self.needs_module(module) {
                self.keep(index);
            }
        }
        for (index, reexport) in outline.reexports.iter().enumerate() {
            for (at, import) in reexport.imports.iter().enumerate() {
                let is_open = self.is_kept[reexport.module] && !self.imports.contains(&(index, at));
                if is_open && self.needs_import(import) {
                    self.imports.insert((index, at));
                    self.words.extend(&import.path);
                    self.path_words.extend(import.path.iter().filter(|_| !import.is_standard()));
                }
            }
        }
        count(self) > before
    }

    /// Keeps a module, and those around it.
    fn keep(&mut self, index: usize) {
        if !std::mem::replace(&mut self.is_kept[index], true) {
            let module = &self.outline.modules[index];
            self.words.extend(&module.words);
            self.path_words.extend(&module.path_words);
            // A trait may be used by its methods alone, after a glob.
            let callers =
                if index == 0 || self.share != Share::Named { &module.words[..] } else { &[] };
            let called: HashSet<_> = callers.iter().collect();
            let methods = self.outline.modules.iter().flat_map(|it| &it.trait_methods);
            self.words.extend(methods.filter(|(_, method)| called.contains(method)).map(|it| it.0));
            self.keep(module.parent);
        }
    }

    fn needs_module(&self, module: &Module) -> bool {
        let is_named = self.is_kept[module.parent] && self.path_words.contains(module.name);
        let mut around =
            std::iter::successors(Some(module), |it| Some(&self.outline.modules[it.parent]));
        let library = around.find(|it| it.parent == 0).map_or("", |it| it.name);
        let has_no_names = !module.words.is_empty() && !module.words.contains(&"pub");
        is_named
            || (self.path_words.contains(library)
                && (module.macros.iter().any(|name| self.words.contains(name))
                    || module
                        .impl_headers
                        .iter()
                        .any(|header| self.is_for_what_is_used(header, module))
                    || (self.share == Share::WithUnnamed && has_no_names)))
    }

    /// Whether an `impl` is all about things of other modules, and those are used. No path needs to
    /// name the module of such a one.
    fn is_for_what_is_used(&self, header: &[&str], module: &Module) -> bool {
        let mut names = header.iter().filter(|word| self.declared.contains(*word)).peekable();
        names.peek().is_some()
            && names.all(|name| self.words.contains(name) && !module.declared.contains(name))
    }

    fn needs_import(&self, import: &Import) -> bool {
        let leads_to_a_library = !import.is_standard()
            && import.path.iter().any(|word| self.modules_by_name.contains_key(word));
        !leads_to_a_library || self.offers_a_used_name(import, &mut Vec::new())
    }

    /// `seen` holds the modules that globs have led to so far, since those may form a circle.
    fn offers_a_used_name(&self, import: &Import, seen: &mut Vec<usize>) -> bool {
        let [.., source, "*"] = import.path[..] else {
            let name = if import.name() == "_" {
                import.path[import.path.len() - 1]
            } else {
                import.name()
            };
            return self.words.contains(name);
        };
        // A glob of an enum's variants leads to no module.
        let Some(modules) = self.modules_by_name.get(source) else { return true };
        modules.iter().any(|&index| {
            if seen.contains(&index) {
                return false;
            }
            seen.push(index);
            let Outline { modules, reexports } = self.outline;
            let mut inner = modules.iter().filter(|it| it.parent == index);
            let mut imports =
                reexports.iter().filter(|it| it.module == index).flat_map(|it| &it.imports);
            modules[index].declared.iter().any(|name| self.words.contains(name))
                || inner.any(|it| {
                    self.path_words.contains(it.name)
                        || it.macros.iter().any(|name| self.words.contains(name))
                })
                || imports.any(|import| self.offers_a_used_name(import, seen))
        })
    }
}

/// Writes a re-export anew, with a line for each of these imports.
fn with_only(imports: &[&Import], reexport: &Reexport, text: &str, code: &Code) -> Edit {
    if imports.is_empty() {
        return cut_item(text, code, reexport.tokens.clone());
    }
    let start = &text[code.bytes_of(reexport.tokens.start..reexport.keyword + 1)];
    let line = |import: &&Import| {
        let alias = import.alias.map(|alias| format!(" as {alias}")).unwrap_or_default();
        format!("{start} {}{alias};", import.path.join("::"))
    };
    let line_end = format!("\n{}", indent_of(text, code, reexport.tokens.start));
    let lines: Vec<_> = imports.iter().map(line).collect();
    (code.bytes_of(reexport.tokens.clone()), lines.join(&line_end))
}
