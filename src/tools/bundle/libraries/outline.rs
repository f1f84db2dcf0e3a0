//! The outline of a bundle: its modules, and what each declares and names.

use crate::tools::bundle::code::Code;
use crate::tools::tokens::Kind;
use std::ops::Range;

const DECLARING_WORDS: [&str; 8] =
    ["fn", "struct", "enum", "union", "trait", "type", "const", "static"];
const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

/// The first module is the program, with all its own modules in it.
pub struct Outline<'a> {
    pub modules: Vec<Module<'a>>,
    pub reexports: Vec<Reexport<'a>>,
}

#[derive(Default)]
pub struct Module<'a> {
    pub name: &'a str,
    pub parent: usize,
    /// With its attributes.
    pub tokens: Range<usize>,
    /// What its own items name, apart from its inner modules and its re-exports.
    pub words: Vec<&'a str>,
    /// Those of the words that may name a module.
    pub path_words: Vec<&'a str>,
    /// The names of its own items.
    pub declared: Vec<&'a str>,
    /// The macros that it defines for other modules.
    pub macros: Vec<&'a str>,
    /// Each method of one of its traits, after the trait's name.
    pub trait_methods: Vec<(&'a str, &'a str)>,
    /// For each `impl`, the words before its `{`.
    pub impl_headers: Vec<Vec<&'a str>>,
}

/// A `pub use`.
pub struct Reexport<'a> {
    pub module: usize,
    pub tokens: Range<usize>,
    pub keyword: usize,
    pub imports: Vec<Import<'a>>,
}

/// One name that a `use` brings in, or one glob.
pub struct Import<'a> {
    pub path: Vec<&'a str>,
    pub alias: Option<&'a str>,
}

impl<'a> Import<'a> {
    pub fn name(&self) -> &'a str {
        self.alias.or(self.path.last().copied()).unwrap_or_default()
    }

    pub fn is_standard(&self) -> bool {
        self.path.iter().find(|it| !it.is_empty()).is_some_and(|it| STANDARD_CRATES.contains(it))
    }
}

impl<'a> Outline<'a> {
    /// The libraries' modules start at the token `start`.
    pub fn of(code: &Code<'a>, start: usize) -> Self {
        let mut outline = Outline { modules: vec![Module::default()], reexports: Vec::new() };
        outline.modules[0].note_words(code, 0..start);
        outline.add_items(code, start..code.tokens.len(), 0, false);
        outline
    }

    /// `shares_macros` says that the module has `#[macro_use]`.
    fn add_items(
        &mut self,
        code: &Code<'a>,
        tokens: Range<usize>,
        module: usize,
        shares_macros: bool,
    ) {
        let mut start = tokens.start;
        while start < tokens.end {
            if code.text(start + 1) == "!" && code.text(start) == "#" {
                start = code.end_of_brackets_around(start + 3) + 1;
                continue;
            }
            let item = start..code.end_of_item(start).clamp(start + 1, tokens.end);
            let keyword = code.keyword_of_item(start);
            let has = |word| (item.start..keyword).any(|at| code.text(at) == word);
            start = item.end;
            match (code.text(keyword), code.text(keyword + 2)) {
                ("mod", "{") => {
                    let (name, body) = (code.text(keyword + 1), keyword + 3..item.end - 1);
                    let shares_macros =
                        has("macro_use") || code.text(body.start + 3) == "macro_use";
                    self.modules.push(Module {
                        name,
                        parent: module,
                        tokens: item,
                        ..Module::default()
                    });
                    self.add_items(code, body, self.modules.len() - 1, shares_macros);
                }
                ("use", _) if has("pub") => {
                    let imports = imports_at(code, keyword);
                    self.reexports.push(Reexport { module, tokens: item, keyword, imports });
                }
                (word, name) => {
                    let own = &mut self.modules[module];
                    let is_shared = word == "macro_rules" && (shares_macros || has("macro_export"));
                    own.macros.extend(is_shared.then_some(name));
                    own.note_declaration(code, keyword..item.end);
                    own.note_words(code, item);
                }
            }
        }
    }
}

impl<'a> Module<'a> {
    fn note_declaration(&mut self, code: &Code<'a>, item: Range<usize>) {
        let header: Vec<_> =
            item.clone().map(|at| code.text(at)).take_while(|&it| it != "{").collect();
        match header[..] {
            ["impl", ..] | ["unsafe", "impl", ..] => self.impl_headers.push(header),
            ["macro_rules", "!", name, ..] => self.declared.push(name),
            ["trait", name, ..] | ["unsafe", "trait", name, ..] => {
                self.declared.push(name);
                let methods = item.filter(|&at| ["fn", "const"].contains(&code.before(at, 1)));
                self.trait_methods.extend(methods.map(|at| (name, code.text(at))));
            }
            // A macro's call may declare any name that it is given.
            [_, "!", ..] => self.declared.extend(
                item.skip(2)
                    .map(|at| code.text(at))
                    .filter(|it| it.starts_with(char::is_uppercase)),
            ),
            _ => {
                let is_a_name =
                    |word| !DECLARING_WORDS.contains(&word) && word != "mut" && word != "unsafe";
                let declares =
                    |pair: &&[&'a str]| DECLARING_WORDS.contains(&pair[0]) && is_a_name(pair[1]);
                self.declared.extend(header.windows(2).find(declares).map(|pair| pair[1]));
            }
        }
    }

    fn note_words(&mut self, code: &Code<'a>, tokens: Range<usize>) {
        let mut is_standard = false;
        for at in tokens.filter(|&at| code.tokens[at].kind == Kind::Word) {
            let word = code.text(at);
            self.words.push(word);
            if word == "use" {
                let imports = imports_at(code, at).into_iter().filter(|it| !it.is_standard());
                self.path_words.extend(imports.flat_map(|import| import.path));
            }
            // The `string` of `std::string::String` is no module of a library.
            if code.starts_path(at) {
                is_standard = STANDARD_CRATES.contains(&word);
            }
            if code.text(at + 1) == "::" && !is_standard {
                self.path_words.push(word);
            }
        }
    }
}

/// All that the `use` at this token brings in. `use a::{b, c::*}` gives `a::b` and `a::c::*`.
fn imports_at<'a>(code: &Code<'a>, keyword: usize) -> Vec<Import<'a>> {
    let (mut imports, mut path, mut lens_at_braces) =
        (Vec::<Import>::new(), Vec::new(), Vec::new());
    for at in (keyword + 1..code.tokens.len()).take_while(|&at| code.text(at) != ";") {
        match (code.before(at, 1), code.text(at)) {
            (_, "{") => lens_at_braces.push(path.len()),
            (_, ",") => path.truncate(lens_at_braces.last().copied().unwrap_or(0)),
            (_, "}") => drop(lens_at_braces.pop()),
            ("use", "::") => path.push(""),
            (_, "::" | "as") => {}
            ("as", alias) => {
                imports.last_mut().into_iter().for_each(|last| last.alias = Some(alias))
            }
            (_, word) if code.text(at + 1) == "::" => path.push(word),
            (_, word) => {
                path.extend((word != "self").then_some(word));
                imports.push(Import { path: path.clone(), alias: None });
            }
        }
    }
    imports
}
