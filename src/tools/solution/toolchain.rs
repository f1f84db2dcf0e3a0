//! Finds a language's compiler or interpreter.

use super::languages::{ENVIRONMENT, Language};
use super::process::{End, Limits, Supervisor};
use crate::tools::text::encoding::decode;
use crate::tools::text::printable;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

const PROBE_TIME: Duration = Duration::from_secs(60);

pub struct Toolchain {
    /// A program and its first arguments, as in `CC="ccache gcc"`.
    pub words: Vec<OsString>,
    /// What it said of itself.
    pub about: String,
}

impl Toolchain {
    pub fn find(language: &Language, supervisor: &Supervisor) -> Result<Self, String> {
        let probe = |command: &str| Toolchain::probe(command, language.probe, supervisor);
        let chosen = language.variable.and_then(|name| Some((name, env::var(name).ok()?)));
        if let Some((variable, command)) = chosen.filter(|(_, command)| !command.trim().is_empty())
        {
            let shown = printable(&command, 200);
            return probe(&command).ok_or(format!("cannot run `{shown}`, which {variable} names"));
        }
        language.tools.iter().find_map(|name| probe(name)).ok_or_else(|| {
            let (name, tools, package) =
                (language.name, language.tools.join("`, `"), language.install);
            format!("to judge {name}, install {package} and put it on the PATH (tried `{tools}`)")
        })
    }

    /// The rest of the line on which it said `key`.
    pub fn fact(&self, key: &str) -> Option<&str> {
        self.about.lines().find_map(|line| line.trim().strip_prefix(key))
    }

    fn probe(command: &str, arguments: &[&str], supervisor: &Supervisor) -> Option<Self> {
        let mut words: Vec<OsString> = match Path::new(command).is_file() {
            true => vec![command.into()],
            false => command.split_whitespace().map(Into::into).collect(),
        };
        // It will run in another folder.
        if Path::new(&words[0]).components().count() > 1 {
            words[0] = path::absolute(&words[0]).ok()?.into();
        }
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(arguments).envs(ENVIRONMENT);
        let is_cancelled = &AtomicBool::new(false);
        let limits = Limits { time: PROBE_TIME, has_large_stack: false, is_cancelled };
        let outcome = supervisor.run(command, b"", &limits).ok()?;
        let about = decode([outcome.stdout, outcome.stderr].concat());
        let mut toolchain = Toolchain { words, about };
        // A version manager's shim takes several times as long to start as what stands behind it.
        if let Some(real) = toolchain.fact("executable ").filter(|real| Path::new(real).is_file()) {
            toolchain.words = vec![real.into()];
        }
        matches!(outcome.end, End::Exited(status) if status.success()).then_some(toolchain)
    }
}
