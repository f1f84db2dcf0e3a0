//! Puts a program's own modules into its text: `mod util;` becomes `mod util { … }`.

use super::code::Code;
use super::conditional;
use crate::tools::bundle::joined::Joined;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::path_name;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Twenty files that each hold the next one twice would make a million modules.
const MAX_FILES: usize = 2000;

pub struct Inlined {
    pub program: Joined,
    /// Each file that the program names, whether it went in or not.
    pub files: Vec<PathBuf>,
}

/// Fills in each `mod NAME;` of `text`, which is the code of the file at `path`.
pub fn inline(path: &Path, text: &str) -> Result<Inlined, String> {
    let mut inliner =
        Inliner { files: vec![path.into()], open_files: vec![path.canonicalize().ok()] };
    let program = inliner.inline(path, text, Folders::beside(path))?;
    Ok(Inlined { program, files: inliner.files })
}

/// Where the compiler looks for the files of a module's own modules.
#[derive(Clone)]
struct Folders {
    /// `#[path = "x.rs"]` starts from this one.
    for_paths: PathBuf,
    /// `mod x;` is `x.rs` or `x/mod.rs` in this one.
    for_names: PathBuf,
    /// Whether they come from a `#[cfg_attr(…, path = "…")]`, so that a judge may use other
    /// folders.
    are_conditional: bool,
}

impl Folders {
    fn both(folder: PathBuf) -> Self {
        Folders { for_paths: folder.clone(), for_names: folder, are_conditional: false }
    }

    /// The folders for the main file, for a `mod.rs`, and for a file that a `#[path]` names.
    fn beside(file: &Path) -> Self {
        Folders::both(file.with_file_name(""))
    }

    /// The folders for the modules inside `mod name { … }`.
    fn of_block(&self, module: &Module) -> Self {
        let folder = match &module.path {
            Some((path, _)) => self.for_paths.join(path),
            None => self.for_names.join(module.name),
        };
        let are_conditional = self.are_conditional || module.has_conditional_path;
        Folders { are_conditional, ..Folders::both(folder) }
    }

    /// The file of `mod name;`, and its own folders.
    fn find(&self, module: &Module) -> Result<(PathBuf, Folders), String> {
        let own_folder = self.for_names.join(module.name);
        let choices = match &module.path {
            Some((path, _)) => vec![self.for_paths.join(path)],
            None => vec![own_folder.with_extension("rs"), own_folder.join("mod.rs")],
        };
        let names: Vec<_> = choices.iter().map(|file| format!("`{}`", path_name(file))).collect();
        let file = match choices.iter().filter(|file| file.is_file()).collect::<Vec<_>>()[..] {
            [file] => file.clone(),
            [] => return Err(format!("has no file: expected {}", names.join(" or "))),
            _ => return Err(format!("has two files, {}", names.join(" and "))),
        };
        let mut folders = Folders::beside(&file);
        if module.path.is_none() {
            folders.for_names = own_folder;
        }
        Ok((file, folders))
    }
}

/// `mod NAME`, with what its attributes say.
struct Module<'a> {
    name: &'a str,
    /// What a `#[path]` gives, and the tokens of that attribute.
    path: Option<(PathBuf, Range<usize>)>,
    /// Which file `#[cfg_attr(unix, path = "x.rs")]` means depends on the judge.
    has_conditional_path: bool,
}

impl<'a> Module<'a> {
    fn at(code: &Code<'a>, keyword: usize) -> Self {
        // A block may have attributes inside it too, as in `mod a { #![path = "b"] … }`.
        let mut inner = keyword + 3..keyword + 3;
        while [code.text(keyword + 2), code.text(inner.end), code.text(inner.end + 1)]
            == ["{", "#", "!"]
        {
            inner.end = code.end_of_brackets_around(inner.end + 3) + 1;
        }
        let attributes = (code.start_of_item(keyword)..keyword).chain(inner);
        let mut paths =
            attributes.filter(|&at| [code.text(at), code.text(at + 1)] == ["path", "="]);
        let is_alone = |&at: &usize| code.before(at, 1) == "[";
        let has_conditional_path = paths.clone().any(|at| !is_alone(&at));
        let path = paths.find(is_alone).map(|at| (path_in(code.text(at + 2)), at - 2..at + 4));
        Module { name: code.text(keyword + 1).trim_start_matches("r#"), path, has_conditional_path }
    }
}

