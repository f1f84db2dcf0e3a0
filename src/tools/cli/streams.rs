//! Reads the input and writes the output, with errors in words.

use crate::tools::text::load::{read_capped, read_file};
use crate::tools::text::path_name;
use crate::tools::text::store::write_whole;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Reads the file, or else stdin. A person at a terminal is told what to type.
pub fn read_input(file: Option<&Path>, prompt: &str) -> Result<Vec<u8>, String> {
    if let Some(file) = file {
        return read_file(file);
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell_a_person(&format!("Type {prompt}; end with {end}."));
    }
    read_capped(io::stdin()).map_err(|error| format!("cannot read the input: {error}"))
}

/// Scripts and judges get nothing on stderr.
pub fn tell_a_person(note: &str) {
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{note}");
    }
}

/// Writes the text to the file, if there is one, and gives what is left to print.
pub fn deliver(text: String, file: Option<PathBuf>) -> Result<String, String> {
    let Some(file) = file else {
        return Ok(text);
    };
    write_whole(&file, &text)
        .map_err(|error| format!("cannot write `{}`: {error}", path_name(file)))?;
    Ok(String::new())
}

/// Whether writing to one path would change the file at the other, through a link or not.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|file| (file.dev(), file.ino()))
    };
    // Elsewhere the standard library cannot see through a hard link, but its two names share these.
    #[cfg(not(unix))]
    let identity = |path: &Path| {
        let file = path.metadata().ok()?;
        Some((file.created().ok(), file.modified().ok(), std::fs::read(path).ok()?))
    };
    identity(first).is_some_and(|file| Some(file) == identity(second))
}

/// What a command has to say when it is done.
pub struct Reply {
    pub output: String,
    /// It goes to stderr, after the output, where a long output cannot scroll it away.
    pub warning: Option<String>,
    pub status: ExitCode,
}

impl From<String> for Reply {
    fn from(output: String) -> Self {
        Reply { output, warning: None, status: ExitCode::SUCCESS }
    }
}

/// Prints the reply and gives its status, or prints the error and gives status 2.
pub fn conclude(outcome: Result<Reply, String>) -> ExitCode {
    outcome.and_then(print).unwrap_or_else(|message| {
        // If stderr is broken too, the status alone has to tell.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(2)
    })
}

fn print(reply: Reply) -> Result<ExitCode, String> {
    // A reader that has left early, as `head` does, is no error, and does not change a verdict.
    if let Err(error) = io::stdout().write_all(reply.output.as_bytes())
        && error.kind() != ErrorKind::BrokenPipe
    {
        return Err(format!("cannot write the output: {error}"));
    }
    if let Some(warning) = reply.warning {
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
    Ok(reply.status)
}
