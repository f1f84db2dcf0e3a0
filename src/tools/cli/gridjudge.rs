//! The `gridjudge` command, which serves any problem of the project around the current folder.

use super::arguments::{Arguments, split_off_command, unexpected};
use super::solver_args::Request;
use super::streams::{Reply, conclude};
use super::{bundling, help, solver};
use crate::tools::judging::{self, stress_command, test_command};
use crate::tools::problem::Problem;
use crate::tools::problems;
use crate::tools::project::{self, Project};
use crate::tools::solution::Solution;
use crate::tools::stored::has_extension;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Runs the `gridjudge` command: the whole of `src/main.rs`.
pub fn command() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    #[cfg(target_os = "linux")]
    crate::tools::solution::process::launch_if_asked(&args);
    let call = parse(&args).map_err(|error| format!("{error} (see `gridjudge --help`)"));
    conclude(call.and_then(serve))
}

enum Call {
    Test { name: String, settings: judging::Settings, solution: Option<Solution> },
    Stress { name: String, options: project::stress::Options },
    Bundle { name: PathBuf, output: Option<PathBuf> },
    Help,
    Version,
}

fn parse(args: &[OsString]) -> Result<Call, String> {
    let (own, command) = split_off_command(args);
    if own.iter().any(|arg| arg == "--help" || arg == "-h") {
        return Ok(Call::Help);
    }
    let commands = "the commands are test, stress and bundle";
    let (first, rest) = own.split_first().ok_or(format!("expected a command; {commands}"))?;
    let rest = &mut Arguments::new(rest);
    let call = match first.to_str() {
        Some("test") => {
            let (name, settings) = name_and_settings(rest)?;
            Call::Test { name, settings, solution: rest.solution(command)? }
        }
        Some("stress") => {
            let seed = rest.seed()?.unwrap_or(stress_command::DEFAULT_SEED);
            let (cases, save) = (rest.count("--cases", usize::MAX)?, rest.path_after("--save")?);
            let (name, settings) = name_and_settings(rest)?;
            let solution = rest.solution(command)?;
            let options = project::stress::Options { seed, cases, save, settings, solution };
            Call::Stress { name, options }
        }
        Some("bundle") => {
            let output = rest.path_after("-o")?;
            Call::Bundle {
                name: rest.path()?.ok_or("expected a problem's name or a .rs file")?,
                output,
            }
        }
        Some("help") => Call::Help,
        Some("--version" | "-V") => Call::Version,
        _ => return Err(format!("{}; {commands}", unexpected(first))),
    };
    rest.finish().map(|()| call)
}

/// Reads the problem's name and how to run its cases. Our three problems keep the time limit that
/// their own binaries have.
fn name_and_settings(rest: &mut Arguments) -> Result<(String, judging::Settings), String> {
    let (timeout, jobs) = (rest.timeout()?, rest.jobs()?);
    let name = rest.path()?.ok_or("expected a problem's name")?.display().to_string();
    let usual =
        if ours(&name).is_some() { judging::DEFAULT_TIMEOUT } else { project::DEFAULT_TIMEOUT };
    Ok((name, judging::Settings { timeout: timeout.unwrap_or(usual), jobs }))
}

fn ours(name: &str) -> Option<&'static Problem> {
    problems::ALL.into_iter().find(|problem| problem.name == name)
}

fn serve(call: Call) -> Result<Reply, String> {
    match call {
        Call::Test { name, settings, solution } => {
            let project = Project::here()?;
            let own = &project.problem(&name)?;
            let Some(problem) = ours(&name) else {
                return project::test_command::run(own, solution.as_ref(), &settings)
                    .map(Reply::from);
            };
            let options = test_command::Options { path: own.folder(), settings, solution };
            solver::serve(problem, Request::Test(options))
        }
        Call::Stress { name, options } => {
            let Some(problem) = ours(&name) else {
                let project = Project::here()?;
                return project::stress::run(&project.problem(&name)?, &options).map(Reply::from);
            };
            let project::stress::Options { seed, cases, save, settings, solution } = options;
            let solution = solution.ok_or(format!(
                "expected your file, as in `stress {name} solution.py`, or `--` and a command"
            ))?;
            let options = stress_command::Options { seed, cases, save, settings, solution };
            solver::serve(problem, Request::Stress(options))
        }
        Call::Bundle { name, output } => bundle(&name, output),
        Call::Help => Ok(help::for_gridjudge().into()),
        Call::Version => Ok(format!("gridjudge {}\n", env!("CARGO_PKG_VERSION")).into()),
    }
}

fn bundle(name: &Path, output: Option<PathBuf>) -> Result<Reply, String> {
    if has_extension(name, "rs") {
        return bundling::of_file(name, output.as_deref());
    }
    let name = &name.display().to_string();
    match ours(name) {
        Some(problem) => solver::serve(problem, Request::Bundle { program: None, output }),
        None => bundling::of_problem(&Project::here()?.problem(name)?, output.as_deref()),
    }
}
