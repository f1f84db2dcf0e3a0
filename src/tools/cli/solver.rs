//! The command line that the binaries of our three problems share.

use super::help;
use super::solver_args::{Request, parse};
use super::solver_input::read_input;
use super::streams::{conclude, tell_a_person};
use crate::tools::builtin::cases::plan::plan;
use crate::tools::builtin::cases::{Input, to_save};
use crate::tools::builtin::problem::{HasTools, Problem};
use crate::tools::builtin::trace::Extent;
use crate::tools::bundle::bundle;
use crate::tools::commands::output_file::{Content, deliver};
use crate::tools::commands::{self, Reply, stress, test_path};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::report::Report;
use crate::tools::parts::Parts;
use crate::tools::project::{OwnProblem, Project};
use crate::tools::random::Rng;
use crate::tools::solution::{Solution, forgotten_stress, is_source_file, serve_as_a_copy};
use crate::tools::stored::saving::save_set;
use crate::tools::text::{counted, path_name, shell_word};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

/// The default time limit. Wrong robots often hang, and a right one is far quicker than this.
pub const SOLVERS_TIME: Duration = Duration::from_secs(3);

/// Runs the command line of the problem whose input type is `P`: the whole of each binary.
///
/// It serves only this crate's problems: `P` is the input type of a module in
/// [`problems`](crate::problems), and no type from another crate can be.
#[expect(private_bounds, reason = "only this crate's problems have tools")]
pub fn main<P: HasTools>() -> ExitCode {
    run(P::PROBLEM)
}

fn run(problem: &Problem) -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    serve_as_a_copy(&args);
    let request = parse(&args, problem.name)
        .map_err(|error| format!("{error} (see `{} --help`)", problem.name));
    conclude(request.and_then(|request| serve(problem, request)))
}

pub fn serve(problem: &Problem, request: Request) -> Result<Reply, String> {
    let output = match request {
        Request::Solve { input } => format!("{}\n", read(problem, input)?.into_answer()),
        Request::Trace { input } => {
            let input = read(problem, input)?;
            let trace = input.trace(Extent::FULL);
            format!("{trace}\n{}\n", input.into_answer())
        }
        Request::Bundle { program: None, output } => {
            deliver(bundle(&problem.sources)?, Content::BundleOf(&[]), output.as_deref())?
        }
        Request::Bundle { program: Some(program), output } => {
            return commands::bundle::of_file(&program, output.as_deref());
        }
        Request::Generate { seed, max, output } => {
            deliver(generate(problem, seed, max), Content::InputOf(problem), output.as_deref())?
        }
        Request::GenerateSet { seed, count, folder } => {
            let set = plan(&problem.generator, &problem.mistakes, count, or_fresh(seed));
            save_set(&folder, count, set.map(|case| to_save(&*case.input)))?;
            format!("Wrote {} to {}.\n", counted(count, "pair"), path_name(folder))
        }
        Request::Stress { mut options, solution } => {
            options.settings.default_time = SOLVERS_TIME;
            // These binaries leave nothing in a folder unless they are asked to.
            options.keeps_long_inputs = false;
            let parts = &Parts::of(OwnProblem::new(&Project::here()?, problem.name, false));
            let report =
                stress::run(parts, Some(&solution), &options).map_err(Fault::into_words)?;
            return Ok(with_a_pointer(report, Some(&solution), problem, "stress"));
        }
        Request::Test { mut settings, path, solution } => {
            settings.default_time = SOLVERS_TIME;
            let report = test_path::run(problem, &path, solution.clone(), settings)
                .map_err(Fault::into_words)?;
            return Ok(with_a_pointer(report, solution.as_ref(), problem, "test"));
        }
        Request::Help => help::for_a_solver(problem),
        Request::Version => format!("{} {}\n", problem.name, env!("CARGO_PKG_VERSION")),
    };
    Ok(output.into())
}

fn generate(problem: &Problem, seed: Option<u64>, is_largest: bool) -> String {
    let (generator, rng) = (&problem.generator, &mut Rng::new(or_fresh(seed)));
    match is_largest {
        true => generator.input_of(&generator.greatest_sizes(), rng).text(),
        false => generator.any_input(rng).text(),
    }
}

fn or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()))
}

/// Points to `gridjudge` after a failure, if the file seems to solve another problem than this
/// binary's.
fn with_a_pointer(
    mut report: Report,
    solution: Option<&Solution>,
    judged_as: &Problem,
    command: &str,
) -> Reply {
    if let Some(Solution::File(file)) = solution
        && !report.has_passed
        && let Some(own) = problem_of(file).filter(|own| own != judged_as.name)
    {
        let (ours, name, file) = (judged_as.name, shell_word(own), shell_word(file));
        report.text += &format!(
            "\nThese inputs are for {ours}. If the file solves {name}, run:\n  \
             gridjudge {command} {name} {file}\n"
        );
    }
    report.into()
}

fn problem_of(file: &Path) -> Option<String> {
    let projects = [Project::around(file), Project::here().ok().filter(|here| here.is_for_cargo)];
    projects.iter().flatten().find_map(|project| project.problem_of(file)).map(String::from)
}

fn read(problem: &Problem, file: Option<PathBuf>) -> Result<Box<dyn Input>, String> {
    let bytes = read_input(file.as_deref(), problem.prompt)?;
    let loaded = (problem.read)(bytes).map_err(|error| match &file {
        Some(file) if is_source_file(file) => forgotten_stress(file, problem.name),
        Some(file) => format!("`{}`: {error}", path_name(file)),
        None => error.to_string(),
    })?;
    if let Some(summary) = loaded.summary {
        tell_a_person(&format!("Read {summary}."));
    }
    Ok(loaded.input)
}
