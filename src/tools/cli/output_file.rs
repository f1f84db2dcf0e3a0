//! Writes the file of `-o`. It replaces that as a compiler does, but never someone's program.

use crate::tools::bundle::{imports_this_crate, is_a_bundle};
use crate::tools::stored::whole_file::write_whole;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::path_name;
use std::path::{self, Path, PathBuf};

/// Writes the text to the file, if there is one, and gives what is left to print.
pub fn deliver(text: String, file: Option<&Path>) -> Result<String, String> {
    let Some(file) = file else {
        return Ok(text);
    };
    check_holds_no_program(file, &text)?;
    write_whole(file, &text)
        .map_err(|error| format!("cannot write `{}`: {error}", path_name(file)))?;
    Ok(String::new())
}

/// Refuses to write over one of `sources`, the files of the program that is being bundled.
pub fn check_is_none_of(sources: &[PathBuf], file: &Path) -> Result<(), String> {
    match sources.iter().find(|source| is_same_file(source, file)).map(path_name) {
        Some(source) => Err(format!(
            "the bundle would replace the program's `{source}`; give `-o` another name"
        )),
        None => Ok(()),
    }
}

/// Refuses to write over someone's program, as `bundle -o mine.rs` would if it was meant as `bundle
/// mine.rs`.
pub fn check_holds_no_program(file: &Path, new_text: &str) -> Result<(), String> {
    if !file.is_file() {
        return Ok(());
    }
    let old_text = decode(read_file(file).unwrap_or_default());
    let sign = if old_text == new_text || is_a_bundle(&old_text) {
        return Ok(());
    } else if is_in_src_bin(file) {
        "is in src/bin"
    } else if imports_this_crate(&old_text) {
        "imports gridjudge"
    } else {
        return Ok(());
    };
    let name = path_name(file);
    Err(format!("`-o` would replace `{name}`, a program that {sign}; give it another name"))
}

/// Whether the file is below `src/bin`, or links to a file there.
fn is_in_src_bin(file: &Path) -> bool {
    let folder = path::absolute(file).and_then(|file| file.with_file_name("").canonicalize());
    let is_inside = |path: PathBuf| path.ancestors().any(|folder| folder.ends_with("src/bin"));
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
