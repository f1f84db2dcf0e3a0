//! Prints what a command has to say, and gives its status.

use crate::tools::commands::Reply;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

/// Prints a note on stderr, but only at a terminal: some judges fail a run that writes there.
pub fn tell_a_person(note: &str) {
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{note}");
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
    reply.aside.as_deref().into_iter().for_each(tell_a_person);
    for remark in reply.remarks {
        let _ = writeln!(io::stderr(), "{remark}");
    }
    Ok(if reply.has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
