//! A problem's stored cases. Whatever is amiss in its folder is a case that fails.

use super::{OwnProblem, settings};
use crate::tools::stored::{CaseFolder, Entry, a_few_of};
use crate::tools::text::{counted, path_name, portable_name};
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct StoredPair {
    pub input: PathBuf,
    /// The files that could be its answer. Only the first is used, as `1.ans` is beside `1.out`.
    pub answers: Vec<PathBuf>,
    pub input_bytes: u64,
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
    pub passed_over: Option<String>,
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
        let folder = problem.shown("");
        if !problem.has_folder() {
            let mut reason = format!("no samples: put pairs such as 1.in and 1.out in {folder}/");
            if problem.may_own_ojs_folder() {
                reason += "; to use those in test/, name the program's file";
            }
            return Err(NoCases { reason, has_files: false });
        }
        let CaseFolder { entries, mut passed_over } = CaseFolder::at(&problem.folder);
        passed_over.retain(|file| !settings::is_a_settings_file(file));
        let has_files = !passed_over.is_empty();
        if entries.is_empty() {
            let contents = match has_files {
                true => format!("it holds {}", a_few_of(&passed_over)),
                false => "it is empty".to_string(),
            };
            let reason = format!("{folder} has no pair, such as 1.in and 1.out; {contents}");
            return Err(NoCases { reason, has_files });
        }
        let passed_over = has_files.then(|| {
            let count = counted(passed_over.len(), "file");
            let files = a_few_of(&passed_over);
            format!("passed over {count} in {folder}: {files}")
        });
        let all: Vec<_> = entries.iter().map(|entry| StoredCase::of(entry, problem)).collect();
        // `gridjudge new` writes these files. They must not pass a program that prints nothing.
        if let [only] = &all[..]
            && only.pair.as_ref().is_ok_and(StoredPair::is_empty)
            && problem.folder.join(settings::LIMITS).exists()
        {
            let shown = problem.shown(&entries[0].name());
            let reason = format!("{shown} is empty: paste a sample's input and its answer there");
            return Err(NoCases { reason, has_files });
        }
        Ok(StoredCases { all, passed_over })
    }

    /// The cases that can run, each with its name.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &StoredPair)> {
        self.all.iter().filter_map(|case| Some((case.name.as_str(), case.pair.as_ref().ok()?)))
    }
}

impl StoredCase {
    fn of(entry: &Entry, problem: &OwnProblem) -> Self {
        let name = format!("{}/{}", path_name(&problem.name), entry.name());
        let pair = match &entry.answers {
            Ok(answers) => StoredPair::at(&problem.folder, &entry.path, answers),
            Err(defect) => Err(format!("{} {}", problem.shown(&entry.name()), defect.words)),
        };
        let is_lone = entry.answers.as_ref().is_err_and(|defect| defect.is_a_lone_input);
        let input = problem.folder.join(&entry.path);
        let lone_input = Some(input).filter(|input| is_lone && input.is_file());
        StoredCase { name: name.trim_end_matches('/').to_string(), pair, lone_input }
    }
}

impl StoredPair {
    fn at(folder: &Path, input: &Path, answers: &[PathBuf]) -> Result<Self, String> {
        let input_bytes = bytes_of(folder, input)?;
        bytes_of(folder, &answers[0])?;
        let answers = answers.iter().map(|answer| folder.join(answer)).collect();
        Ok(StoredPair { input: folder.join(input), answers, input_bytes })
    }

    pub fn is_empty(&self) -> bool {
        self.input_bytes == 0 && self.answers[0].metadata().is_ok_and(|file| file.len() == 0)
    }
}

/// The size of a case's file. Anything but an ordinary file is an error, since opening a named pipe
/// would wait for ever.
fn bytes_of(folder: &Path, file: &Path) -> Result<u64, String> {
    let path = folder.join(file);
    let why = match path.metadata() {
        Ok(metadata) if !metadata.is_file() => "it is no ordinary file".to_string(),
        Ok(metadata) => match File::open(path) {
            Ok(_) => return Ok(metadata.len()),
            Err(error) => error.to_string(),
        },
        Err(error) => error.to_string(),
    };
    Err(format!("cannot read {}: {why}", portable_name(file)))
}
