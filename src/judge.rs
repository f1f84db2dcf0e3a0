//! What every problem offers, and how it runs on a judge.

use crate::input::{ParseError, Scanner};
use std::fmt::Display;
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

const MAX_INPUT_BYTES: usize = 64 << 20;

/// A valid input of some problem.
pub(crate) trait Problem: Sized {
    type Answer: Display;

    /// Reads one input and leaves whatever follows it.
    fn read(input: &mut Scanner) -> Result<Self, ParseError>;

    /// Takes the input, so that a solver may write on it and spare a copy.
    fn answer(self) -> Self::Answer;

    /// Reads a text that holds one input and nothing else.
    fn parse(text: &[u8]) -> Result<Self, ParseError> {
        let mut input = Scanner::new(text);
        let problem = Self::read(&mut input)?;
        input.finish().map(|()| problem)
    }
}

pub(crate) fn read_stdin() -> Result<Vec<u8>, String> {
    // Room for any input of judge size, so that it is never copied. Unused pages cost nothing.
    let mut text = Vec::with_capacity(120 << 10);
    let mut stdin = io::stdin().take(MAX_INPUT_BYTES as u64 + 1);
    match stdin.read_to_end(&mut text) {
        Ok(len) if len <= MAX_INPUT_BYTES => Ok(text),
        Ok(_) => Err("expected at most 64 MiB of input, found more".to_string()),
        Err(error) => Err(format!("cannot read the input: {error}")),
    }
}

/// Prints the output and gives its status, or prints the error and gives status 2.
pub(crate) fn conclude(outcome: Result<(String, ExitCode), String>) -> ExitCode {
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
