//! Keeps the helpers that a program names, and those that they name in turn.
//!
//! It goes by names alone, with no types: `list.get(0)` keeps `Grid::get` too. That errs on the
//! safe side, since the compiler does not mind a public item that is never used. It does warn of a
//! private one, so a program's own names keep only public items.

use super::items::{Form, Item, indented};
use crate::tools::tokens::{Kind, Syntax, Token, tokens};
use std::collections::HashSet;

/// The names in some code.
#[derive(Clone, Default, PartialEq)]
struct Names<'a> {
    words: HashSet<&'a str>,
    /// `(None, "step")` for `.step()`, and `(Some("Pos"), "new")` for `Pos::new`.
    methods: HashSet<(Option<&'a str>, &'a str)>,
    fields_read: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    /// Adds the names in these tokens. `own_type` is what `Self` means there.
    fn add(&mut self, tokens: &[Token<'a>], own_type: &'a str) {
        let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
        for (at, token) in tokens.iter().enumerate() {
            let name = token.text.trim_start_matches("r#");
            self.words.insert(name);
            if token.kind == Kind::Literal {
                // A format string such as `"{KING:?}"` names what it prints.
                self.words.extend(name.split('{').filter_map(|rest| rest.split([':', '}']).next()));
            }
            let (second_before, before) = (text(at.wrapping_sub(2)), text(at.wrapping_sub(1)));
            match (second_before, before, text(at + 1)) {
                ("Self", "::", _) => self.methods.insert((Some(own_type), name)),
                (">", "::", _) | (_, ".", "(" | "::") => self.methods.insert((None, name)),
                (owner, "::", _) => self.methods.insert((Some(owner), name)),
                // `a.b = 1` only writes the field, but `a.b == 1` reads it.
                (_, ".", "=") if text(at + 2) != "=" => false,
                (_, ".", _) => self.fields_read.insert(name),
                _ => false,
            };
        }
    }
}

pub struct Pruner<'a> {
    files: &'a [Vec<Item>],
    in_program: Names<'a>,
    /// The names in the helpers that stay.
    in_helpers: Names<'a>,
    /// These types keep all their public methods.
    whole_types: HashSet<&'a str>,
}

impl<'a> Pruner<'a> {
    pub fn new(files: &'a [Vec<Item>], program: &'a str) -> Self {
        let (in_program, in_helpers, whole_types) = Default::default();
        let mut pruner = Pruner { files, in_program, in_helpers, whole_types };
        pruner.in_program.add(&tokens(program, Syntax::Rust), "");
        pruner.follow_names();
        // The compiler warns of a field that nothing reads, as in a program that imports `Search`
        // and does not use it yet. One of the type's methods will read it.
        let structs = pruner.items().filter(|item| item.form == Form::Struct);
        let unread = structs.filter(|item| pruner.stays(item) && pruner.has_unread_field(item));
        let unread: Vec<_> = unread.map(|item| item.name).collect();
        // A private type's fields are read by the methods of the public one that holds it.
        let holds_one = |item: &&Item| item.is_public && unread.iter().any(|it| mentions(item, it));
        let holders = pruner.items().filter(|item| item.form == Form::Struct).filter(holds_one);
        pruner.whole_types = holders.map(|item| item.name).chain(unread.iter().copied()).collect();
        pruner.follow_names();
        pruner
    }

    /// The imports, and then the other items that stay, in the order of their files.
    pub fn code(&self) -> String {
        let (mut imports, mut parts) = (Vec::new(), Vec::new());
        for file in self.files {
            let kept: Vec<_> = file.iter().filter_map(|item| self.code_of(item)).collect();
            for import in file.iter().filter(|item| item.form == Form::Import) {
                // A trait may be imported only for its methods, and then nothing names it.
                let is_unnamed = !file.iter().any(|item| mentions(item, import.name));
                let is_needed =
                    self.in_helpers.words.contains(import.name) || (is_unnamed && !kept.is_empty());
                if is_needed && let Err(place) = imports.binary_search(&&*import.text) {
                    imports.insert(place, &*import.text);
                }
            }
            parts.extend(kept);
        }
        parts.insert(0, use_lines(&imports));
        parts.join("\n").trim_start().to_string()
    }

