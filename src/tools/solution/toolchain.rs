//! Finds a compiler or an interpreter.

use super::process::{End, Limits, Supervisor};
use crate::tools::text::encoding::decode;
use crate::tools::text::printable;
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

const PROBE_TIME: Duration = Duration::from_secs(60);

/// Every tool reads and writes UTF-8, whatever the user's locale, and words its errors as on a
/// judge.
pub const ENVIRONMENT: [(&str, &str); 3] = [
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("PYTHONIOENCODING", "utf-8"),
    ("RUST_BACKTRACE", "0"),
];

/// How to find a tool.
pub struct Tool {
    /// Its usual names, on any platform.
    pub names: &'static [&'static str],
    /// The variable with which a user picks another command.
    pub variable: Option<&'static str>,
    /// Arguments with which the right tool describes itself and succeeds.
    pub probe: &'static [&'static str],
    /// What to install if it is missing.
    pub package: &'static str,
}

/// A tool that has been found, and works.
#[derive(Clone)]
pub struct Toolchain {
    /// A program and any words before its first flag, as in `CC="ccache gcc"`.
    pub program: Vec<OsString>,
    /// The rest of the user's command. A linker wants its part of that after the sources.
    pub flags: Vec<OsString>,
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
        let chosen = self.variable.and_then(|name| Some((name, env::var(name).ok()?)));
        if let Some((variable, command)) = chosen.filter(|(_, value)| !value.trim().is_empty()) {
            return self.probe(&command, supervisor).map_err(|failure| {
                let why = match failure {
                    Failure::Missing => "there is no such program".to_string(),
                    Failure::Broken(why) => why,
                };
                format!("cannot run `{}`, which {variable} names: {why}", printable(&command, 120))
            });
        }
        let mut first_broken = None;
        for name in self.names {
            match self.probe(name, supervisor) {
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

    fn probe(&self, command_line: &str, supervisor: &Supervisor) -> Result<Toolchain, Failure> {
        let mut toolchain = Toolchain::parse(command_line);
        let mut command = Command::new(&toolchain.program[0]);
        command.args(&toolchain.program[1..]).args(self.probe).envs(ENVIRONMENT);
        let outcome = match supervisor.run(command, b"", &Limits::for_a_tool(PROBE_TIME)) {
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

    /// Tools run in another folder, so the paths in a command are made absolute.
    fn parse(command_line: &str) -> Self {
        let mut words = split_words(command_line);
        // People often leave a path such as `C:\Program Files\LLVM\bin\clang.exe` unquoted.
        let is_program = |&len: &usize| Path::new(&words[..len].join(" ")).is_file();
        let len = (1..=words.len()).rfind(is_program).unwrap_or(1);
        let first = words.drain(..len).collect::<Vec<_>>().join(" ");
        words.insert(0, first);

        let flags_start = 1 + words[1..].iter().take_while(|word| !word.starts_with('-')).count();
        let (program, flags) = words.split_at(flags_start);
        let program = program.iter().map(|word| match word.contains(path::is_separator) {
            true => absolute(word).into(),
            false => word.into(),
        });
        let flags = flags.iter().map(|flag| with_absolute_paths(flag).into());
        Toolchain { program: program.collect(), flags: flags.collect(), about: String::new() }
    }

    fn exists(&self) -> bool {
        let folders = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&folders).any(|folder| folder.join(&self.program[0]).is_file())
    }
}

/// Cuts at spaces outside quotes. A backslash is a part of a path, unless a space follows it.
fn split_words(command_line: &str) -> Vec<String> {
    let (mut words, mut open_quote) = (vec![String::new()], None);
    for c in command_line.trim().chars() {
        let word = words.last_mut().expect("there is always a last word");
        match (c, open_quote) {
            ('"' | '\'', None) => open_quote = Some(c),
            (_, Some(quote)) if c == quote => open_quote = None,
            (' ', None) if cfg!(unix) && word.ends_with('\\') => {
                word.pop();
                word.push(' ');
            }
            (_, None) if c.is_whitespace() && word.is_empty() => {}
            (_, None) if c.is_whitespace() => words.push(String::new()),
            _ => word.push(c),
        }
    }
    words
}

/// A path may be a whole word, follow `-I`, `-L` or the like, or follow a comma or `=`.
fn with_absolute_paths(flag: &str) -> String {
    let prefixes = ["-I", "-L", "-B", "-F", "-isystem", "-iquote", "-idirafter", "-include", "@"];
    let mut rewritten = String::new();
    for piece in flag.split_inclusive([',', '=']) {
        let part = piece.trim_end_matches([',', '=']);
        let path = prefixes.iter().find_map(|prefix| part.strip_prefix(prefix)).unwrap_or(part);
        rewritten += &part[..part.len() - path.len()];
        // In `-DSIZE=10` the value is no path, even if a file has that name.
        rewritten += &if flag.starts_with("-D") { path.to_string() } else { absolute(path) };
        rewritten += &piece[part.len()..];
    }
    rewritten
}

/// A word that names nothing on disk stays as it is.
fn absolute(word: &str) -> String {
    let path = path::absolute(word).ok().filter(|path| path.exists());
    path.and_then(|path| path.into_os_string().into_string().ok()).unwrap_or(word.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_command_keeps_its_quoted_words_and_gets_absolute_paths() {
        let command =
            r#" ccache  g++ -Isrc -I "no such" a\ b -Wl,-rpath,tests --x=src -DA=src -lm "#;
        let Toolchain { program, flags, .. } = Toolchain::parse(command);
        assert_eq!(program, ["ccache", "g++"]);
        let flags = flags.join("|".as_ref()).into_string().unwrap();
        assert_eq!(
            flags.replace(env::current_dir().unwrap().to_str().unwrap(), "HERE"),
            "-IHERE/src|-I|no such|a b|-Wl,-rpath,HERE/tests|--x=HERE/src|-DA=src|-lm"
        );
    }
}
