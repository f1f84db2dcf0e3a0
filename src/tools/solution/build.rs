//! Builds a copy of someone's file, once: as a function if it is one, and else as a program.

use super::builder::{BuildError, Builder, Built};
use super::function::{
    CallResult, Driver, Function, StdinUse, may_read_stdin_unseen, mentions_solution,
};
use super::habits;
use super::languages::{Job, Language, Optimisation};
use super::output::Output;
use super::process::{LARGE_STACK_BYTES, Task};
use super::sanitizer::{OwnFile, Place};
use super::toolchain::Toolchain;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::{cannot_read, read_file};
use crate::tools::text::{path_name, printable};
use crate::tools::tokens::{Token, tokens};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// A short `--timeout` must not decide whether a file is a function.
const LEAST_TRIAL_TIME: Duration = Duration::from_secs(5);

/// How to make a program of a solution.
#[derive(Clone, Default)]
pub struct Setup {
    /// What the problem's judge calls, if it calls a function.
    pub function: Option<&'static Function>,
    /// The time for each run that finds out whether a file is such a function.
    pub trial_time: Duration,
    /// What to build in place of the file's own text.
    pub code: Option<String>,
    /// Whether it is built to stop at an overflow or at undefined behaviour, if its language can.
    pub is_checked: bool,
    pub optimisation: Optimisation,
    /// `None` is [`LARGE_STACK_BYTES`].
    pub stack_bytes: Option<usize>,
}

/// Someone's file, with all that it takes to build it.
pub struct Source {
    pub code: String,
    path: PathBuf,
    folder: PathBuf,
    optimisation: Optimisation,
    stack_bytes: usize,
    pub language: &'static Language,
    function: Option<&'static Function>,
    may_read_stdin_unseen: bool,
    /// One for each of the language's tools.
    toolchains: Vec<Toolchain>,
    pub builder: Builder,
}

/// One of the ways in which a file is built.
pub struct Build {
    pub source: Arc<Source>,
    pub recipe: Recipe,
    pub built: Built,
}

/// What may differ between two builds of one file.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub dialect: &'static str,
    /// `None` for a program that reads stdin.
    pub driver: Option<&'static Driver>,
    /// One of the language's sets of checks for overflows and undefined behaviour.
    pub checks: Option<&'static str>,
    pub stack_bytes: usize,
    pub optimisation: Optimisation,
}

pub fn build(path: &Path, setup: &Setup) -> Result<Build, BuildError> {
    let source = &Arc::new(Source::load(path, setup)?);
    // Most files compile in the first dialect, and then need no plain build to find it.
    let Language { dialects, checks, .. } = source.language;
    let checks = checks.first().copied().filter(|_| setup.is_checked);
    if checks.is_none() {
        return build_in_any_dialect(source, setup);
    }
    Build::new(source, Recipe { checks, ..source.plain_recipe(dialects[0]) }).or_else(|_| {
        let plain = build_in_any_dialect(source, setup)?;
        Ok(plain.with_checks(plain.recipe).unwrap_or(plain))
    })
}

fn build_in_any_dialect(source: &Arc<Source>, setup: &Setup) -> Result<Build, BuildError> {
    let time = setup.trial_time.max(LEAST_TRIAL_TIME);
    let mut complaints = Vec::new();
    for dialect in source.language.dialects {
        match build_in(dialect, source, time) {
            Err(BuildError::CompileError(complaint)) => complaints.push((*dialect, complaint)),
            built => return built,
        }
    }
    Err(source.blame(complaints))
}

