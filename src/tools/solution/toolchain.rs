//! Finds a compiler or an interpreter.

use super::command_line::{ENVIRONMENT, Words, program_and_flags};
use super::process::{End, Supervisor, Task};
use crate::tools::text::encoding::decode;
use crate::tools::text::printable;
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

const PROBE_TIME: Duration = Duration::from_secs(60);

/// How to find a tool.
pub struct Tool {
    /// Its usual names, on any platform.
    pub names: &'static [&'static str],
    /// The variable with which a user picks another command.
    pub variable: Option<Variable>,
    /// Arguments with which the right tool describes itself and succeeds.
    pub probe: &'static [&'static str],
    /// What to install if it is missing.
    pub package: &'static str,
}

pub enum Variable {
    /// It holds a command, perhaps with flags, as `CXX` does.
    Command(&'static str),
    /// It holds a folder with the tool in its `bin`, as `JAVA_HOME` does.
    Home(&'static str),
}

/// A tool that has been found, and works.
#[derive(Clone)]
pub struct Toolchain {
    /// A program and any words before its first flag, as in `CC="ccache gcc"`.
    pub program: Words,
    /// The rest of the user's command. A linker wants its part of that after the sources.
    pub flags: Words,
    /// What it said of itself.
    pub about: String,
}

enum Failure {
    Missing,
    /// It is there, and this is why it did not start.
    Broken(String),
}

impl Tool {
    pub fn find(&self, language: &str, supervisor: &Supervisor) -> Result<Toolchain, String> {
        if let Some(toolchain) = self.in_its_home(supervisor) {
            return Ok(toolchain);
        }
        if let Some(Variable::Command(variable)) = self.variable
            && let Ok(command) = env::var(variable)
            && !command.trim().is_empty()
        {
            return self.probe(Toolchain::parse(&command), supervisor).map_err(|failure| {
                let why = match failure {
                    Failure::Missing => "there is no such program".to_string(),
                    Failure::Broken(why) => why,
                };
                format!("cannot run `{}`, which {variable} names: {why}", printable(&command, 120))
            });
        }
        let mut first_broken = None;
        for name in self.names {
            match self.probe(Toolchain::of(name), supervisor) {
                Ok(toolchain) => return Ok(toolchain),
                Err(Failure::Broken(why)) => first_broken = first_broken.or(Some((name, why))),
                Err(Failure::Missing) => {}
            }
        }
        let (package, tried) = (self.package, self.names.join("`, `"));
        Err(match first_broken {
            Some((name, why)) => format!("`{name}` is on the PATH, but fails to start: {why}"),
            None => format!(
                "to judge {language}, install {package} and put it on the PATH (tried `{tried}`)"
            ),
        })
    }

    fn in_its_home(&self, supervisor: &Supervisor) -> Option<Toolchain> {
        let Some(Variable::Home(variable)) = self.variable else {
            return None;
        };
        let home = path::absolute(env::var_os(variable)?).ok()?;
        self.probe(Toolchain::of(home.join("bin").join(self.names[0])), supervisor).ok()
    }

    fn probe(
        &self,
        mut toolchain: Toolchain,
        supervisor: &Supervisor,
    ) -> Result<Toolchain, Failure> {
        let mut command = Command::new(&toolchain.program[0]);
        command.args(&toolchain.program[1..]).args(self.probe).envs(ENVIRONMENT);
        let outcome = match supervisor.run(command, &Task::within(PROBE_TIME), None) {
            Ok(outcome) => outcome,
            // A script whose interpreter is missing gives this error too.
            Err(error) if error.kind() == io::ErrorKind::NotFound && !toolchain.exists() => {
                return Err(Failure::Missing);
            }
            Err(error) => return Err(Failure::Broken(error.to_string())),
        };
        toolchain.about = decode([outcome.stdout, outcome.stderr].concat());
        if !outcome.end.is_success() {
            return Err(Failure::Broken(match (toolchain.about.trim(), outcome.end) {
                ("", End::Exited(status)) => status.to_string(),
                ("", _) => "it does not answer".to_string(),
                (message, _) => printable(&message.lines().collect::<Vec<_>>().join(" "), 200),
            }));
        }
        // A version manager's shim takes several times as long to start as what stands behind it.
        if let Some(real) = toolchain.fact("executable ").filter(|real| Path::new(real).is_file()) {
            toolchain.program = vec![real.into()];
        }
        Ok(toolchain)
    }
}

impl Toolchain {
    /// The rest of the line on which it said `key`.
    pub fn fact(&self, key: &str) -> Option<&str> {
        self.about.lines().find_map(|line| line.trim().strip_prefix(key))
    }

    fn of(program: impl Into<OsString>) -> Self {
        Toolchain { program: vec![program.into()], flags: Vec::new(), about: String::new() }
    }

    fn parse(command_line: &str) -> Self {
        let (program, flags) = program_and_flags(command_line);
        Toolchain { program, flags, about: String::new() }
    }

    fn exists(&self) -> bool {
        let folders = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&folders).any(|folder| folder.join(&self.program[0]).is_file())
    }
}
