//! Parses the command line.

use crate::parse_error::quote;
use crate::tools::cases::plan::MAX_DISTINCT;
use crate::tools::judging::{DEFAULT_TIMEOUT, Settings, stress_command, test_command};
use crate::tools::solution::{Solution, forgotten_stress, is_source_file};
use crate::tools::text::path_name;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

const MAX_JOBS: usize = 256;

/// An `input` or `output` of `None` is the standard stream.
pub enum Request {
    Solve { input: Option<PathBuf> },
    Trace { input: Option<PathBuf> },
    Bundle { program: Option<PathBuf>, output: Option<PathBuf> },
    Generate { seed: Option<u64>, max: bool, output: Option<PathBuf> },
    GenerateSet { seed: Option<u64>, count: usize, folder: PathBuf },
    Stress(stress_command::Options),
    Test(test_command::Options),
    Help,
    Version,
}

/// `binary` is this program's name.
pub fn parse(args: &[OsString], binary: &str) -> Result<Request, String> {
    let (own, command) = match args.iter().position(|arg| arg == "--") {
        Some(at) if args[0] == "stress" || args[0] == "test" => {
            (&args[..at], Some(&args[at + 1..]))
        }
        _ => (args, None),
    };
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
            let output = rest.value("-o")?.map(Into::into);
            Request::Bundle { program: rest.path()?, output }
        }
        Some("generate") => generate(rest)?,
        Some("stress") => Request::Stress(stress_command::Options {
            seed: seed(rest)?.unwrap_or(stress_command::DEFAULT_SEED),
            cases: rest.count("--cases", usize::MAX)?,
            save: rest.value("--save")?.map(Into::into),
            settings: settings(rest)?,
            solution: solution(rest, command)?
                .ok_or("expected your file, as in `stress solution.py`, or `--` and a command")?,
        }),
        Some("test") => Request::Test(test_command::Options {
            settings: settings(rest)?,
            path: rest
                .path()?
                .ok_or("expected an input or a folder of `.in` files after `test`")?,
            solution: solution(rest, command)?,
        }),
        Some("help") => Request::Help,
        Some("--version" | "-V") => Request::Version,
        _ if is_flag(first) => return Err(unexpected(first)),
        // No input takes an option, so `stress` was left out.
        _ if is_source_file(Path::new(first)) && !rest.0.is_empty() => {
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
    rest.0.first().map_or(Ok(request), |arg| Err(unexpected(arg)))
}

fn generate(rest: &mut Arguments) -> Result<Request, String> {
    let seed = seed(rest)?;
    match (rest.count("--cases", MAX_DISTINCT)?, rest.value("--save")?) {
        (Some(count), Some(folder)) => {
            Ok(Request::GenerateSet { seed, count, folder: folder.into() })
        }
        (None, None) => {
            let output = rest.value("-o")?.map(Into::into);
            Ok(Request::Generate { seed, max: rest.take("--max").is_some(), output })
        }
        _ => Err("expected both --cases N and --save DIR for a test set".into()),
    }
}

fn seed(rest: &mut Arguments) -> Result<Option<u64>, String> {
    rest.parsed("--seed", "a whole number from 0 to 2^64 - 1", |text| text.parse().ok())
}

fn settings(rest: &mut Arguments) -> Result<Settings, String> {
    let seconds =
        |text: &str| text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    let timeout = rest.parsed("--timeout", "seconds from 0.001 to 86400", seconds)?;
    let timeout = timeout.map_or(DEFAULT_TIMEOUT, Duration::from_secs_f64);
    Ok(Settings { timeout, jobs: rest.count("--jobs", MAX_JOBS)? })
}

fn solution(
    rest: &mut Arguments,
    command: Option<&[OsString]>,
) -> Result<Option<Solution>, String> {
    match command {
        Some([]) => Err("expected a command after `--`".into()),
        Some(words) => Ok(Some(Solution::Command(words.to_vec()))),
        None => match (rest.path()?, rest.0.is_empty()) {
            (file, true) => Ok(file.map(Solution::File)),
            _ => Err("expected one file, or `--` and a command".into()),
        },
    }
}

fn is_flag(arg: &OsStr) -> bool {
    arg.as_encoded_bytes().starts_with(b"-")
}

fn unexpected(arg: &OsStr) -> String {
    format!("unexpected argument {}", quote(arg.as_encoded_bytes()))
}

/// The arguments that are still to be read. Each method removes those that it reads.
struct Arguments(Vec<OsString>);

impl Arguments {
    /// Splits `--name=value` in two.
    fn new(args: &[OsString]) -> Self {
        let split = |arg: &OsString| match arg.to_str().and_then(|text| text.split_once('=')) {
            Some((name, value)) if name.starts_with("--") => vec![name.into(), value.into()],
            _ => vec![arg.clone()],
        };
        Arguments(args.iter().flat_map(split).collect())
    }

    /// Removes a flag and tells where it stood.
    fn take(&mut self, name: &str) -> Option<usize> {
        let at = self.0.iter().position(|arg| arg == name)?;
        self.0.remove(at);
        Some(at)
    }

    /// The next argument. All flags must have been read.
    fn path(&mut self) -> Result<Option<PathBuf>, String> {
        match self.0.iter().find(|arg| is_flag(arg)) {
            Some(flag) => Err(unexpected(flag)),
            None => Ok((!self.0.is_empty()).then(|| self.0.remove(0).into())),
        }
    }

    fn value(&mut self, name: &str) -> Result<Option<OsString>, String> {
        let is_value =
            |arg: &OsString| !arg.is_empty() && !arg.as_encoded_bytes().starts_with(b"--");
        match self.take(name) {
            Some(at) if self.0.get(at).is_some_and(is_value) => Ok(Some(self.0.remove(at))),
            Some(_) => Err(format!("expected a value after {name}")),
            None => Ok(None),
        }
    }

    fn count(&mut self, name: &str, most: usize) -> Result<Option<usize>, String> {
        let end = if most == usize::MAX { "up".to_string() } else { format!("to {most}") };
        let count = |text: &str| text.parse().ok().filter(|count| (1..=most).contains(count));
        self.parsed(name, &format!("a whole number from 1 {end}"), count)
    }

    fn parsed<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let checked = self.value(name)?.map(|value| {
            let found = quote(value.as_encoded_bytes());
            let parsed = value.to_str().and_then(parse);
            parsed.ok_or_else(|| format!("expected {expected} after {name}, found {found}"))
        });
        checked.transpose()
    }
}
