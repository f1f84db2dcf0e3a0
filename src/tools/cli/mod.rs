//! The command line that every binary shares.

mod args;
mod help;
mod streams;

use super::bundle::{bundle, modules, program};
use super::cases::Input;
use super::cases::plan::plan;
use super::cases::random::Rng;
use super::cases::stored::save_set;
use super::judging::{Report, stress_command, test_command};
use super::problem::{HasTools, Problem};
use super::solution::{build_warning, forgotten_stress, is_source_file};
use super::text::encoding::decode;
use super::text::load::read_file;
use super::text::{counted, path_name};
use super::trace::Extent;
use args::Request;
use help::help;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use streams::{Reply, conclude, deliver, is_same_file, read_input, tell_a_person};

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
    let request = args::parse(&args, problem.name)
        .map_err(|error| format!("{error} (see `{} --help`)", problem.name));
    conclude(request.and_then(|request| serve(problem, request)))
}

fn serve(problem: &Problem, request: Request) -> Result<Reply, String> {
    let output = match request {
        Request::Solve { input } => format!("{}\n", read(problem, input)?.into_answer()),
        Request::Trace { input } => {
            let input = read(problem, input)?;
            let trace = input.trace(Extent::FULL);
            format!("{trace}\n{}\n", input.into_answer())
        }
        Request::Bundle { program: None, output } => deliver(bundle(&problem.sources), output)?,
        Request::Bundle { program: Some(program), output } => {
            return bundle_program(&program, output);
        }
        Request::Generate { seed, max, output } => deliver(generate(problem, seed, max), output)?,
        Request::GenerateSet { seed, count, folder } => {
            let set = plan(&problem.generator, &problem.mistakes, count, or_fresh(seed));
            save_set(&folder, count, set.map(|case| case.input))?;
            format!("Wrote {} to {}.\n", counted(count, "pair"), path_name(folder))
        }
        Request::Stress(options) => return stress_command::run(problem, &options).map(with_status),
        Request::Test(options) => return test_command::run(problem, &options).map(with_status),
        Request::Help => help(problem),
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

fn bundle_program(program: &Path, output: Option<PathBuf>) -> Result<Reply, String> {
    let name = path_name(program);
    if !program.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rs")) {
        return Err(format!("expected a .rs file to bundle, or `-o` and a file, found `{name}`"));
    }
    let code = decode(read_file(program)?);
    if code.trim().is_empty() {
        return Err(format!("`{name}` is empty"));
    }
    let own = modules::inline(program, &code)?;
    let is_replaced =
        |file: &&PathBuf| output.as_ref().is_some_and(|output| is_same_file(file, output));
    if let Some(file) = own.files.iter().find(is_replaced).map(path_name) {
        return Err(format!(
            "the bundle would replace the program's `{file}`; give `-o` another name"
        ));
    }
    let bundled = program::bundle(&own.program)?;
    let output = deliver(bundled.clone(), output)?;
    let warning = build_warning(&bundled, own.program, &name);
    Ok(Reply { output, warning, status: ExitCode::SUCCESS })
}

fn with_status(report: Report) -> Reply {
    let status = if report.has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    Reply { output: report.text, warning: None, status }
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
