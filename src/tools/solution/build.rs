//! Builds a copy of someone's file, once: as a function if it is one, and else as a program.

use super::command_line::Words;
use super::function::{Call, Driver, Function, StdinUse, may_read_stdin_unseen, mentions_solution};
use super::habits;
use super::languages::{Built, Job, Language};
use super::output::Output;
use super::process::{LARGE_STACK_BYTES, Task};
use super::toolchain::Toolchain;
use super::workshop::{Unusable, Workshop};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{path_name, printable};
use crate::tools::tokens::{Token, tokens};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// A short `--timeout` must not decide whether a file is a function.
const LEAST_TRIAL_TIME: Duration = Duration::from_secs(5);

/// Someone's file, with all that it takes to build it.
pub struct Source {
    pub code: String,
    path: PathBuf,
    pub language: &'static Language,
    function: Option<&'static Function>,
    may_read_stdin_unseen: bool,
    /// One for each of the language's tools.
    toolchains: Vec<Toolchain>,
    pub workshop: Workshop,
}

/// One of the ways in which a file is built.
pub struct Build {
    pub source: Arc<Source>,
    pub recipe: Recipe,
    words: Words,
}

/// What may differ between two builds of one file.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub dialect: &'static str,
    /// `None` for a program that reads stdin.
    driver: Option<&'static Driver>,
    /// One of the language's sets of checks for undefined behaviour.
    checks: Option<&'static str>,
    pub stack_bytes: usize,
    /// Whether Rust is built without optimising. That takes half the time, and runs far slower.
    pub is_a_draft: bool,
}

impl Recipe {
    fn plain(dialect: &'static str) -> Self {
        let stack_bytes = LARGE_STACK_BYTES;
        Recipe { dialect, driver: None, checks: None, stack_bytes, is_a_draft: false }
    }
}

