//! Reads the input and writes the output, with errors in words.

use crate::tools::text::load::read_capped;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub fn read_stdin() -> Result<Vec<u8>, String> {
    read_capped(io::stdin()).map_err(|error| format!("cannot read the input: {error}"))
}

/// Prints the output and gives its status, or prints the error and gives status 2.
pub fn conclude(outcome: Result<(String, ExitCode), String>) -> ExitCode {
    let print = |(output, status): (String, _)| match io::stdout().write_all(output.as_bytes()) {
        Ok(()) => Ok(status),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(ExitCode::SUCCESS),
        Err(error) => Err(format!("cannot write the output: {error}")),
    };
    outcome.and_then(print).unwrap_or_else(|message| {
        // If stderr is broken too, the status alone has to tell.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(2)
    })
}
