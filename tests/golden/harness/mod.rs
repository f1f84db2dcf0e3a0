//! Lists, picks and runs the golden tests.

mod cases;
mod compare;
mod folders;
mod judge;
mod options;
mod pairs;
mod process;
mod report;
mod stack;
mod text;
mod tolerance;

use cases::{Plan, Test};
use options::Options;
use process::Runner;
use report::{Outcome, Report};
use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

pub struct Project {
    /// It holds `samples` and `src/bin`.
    pub root: PathBuf,
    /// Where Cargo has built the programs.
    pub binaries: PathBuf,
    pub scratch: PathBuf,
    /// For one run of a program or a checker.
    pub time_limit: Duration,
    pub is_optimised: bool,
}

/// Tells whether every test that was picked has passed.
pub fn run(
    args: Vec<String>,
    project: &Project,
    out: &mut dyn Write,
) -> Result<bool, Box<dyn Error>> {
    let options = Options::parse(args)?;
    if options.wants_help {
        writeln!(out, "{}", options::HELP)?;
        return Ok(true);
    }
    let tests = cases::find_all(&project.root)?;
    let picked: Vec<_> = tests.iter().filter(|test| options.picks(test)).collect();
    let mut report = Report::new(out, options.is_terse);
    if options.only_lists {
        report.list(&picked)?;
        return Ok(true);
    }

    let runner = Runner::new(project)?;
    report.start(picked.len())?;
    for filter in options.filters_that_match_none_of(&tests) {
        report.idle_filter(filter, &tests)?;
    }
    for test in &picked {
        report.test(test, || outcome_of(test, &runner, &options))?;
    }
    Ok(report.finish(tests.len() - picked.len())?)
}

fn outcome_of(test: &Test, runner: &Runner, options: &Options) -> Outcome {
    match &test.plan {
        Plan::Run(case) => match judge::judge(case, &test.name, runner) {
            Ok(()) => Outcome::Passed,
            Err(reason) => Outcome::Failed(reason),
        },
        Plan::Ignore(reason) if !options.demands_a_result() => Outcome::Ignored(reason.clone()),
        Plan::Ignore(reason) | Plan::Fail(reason) => Outcome::Failed(reason.clone()),
    }
}
