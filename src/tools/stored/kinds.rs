//! Tells by its path alone whether a file may be a part of a case.

use super::pairs::has_extension;
use super::words::Half;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const DATA_EXTENSIONS: [&str; 3] = ["txt", "dat", "a"];
const ARCHIVE_EXTENSIONS: [&str; 10] =
    ["zip", "tar", "gz", "tgz", "bz2", "tbz2", "xz", "zst", "7z", "rar"];
/// One of these marks the top of a whole package: Kattis's, Polygon's or Library Checker's.
pub const PACKAGE_MARKS: [&str; 3] = ["problem.yaml", "problem.xml", "info.toml"];
/// Where such packages keep their cases. Their other folders hold statements and programs.
const FOLDERS_OF_CASES: [&str; 4] = ["data", "tests", "in", "out"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Every rule on pairs holds for it.
    Data,
    /// Data in a package's other folders. There only `X.in` with an answer beside it is a case.
    OutlyingData,
    /// Data with which a package tests its own validators, as in `invalid_input`.
    ValidatorData,
    Archive,
    /// Code, a statement, or anything else.
    Other,
}

/// The folders in which whole packages start.
pub struct Packages<'a>(HashSet<&'a Path>);

impl<'a> Packages<'a> {
    pub fn among(files: &'a [PathBuf]) -> Self {
        let is_a_mark = |file: &&PathBuf| PACKAGE_MARKS.iter().any(|mark| file.ends_with(mark));
        Packages(files.iter().filter(is_a_mark).filter_map(|mark| mark.parent()).collect())
    }

    pub fn kind_of(&self, file: &Path) -> Kind {
        if ARCHIVE_EXTENSIONS.iter().any(|extension| has_extension(file, extension)) {
            Kind::Archive
        } else if !has_the_name_of_data(file) {
            Kind::Other
        } else if is_for_a_validator(file) {
            Kind::ValidatorData
        } else if self.is_outlying(file) {
            Kind::OutlyingData
        } else {
            Kind::Data
        }
    }

    /// The innermost package around the file decides.
    pub fn is_outlying(&self, file: &Path) -> bool {
        let is_in_a_package = |path: &&Path| path.parent().is_some_and(|top| self.0.contains(top));
        let Some(entry) = file.ancestors().find(is_in_a_package) else {
            return false;
        };
        entry != file && !FOLDERS_OF_CASES.iter().any(|folder| entry.ends_with(folder))
    }
}

fn has_the_name_of_data(file: &Path) -> bool {
    let Some(extension) = file.extension().map(|extension| extension.as_encoded_bytes()) else {
        return true;
    };
    DATA_EXTENSIONS.iter().any(|known| has_extension(file, known))
        || Half::marked_by(extension).is_some()
        || extension.iter().any(u8::is_ascii_digit)
}

fn is_for_a_validator(file: &Path) -> bool {
    let mut folders = file.parent().into_iter().flatten().map(|name| name.as_encoded_bytes());
    folders.any(|name| {
        name.starts_with(b"invalid_") || name.starts_with(b"invalid-") || name == b"valid_output"
    })
}
