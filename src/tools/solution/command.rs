//! A solution that is given as a command. It runs as it is, in the current folder.

use super::languages::is_source_file;
use super::output::Output;
use super::process::{Limits, Supervisor};
use crate::tools::text::path_name;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub struct OwnCommand {
    words: Vec<OsString>,
    supervisor: Supervisor,
}

impl OwnCommand {
    pub fn new(words: &[OsString]) -> Result<Self, String> {
        let program = Path::new(&words[0]);
        if is_script_without_interpreter(program) {
            return Err(cannot_run(program, &io::Error::other("it is text, with no `#!` line")));
        }
        Ok(OwnCommand { words: words.to_vec(), supervisor: Supervisor::start() })
    }

    pub fn run(
        &self,
        input: &str,
        time: Duration,
        is_cancelled: &AtomicBool,
    ) -> Result<Output, String> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let limits = Limits { time, has_large_stack: false, is_cancelled };
        match self.supervisor.run(command, input.as_bytes(), &limits) {
            Ok(outcome) => Ok(Output::new(outcome, false)),
            Err(error) => Err(cannot_run(Path::new(&self.words[0]), &error)),
        }
    }
}

/// Unix would hand such a file to a shell, whatever its language.
fn is_script_without_interpreter(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_by_path = cfg!(unix) && path.components().count() > 1 && path.is_file();
    is_by_path
        && File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok()
        && !start.starts_with(b"#!")
        && !start.contains(&0)
}

fn cannot_run(program: &Path, error: &io::Error) -> String {
    let name = path_name(program);
    let hint = match error.kind() {
        _ if is_source_file(program) => "; to judge a source file, drop the `--`",
        io::ErrorKind::NotFound if program.is_file() && program.components().count() == 1 => {
            &format!("; a program in this folder needs `.{MAIN_SEPARATOR}`")
        }
        io::ErrorKind::NotFound if name.contains(' ') => "; leave the command unquoted",
        _ => "",
    };
    format!("cannot run `{name}`: {error}{hint}")
}