    fn code_of(&self, item: &Item) -> Option<String> {
        if !self.stays(item) {
            return None;
        }
        // The library spreads a type's methods over files. Here they all join its first block.
        let mut blocks = self.items().filter(|other| other.text == item.text).peekable();
        blocks.peek().filter(|first| std::ptr::eq(**first, item))?;
        let members = blocks.flat_map(|block| self.kept_members(block));
        let members: Vec<_> = members.map(|member| member.text.as_str()).collect();
        match item.form {
            Form::Module | Form::Methods if !members.is_empty() => {
                Some(format!("{}{}}}\n", item.text, indented(&members.join("\n"))))
            }
            // `use moves::*` needs the module, even with nothing in it.
            Form::Module if self.in_program.words.contains(item.name) => {
                Some(format!("{}}}\n", item.text.trim_end()))
            }
            Form::Module | Form::Methods => None,
            _ => Some(item.text.clone()),
        }
    }

    /// An item that stays can name more items, so this goes on until no new name turns up.
    fn follow_names(&mut self) {
        loop {
            let mut names = self.in_helpers.clone();
            for item in self.items().filter(|item| self.stays(item)) {
                for part in self.kept_members(item).chain([item]) {
                    names.add(&part.tokens, item.name);
                }
            }
            if names == self.in_helpers {
                return;
            }
            self.in_helpers = names;
        }
    }

    fn stays(&self, item: &Item) -> bool {
        match item.form {
            Form::Import => false, // `code` picks these.
            Form::Methods | Form::TraitImpl => self.needs_of(item).all(|needed| self.stays(needed)),
            // A trait that a glob brings in is used by its methods' names alone.
            Form::Trait if item.is_public && self.calls_a_method_of(item) => true,
            _ => self.is_named(item.name, item.is_public),
        }
    }

    fn kept_members<'b>(&self, block: &'b Item) -> impl Iterator<Item = &'b Item> {
        block.members.iter().filter(|member| match block.form {
            Form::Methods => self.is_called(block.name, member),
            _ => self.is_named(member.name, block.is_public && member.is_public),
        })
    }

    fn is_named(&self, name: &str, is_public: bool) -> bool {
        self.in_helpers.words.contains(name) || (is_public && self.in_program.words.contains(name))
    }

    fn is_called(&self, own_type: &str, method: &Item) -> bool {
        let calls = [(None, method.name), (Some(own_type), method.name)];
        let is_for_the_program =
            self.whole_types.contains(own_type) || self.program_calls(method.name);
        calls.iter().any(|call| self.in_helpers.methods.contains(call))
            || (method.is_public && is_for_the_program)
    }

    /// Whether the program may call a method of this name. The type is not looked at, since a
    /// program may have its own name for one. Its own macro can make a call of any word, as in
    /// `apply!(grid, turned_right)`.
    fn program_calls(&self, name: &str) -> bool {
        let Names { words, methods, .. } = &self.in_program;
        methods.iter().any(|&(_, called)| called == name)
            || (words.contains("macro_rules") && words.contains(name))
    }

    fn calls_a_method_of(&self, own_trait: &Item) -> bool {
        own_trait
            .tokens
            .windows(2)
            .any(|two| two[0].text == "fn" && self.program_calls(two[1].text))
    }

    /// The items without which an `impl` is of no use. One of the helpers' own traits and its
    /// `impl`s stay or go as one. Any other `impl` needs each of the helpers in its first line.
    fn needs_of(&self, block: &Item) -> impl Iterator<Item = &'a Item> {
        let header: Vec<_> = match block.form {
            Form::Methods => vec![block.name],
            _ => block
                .tokens
                .iter()
                .map(|token| token.text)
                .take_while(|&text| text != "{")
                .collect(),
        };
        let declared = self.items().filter(|item| item.declares_its_name());
        let mut named: Vec<_> = declared.filter(|item| header.contains(&item.name)).collect();
        // A sealed trait is found by the module that it stands in.
        let is_trait = |item: &&Item| matches!(item.form, Form::Trait | Form::Module);
        if named.iter().any(is_trait) {
            named.retain(is_trait);
        }
        named.into_iter()
    }

    /// Whether the compiler would warn that a field is never read. A derived `==` reads every
    /// field, and a name such as `_state` gets no warning.
    fn has_unread_field(&self, own_struct: &Item) -> bool {
        if mentions(own_struct, "PartialEq") {
            return false;
        }
        own_struct.tokens.windows(3).any(|three| {
            let (before, name, after) = (three[0].text, three[1].text, three[2].text);
            let is_private_field = ["{", ",", ")"].contains(&before) && after == ":";
            is_private_field
                && !name.starts_with('_')
                && !self.in_helpers.fields_read.contains(name)
        })
    }

    fn items(&self) -> impl Iterator<Item = &'a Item> + use<'a> {
        self.files.iter().flatten()
    }
}