/// Builds the file as a function or as a program, whichever it is. A compile error comes from a
/// build of the file alone, so it never shows a driver's code.
fn build_in(
    dialect: &'static str,
    source: &Arc<Source>,
    time: Duration,
) -> Result<Build, BuildError> {
    let (Some(function), Some(driver)) = (source.function, source.drivers().next()) else {
        return Build::new(source, source.plain_recipe(dialect));
    };
    let (call, as_function) = match with_a_driver(dialect, source)? {
        Some(build) => match function.try_call(&|input| build.run(&Task::on_text(input, time)))? {
            CallResult::GivesAValue => return Ok(build),
            call => (call, (call != CallResult::Impossible).then_some(build)),
        },
        None => (CallResult::Impossible, None),
    };
    let program = match Build::new(source, source.plain_recipe(dialect)) {
        Err(error @ BuildError::CompileError(_)) => return as_function.ok_or(error),
        built => built?,
    };
    match function.try_stdin(&|input| program.run(&Task::on_text(input, time)))? {
        StdinUse::Follows => Ok(program),
        // The function works but gives nothing, so the failure is in the program around it.
        StdinUse::FailsOn if call == CallResult::GivesNoValue => Ok(program),
        // Judged as a program, the file would get verdicts on its test code.
        StdinUse::Ignores => as_function.ok_or_else(|| no_solution(source, driver)),
        StdinUse::FailsOn | StdinUse::Unclear => Ok(as_function.unwrap_or(program)),
    }
}

fn no_solution(source: &Source, driver: &Driver) -> BuildError {
    let wanted = format!(
        "The file did not read stdin, and has no `solution` that can be called as the judge calls \
         it:\n  `{}`\nThat function must return the answer.",
        driver.signature
    );
    let remark = source.redefinition().map(|remark| format!("\n{remark}"));
    BuildError::NoSolution(wanted + &remark.unwrap_or_default())
}

fn with_a_driver(dialect: &'static str, source: &Arc<Source>) -> Result<Option<Build>, BuildError> {
    if !mentions_solution(&source.tokens()) {
        return Ok(None);
    }
    for driver in source.drivers() {
        match Build::new(source, Recipe { driver: Some(driver), ..source.plain_recipe(dialect) }) {
            Ok(build) => return Ok(Some(build)),
            Err(BuildError::CompileError(_)) => {}
            Err(reason) => return Err(reason),
        }
    }
    Ok(None)
}

impl Build {
    pub fn new(source: &Arc<Source>, recipe: Recipe) -> Result<Self, BuildError> {
        let built = (source.language.build)(&source.job(recipe))?;
        Ok(Build { source: source.clone(), recipe, built })
    }

    pub fn is_function(&self) -> bool {
        self.recipe.driver.is_some()
    }

    pub fn run(&self, task: &Task) -> Result<Output, String> {
        let Build { source, recipe, built } = self;
        let mut output = source.builder.run(built, task, recipe.stack_bytes, self.is_function())?;
        output.has_read_stdin |= source.may_read_stdin_unseen;
        Ok(output)
    }

    /// The file built with the most thorough checks that its compiler has.
    pub fn with_checks(&self, recipe: Recipe) -> Option<Build> {
        self.source.language.checks.iter().find_map(|&checks| {
            Build::new(&self.source, Recipe { checks: Some(checks), ..recipe }).ok()
        })
    }
}

impl Source {
    fn load(path: &Path, setup: &Setup) -> Result<Self, String> {
        let language = Language::of(path)?;
        let code = setup.code.clone().map_or_else(|| read_file(path).map(decode), Ok)?;
        let folder =
            std::path::absolute(path).map_err(|error| cannot_read(path, error))?.with_file_name("");
        let own_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let builder = Builder::new(own_name)?;
        let found = language.tools.iter().map(|tool| tool.find(language.name, &builder.supervisor));
        let toolchains = found.collect::<Result<_, _>>()?;
        let may_read_stdin_unseen = may_read_stdin_unseen(&tokens(&code, language.syntax));
        Ok(Source {
            code,
            path: path.into(),
            folder,
            language,
            optimisation: setup.optimisation,
            stack_bytes: setup.stack_bytes.unwrap_or(LARGE_STACK_BYTES),
            function: setup.function,
            may_read_stdin_unseen,
            toolchains,
            builder,
        })
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        tokens(&self.code, self.language.syntax)
    }

