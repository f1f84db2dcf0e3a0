//! Reads the flags and the values that all the command lines share.

use crate::parse_error::quote;
use crate::tools::commands::stress;
use crate::tools::judge::stress::{DEFAULT_SEED, Sampling};
use crate::tools::parts::Settings;
use crate::tools::solution::Solution;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

const MAX_JOBS: usize = 256;

/// Our own arguments, and the user's command if `stress` or `test` has one after `--`.
pub fn split_off_command(args: &[OsString]) -> (&[OsString], Option<&[OsString]>) {
    match args.iter().position(|arg| arg == "--") {
        Some(at) if args[0] == "stress" || args[0] == "test" => {
            (&args[..at], Some(&args[at + 1..]))
        }
        _ => (args, None),
    }
}

pub fn is_flag(arg: &OsStr) -> bool {
    arg.as_encoded_bytes().starts_with(b"-")
}

pub fn unexpected(arg: &OsStr) -> String {
    format!("unexpected argument {}", quote(arg.as_encoded_bytes()))
}

/// The arguments that are still to be read. Each method removes those that it reads.
pub struct Arguments(Vec<OsString>);

impl Arguments {
    /// Splits `--name=value` in two.
    pub fn new(args: &[OsString]) -> Self {
        let split = |arg: &OsString| match arg.to_str().and_then(|text| text.split_once('=')) {
            Some((name, value)) if name.starts_with("--") => vec![name.into(), value.into()],
            _ => vec![arg.clone()],
        };
        Arguments(args.iter().flat_map(split).collect())
    }

    /// Removes a flag and tells where it stood.
    pub fn take(&mut self, name: &str) -> Option<usize> {
        let at = self.0.iter().position(|arg| arg == name)?;
        self.0.remove(at);
        Some(at)
    }

    /// The next argument. All flags must have been read.
    pub fn path(&mut self) -> Result<Option<PathBuf>, String> {
        match self.0.iter().find(|arg| is_flag(arg)) {
            Some(flag) => Err(unexpected(flag)),
            None => Ok((!self.0.is_empty()).then(|| self.0.remove(0).into())),
        }
    }

    pub fn path_after(&mut self, name: &str) -> Result<Option<PathBuf>, String> {
        Ok(self.value(name)?.map(Into::into))
    }

    pub fn seed(&mut self) -> Result<Option<u64>, String> {
        self.parsed("--seed", "a whole number from 0 to 2^64 - 1", |text| text.parse().ok())
    }

    pub fn stress_options(&mut self) -> Result<stress::Options, String> {
        let sampling = Sampling {
            seed: self.seed()?.unwrap_or(DEFAULT_SEED),
            cases: self.count("--cases", usize::MAX)?,
            duration: self.seconds("--for")?,
        };
        Ok(stress::Options {
            sampling,
            save: self.path_after("--save")?,
            settings: self.settings()?,
            keeps_long_inputs: true,
        })
    }

    pub fn settings(&mut self) -> Result<Settings, String> {
        Ok(Settings {
            timeout: self.seconds("--timeout")?,
            jobs: self.count("--jobs", MAX_JOBS)?,
            ..Settings::default()
        })
    }

    fn seconds(&mut self, name: &str) -> Result<Option<Duration>, String> {
        let seconds =
            |text: &str| text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
        let parsed = self.parsed(name, "seconds from 0.001 to 86400", seconds)?;
        Ok(parsed.map(Duration::from_secs_f64))
    }

    /// The last argument, or else the command that came after `--`.
    pub fn solution(&mut self, command: Option<&[OsString]>) -> Result<Option<Solution>, String> {
        match command {
            Some([]) => Err("expected a command after `--`".into()),
            Some(words) => Ok(Some(Solution::Command(words.to_vec()))),
            None => match (self.path()?, self.is_empty()) {
                (file, true) => Ok(file.map(Solution::File)),
                _ => Err("expected one file, or `--` and a command".into()),
            },
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Fails if any argument is left unread.
    pub fn finish(&self) -> Result<(), String> {
        self.0.first().map_or(Ok(()), |arg| Err(unexpected(arg)))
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

    pub fn count(&mut self, name: &str, most: usize) -> Result<Option<usize>, String> {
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
