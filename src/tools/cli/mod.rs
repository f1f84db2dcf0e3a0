//! The command line that every binary shares.

mod args;
pub mod help;
mod streams;

use super::bundle::{Bundled, bundle, program};
use super::cases::plan::plan;
use super::cases::recipe::one_input;
use super::cases::stored::save_set;
use super::judging::{Judged, Report, golden, stress};
use super::paste::{self, Pasted};
use super::solution::{forgotten_stress, is_source_file};
use super::text::encoding::decode;
use super::text::load::read_file;
use super::text::{counted, path_name};
use super::trace::Extent;
use args::Request;
use help::{Described, help};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use streams::{conclude, deliver, is_same_file, read_input, tell_a_person};

/// A problem that has all that its binary needs.
trait Binary: Described + Bundled + Pasted + Judged {}

impl<P: Described + Bundled + Pasted + Judged> Binary for P {}

/// Runs the command line of the problem whose input type is `P`: the whole of each binary.
///
/// It serves only this crate's problems: `P` is the input type of a module in
/// [`problems`](crate::problems), and no type from another crate can be.
#[expect(private_bounds, reason = "only this crate's problems have tools")]
pub fn main<P: Binary>() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let request =
        args::parse(&args, P::NAME).map_err(|error| format!("{error} (see `{} --help`)", P::NAME));
    conclude(request.and_then(serve::<P>))
}

fn serve<P: Binary>(request: Request) -> Result<(String, ExitCode), String> {
    let or_fresh = |seed: Option<u64>| seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let output = match request {
        Request::Solve { input } => format!("{}\n", read::<P>(input)?.answer()),
        Request::Trace { input } => {
            let problem = read::<P>(input)?;
            let trace = problem.trace(Extent::FULL);
            format!("{trace}\n{}\n", problem.answer())
        }
        Request::Bundle { program: None, output } => deliver(bundle::<P>(), output)?,
        Request::Bundle { program: Some(program), output } => bundle_program(&program, output)?,
        Request::Generate { seed, max, output } => {
            deliver(one_input::<P>(or_fresh(seed), max), output)?
        }
        Request::GenerateSet { seed, count, folder } => {
            save_set(&folder, count, plan::<P>(count, or_fresh(seed)).map(|case| case.problem))?;
            format!("Wrote {} to {}.\n", counted(count, "pair"), path_name(folder))
        }
        Request::Stress(options) => return stress::stress::<P>(&options, P::NAME).map(with_status),
        Request::Test(options) => return golden::test::<P>(&options, P::NAME).map(with_status),
        Request::Help => help::<P>(),
        Request::Version => format!("{} {}\n", P::NAME, env!("CARGO_PKG_VERSION")),
    };
    Ok((output, ExitCode::SUCCESS))
}

fn bundle_program(program: &Path, output: Option<PathBuf>) -> Result<String, String> {
    let name = path_name(program);
    if !program.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rs")) {
        return Err(format!("expected a .rs file to bundle, or `-o` and a file, found `{name}`"));
    }
    let code = decode(read_file(program)?);
    if code.trim().is_empty() {
        return Err(format!("`{name}` is empty"));
    }
    if output.as_deref().is_some_and(|output| is_same_file(program, output)) {
        return Err(format!("the bundle would replace `{name}` itself; give `-o` another name"));
    }
    deliver(program::bundle(&code).map_err(|error| format!("`{name}`: {error}"))?, output)
}

fn with_status(report: Report) -> (String, ExitCode) {
    (report.text, if report.has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read<P: Binary>(file: Option<PathBuf>) -> Result<P, String> {
    let bytes = read_input(file.as_deref(), P::PROMPT)?;
    let (problem, was_pasted) = paste::read::<P>(bytes).map_err(|error| match &file {
        Some(file) if is_source_file(file) => forgotten_stress(file, P::NAME),
        Some(file) => format!("`{}`: {error}", path_name(file)),
        None => error.to_string(),
    })?;
    if was_pasted {
        tell_a_person(&format!("Read {}.", problem.summary()));
    }
    Ok(problem)
}