    /// The files in which a message may name a line that is the user's.
    pub fn own_files(&self) -> Vec<OwnFile> {
        let main = |name| OwnFile { name, last_line: self.code.lines().count() };
        let mut files = vec![main(self.builder.own_name.clone())];
        files.extend(self.builder.origin_files().into_iter().map(|file| match file == self.path {
            true => main(path_name(file)),
            false => OwnFile { name: path_name(file), last_line: usize::MAX },
        }));
        files
    }

    /// The code that stands there.
    pub fn line_at(&self, Place { file, line }: &Place) -> Option<String> {
        let mut modules = self.builder.origin_files().into_iter().filter(|it| *it != self.path);
        let code = match modules.find(|module| path_name(module) == *file) {
            Some(module) => &decode(read_file(&module).ok()?),
            None => &self.code,
        };
        code.lines().nth(line.checked_sub(1)?).map(String::from)
    }

    /// A warning that the file defines `solution` twice. Only Python and JavaScript allow that, and
    /// silently use the second.
    pub fn redefinition(&self) -> Option<String> {
        let can_happen = ["Python", "JavaScript"].contains(&self.language.name);
        habits::redefinition(&self.tokens()).filter(|_| can_happen && self.function.is_some())
    }

    pub fn drivers(&self) -> impl Iterator<Item = &'static Driver> {
        let all = self.function.map_or(&[][..], |function| function.drivers);
        all.iter().filter(|driver| driver.language == self.language.name)
    }

    fn plain_recipe(&self, dialect: &'static str) -> Recipe {
        let Source { stack_bytes, optimisation, .. } = *self;
        Recipe { dialect, driver: None, checks: None, stack_bytes, optimisation }
    }

    fn job(&self, recipe: Recipe) -> Job<'_> {
        let Source { code, path, folder, toolchains, builder, .. } = self;
        let Recipe { dialect, driver, checks, stack_bytes, optimisation } = recipe;
        let driver = driver.map(|driver| driver.source);
        Job {
            code,
            path,
            driver,
            dialect,
            checks,
            folder,
            stack_bytes,
            optimisation,
            toolchains,
            builder,
        }
    }

    fn compile(&self, code: &str, dialect: &'static str) -> Result<Built, BuildError> {
        (self.language.build)(&Job { code, ..self.job(self.plain_recipe(dialect)) })
    }

    /// Finds out whose fault it is that the file built in no dialect.
    fn blame(&self, mut complaints: Vec<(&'static str, String)>) -> BuildError {
        // The dialect with the fewest errors is the one that the file was written in.
        complaints.sort_by_cached_key(|(_, complaint)| count_errors(complaint));
        let mut excuse = String::new();
        for (dialect, complaint) in complaints {
            // The file is to blame only if this toolchain can build something else.
            match self.compile(self.language.empty_main, dialect) {
                Ok(_) => return BuildError::CompileError(self.explain(complaint, dialect)),
                Err(BuildError::CompileError(complaint)) => {
                    excuse = printable(complaint.trim(), 200)
                }
                Err(error) => return error,
            }
        }
        let tool = path_name(&self.toolchains[0].program[0]);
        BuildError::Environment(format!("`{tool}` cannot build even an empty program: {excuse}"))
    }

    /// A file that is meant as a function has no `main`, and must not be told to add one. So it is
    /// built once more with an empty one, which shows what else is wrong with it.
    fn explain(&self, complaint: String, dialect: &'static str) -> String {
        let Some(Driver { signature, .. }) = self.drivers().next() else {
            return complaint;
        };
        match self.compile(&format!("{}\n{}", self.code, self.language.empty_main), dialect) {
            Ok(_) => format!(
                "The file has no `main`, and no `solution` that can be called as the judge calls \
                 it:\n  {signature}\nThat function must return the answer."
            ),
            Err(BuildError::CompileError(other))
                if count_errors(&other) < count_errors(&complaint) =>
            {
                other
            }
            Err(_) => complaint,
        }
    }
}

fn count_errors(complaint: &str) -> usize {
    complaint.to_lowercase().matches("error").count()
}
