//! The bundle of someone's program, with what to say of it before it is submitted.

use super::Reply;
use super::output_file::{Content, check_may_replace, deliver};
use crate::tools::bundle::{modules, program};
use crate::tools::parts::built::solver_in_place_of;
use crate::tools::solution::editions::{BundleCheck, check_bundle};
use crate::tools::stored::has_extension;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{path_name, portable_name};
use crate::tools::tokens::{Syntax, tokens};
use std::path::{Path, PathBuf};

/// The smallest limit on a source file that we found for a current judge.
const SMALLEST_LIMIT_BYTES: usize = 64_000;

pub struct Bundle {
    text: String,
    /// The program's own files.
    files: Vec<PathBuf>,
    remarks: Vec<String>,
}

impl Bundle {
    pub fn of(file: &Path) -> Result<Self, String> {
        let name = path_name(file);
        if !has_extension(file, "rs") {
            return Err(format!(
                "expected a .rs file to bundle, or `-o` and a file, found `{name}`"
            ));
        }
        if let Some(text) = solver_in_place_of(file)? {
            return Ok(Bundle { text, files: vec![file.into()], remarks: Vec::new() });
        }
        let code = decode(read_file(file)?);
        if code.trim().is_empty() {
            return Err(format!("`{name}` is empty"));
        }
        let own = modules::inline(file, &code)?;
        let text = program::bundle(&own.program, file)?;
        let BundleCheck { warning, crates } = check_bundle(&text, own.program, file)?;
        if let Some((local, Some(source))) = crates.iter().find(|(_, source)| source.is_some()) {
            return Err(format!(
                "`{name}` uses the crate `{local}`, which is only on this machine. No judge has \
                 it, so bring its file in:\n  #[path = \"{}\"] mod {local};",
                path_from(file, source)
            ));
        }
        let names: Vec<_> = crates.iter().map(|(name, _)| name.as_str()).collect();
        let mut remarks = Vec::from_iter(warning.map(|warning| format!("warning: {warning}")));
        remarks.extend(notes_on(&text, &names).iter().map(|note| format!("note: {note}.")));
        Ok(Bundle { text, files: own.files, remarks })
    }

    pub fn check_may_replace(&self, output: Option<&Path>) -> Result<(), String> {
        output.map_or(Ok(()), |file| {
            check_may_replace(file, &self.text, Content::BundleOf(&self.files))
        })
    }

    pub fn deliver(self, output: Option<&Path>) -> Result<Reply, String> {
        let printed = deliver(self.text, Content::BundleOf(&self.files), output)?;
        Ok(Reply { remarks: self.remarks, ..printed.into() })
    }
}

fn notes_on(bundle: &str, crates: &[&str]) -> Vec<String> {
    let mut notes = Vec::new();
    if !crates.is_empty() {
        notes.push(format!("the judge must have these crates: {}", crates.join(", ")));
    }
    if bundle.len() > SMALLEST_LIMIT_BYTES {
        notes.push(format!(
            "the bundle has {} bytes, and some judges take only 64 KB",
            bundle.len()
        ));
    }
    // It may be a word of a `cfg`, or the string of an `env::var`.
    if tokens(bundle, Syntax::Rust)
        .iter()
        .any(|token| token.text.trim_matches('"') == "ONLINE_JUDGE")
    {
        notes.push(
            "the program tests `ONLINE_JUDGE`, which is set here but not on most judges"
                .to_string(),
        );
    }
    notes
}

/// The way from the folder of `file` to `target`, as in `../lib.rs`.
fn path_from(file: &Path, target: &Path) -> String {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let (folder, target) = (real(file).with_file_name(""), real(target));
    let shared = folder.iter().zip(&target).take_while(|(a, b)| a == b).count();
    let up = folder.iter().skip(shared).map(|_| "..".as_ref());
    portable_name(up.chain(target.iter().skip(shared)).collect::<PathBuf>())
}
