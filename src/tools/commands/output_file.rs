//! Writes the file of `-o`. That replaces only an empty file, or an earlier result of its own kind.
//!
//! So `bundle -o mine.rs`, typed for `bundle mine.rs`, loses nothing.

use crate::tools::builtin::problem::Problem;
use crate::tools::bundle::mark::{is_a_bundle, is_unedited};
use crate::tools::stored::has_an_answer;
use crate::tools::stored::whole_file::{ordinary_file_at, write_whole};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::path_name;
use std::env;
use std::path::{self, Path, PathBuf};

/// What a command writes.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// The bundle of a program that has these files.
    BundleOf(&'a [PathBuf]),
    InputOf(&'a Problem),
}

/// Writes the text to the file, if there is one, and gives what is left to print.
pub fn deliver(text: String, content: Content, file: Option<&Path>) -> Result<String, String> {
    let Some(file) = file else {
        return Ok(text);
    };
    check_may_replace(file, &text, content)?;
    write_whole(file, &text)
        .map_err(|error| format!("cannot write `{}`: {error}", path_name(file)))?;
    Ok(String::new())
}

pub fn check_may_replace(file: &Path, new_text: &str, content: Content) -> Result<(), String> {
    if !ordinary_file_at(file).is_some_and(|file| file.exists()) {
        return Ok(());
    }
    let old_bytes = read_file(file)?;
    let is_nothing_lost = old_bytes.trim_ascii().is_empty() || old_bytes == new_text.as_bytes();
    let objection = match content {
        Content::BundleOf(files) if files.iter().any(|own| is_same_file(own, file)) => {
            "is a file of the program"
        }
        _ if is_nothing_lost => return Ok(()),
        Content::BundleOf(_) if !is_a_bundle(&decode(old_bytes.clone())) => "is no bundle",
        Content::BundleOf(_) if is_in_src(file) => "is in src, where it may have been edited",
        Content::BundleOf(_) => match is_unedited(&decode(old_bytes)) {
            Some(true) => return Ok(()),
            Some(false) => "has been edited since it was bundled",
            None => "is a bundle of an older release, and may have been edited",
        },
        Content::InputOf(problem) if !problem.is_in_judge_format(old_bytes) => {
            &format!("is no input of {}", problem.name)
        }
        Content::InputOf(_) if has_an_answer(file) => "is a case with an answer",
        Content::InputOf(_) => return Ok(()),
    };
    let name = path_name(file);
    Err(format!("`-o` would replace `{name}`, which {objection}; give another name, or delete it"))
}

/// Whether the file is below a project's `src`, or links to a file there. Not every folder of that
/// name counts, since many people keep all their work below `~/src`.
fn is_in_src(file: &Path) -> bool {
    let here = env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
    let is_a_projects = |folder: &Path| {
        let is_at_a_top =
            folder.with_file_name("Cargo.toml").exists() || folder == here.join("src");
        folder.ends_with("src/bin") || (folder.ends_with("src") && is_at_a_top)
    };
    let is_inside = |path: PathBuf| path.ancestors().any(is_a_projects);
    let folder = path::absolute(file).and_then(|file| file.with_file_name("").canonicalize());
    folder.is_ok_and(is_inside) || file.canonicalize().is_ok_and(is_inside)
}

/// Whether writing to one path would change the file at the other, through a link or not.
fn is_same_file(first: &Path, second: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|file| (file.dev(), file.ino()))
    };
    // Elsewhere the standard library cannot see through a hard link, but its two names share these.
    #[cfg(not(unix))]
    let identity = |path: &Path| {
        let file = path.metadata().ok()?;
        Some((file.created().ok(), file.modified().ok(), std::fs::read(path).ok()?))
    };
    identity(first).is_some_and(|file| Some(file) == identity(second))
}