struct Inliner {
    files: Vec<PathBuf>,
    /// The real paths of the files whose modules are being read, from the main file down.
    open_files: Vec<Option<PathBuf>>,
}

impl Inliner {
    fn inline(&mut self, file: &Path, text: &str, folders: Folders) -> Result<Joined, String> {
        let text = &text.replace("\r\n", "\n");
        let code = &Code::new(text);
        let is_conditional = conditional::mark(code);
        self.note_files_in_strings(code, &is_conditional, file);
        let (mut joined, mut copied) = (Joined::default(), 0);
        // Each `mod name { … }` around the token at hand, with the token at which it ends.
        let mut blocks = vec![(folders, usize::MAX)];
        for at in code.find("mod").filter(|&at| [";", "{"].contains(&code.text(at + 2))) {
            blocks.retain(|&(_, end)| at < end);
            let (module, (folders, _)) = (Module::at(code, at), &blocks[blocks.len() - 1]);
            if code.text(at + 2) == "{" {
                blocks.push((folders.of_block(&module), code.end_of_brackets_around(at + 3)));
                continue;
            }
            let place = format!("`{}`: line {}", path_name(file), code.tokens[at].line);
            let body = self.body_of(&module, folders, &place);
            // A judge may pick another file for this module, or never build it. So it stays as is.
            let depends_on_the_judge = module.has_conditional_path || folders.are_conditional;
            if depends_on_the_judge || (is_conditional[at] && body.is_err()) {
                continue;
            }
            // The `#[path]` has done its work, and would only show the author's folders. In broken
            // code, such as `#[path =] mod x;`, it overlaps other text and cannot be cut out.
            if let Some((_, attribute)) = module.path
                && attribute.end <= at
                && code.tokens[attribute.start].start >= copied
            {
                joined.push_part(file, text, copied..code.tokens[attribute.start].start);
                copied = code.tokens[attribute.end].start;
            }
            joined.push_part(file, text, copied..code.tokens[at + 1].end());
            joined.push_block(body?);
            copied = code.tokens[at + 2].end();
        }
        joined.push_part(file, text, copied..text.len());
        Ok(joined)
    }

    /// The code of a module's file, with its own modules filled in. `place` says where it is
    /// declared.
    fn body_of(
        &mut self,
        module: &Module,
        folders: &Folders,
        place: &str,
    ) -> Result<Joined, String> {
        let fault = |fault: String| format!("{place}: `mod {};` {fault}", path_name(module.name));
        let (file, folders) = folders.find(module).map_err(fault)?;
        if self.open_files.contains(&file.canonicalize().ok()) {
            return Err(fault(format!("leads in a circle, back to `{}`", path_name(file))));
        }
        if self.files.len() > MAX_FILES {
            return Err(fault(format!(
                "is one too many: at most {MAX_FILES} files can be bundled"
            )));
        }
        self.files.push(file.clone());
        let text = decode(read_file(&file)?);
        self.open_files.push(file.canonicalize().ok());
        let body = self.inline(&file, &text, folders);
        self.open_files.pop();
        body
    }

    /// Notes the files that code for local runs names, as in `#[cfg(local)] include_str!("1.in")`.
    /// They stay outside the bundle.
    fn note_files_in_strings(&mut self, code: &Code, is_conditional: &[bool], file: &Path) {
        let strings = (0..code.tokens.len()).filter(|&at| code.text(at).ends_with(['"', '#']));
        let is_a_name = |&at: &usize| {
            code.before(at, 3).starts_with("include")
                || (code.before(at, 2) == "path" && is_conditional[at])
        };
        let folder = file.with_file_name("");
        self.files.extend(strings.filter(is_a_name).map(|at| folder.join(path_in(code.text(at)))));
    }
}

/// The path that a string in the code stands for, as `"..\\a.rs"` and `r"..\a.rs"` both do.
fn path_in(string: &str) -> PathBuf {
    match string.strip_prefix('r') {
        Some(raw) => raw.trim_matches('#').trim_matches('"').into(),
        None => string.trim_matches('"').replace("\\\\", "\\").into(),
    }
}