/// A line for each module, as in `use std::ops::{Index, IndexMut};`. The paths are sorted.
fn use_lines(paths: &[&str]) -> String {
    let split: Vec<_> = paths.iter().filter_map(|path| path.rsplit_once("::")).collect();
    let line = |group: &[(&str, &str)]| match group {
        [(module, name)] => format!("use {module}::{name};\n"),
        _ => {
            let names: Vec<_> = group.iter().map(|&(_, name)| name).collect();
            format!("use {}::{{{}}};\n", group[0].0, names.join(", "))
        }
    };
    split.chunk_by(|a, b| a.0 == b.0).map(line).collect()
}

fn mentions(item: &Item, name: &str) -> bool {
    item.tokens.iter().any(|token| token.text == name)
        || item.members.iter().any(|member| mentions(member, name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::bundle::items::of_file;

    const HELPERS: &str = "\
use std::fmt::{self, Write};
use std::{collections::{BTreeMap, VecDeque}};
use super::Elsewhere;

pub trait Loud {
    fn shout(&self) {}
}

impl Loud for (u8, u8) {}

pub struct Line(pub VecDeque<u8>);

impl Line {
    pub fn show(&self) -> fmt::Result {
        Self::hidden()
    }

    fn hidden() -> fmt::Result {
        String::new().write_char('a')
    }

    pub fn index(map: BTreeMap<u8, u8>) {}
}
";

    fn pruned(program: &str) -> String {
        Pruner::new(&[of_file(HELPERS)], program).code()
    }

    #[test]
    fn a_new_helper_keeps_the_imports_and_the_methods_that_it_needs() {
        let imports = "use std::collections::VecDeque;\nuse std::fmt;\nuse std::fmt::Write;\n\n";
        let line = &HELPERS[HELPERS.find("pub struct").unwrap()..];
        let without_index = line.replace("\n    pub fn index(map: BTreeMap<u8, u8>) {}\n", "");
        assert_eq!(pruned("let line: Line; line.show();"), format!("{imports}{without_index}"));
    }

    #[test]
    fn a_trait_and_its_impls_stay_or_go_as_one() {
        for (program, stays) in [("(1, 2).shout()", true), ("T: Loud", true), ("Line", false)] {
            let code = pruned(program);
            let parts = ["trait Loud", "fn shout", "Loud for (u8, u8)"];
            assert_eq!(parts.map(|part| code.contains(part)), [stays; 3], "{program}");
        }
    }

    #[test]
    fn a_comment_a_variable_a_field_or_a_private_name_keeps_nothing() {
        let code = pruned("// line.show()\nlet show: Line = (a.index, \".show()\", own.hidden());");
        assert!(code.contains("struct Line") && !code.contains("fn "), "{code}");
    }
}
