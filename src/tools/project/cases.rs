//! A problem's stored cases. Whatever is amiss in its folder is a case that fails.

use super::{OwnProblem, is_rust, settings};
use crate::tools::stored::{CaseFolder, Entry, a_few_of};
use crate::tools::text::{counted, path_name, portable_name};
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct StoredPair {
    pub input: PathBuf,
    /// The files that could be its answer. Only the first is used, as `1.ans` is beside `1.out`.
    pub answers: Vec<PathBuf>,
}

pub struct StoredCase {
    /// The problem, and then the case's path in its folder, as in `rain/secret/1`.
    pub name: String,
    /// The case's files, or else why it cannot run.
    pub pair: Result<StoredPair, String>,
    /// Its input, if an answer is all that it lacks.
    pub lone_input: Option<PathBuf>,
}

pub struct StoredCases {
    /// At least one case, in natural order: case 2 comes before case 10.
    pub all: Vec<StoredCase>,
    /// Names the files that may have been meant as cases.
    pub passed_over: Vec<String>,
    /// The folders that they are from, as a message calls those.
    pub folders: Vec<String>,
}

/// Why a problem has no case.
pub struct NoCases {
    pub reason: String,
    /// Whether its folder holds files, which may have been meant as cases.
    pub has_files: bool,
}

impl StoredCases {
    /// Finds the problem's cases. If there are none, the error says where to put one.
    pub fn of(problem: &OwnProblem) -> Result<Self, NoCases> {
        let mut cases =
            StoredCases { all: Vec::new(), passed_over: Vec::new(), folders: Vec::new() };
        let mut none = None;
        for folder in problem.folders() {
            let shown = problem.shown_in(folder, "");
            let CaseFolder { mut entries, mut passed_over } =
                CaseFolder::of(problem.listing_of(folder));
            passed_over.retain(|file| !settings::is_a_settings_file(file));
            let has_files = !passed_over.is_empty();
            let files = a_few_of(&passed_over);
            let has_a_starter =
                entries.extract_if(.., |entry| is_as_new_wrote_it(entry, folder)).count() > 0;
            let reason = match (has_files, has_a_starter) {
                (true, _) => {
                    format!("{shown} has no pair, such as 1.in and 1.out; it holds {files}")
                }
                (_, true) => {
                    format!("{shown}/1 is empty: paste a sample's input and its answer there")
                }
                _ => format!("{shown} has no pair, such as 1.in and 1.out; it is empty"),
            };
            // `tests` may hold a project's own tests, or only the folders of other programs.
            let is_its_own = *folder == problem.folder || folder.ends_with(&problem.name);
            if is_its_own || passed_over.iter().any(|file| !is_rust(file)) {
                none = none
                    .filter(|it: &NoCases| it.has_files || !has_files)
                    .or(Some(NoCases { reason, has_files }));
                let count = counted(passed_over.len(), "file");
                cases
                    .passed_over
                    .extend(has_files.then(|| format!("passed over {count} in {shown}: {files}")));
            }
            cases.add(&entries, folder, problem);
        }
        if !cases.all.is_empty() {
            return Ok(cases);
        }
        Err(none.unwrap_or_else(|| {
            let mut reason =
                format!("no samples: put pairs such as 1.in and 1.out in {}/", problem.shown(""));
            if problem.lacks_only_a_named_file {
                reason += "; to use those in test/ or tests/, name the program's file";
            }
            NoCases { reason, has_files: false }
        }))
    }

    /// A case whose name an earlier folder has taken gets its folder's name too, as in `a/test/1`.
    fn add(&mut self, entries: &[Entry], folder: &Path, problem: &OwnProblem) {
        let taken: HashSet<_> = self.all.iter().map(|case| case.name.clone()).collect();
        let named = |name: String| {
            format!("{}/{name}", path_name(&problem.name)).trim_end_matches('/').to_string()
        };
        for entry in entries {
            let mut name = named(entry.name());
            if taken.contains(&name) {
                name = named(problem.shown_in(folder, &entry.name()));
            }
            self.all.push(StoredCase::of(name, entry, folder, problem));
        }
        self.folders.extend((!entries.is_empty()).then(|| problem.shown_in(folder, "")));
    }

    /// The cases that can run, each with its name.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &StoredPair)> {
        self.all.iter().filter_map(|case| Some((case.name.as_str(), case.pair.as_ref().ok()?)))
    }
}

impl StoredCase {
    fn of(name: String, entry: &Entry, folder: &Path, problem: &OwnProblem) -> Self {
        let pair = match &entry.answers {
            Ok(answers) => StoredPair::at(folder, &entry.path, answers),
            Err(defect) => {
                Err(format!("{} {}", problem.shown_in(folder, &entry.name()), defect.words))
            }
        };
        let is_lone = entry.answers.as_ref().is_err_and(|defect| defect.is_a_lone_input);
        let lone_input = Some(folder.join(&entry.path)).filter(|input| is_lone && input.is_file());
        StoredCase { name, pair, lone_input }
    }
}

/// Whether it is the empty pair that `gridjudge new` writes beside `limits.txt`. That must not pass
/// a program that prints nothing, nor fail one that prints something.
fn is_as_new_wrote_it(entry: &Entry, folder: &Path) -> bool {
    let is_empty =
        |file: &Path| folder.join(file).metadata().is_ok_and(|it| it.is_file() && it.len() == 0);
    entry.path == Path::new("1.in")
        && is_empty(&entry.path)
        && entry.answers.as_ref().is_ok_and(|answers| is_empty(&answers[0]))
        && folder.join(settings::LIMITS).exists()
}

impl StoredPair {
    fn at(folder: &Path, input: &Path, answers: &[PathBuf]) -> Result<Self, String> {
        check_can_be_read(folder, input)?;
        check_can_be_read(folder, &answers[0])?;
        let answers = answers.iter().map(|answer| folder.join(answer)).collect();
        Ok(StoredPair { input: folder.join(input), answers })
    }
}

/// Anything but an ordinary file is an error, since opening a named pipe
/// would wait for ever.
fn check_can_be_read(folder: &Path, file: &Path) -> Result<(), String> {
    let path = folder.join(file);
    let why = match path.metadata() {
        Ok(metadata) if !metadata.is_file() => "it is no ordinary file".to_string(),
        Ok(_) => match File::open(path) {
            Ok(_) => return Ok(()),
            Err(error) => error.to_string(),
        },
        Err(error) => error.to_string(),
    };
    Err(format!("cannot read {}: {why}", portable_name(file)))
}
