//! Finds the golden files. Whatever is amiss in a problem's folder becomes a test that fails.

use super::printable;
use std::fs;
use std::path::{Path, PathBuf};

/// The folder in `samples` that holds code, and is no problem's.
const DRIVERS: &str = "drivers";

pub struct Case {
    /// `PROBLEM/CASE`.
    pub name: String,
    pub problem: String,
    /// Or else why there is nothing to run.
    pub pair: Result<Pair, String>,
}

pub struct Pair {
    pub input: PathBuf,
    answer: PathBuf,
}

impl Pair {
    pub fn expected(&self) -> Result<String, String> {
        match fs::read_to_string(&self.answer) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').to_string()),
            Err(error) => Err(format!("cannot read {}: {error}", name_of(&self.answer))),
        }
    }
}

pub fn find_all(root: &Path) -> Result<Vec<Case>, String> {
    let folders = entries_of(&root.join("samples"))?;
    let problems = folders.iter().filter(|folder| folder.is_dir() && !folder.ends_with(DRIVERS));
    Ok(problems.flat_map(|folder| cases_in(folder, root)).collect())
}

fn cases_in(folder: &Path, root: &Path) -> Vec<Case> {
    let problem = name_of(folder);
    let case = |name, pair| Case { name, problem: problem.clone(), pair };
    let files = match entries_of(folder) {
        Ok(files) if !files.is_empty() => files,
        Ok(_) => return vec![case(problem.clone(), Err(format!("samples/{problem} has no pair")))],
        Err(reason) => return vec![case(problem.clone(), Err(reason))],
    };
    let mut cases = Vec::new();
    for file in files {
        let (input, answer) = (file.with_extension("in"), file.with_extension("out"));
        let is_in_a_pair = input.is_file() && answer.is_file() && (file == input || file == answer);
        if !is_in_a_pair {
            let name = format!("{problem}/{}", name_of(&file));
            let reason = format!(
                "samples/{name} is not half of a pair: each NAME.in needs a NAME.out, and the \
                 folder may hold nothing else"
            );
            cases.push(case(name, Err(reason)));
        } else if file == input {
            let name = format!("{problem}/{}", name_of(&file.with_extension("")));
            cases.push(case(
                name,
                check_has_program(&problem, root).map(|()| Pair { input, answer }),
            ));
        }
    }
    cases
}

/// It goes by the source, because Cargo leaves the binary of a deleted program behind.
fn check_has_program(problem: &str, root: &Path) -> Result<(), String> {
    let sources = [format!("src/bin/{problem}.rs"), format!("src/bin/{problem}/main.rs")];
    match sources.iter().any(|source| root.join(source).is_file()) {
        true => Ok(()),
        false => Err(format!("samples/{problem} has no program: expected {}", sources[0])),
    }
}

/// In order, and without the files that file managers hide there.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let read = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<PathBuf> =
        read.map_err(|error| format!("cannot read {}: {error}", name_of(folder)))?;
    entries.retain(|entry| !name_of(entry).starts_with('.'));
    entries.sort();
    Ok(entries)
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
