//! The `gridjudge` command, which serves any problem of the project or the folder that it runs in.

use super::arguments::{Arguments, split_off_command, unexpected};
use super::solver_args::Request;
use super::streams::conclude;
use super::{help, solver};
use crate::tools::builtin;
use crate::tools::commands::{Reply, bundle, new, stress, test};
use crate::tools::judge::fault::Fault;
use crate::tools::parts::{Parts, Settings};
use crate::tools::project::{OwnProblem, Project};
use crate::tools::solution::{Solution, is_source_file, serve_as_a_copy};
use crate::tools::stored::has_extension;
use crate::tools::text::path_name;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Runs the `gridjudge` command: the whole of `src/main.rs`.
pub fn command() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    serve_as_a_copy(&args);
    let call = parse(&args).map_err(|error| format!("{error} (see `gridjudge --help`)"));
    conclude(call.and_then(serve))
}

enum Subcommand {
    New { names: Vec<String> },
    Test { settings: Settings, target: Target },
    Stress { options: stress::Options, target: Target },
    Bundle { name: PathBuf, output: Option<PathBuf> },
    Help,
    Version,
}

/// What is to be judged, as it was typed.
struct Target {
    /// A problem's name, `NAME/CASE`, or a program's file.
    name: PathBuf,
    solution: Option<Solution>,
}

fn parse(args: &[OsString]) -> Result<Subcommand, String> {
    let (own, command) = split_off_command(args);
    if own.iter().any(|arg| arg == "--help" || arg == "-h") {
        return Ok(Subcommand::Help);
    }
    let commands = "the commands are new, test, stress and bundle";
    let (first, rest) = own.split_first().ok_or(format!("expected a command; {commands}"))?;
    let rest = &mut Arguments::new(rest);
    let name = |rest: &mut Arguments| rest.path()?.ok_or("expected a problem's name".to_string());
    let target = |rest: &mut Arguments| {
        Ok::<_, String>(Target { name: name(rest)?, solution: rest.solution(command)? })
    };
    let call = match first.to_str() {
        Some("new") => {
            let mut names = vec![name(rest)?.display().to_string()];
            while let Some(name) = rest.path()?.map(|name| name.display().to_string()) {
                names.extend((!names.contains(&name)).then_some(name));
            }
            Subcommand::New { names }
        }
        Some("test") => Subcommand::Test { settings: rest.settings()?, target: target(rest)? },
        Some("stress") => {
            Subcommand::Stress { options: rest.stress_options()?, target: target(rest)? }
        }
        Some("bundle") => {
            let output = rest.path_after("-o")?;
            Subcommand::Bundle {
                name: rest.path()?.ok_or("expected a problem's name or a .rs file")?,
                output,
            }
        }
        Some("help") => Subcommand::Help,
        Some("--version" | "-V") => Subcommand::Version,
        _ => return Err(format!("{}; {commands}", unexpected(first))),
    };
    rest.finish().map(|()| call)
}

fn serve(call: Subcommand) -> Result<Reply, String> {
    let report = match call {
        Subcommand::New { names } => return new::run(&Project::here()?, &names).map(Reply::from),
        Subcommand::Test { settings, mut target } => {
            let case = target.take_case();
            let (parts, solution) = target.find()?;
            let case = case.map(|case| format!("{}/{case}", path_name(&parts.problem.name)));
            test::run(&parts, case.as_deref(), solution.as_ref(), settings)
        }
        Subcommand::Stress { options, target } => {
            let (parts, solution) = target.find()?;
            if solution.is_none()
                && parts.builtin.is_some()
                && parts.problem.find_program()?.is_none()
            {
                let name = parts.problem.name;
                return Err(format!(
                    "expected your file, as in `stress {name} solution.py`, or `--` and a command"
                ));
            }
            stress::run(&parts, solution.as_ref(), &options)
        }
        Subcommand::Bundle { name, output } => return serve_bundle(name, output),
        Subcommand::Help => return Ok(help::for_gridjudge().into()),
        Subcommand::Version => {
            return Ok(format!("gridjudge {}\n", env!("CARGO_PKG_VERSION")).into());
        }
    };
    report.map(Reply::from).map_err(Fault::into_words)
}

fn serve_bundle(name: PathBuf, output: Option<PathBuf>) -> Result<Reply, String> {
    if has_extension(&name, "rs") {
        return bundle::of_file(&name, output.as_deref());
    }
    let (parts, _) = Target { name, solution: None }.find()?;
    match &parts.builtin {
        Some(ours) if parts.problem.find_program()?.is_none() => {
            solver::serve(ours.problem, Request::Bundle { program: None, output })
        }
        _ => bundle::of_problem(&parts, output.as_deref()),
    }
}

impl Target {
    /// Takes the `secret/1` off `rain/secret/1`.
    fn take_case(&mut self) -> Option<String> {
        let text = self.name.to_str().filter(|_| !is_source_file(&self.name))?.to_string();
        let (name, case) =
            text.split_once('/').filter(|(name, _)| !["", ".", ".."].contains(name))?;
        self.name = name.into();
        Some(case.to_string()).filter(|case| !case.is_empty())
    }

    /// The problem, and the solution unless that is the problem's own program.
    fn find(self) -> Result<(Parts, Option<Solution>), String> {
        let (project, name) = (&Project::here()?, &self.name.display().to_string());
        let problem = match (project.problem(name), &self.solution) {
            (Ok(_), Some(Solution::File(file)))
                if !project.is_for_cargo && project.problem_of(file) == Some(name) =>
            {
                OwnProblem::new(project, name, true)
            }
            (Ok(problem), _) => problem,
            // Our three need no project.
            (Err(_), _) if builtin::named(name).is_some() => OwnProblem::new(project, name, false),
            (Err(_), solution) if is_source_file(Path::new(name)) => {
                let problem = project.problem_for(&self.name)?;
                return Ok((
                    Parts::of(problem),
                    solution.clone().or(Some(Solution::File(self.name))),
                ));
            }
            (Err(unknown), _) => return Err(unknown),
        };
        Ok((Parts::of(problem), self.solution))
    }
}
