//! Rust.

use super::job::{Job, Optimisation, with_main_renamed, words};
use crate::tools::bundle::libraries::WithLibraries;
use crate::tools::bundle::libraries::crates::project_around;
use crate::tools::bundle::{modules, program};
use crate::tools::solution::builder::{BuildError, Builder, Built};
use crate::tools::solution::cargo::{Dependencies, may_supply};
use crate::tools::solution::command_line::Words;
use crate::tools::solution::toolchain::{Tool, Variable};
use crate::tools::stored::listing::folder_around;
use crate::tools::tokens::Syntax;
use std::path::{Path, PathBuf};

pub const RUSTC: Tool = Tool {
    names: &["rustc"],
    variable: Some(Variable::Command("RUSTC")),
    probe: &["-vV"],
    package: "Rust",
};
pub const CHECKS: &[&str] = &["-Coverflow-checks=on -Cdebuginfo=1"];
const COPY: &str = "solution.rs";

/// A program is judged as it would be submitted: bundled, and built with a judge's flags.
pub fn build(job: &Job) -> Result<Built, BuildError> {
    let compiled = match job.builder.bundle.get().filter(|(code, _)| code == job.code) {
        Some((_, bundle)) => compile(job, bundle),
        None => match modules::inline(job.path, job.code) {
            Ok(own) => compile_with_libraries(job, &WithLibraries::of(own, job.path)?),
            Err(reason) => {
                compile(job, job.code).map_err(|error| in_our_words(error, &reason, job))
            }
        },
    };
    // `iter.sum()` overflows inside the standard library, so only a backtrace has the line.
    let variables = job.checks.map(|_| ("RUST_BACKTRACE", "1".into()));
    compiled.map(|_| Built { variables: Vec::from_iter(variables), ..job.executable().into() })
}

fn compile_with_libraries(job: &Job, whole: &WithLibraries) -> Result<String, BuildError> {
    let compile_with = |share| {
        let program = whole.with(share)?;
        let bundled = program::bundle(&program, job.path);
        let unbundled = &program.text.clone();
        job.builder.set_origins(program);
        match bundled {
            Ok(bundle) => compile(job, &bundle)
                .inspect(|_| _ = job.builder.bundle.set((job.code.into(), bundle))),
            Err(reason) => {
                compile(job, unbundled).map_err(|error| in_our_words(error, &reason, job))
            }
        }
    };
    let mut complaint = String::new();
    for &share in whole.shares() {
        match compile_with(share) {
            Err(BuildError::CompileError(words)) => complaint = words,
            // What cannot go in is no fault of a program that does not need it.
            Err(_) if !complaint.is_empty() => break,
            compiled => return compiled,
        }
    }
    Err(BuildError::CompileError(complaint))
}

/// Of a program that could not be bundled, the compiler would only say that it knows no crate of
/// this name, or finds no file.
fn in_our_words(error: BuildError, reason: &str, job: &Job) -> BuildError {
    match error {
        BuildError::CompileError(_) if job.builder.dependencies.get().is_none() => {
            BuildError::CompileError(format!("error: {}", reason.replace(" (", "\n(")))
        }
        error => error,
    }
}

fn compile(job: &Job, code: &str) -> Result<String, BuildError> {
    let code = match job.driver {
        Some(driver) => &format!("{}\n{driver}", with_main_renamed(code, Syntax::Rust)),
        None => code,
    };
    job.builder.write_copy(COPY, code)?;
    let stack = job.stack_flag().map(|flag| format!("-Clink-arg={flag}")).unwrap_or_default();
    let mode = match job.optimisation {
        Optimisation::AsOnAJudge => "-O",
        Optimisation::OnOneCore => "-O -Ccodegen-units=1",
        Optimisation::Light => "-Copt-level=1 -Ccodegen-units=1",
        Optimisation::Off => "-Cdebug-assertions=off",
    };
    let (edition, checks) = (job.dialect, job.checks.unwrap_or_default());
    let flags =
        format!("--edition {edition} {mode} {checks} --cfg ONLINE_JUDGE -Awarnings {stack}");
    let output = job.executable_name();
    run_rustc(job.builder, job.tool(&flags), [COPY, &output], job.path)
}

/// Runs a command of `rustc` on a copy in the builder's folder, to make the output there. If the
/// user's own `file` needs its project's crates, Cargo builds those first.
pub fn run_rustc(
    builder: &Builder,
    rustc: Words,
    [copy, output]: [&str; 2],
    file: &Path,
) -> Result<String, BuildError> {
    let run = |crates: Words| match pinning_folder(file) {
        Some(folder) => {
            let files =
                vec![builder.path_of(copy).into(), "-o".into(), builder.path_of(output).into()];
            builder.compile_in(&folder, &[rustc.clone(), crates, files].concat())
        }
        None => builder
            .compile(&[rustc.clone(), crates, words(&format!("{copy} -o {output}"))].concat()),
    };
    let project = project_around(file).unwrap_or_default();
    if builder.dependencies.get().is_none() {
        match run(Words::new()) {
            Err(BuildError::CompileError(complaint)) if may_supply(file, &complaint) => {}
            result => return result,
        }
    }
    let built =
        builder.dependencies.get_or_init(|| Dependencies::build(&project, &builder.supervisor));
    run(built.as_ref().map_err(String::clone)?.flags())
}

/// The folder whose `rust-toolchain.toml` picks the compiler for this file. That counts only for a
/// compiler that is started there.
fn pinning_folder(file: &Path) -> Option<PathBuf> {
    let names = ["rust-toolchain.toml", "rust-toolchain"];
    folder_around(file, &|folder| names.iter().any(|name| folder.join(name).is_file()))
}
