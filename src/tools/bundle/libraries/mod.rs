//! Puts a project's own library and its path dependencies into a bundle, since no judge has those.
//!
//! Each becomes a module below the program. It loses its tests and docs, its paths are made to fit,
//! and then all that the program does not need is left out. No line of the program moves.

pub mod crates;
mod cutting;
mod externs;
mod macros;
mod needs;
mod outline;
mod stripping;

use super::code::Code;
use super::joined::{Edit, Joined};
use super::modules::{self, Inlined};
use super::redirect::Redirect;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::path_name;
use crates::{LocalCrate, LocalCrates};
use std::path::{Path, PathBuf};

/// How much of the libraries goes in. If the bundle does not build, the next is tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    /// The modules that the program names, and those that they name.
    Named,
    /// Those too that nothing can name, such as one in which a macro writes `impl`s.
    WithUnnamed,
    All,
}

/// A program with the whole of each library that it names.
pub struct WithLibraries {
    whole: Joined,
    /// The byte at which the libraries start.
    start: usize,
    /// Every file that is in it.
    pub files: Vec<PathBuf>,
    crates: LocalCrates,
    libraries: Vec<Library>,
}

struct Library {
    /// Its index among the local crates.
    index: usize,
    module: String,
    exported_macros: Vec<String>,
    code: Joined,
}

impl WithLibraries {
    /// `file` is the program's main file.
    pub fn of(Inlined { program, files }: Inlined, file: &Path) -> Result<Self, String> {
        let crates = LocalCrates::around(file);
        let names = crates.of_the_program.clone();
        let mut all =
            WithLibraries { whole: program, start: 0, files, crates, libraries: Vec::new() };
        all.whole = all.redirected(all.whole.clone(), &names, true)?;
        if !all.libraries.is_empty() && !all.whole.text.ends_with('\n') {
            all.whole.push_own("\n", file);
        }
        all.start = all.whole.text.len();
        for Library { index, module, code, .. } in &all.libraries {
            let root = &all.crates.all[*index].root_file();
            for statement in externs::missing_at_the_root(&code.text, &all.whole.text) {
                all.whole.push_own(&format!("\n{statement}\n"), root);
            }
            all.whole.push_own(&format!("\n#[allow(unused)]\npub mod {module}"), root);
            all.whole.push_block(code.edited(externs::without_macro_use(&code.text)));
            all.whole.push_own("\n", root);
        }
        Ok(all)
    }

