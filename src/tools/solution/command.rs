//! A solution that is given as a command. It runs as it is, in the current folder.

use super::languages::is_source_file;
use super::memory;
use super::output::Output;
use super::process::{Supervisor, Task};
use crate::tools::text::path_name;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path};

pub struct OwnCommand {
    words: Vec<OsString>,
    stack_bytes: usize,
    supervisor: Supervisor,
}

impl OwnCommand {
    pub fn new(words: &[OsString], stack_bytes: usize) -> Result<Self, String> {
        let program = Path::new(&words[0]);
        if is_script_without_interpreter(program) {
            return Err(cannot_run(program, &io::Error::other("it is text, with no `#!` line")));
        }
        Ok(OwnCommand { words: words.to_vec(), stack_bytes, supervisor: Supervisor::start() })
    }

    pub fn run(&self, task: &Task) -> Result<Output, String> {
        let (command, task) = memory::under_the_limit(&self.words, task);
        match self.supervisor.run(command, &task, Some(self.stack_bytes)) {
            Ok(outcome) => Ok(Output::new(outcome, false)),
            Err(error) => Err(cannot_run(Path::new(&self.words[0]), &error)),
        }
    }
}

/// Whether the file is a script with no `#!` line. Unix would give that to a shell, whatever its
/// language.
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
