//! The bundle of someone's program, with what to say of it before it is submitted.

use super::Reply;
use super::output_file::{Content, check_may_replace, deliver};
use crate::tools::bundle::libraries::WithLibraries;
use crate::tools::bundle::mark::marked;
use crate::tools::bundle::{modules, program};
use crate::tools::parts::built::solver_in_place_of;
use crate::tools::solution::editions::{BundleCheck, check_bundle};
use crate::tools::stored::has_extension;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::path_name;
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
        let whole = WithLibraries::of(modules::inline(file, &code)?, file)?;
        let (text, BundleCheck { warning, crates, .. }) = least_that_builds(&whole, file)?;
        let mut remarks = Vec::from_iter(warning.map(|warning| format!("warning: {warning}")));
        remarks.extend(notes_on(&text, &crates).iter().map(|note| format!("note: {note}.")));
        Ok(Bundle { text, files: whole.files, remarks })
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

fn notes_on(bundle: &str, crates: &[String]) -> Vec<String> {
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

/// The bundle with the least of its libraries that builds, or else with the most that can go in.
fn least_that_builds(whole: &WithLibraries, file: &Path) -> Result<(String, BundleCheck), String> {
    let with = |share| -> Result<_, String> {
        let program = whole.with(share)?;
        let text = program::bundle(&program, file)?;
        Ok((marked(&text), check_bundle(&text, program, file)?))
    };
    let mut checked = with(whole.shares()[0])?;
    for &share in &whole.shares()[1..] {
        if checked.1.builds_in_no_edition {
            checked = with(share).unwrap_or(checked);
        }
    }
    Ok(checked)
}
