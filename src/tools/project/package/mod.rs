//! Reads the settings of a contest's whole package: its limits, its checker and its way to compare.
//!
//! Only the few keys that [`crate::rules`] names are read. A value that cannot be read is an error
//! that names its line.

mod kattis;
mod library_checker;
mod polygon;
#[cfg(test)]
mod tests;
mod yaml;

use super::OwnProblem;
use super::limits::{Kind, StatedLimits};
use crate::parse_error::quote;
use crate::tools::stored::PACKAGE_MARKS;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::portable_name;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Package {
    /// The file that marks it, such as `problem.yaml`.
    pub file: PathBuf,
    pub limits: StatedLimits,
    /// The source of its checker if it should have one, or else why that cannot be found.
    pub checker: Option<Result<PathBuf, String>>,
    /// Only a package for Kattis has these.
    pub flags: Option<ByGroup<Vec<Flag>>>,
}

/// One argument for Kattis's validator.
#[derive(Clone)]
pub struct Flag {
    pub text: String,
    /// Where it stands, as in `problem.yaml, line 3`.
    pub place: String,
}

/// A setting that may differ between groups of cases.
#[derive(Default)]
pub struct ByGroup<T> {
    /// Each group's folder. An inner one stands before those around it.
    groups: Vec<(PathBuf, T)>,
    /// For any other case, and for generated inputs.
    otherwise: T,
}

/// A file of settings.
struct SettingsFile {
    path: PathBuf,
    text: String,
}

impl Package {
    /// The outermost package among the problem's cases.
    pub fn of(problem: &OwnProblem) -> Result<Option<Self>, String> {
        let mut files = Vec::new();
        for folder in problem.folders() {
            files.extend(problem.listing_of(folder).files.iter().map(|file| folder.join(file)));
        }
        Package::among(&files)
    }

    fn among(files: &[PathBuf]) -> Result<Option<Self>, String> {
        let with_name = |mark| files.iter().filter(move |file| file.ends_with(mark));
        let mut marks: Vec<_> = PACKAGE_MARKS.into_iter().flat_map(with_name).collect();
        marks.sort_by_key(|mark| mark.components().count());
        let Some(first) = marks.first() else { return Ok(None) };
        let package = Package::read(first, files)?;
        for other in marks.iter().filter(|mark| !mark.starts_with(first.with_file_name(""))) {
            if !package.says_the_same_as(&Package::read(other, files)?) {
                let (first, other) = (portable_name(first), portable_name(other));
                return Err(format!(
                    "{first} and {other} differ; keep one package in each problem"
                ));
            }
        }
        Ok(Some(package))
    }

    fn read(mark: &Path, files: &[PathBuf]) -> Result<Self, String> {
        let file = &SettingsFile::read(mark)?;
        let package = match mark.extension().and_then(|extension| extension.to_str()) {
            Some("yaml") => kattis::read(file, files)?,
            Some("xml") => polygon::read(file)?,
            _ => library_checker::read(file)?,
        };
        Ok(Package { file: mark.into(), ..package })
    }

    fn says_the_same_as(&self, other: &Package) -> bool {
        let checker = |it: &Package| Some(read_file(it.checker.as_ref()?.as_ref().ok()?));
        let flags = |it: &Package| {
            let all = it.flags.as_ref()?.all().flatten();
            Some(all.map(|flag| flag.text.clone()).collect::<Vec<_>>())
        };
        self.limits == other.limits
            && checker(self) == checker(other)
            && flags(self) == flags(other)
    }
}

impl<T> ByGroup<T> {
    pub fn for_all(otherwise: T) -> Self {
        ByGroup { groups: Vec::new(), otherwise }
    }

    /// The setting of the case whose input is stored there.
    pub fn of(&self, input: Option<&Path>) -> &T {
        let holds_it = |(folder, _): &&(PathBuf, T)| input.is_some_and(|it| it.starts_with(folder));
        self.groups.iter().find(holds_it).map_or(&self.otherwise, |(_, setting)| setting)
    }

    pub fn all(&self) -> impl Iterator<Item = &T> {
        [&self.otherwise].into_iter().chain(self.groups.iter().map(|(_, setting)| setting))
    }

    pub fn try_map<U>(
        &self,
        change: impl Fn(&T) -> Result<U, String>,
    ) -> Result<ByGroup<U>, String> {
        let groups = self.groups.iter().map(|(folder, own)| Ok((folder.clone(), change(own)?)));
        let groups = groups.collect::<Result<_, String>>()?;
        Ok(ByGroup { groups, otherwise: change(&self.otherwise)? })
    }
}

impl SettingsFile {
    fn read(path: &Path) -> Result<Self, String> {
        if !path.is_file() {
            return Err(format!("cannot read {}: it is no ordinary file", portable_name(path)));
        }
        Ok(SettingsFile { path: path.into(), text: decode(read_file(path)?) })
    }

    fn place_of(&self, line: usize) -> String {
        format!("{}, line {line}", portable_name(&self.path))
    }

    /// The limit on a line. `unit` is that of its value, in seconds or in bytes.
    fn limit(
        &self,
        line: usize,
        value: &str,
        kind: Kind,
        unit: f64,
    ) -> Result<StatedLimits, String> {
        let mut limits = StatedLimits::default();
        let amount = value.trim().parse::<f64>().map_err(|_| "a number");
        amount.and_then(|amount| limits.set(kind, amount * unit)).map_err(|wanted| {
            let found = quote(value.trim().as_bytes());
            format!("{}: expected {wanted}, found {found}", self.place_of(line))
        })?;
        Ok(limits)
    }

    fn refusal_of_an_interactive_problem(&self, line: usize) -> String {
        format!(
            "{}: the problem is interactive, and gridjudge does not run those",
            self.place_of(line)
        )
    }

    /// A checker at this path, which starts beside the file.
    fn checker_at(&self, path: &str) -> Result<PathBuf, String> {
        let source = self.path.with_file_name("").join(path);
        let missing = format!("{} is missing", portable_name(&source));
        source.is_file().then_some(source).ok_or(missing)
    }
}
