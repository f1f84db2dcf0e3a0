//! Cases on disk: finds them under whatever names they have, and saves new ones.
//!
//! Nothing that looks like a case is left out in silence. It runs, or it is an entry with a fault,
//! or it is named as passed over.
//!
//! | What | Rule |
//! |---|---|
//! | Data | A file with no extension, or with `txt`, `dat`, `a`, one with a digit, or a word below |
//! | An input | Its path has the whole word `in`, `inp`, `input` or `inputs` |
//! | Its answer | The same path with `ans`, `out`, `output`, `outputs`, `sol` or `ok` there |
//! | Polygon's pairs | `X` and `X.a` |
//! | Two answers | The earlier word in that list wins, and a note says so if they differ |
//! | Half a pair | Data in no pair fails if its name is a number, or has a word but `sol` or `ok` |
//! | Scratch files | A lone `input.txt` or `output.txt` is passed over |
//! | A whole package | Outside `data`, `tests`, `in` and `out`, only `X.in` and its answer count |
//! | No cases | Folders named `invalid_…` or `valid_output` |
//!
//! - [`kinds`] says which files are data, and where a whole package keeps its cases.
//! - [`words`] and [`pairs`] say which of those are pairs, and which of two answers counts.
//! - [`halves`] says which of the others lack their other half.

mod halves;
mod kinds;
pub mod listing;
mod pairs;
pub mod saving;
pub mod whole_file;
mod words;

pub use pairs::has_extension;

use super::text::portable_name;
use kinds::{Kind, Packages};
use listing::Listing;
use pairs::{Pairs, lies_beside};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// How many files a message names.
const FEW: usize = 4;

/// All that lies below a folder. Its paths start below that, as `secret/1.in` does.
pub struct CaseFolder {
    /// The cases and the halves of pairs, in natural order: case 2 comes before case 10.
    pub entries: Vec<Entry>,
    /// The archives and the data files that may have been meant as cases.
    pub passed_over: Vec<PathBuf>,
    /// If there is no entry, every file.
    pub other_files: Vec<PathBuf>,
}

pub struct Entry {
    /// The input, or else the file or the folder that is at fault.
    pub path: PathBuf,
    /// The answer to use, and then any others. An error says what is amiss, as in "is an input with
    /// no answer".
    pub answers: Result<Vec<PathBuf>, String>,
    /// Whether its name is `1` for the path `1.in`.
    drops_extension: bool,
}

impl Entry {
    pub fn name(&self) -> String {
        match self.drops_extension {
            true => portable_name(self.path.with_extension("")),
            false => portable_name(&self.path),
        }
    }
}

impl CaseFolder {
    pub fn at(folder: &Path) -> Self {
        CaseFolder::of(Listing::below(folder, usize::MAX))
    }

    pub fn of(Listing { files, unreadable_folders, .. }: Listing) -> Self {
        let packages = Packages::among(&files);
        let kinds: Vec<_> = files.iter().map(|file| packages.kind_of(file)).collect();
        let pairs_of = |wanted| {
            let chosen = files.iter().zip(&kinds).filter(|&(_, kind)| *kind == wanted);
            pairs::among(&chosen.map(|(file, _)| file.as_path()).collect::<Vec<_>>())
        };
        let mut pairs = pairs_of(Kind::Data);
        pairs.extend(only_plain(pairs_of(Kind::OutlyingData)));
        let answers: HashSet<&Path> = pairs.values().flatten().copied().collect();
        // `in/1.csv` and `out/1.csv` are no data, but they look too much like it to go unnamed.
        let lookalikes = pairs_of(Kind::Other);

        let (mut entries, mut passed_over) = (Vec::new(), Vec::new());
        for (file, &kind) in files.iter().zip(&kinds) {
            let answers = match pairs.get(&**file) {
                Some(own) => Ok(own.iter().map(PathBuf::from).collect()),
                None if answers.contains(&**file) => continue,
                None => match halves::fault_of(file).filter(|_| kind == Kind::Data) {
                    Some(fault) => Err(fault),
                    None => {
                        let is_lookalike =
                            lookalikes.contains_key(&**file) && !packages.is_outlying(file);
                        if is_lookalike || may_be_meant_as_a_case(file, kind) {
                            passed_over.push(file.clone());
                        }
                        continue;
                    }
                },
            };
            entries.push(Entry { path: file.clone(), answers, drops_extension: false });
        }
        for (path, error) in unreadable_folders {
            let answers = Err(format!("cannot be read: {error}"));
            entries.push(Entry { path, answers, drops_extension: false });
        }
        shorten_names(&mut entries);
        let other_files = if entries.is_empty() { files } else { Vec::new() };
        CaseFolder { entries, passed_over, other_files }
    }
}

/// Keeps each `X.in` that has an answer beside it.
fn only_plain(mut pairs: Pairs) -> Pairs {
    pairs.retain(|input, answers| {
        answers.retain(|answer| has_extension(input, "in") && lies_beside(input, answer));
        !answers.is_empty()
    });
    pairs
}

/// An archive, or data with a number in its name. In `case3/input.txt` the folder has that number.
fn may_be_meant_as_a_case(file: &Path, kind: Kind) -> bool {
    let name = match halves::is_scratch(file) {
        true => file.as_os_str(),
        false => file.file_name().unwrap_or_default(),
    };
    let is_numbered = name.as_encoded_bytes().iter().any(u8::is_ascii_digit);
    kind == Kind::Archive || (kind != Kind::Other && is_numbered)
}

/// `1.in` with an answer beside it is the case `1`, unless another entry has that name.
fn shorten_names(entries: &mut [Entry]) {
    let mut taken: HashSet<PathBuf> = entries.iter().map(|entry| entry.path.clone()).collect();
    for entry in entries.iter_mut().filter(|entry| has_extension(&entry.path, "in")) {
        let is_plain = |answer: &PathBuf| {
            let has_usual_extension =
                ["ans", "out", "sol", "ok"].iter().any(|usual| has_extension(answer, usual));
            has_usual_extension && lies_beside(&entry.path, answer)
        };
        let is_plain_pair = entry.answers.iter().flatten().any(is_plain);
        entry.drops_extension = is_plain_pair && taken.insert(entry.path.with_extension(""));
    }
}

/// The first few files by name, as in `a, b, c, d and 7 more`.
pub fn a_few_of(files: &[PathBuf]) -> String {
    let names: Vec<_> = files.iter().take(FEW).map(portable_name).collect();
    match files.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}
