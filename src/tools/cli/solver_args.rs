//! Parses the command line of our three problems' binaries.

use super::arguments::{Arguments, is_flag, split_off_command, unexpected};
use crate::tools::builtin::cases::plan::MAX_DISTINCT;
use crate::tools::commands::stress;
use crate::tools::parts::Settings;
use crate::tools::solution::{Solution, forgotten_stress, is_source_file};
use crate::tools::text::path_name;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// An `input` or `output` of `None` is the standard stream.
pub enum Request {
    Solve { input: Option<PathBuf> },
    Trace { input: Option<PathBuf> },
    Bundle { program: Option<PathBuf>, output: Option<PathBuf> },
    Generate { seed: Option<u64>, max: bool, output: Option<PathBuf> },
    GenerateSet { seed: Option<u64>, count: usize, folder: PathBuf },
    Stress { options: stress::Options, solution: Solution },
    Test { settings: Settings, path: PathBuf, solution: Option<Solution> },
    Help,
    Version,
}

/// Reads the arguments. `binary` is this program's name, for the messages.
pub fn parse(args: &[OsString], binary: &str) -> Result<Request, String> {
    let (own, command) = split_off_command(args);
    if own.iter().any(|arg| arg == "--help" || arg == "-h") {
        return Ok(Request::Help);
    }
    let Some((first, rest)) = own.split_first() else {
        return Ok(Request::Solve { input: None });
    };
    let rest = &mut Arguments::new(rest);
    let request = match first.to_str() {
        Some("trace") => Request::Trace { input: rest.path()? },
        Some("bundle") => {
            let output = rest.path_after("-o")?;
            Request::Bundle { program: rest.path()?, output }
        }
        Some("generate") => generate(rest)?,
        Some("stress") => Request::Stress {
            options: rest.stress_options()?,
            solution: rest
                .solution(command)?
                .ok_or("expected your file, as in `stress solution.py`, or `--` and a command")?,
        },
        Some("test") => Request::Test {
            settings: rest.settings()?,
            path: rest
                .path()?
                .ok_or("expected an input or a folder of `.in` files after `test`")?,
            solution: rest.solution(command)?,
        },
        Some("help") => Request::Help,
        Some("--version" | "-V") => Request::Version,
        _ if is_flag(first) => return Err(unexpected(first)),
        // No input takes an option, so `stress` was left out.
        _ if is_source_file(Path::new(first)) && !rest.is_empty() => {
            return Err(forgotten_stress(Path::new(first), binary));
        }
        _ if Path::new(first).exists() => Request::Solve { input: Some(first.into()) },
        _ => {
            let commands = "trace, bundle, generate, stress and test";
            return Err(format!(
                "`{}` is no file and no command; the commands are {commands}",
                path_name(first)
            ));
        }
    };
    rest.finish().map(|()| request)
}

fn generate(rest: &mut Arguments) -> Result<Request, String> {
    let seed = rest.seed()?;
    match (rest.count("--cases", MAX_DISTINCT)?, rest.path_after("--save")?) {
        (Some(count), Some(folder)) => Ok(Request::GenerateSet { seed, count, folder }),
        (None, None) => {
            let output = rest.path_after("-o")?;
            Ok(Request::Generate { seed, max: rest.take("--max").is_some(), output })
        }
        _ => Err("expected both --cases N and --save DIR for a test set".into()),
    }
}
