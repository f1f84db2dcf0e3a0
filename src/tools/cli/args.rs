//! Parses the command line.

use crate::input::quote;
use crate::tools::judging as stress;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::time::Duration;

pub enum Request {
    Solve,
    Bundle,
    Trace,
    Generate { seed: Option<u64>, max: bool },
    Stress(stress::Options),
    Help,
    Version,
}

pub fn parse(args: &[OsString]) -> Result<Request, String> {
    let (own, command) = match args.iter().position(|arg| arg == "--") {
        Some(dashes) if args[0] == "stress" => (&args[..dashes], &args[dashes + 1..]),
        _ => (args, &[][..]),
    };
    if own.iter().any(|arg| arg == "--help" || arg == "-h") {
        return Ok(Request::Help);
    }
    let Some((first, flags)) = own.split_first() else {
        return Ok(Request::Solve);
    };
    let mut flags = Flags::new(flags);
    let request = match first.to_str() {
        Some("bundle") => Request::Bundle,
        Some("trace") => Request::Trace,
        Some("generate") => {
            Request::Generate { seed: seed(&mut flags)?, max: flags.switch("--max") }
        }
        Some("stress") => Request::Stress(stress_options(&mut flags, command)?),
        Some("help") => Request::Help,
        Some("--version" | "-V") => Request::Version,
        _ => return Err(unexpected(first)),
    };
    flags.0.first().map_or(Ok(request), |arg| Err(unexpected(arg)))
}

fn stress_options(flags: &mut Flags, command: &[OsString]) -> Result<stress::Options, String> {
    let Some((program, args)) = command.split_first() else {
        return Err("expected `--` and a command, as in `stress -- python3 solution.py`".into());
    };
    let seconds = |text: &str| {
        let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
        seconds.map(Duration::from_secs_f64)
    };
    let count = |text: &str| text.parse().ok().map(NonZeroUsize::get);
    let timeout = flags.parsed("--timeout", "seconds from 0.001 to 86400", seconds)?;
    Ok(stress::Options {
        seed: seed(flags)?.unwrap_or(stress::DEFAULT_SEED),
        cases: flags.parsed("--cases", "a whole number from 1 up", count)?,
        timeout: timeout.unwrap_or(stress::DEFAULT_TIMEOUT),
        save: flags.value("--save")?.map(Into::into),
        program: program.clone(),
        args: args.to_vec(),
    })
}

fn seed(flags: &mut Flags) -> Result<Option<u64>, String> {
    flags.parsed("--seed", "a whole number from 0 to 2^64 - 1", |text| text.parse().ok())
}

fn unexpected(arg: &OsStr) -> String {
    let found = quote(arg.as_encoded_bytes());
    if std::path::Path::new(arg).is_file() {
        return format!("unexpected argument {found}; to read a file, put `<` before its name");
    }
    format!("unexpected argument {found}")
}

/// The arguments that nothing has claimed yet.
struct Flags(Vec<OsString>);

impl Flags {
    /// Splits `--name=value` in two.
    fn new(args: &[OsString]) -> Self {
        let split = |arg: &OsString| match arg.to_str().and_then(|text| text.split_once('=')) {
            Some((name, value)) if name.starts_with("--") => vec![name.into(), value.into()],
            _ => vec![arg.clone()],
        };
        Flags(args.iter().flat_map(split).collect())
    }

    /// Removes a flag and tells where it stood.
    fn take(&mut self, name: &str) -> Option<usize> {
        let at = self.0.iter().position(|arg| arg == name)?;
        self.0.remove(at);
        Some(at)
    }

    fn switch(&mut self, name: &str) -> bool {
        self.take(name).is_some()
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
