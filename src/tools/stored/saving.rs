//! Saves cases as `NAME.in` and `NAME.out`. It never replaces a file.

use super::whole_file::Draft;
use crate::tools::text::path_name;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub struct NewCase {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// The files that differ from an input only in having `.ans` or `.out`, in that order.
pub fn answers_beside(input: &Path) -> Vec<PathBuf> {
    let named = |ends: &[&str; 2]| {
        ends.iter().map(|end| input.with_extension(end)).find(|file| exists(file))
    };
    [["ans", "ANS"], ["out", "OUT"]].iter().filter_map(named).collect()
}

/// Writes the first free `case_N.in` and `.out`, and gives the path of the former.
pub fn save_next(folder: &Path, case: &NewCase) -> Result<PathBuf, String> {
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
    set: impl Iterator<Item = NewCase>,
) -> Result<(), String> {
    let inputs = (1..=count).map(|number| folder.join(format!("{number}.in")));
    let is_taken = |file: &Path| {
        format!("`{}` exists, so nothing was written; choose another folder", path_name(file))
    };
    if let Some(file) = inputs.clone().find_map(|input| taken(&input)) {
        return Err(is_taken(&file));
    }
    for (written, (input, case)) in inputs.clone().zip(set).enumerate() {
        let error = match write_pair(&input, &case) {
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
    exists(input).then(|| input.into()).or_else(|| answers_beside(input).pop())
}

/// Whether a name is taken. Unlike for `Path::exists`, a broken link takes its name too.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes both files or neither. Gives `false` if another run has just taken their name.
fn write_pair(input: &Path, case: &NewCase) -> Result<bool, String> {
    let answer = input.with_extension("out");
    let write = || -> io::Result<bool> {
        fs::create_dir_all(input.with_file_name(""))?;
        let input_draft = Draft::new(input, &case.input)?;
        let answer_draft = Draft::new(&answer, &case.answer)?;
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
