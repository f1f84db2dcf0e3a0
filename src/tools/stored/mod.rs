//! Cases on disk: finds them under whatever names they have, and saves new ones.
//!
//! Nothing that looks like a case is left out in silence. It runs, or it is an entry with a fault,
//! or it is counted as passed over. [`crate::rules`] has the rules.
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

pub use kinds::PACKAGE_MARKS;
pub use pairs::has_extension;

use super::text::portable_name;
use halves::Defect;
use kinds::{Kind, Packages};
use listing::Listing;
use pairs::{Pairs, lies_beside};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// How many files a message names.
const FEW: usize = 4;
/// The search for one input's answer ends here, so that it stays quick even in a home folder.
const MAX_FOLDERS_BESIDE: usize = 1000;

/// All that lies below a folder. Its paths start below that, as `secret/1.in` does.
pub struct CaseFolder {
    /// The cases and the halves of pairs, in natural order: case 2 comes before case 10.
    pub entries: Vec<Entry>,
    /// All the other files. Archives come first, and then those that look like cases.
    pub passed_over: Vec<PathBuf>,
}

pub struct Entry {
    /// The input, or else the file or the folder that is at fault.
    pub path: PathBuf,
    /// The answer to use, and then any others.
    pub answers: Result<Vec<PathBuf>, Defect>,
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
    pub fn of(Listing { files, unreadable_folders, .. }: Listing) -> Self {
        let packages = Packages::among(&files);
        let kinds: Vec<_> = files.iter().map(|file| packages.kind_of(file)).collect();
        let of_kind = |wanted| -> Vec<&Path> {
            let chosen = files.iter().zip(&kinds).filter(|&(_, kind)| *kind == wanted);
            chosen.map(|(file, _)| file.as_path()).collect()
        };
        let mut pairs = pairs::among(&of_kind(Kind::Data));
        pairs.extend(only_plain(pairs::among(&of_kind(Kind::OutlyingData))));
        let answers: HashSet<&Path> = pairs.values().flatten().copied().collect();
        // `in/1.csv` and `out/1.csv` are no data, but they look too much like it to go unnamed.
        let lookalikes = pairs::among(&of_kind(Kind::Other));

        let is_unpaired = |file: &Path| !pairs.contains_key(file) && !answers.contains(file);
        let mut unpaired = of_kind(Kind::Data);
        unpaired.retain(|file| is_unpaired(file));
        let mut halves = halves::among(&unpaired);

        let (mut entries, mut archives) = (Vec::new(), Vec::new());
        let (mut likely_cases, mut other_files) = (Vec::new(), Vec::new());
        for (file, &kind) in files.iter().zip(&kinds) {
            let path = file.clone();
            if let Some(own) = pairs.get(&**file) {
                let answers = Ok(own.iter().map(PathBuf::from).collect());
                entries.push(Entry { path, answers, drops_extension: false });
            } else if let Some(fault) = halves.remove(&**file) {
                entries.push(Entry { path, answers: Err(fault), drops_extension: false });
            } else if is_unpaired(file) {
                let is_lookalike = lookalikes.contains_key(&**file) && !packages.is_outlying(file);
                let is_numbered_data = kind != Kind::Other && halves::is_numbered(file);
                match kind {
                    Kind::Archive => archives.push(path),
                    _ if is_lookalike || is_numbered_data => likely_cases.push(path),
                    _ => other_files.push(path),
                }
            }
        }
        for (path, error) in unreadable_folders {
            let answers = Err(format!("cannot be read: {error}").into());
            entries.push(Entry { path, answers, drops_extension: false });
        }
        shorten_names(&mut entries);
        CaseFolder { entries, passed_over: [archives, likely_cases, other_files].concat() }
    }
}

/// Whether a file is the input of a pair, as `1.in` is beside `1.out`, or `in/1.txt` beside
/// `out/1.txt`.
pub fn has_an_answer(input: &Path) -> bool {
    let Ok(input) = input.canonicalize() else {
        return false;
    };
    let folder = input.parent().unwrap_or(&input);
    let marks_inputs = !words::words_in(folder.file_name().unwrap_or_default().as_ref()).is_empty();
    let (top, inner_folders) = match folder.parent() {
        Some(outer) if marks_inputs => (outer, MAX_FOLDERS_BESIDE),
        _ => (folder, 0),
    };
    let entries = CaseFolder::of(Listing::below(top, inner_folders)).entries;
    entries.iter().any(|entry| entry.answers.is_ok() && top.join(&entry.path) == input)
}

/// Keeps each `X.in` that has an answer beside it.
fn only_plain(mut pairs: Pairs) -> Pairs {
    pairs.retain(|input, answers| {
        answers.retain(|answer| has_extension(input, "in") && lies_beside(input, answer));
        !answers.is_empty()
    });
    pairs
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
