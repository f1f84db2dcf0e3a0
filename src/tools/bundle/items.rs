//! Cuts a file of the helpers into its items, which the pruner then keeps or drops.

use super::code::Code;
use crate::tools::tokens::{Kind, Token};
use std::ops::Range;

/// The words that say what kind of item follows.
const KEYWORDS: [&str; 10] =
    ["use", "mod", "impl", "trait", "struct", "enum", "fn", "const", "static", "type"];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// One name from the standard library. Its text is its path.
    Import,
    Module,
    /// A block of a type's own methods. Its name is the type's.
    Methods,
    /// `impl Trait for Type`. It is never cut up, since its methods are called without their names,
    /// as `index` is by `grid[pos]`.
    TraitImpl,
    Trait,
    Struct,
    /// A function, a constant, an enum or a type's other name.
    Other,
}

pub struct Item {
    pub form: Form,
    pub name: &'static str,
    pub is_public: bool,
    /// As a bundle has it, with no indent. For a module or a block of methods, up to the `{`.
    pub text: String,
    pub tokens: Vec<Token<'static>>,
    /// What a module or a block of methods holds.
    pub members: Vec<Item>,
}

impl Item {
    pub fn declares_its_name(&self) -> bool {
        !matches!(self.form, Form::Import | Form::Methods | Form::TraitImpl)
    }
}

/// The items of a file, without those that only join the library's files, such as `mod NAME;`.
pub fn of_file(file: &'static str) -> Vec<Item> {
    let code = &Code::new(file);
    items_in(file, code, 0..code.tokens.len())
}

fn items_in(file: &'static str, code: &Code<'static>, range: Range<usize>) -> Vec<Item> {
    let (mut items, mut start) = (Vec::new(), range.start);
    while start < range.end {
        let is_keyword =
            |&at: &usize| KEYWORDS.contains(&code.text(at)) && code.text(at + 1) != "fn";
        let end = code.end_of_item(start).clamp(start + 1, range.end);
        let is_a_test =
            (start..start + 5).map(|at| code.text(at)).eq(["#", "[", "cfg", "(", "test"]);
        // Someone's edit may have left words that are no item. The compiler then misses them.
        let Some(keyword) = (start..end).find(is_keyword).filter(|_| !is_a_test) else {
            start = end;
            continue;
        };
        match code.text(keyword) {
            "use" if code.text(keyword + 1) == "std" => {
                items.extend(imports(code, keyword + 1..end))
            }
            "use" => {}
            "mod" | "impl" if code.before(end, 1) != "}" => {}
            _ => items.push(item_at(file, code, start..end, keyword)),
        }
        start = end;
    }
    items
}

fn item_at(file: &'static str, code: &Code<'static>, all: Range<usize>, keyword: usize) -> Item {
    let brace = (keyword..all.end).find(|&at| code.text(at) == "{").unwrap_or(all.end);
    let mut name = code.text(keyword + 1);
    let form = match code.text(keyword) {
        "impl" if (keyword..brace).any(|at| code.text(at) == "for") => Form::TraitImpl,
        "impl" => {
            name = first_name_after_generics(&code.tokens[keyword + 1..brace]);
            Form::Methods
        }
        "mod" => Form::Module,
        "trait" => Form::Trait,
        "struct" => Form::Struct,
        _ => Form::Other,
    };
    let (own, members) = match form {
        Form::Module | Form::Methods => {
            (all.start..brace + 1, items_in(file, code, brace + 1..all.end - 1))
        }
        _ => (all.clone(), Vec::new()),
    };
    let is_public =
        (all.start..keyword).any(|at| code.text(at) == "pub" && code.text(at + 1) != "(");
    // An item's comments stand between it and the line on which the code before it ends.
    let after_last = all.start.checked_sub(1).map_or(0, |last| code.tokens[last].end());
    let lines = file[after_last..code.tokens[own.end - 1].end()].lines();
    let text = as_bundled(lines.skip(usize::from(after_last > 0)).collect());
    Item { form, name, is_public, text, tokens: code.tokens[own].to_vec(), members }
}

/// `Grid` in `<T: Clone> Grid<T>`.
fn first_name_after_generics(header: &[Token<'static>]) -> &'static str {
    let mut depth = 0;
    let name = header.iter().find(|token| {
        depth += i32::from(token.text == "<") - i32::from(token.text == ">");
        depth == 0 && token.kind == Kind::Word
    });
    name.map_or("", |token| token.text)
}

/// One item for each name in a path such as `std::{fmt, ops::{Index, IndexMut}};`.
fn imports(code: &Code<'static>, tokens: Range<usize>) -> Vec<Item> {
    let (mut imports, mut path, mut lens_at_braces) = (Vec::new(), Vec::new(), Vec::new());
    for at in tokens {
        match code.text(at) {
            "{" => lens_at_braces.push(path.len()),
            "," => path.truncate(lens_at_braces.last().copied().unwrap_or(0)),
            "}" => drop(lens_at_braces.pop()),
            "::" | "self" | ";" => {}
            name => path.push(name),
        }
        if code.tokens[at].kind == Kind::Word && code.text(at + 1) != "::" {
            let (name, text) = (path[path.len() - 1], path.join("::"));
            let (tokens, members) = (Vec::new(), Vec::new());
            imports.push(Item {
                form: Form::Import,
                name,
                is_public: false,
                text,
                tokens,
                members,
            });
        }
    }
    imports
}

/// An item's text as a bundle has it. Docs go, since they would double its size, and so does
/// `#[inline]`, which one file does not need. What is private to the library is made private to the
/// helpers' module.
fn as_bundled(mut lines: Vec<&str>) -> String {
    let left_out = ["///", "//!", "#[inline]"];
    lines.retain(|line| !left_out.iter().any(|start| line.trim().starts_with(start)));
    let text = lines.join("\n").replace("pub(crate) ", "").replace("pub(super) ", "");
    let text = text.trim_start_matches('\n');
    let indent = text.len() - text.trim_start().len();
    text.lines().map(|line| format!("{}\n", line.get(indent..).unwrap_or(""))).collect()
}

/// The code as the body of a block.
pub fn indented(code: &str) -> String {
    code.lines().map(|line| format!("    {line}").trim_end().to_string() + "\n").collect()
}