    /// The shares to try, from the least.
    pub fn shares(&self) -> &'static [Share] {
        if self.libraries.is_empty() {
            &[Share::All]
        } else {
            &[Share::Named, Share::WithUnnamed, Share::All]
        }
    }

    /// The program, with this much of its libraries below it.
    pub fn with(&self, share: Share) -> Result<Joined, String> {
        if self.libraries.is_empty() {
            return Ok(self.whole.clone());
        }
        let kept = match share {
            Share::All => &self.whole,
            _ => &needs::only_what_is_needed(&self.whole, self.start, share),
        };
        self.check_can_go_in(kept)?;
        Ok(cutting::without_spare_lines(&macros::offered_by_imports(kept, self.start), self.start))
    }

    /// The code, with its paths leading to the modules of those of the crates that it names.
    fn redirected(
        &mut self,
        mut joined: Joined,
        names: &[(String, usize)],
        is_the_program: bool,
    ) -> Result<Joined, String> {
        for (name, index) in names {
            if !joined.text.contains(name) {
                continue;
            }
            let (text, code) = (&joined.text, &Code::new(&joined.text));
            if Redirect::of(code, name, name, is_the_program).edits(text).is_empty() {
                continue;
            }
            let library = self.library(*index, name)?;
            let Library { module, exported_macros, .. } = &self.libraries[library];
            let mut edits = Redirect::of(code, name, module, is_the_program).edits(text);
            if externs::takes_the_macros_of(name, code) {
                let is_its_own =
                    |name: &&str| code.find(name).any(|at| code.before(at, 2) == "macro_rules");
                let names: Vec<_> = exported_macros
                    .iter()
                    .map(String::as_str)
                    .filter(|it| !is_its_own(it))
                    .collect();
                edits.extend(macros::with_paths(
                    code,
                    0..code.tokens.len(),
                    &names,
                    &format!("crate::{module}::"),
                ));
            }
            joined = joined.edited(edits);
        }
        Ok(joined)
    }

    /// The place of a crate among the libraries. It is read when it is first named.
    fn library(&mut self, index: usize, name: &str) -> Result<usize, String> {
        if let Some(known) = self.libraries.iter().position(|library| library.index == index) {
            return Ok(known);
        }
        let module = self.free_name_like(name);
        let local = &self.crates.all[index];
        let mut joined = Joined::default();
        if !local.is_a_procedural_macro() {
            let root = &local.root_file();
            let Inlined { program, files } = modules::inline(root, &decode(read_file(root)?))?;
            self.files.extend(files);
            joined = stripping::stripped(&program, &local.features);
        }
        let code = &Code::new(&joined.text);
        let exported = macros::exported_in(code);
        let names: Vec<_> = exported.iter().map(|it| it.name).collect();
        let mut edits = below_its_module(code, &module);
        // An exported macro may be called where the others of its library have not been imported.
        for one in &exported {
            edits.extend(macros::with_paths(
                code,
                one.body.clone(),
                &names,
                &format!("$crate::{module}::"),
            ));
        }
        let exported_macros = names.into_iter().map(String::from).collect();
        let (place, dependencies) = (self.libraries.len(), local.dependencies.clone());
        self.libraries.push(Library { index, module, exported_macros, code: Joined::default() });
        self.libraries[place].code = self.redirected(joined.edited(edits), &dependencies, false)?;
        Ok(place)
    }

    /// A name that neither the program nor another library has for a module.
    fn free_name_like(&self, name: &str) -> String {
        let code = Code::new(&self.whole.text);
        let is_taken = |name: &str| {
            let is_anothers = |at| {
                code.before(at, 1) == "mod"
                    || (!code.starts_path(at)
                        && !["crate", "self", "super"].contains(&code.before(at, 2)))
            };
            code.find(name).any(is_anothers) || self.libraries.iter().any(|it| it.module == name)
        };
        let mut free = name.to_string();
        while is_taken(&free) {
            free += "_library";
        }
        free
    }

    fn check_can_go_in(&self, kept: &Joined) -> Result<(), String> {
        let code = &Code::new(&kept.text);
        for Library { index, module, .. } in &self.libraries {
            let is_its_module =
                |&at: &usize| code.before(at, 1) == "mod" && code.module_of(at).is_none();
            if let Some(name) = code.find(module).find(is_its_module) {
                let reads_a_variable = (name..code.end_of_brackets_around(name + 2)).any(|at| {
                    ["env", "option_env"].contains(&code.text(at)) && code.text(at + 1) == "!"
                });
                check_needs_no_cargo(&self.crates.all[*index], reads_a_variable)?;
            }
        }
        Ok(())
    }
}

/// `reads_a_variable` says that its code has an `env!`, which is how it finds a build script's files.
fn check_needs_no_cargo(local: &LocalCrate, reads_a_variable: bool) -> Result<(), String> {
    let name = path_name(local.name());
    if local.is_a_procedural_macro() {
        return Err(format!(
            "`{name}` is a procedural macro, which cannot go into one file; write out what it makes"
        ));
    }
    let Some(script) = local.build_script() else { return Ok(()) };
    let text = decode(read_file(&script)?);
    match reads_a_variable || text.contains("rustc-cfg") || text.contains("rustc-link") {
        true => Err(format!(
            "`{name}` needs its build script, `{}`, which no judge runs; write out what it makes",
            path_name(script)
        )),
        false => Ok(()),
    }
}

/// `crate::a` becomes `crate::module::a`, and `$crate::a` likewise.
fn below_its_module(code: &Code, module: &str) -> Vec<Edit> {
    let starts_a_path = |&at: &usize| code.text(at + 1) == "::" || code.before(at, 1) == "use";
    let roots = code.find("crate").chain(code.find("$crate")).filter(starts_a_path);
    roots.map(|at| (code.bytes_of(at..at + 1), format!("{}::{module}", code.text(at)))).collect()
}
