//! A problem's stored cases. Whatever is amiss in its folder is a case that fails.

use super::OwnProblem;
use super::compare::Texts;
use super::tolerance::Tolerance;
use crate::tools::stored::{CaseFolder, Entry, a_few_of};
use crate::tools::text::{counted, path_name, portable_name};
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub struct CaseFiles<'a> {
    pub input: &'a Path,
    pub answer: &'a Path,
}

pub struct StoredPair {
    input: PathBuf,
    /// The files that could be its answer. Only the first is used, as `1.ans` is beside `1.out`.
    answers: Vec<PathBuf>,
    pub input_bytes: u64,
}

pub struct StoredCase {
    /// The problem, and then the case's path in its folder, as in `rain/secret/1`.
    pub name: String,
    /// The case's files, or else why it cannot run.
    pub pair: Result<StoredPair, String>,
}

pub struct StoredCases {
    /// At least one case, in natural order: case 2 comes before case 10.
    pub all: Vec<StoredCase>,
    /// Names the files that may have been meant as cases.
    pub passed_over: Option<String>,
}

impl StoredCases {
    /// Finds the problem's cases. If there are none, the error says where to put one.
    pub fn of(problem: &OwnProblem) -> Result<Self, String> {
        let (folder, name) = (problem.folder(), path_name(problem.name));
        if !problem.project.has_folder(problem.name) {
            return Err(format!("no samples: put pairs such as 1.in and 1.out in samples/{name}/"));
        }
        let CaseFolder { entries, likely_cases, other_files } = CaseFolder::at(&folder);
        let mut passed_over = [likely_cases, other_files].concat();
        if entries.is_empty() {
            let contents = match passed_over.is_empty() {
                true => "it is empty".to_string(),
                false => format!("it holds {}", a_few_of(&passed_over)),
            };
            return Err(format!("samples/{name} has no pair, such as 1.in and 1.out; {contents}"));
        }
        passed_over.retain(|file| file.as_os_str() != "tolerance.txt");
        let passed_over = (!passed_over.is_empty()).then(|| {
            let (count, files) = (counted(passed_over.len(), "file"), a_few_of(&passed_over));
            format!("passed over {count} in samples/{name}: {files}")
        });
        let all = entries.into_iter().map(|entry| StoredCase::of(entry, &folder, &name)).collect();
        Ok(StoredCases { all, passed_over })
    }
}

impl StoredCase {
    fn of(entry: Entry, folder: &Path, problem: &str) -> Self {
        let name = format!("{problem}/{}", entry.name()).trim_end_matches('/').to_string();
        let pair = match &entry.answers {
            Ok(answers) => StoredPair::at(folder, &entry.path, answers),
            Err(fault) => Err(format!("samples/{name} {fault}")),
        };
        StoredCase { name, pair }
    }
}

impl StoredPair {
    fn at(folder: &Path, input: &Path, answers: &[PathBuf]) -> Result<Self, String> {
        let input_bytes = bytes_of(folder, input)?;
        bytes_of(folder, &answers[0])?;
        let answers = answers.iter().map(|answer| folder.join(answer)).collect();
        Ok(StoredPair { input: folder.join(input), answers, input_bytes })
    }

    pub fn files(&self) -> CaseFiles<'_> {
        CaseFiles { input: &self.input, answer: &self.answers[0] }
    }

    /// Another answer to the same input, if it says something else than the one that counts.
    fn dissenter(&self) -> Option<&Path> {
        let differs = |other: &&PathBuf| {
            let agree = || Texts::of_answers(&self.answers[0], other)?.agree(&Tolerance::none());
            !other.is_file() || agree() != Ok(true)
        };
        self.answers[1..].iter().find(differs).map(PathBuf::as_path)
    }
}

/// A note on those of the cases that have two different answers.
pub fn note_on_two_answers(cases: &mut dyn Iterator<Item = &StoredCase>) -> Option<String> {
    let mut disputed = cases.filter_map(|case| {
        let pair = case.pair.as_ref().ok()?;
        Some((&case.name, [&pair.answers[0], pair.dissenter()?]))
    });
    let (name, files) = disputed.next()?;
    // Answers in two folders may have the same name, so the paths are shown from where they part.
    let shared = files[0].iter().zip(files[1]).take_while(|(a, b)| a == b).count();
    let [counts, other] =
        files.map(|file| portable_name(file.iter().skip(shared).collect::<PathBuf>()));
    let more = match disputed.count() {
        0 => String::new(),
        count => format!("; so it is with {}", counted(count, "more case")),
    };
    Some(format!("the answers to {name} differ: {counts} counts, and {other} does not{more}"))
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