pub fn build(
    path: &Path,
    function: Option<&'static Function>,
    timeout: Duration,
) -> Result<Build, Unusable> {
    let source = &Arc::new(Source::load(path, function)?);
    let (time, mut complaints) = (timeout.max(LEAST_TRIAL_TIME), Vec::new());
    for dialect in source.language.dialects {
        match build_in(dialect, source, time) {
            Err(Unusable::CompileError(complaint)) => complaints.push((*dialect, complaint)),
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
) -> Result<Build, Unusable> {
    let (Some(function), Some(driver)) = (source.function, source.drivers().next()) else {
        return Build::new(source, Recipe::plain(dialect));
    };
    let (call, as_function) = match with_a_driver(dialect, source)? {
        Some(build) => match function.try_call(&|input| build.run(&Task::on_text(input, time)))? {
            Call::GivesAValue => return Ok(build),
            call => (call, (call != Call::Impossible).then_some(build)),
        },
        None => (Call::Impossible, None),
    };
    let program = match Build::new(source, Recipe::plain(dialect)) {
        Err(error @ Unusable::CompileError(_)) => return as_function.ok_or(error),
        built => built?,
    };
    match function.try_stdin(&|input| program.run(&Task::on_text(input, time)))? {
        StdinUse::Follows => Ok(program),
        // The function works but gives nothing, so the failure is in the program around it.
        StdinUse::FailsOn if call == Call::GivesNoValue => Ok(program),
        // Judged as a program, the file would get verdicts on its test code.
        StdinUse::Ignores => as_function.ok_or_else(|| no_solution(source, driver)),
        StdinUse::FailsOn | StdinUse::Unclear => Ok(as_function.unwrap_or(program)),
    }
}

fn no_solution(source: &Source, driver: &Driver) -> Unusable {
    let wanted = format!(
        "The file did not read stdin, and has no `solution` that can be called as the judge calls \
         it:\n  `{}`\nThat function must return the answer.",
        driver.signature
    );
    let remark = source.redefinition().map(|remark| format!("\n{remark}"));
    Unusable::NoSolution(wanted + &remark.unwrap_or_default())
}

fn with_a_driver(dialect: &'static str, source: &Arc<Source>) -> Result<Option<Build>, Unusable> {
    if !mentions_solution(&source.tokens()) {
        return Ok(None);
    }
    for driver in source.drivers() {
        match Build::new(source, Recipe { driver: Some(driver), ..Recipe::plain(dialect) }) {
            Ok(build) => return Ok(Some(build)),
            Err(Unusable::CompileError(_)) => {}
            Err(reason) => return Err(reason),
        }
    }
    Ok(None)
}

impl Build {
    pub fn new(source: &Arc<Source>, recipe: Recipe) -> Result<Self, Unusable> {
        let words = (source.language.build)(&source.job(recipe))?.run;
        Ok(Build { source: source.clone(), recipe, words })
    }

    pub fn is_function(&self) -> bool {
        self.recipe.driver.is_some()
    }

    pub fn run(&self, task: &Task) -> Result<Output, String> {
        let Build { source, recipe, words } = self;
        let mut output =
            source.workshop.run(words, task, recipe.stack_bytes, self.is_function())?;
        output.has_read_stdin |= source.may_read_stdin_unseen;
        Ok(output)
    }

    /// The file built with the best sanitizers that its compiler has, and that compiler's warnings.
    pub fn with_sanitizers(&self) -> Option<(Build, String)> {
        let source = &self.source;
        source.language.checks.iter().find_map(|&checks| {
            let recipe = Recipe { checks: Some(checks), ..self.recipe };
            let Built { run, messages } = (source.language.build)(&source.job(recipe)).ok()?;
            Some((Build { source: source.clone(), recipe, words: run }, messages))
        })
    }
}

impl Source {
    fn load(path: &Path, function: Option<&'static Function>) -> Result<Self, String> {
        let language = Language::of(path)?;
        let code = decode(read_file(path)?);
        let own_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let workshop = Workshop::new(own_name)?;
        let found =
            language.tools.iter().map(|tool| tool.find(language.name, &workshop.supervisor));
        let toolchains = found.collect::<Result<_, _>>()?;
        let may_read_stdin_unseen = may_read_stdin_unseen(&tokens(&code, language.syntax));
        Ok(Source {
            code,
            path: path.into(),
            language,
            function,
            may_read_stdin_unseen,
            toolchains,
            workshop,
        })
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        tokens(&self.code, self.language.syntax)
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

    fn job(&self, recipe: Recipe) -> Job<'_> {
        let Source { code, path, toolchains, workshop, .. } = self;
        let Recipe { dialect, driver, checks, stack_bytes, is_a_draft } = recipe;
        let driver = driver.map(|driver| driver.source);
        Job { code, path, driver, dialect, checks, stack_bytes, is_a_draft, toolchains, workshop }
    }

    fn compile(&self, code: &str, dialect: &'static str) -> Result<Built, Unusable> {
        (self.language.build)(&Job { code, ..self.job(Recipe::plain(dialect)) })
    }

    /// Finds out whose fault it is that the file built in no dialect.
    fn blame(&self, mut complaints: Vec<(&'static str, String)>) -> Unusable {
        // The dialect with the fewest errors is the one that the file was written in.
        complaints.sort_by_cached_key(|(_, complaint)| count_errors(complaint));
        let mut excuse = String::new();
        for (dialect, complaint) in complaints {
            // The file is to blame only if this toolchain can build something else.
            match self.compile(self.language.empty_main, dialect) {
                Ok(_) => return Unusable::CompileError(self.explain(complaint, dialect)),
                Err(Unusable::CompileError(complaint)) => excuse = printable(complaint.trim(), 200),
                Err(error) => return error,
            }
        }
        let tool = path_name(&self.toolchains[0].program[0]);
        Unusable::Error(format!("`{tool}` cannot build even an empty program: {excuse}"))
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
            Err(Unusable::CompileError(other))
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
