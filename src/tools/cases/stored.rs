//! Cases on disk: an input in `NAME.in`, and its answer in `NAME.out` or `NAME.ans`.

use super::{AnyInput, Input};
use crate::tools::text::path_name;
use crate::tools::text::store::Draft;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The file itself, or a folder's `.in` files in natural order.
pub fn inputs(path: &Path) -> Result<Vec<PathBuf>, String> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files =
        entries_of(path).map_err(|error| format!("cannot read `{}`: {error}", path_name(path)))?;
    files.retain(|file| is_input(file));
    match files.iter().find(|file| !file.is_file()) {
        Some(other) => Err(format!("cannot read `{}`: it is not a file", path_name(other))),
        None => Ok(files),
    }
}

pub fn is_input(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
}

/// In natural order, and without the hidden companions that file managers keep, such as `._1.in`.
pub fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut entries = entries.collect::<io::Result<Vec<_>>>()?;
    let name =
        |file: &Path| file.file_name().unwrap_or_default().as_encoded_bytes().to_ascii_lowercase();
    entries.retain(|entry| !name(entry).starts_with(b"."));
    entries.sort_by_cached_key(|entry| (natural_order(&name(entry)), entry.clone()));
    Ok(entries)
}

/// Pads each number, so that 2 sorts before 10.
fn natural_order(name: &[u8]) -> Vec<u8> {
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padding =
        |run: &[u8]| if run[0].is_ascii_digit() { 255usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| [&vec![b'0'; padding(run)], run].concat()).collect()
}

/// The files beside an input that hold its answer. The first counts.
pub fn answer_files(input: &Path) -> Vec<PathBuf> {
    let named = |ends: &[&str; 2]| {
        ends.iter().map(|end| input.with_extension(end)).find(|file| exists(file))
    };
    [["out", "OUT"], ["ans", "ANS"]].iter().filter_map(named).collect()
}

/// Writes the first free `case_N.in` and `.out`, and gives the path of the former.
pub fn save_next(folder: &Path, case: &dyn Input) -> Result<PathBuf, String> {
    let mut inputs = (1..).map(|number: u64| folder.join(format!("case_{number}.in")));
    loop {
        let input = inputs.find(|input| taken(input).is_none()).expect("a folder is finite");
        if write_pair(&input, case)? {
            return Ok(input);
        }
    }
}

/// Writes `1.in`, `1.out` and so on, or nothing if any of them is taken or cannot be written.
pub fn save_set(
    folder: &Path,
    count: usize,
    set: impl Iterator<Item = AnyInput>,
) -> Result<(), String> {
    let inputs = (1..=count).map(|number| folder.join(format!("{number}.in")));
    let is_taken = |file: &Path| {
        format!("`{}` exists, so nothing was written; choose another folder", path_name(file))
    };
    if let Some(file) = inputs.clone().find_map(|input| taken(&input)) {
        return Err(is_taken(&file));
    }
    for (written, (input, case)) in inputs.clone().zip(set).enumerate() {
        let error = match write_pair(&input, &*case) {
            Ok(true) => continue,
            Ok(false) => is_taken(&input),
            Err(error) => error,
        };
        inputs.take(written).for_each(|input| remove_pair(&input));
        return Err(error);
    }
    Ok(())
}

fn taken(input: &Path) -> Option<PathBuf> {
    exists(input).then(|| input.into()).or_else(|| answer_files(input).pop())
}

/// A broken link exists too.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes both files or neither. Gives `false` if another run has just taken their name.
fn write_pair(input: &Path, case: &dyn Input) -> Result<bool, String> {
    let answer = input.with_extension("out");
    let write = || -> io::Result<bool> {
        fs::create_dir_all(input.with_file_name(""))?;
        let input_draft = Draft::new(input, &case.text())?;
        let answer_draft = Draft::new(&answer, &format!("{}\n", case.answer()))?;
        // Only one run can create the answer's file, and the name is then that run's.
        match File::create_new(&answer) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            claim => drop(claim?),
        }
        // The input comes last, so that no other run sees a case that lacks its answer.
        let published = answer_draft.publish().and_then(|()| input_draft.publish());
        published.inspect_err(|_| remove_pair(input)).map(|()| true)
    };
    write().map_err(|error| format!("cannot save `{}`: {error}", path_name(input)))
}

fn remove_pair(input: &Path) {
    let _ = fs::remove_file(input);
    let _ = fs::remove_file(input.with_extension("out"));
}
