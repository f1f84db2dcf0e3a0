//! The command line that every binary shares.

use super::args::{self, Request};
use super::bundle::bundle;
use super::drawing::Room;
use super::generate::one_input;
use super::paste;
use super::problems::{Manual, Pasted, Tools};
use super::stress::{DEFAULT_CASES, DEFAULT_SEED, DEFAULT_TIMEOUT, stress};
use crate::judge::{conclude, read_stdin};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

/// Runs the command line of the problem whose input type is `P`: the whole of each binary.
#[expect(private_bounds, reason = "only this crate's problems have tools")]
pub fn main<P: Tools>() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let request = args::parse(&args).map_err(|error| format!("{error} (see `{} --help`)", P::NAME));
    conclude(request.and_then(serve::<P>))
}

fn serve<P: Tools>(request: Request) -> Result<(String, ExitCode), String> {
    let output = match request {
        Request::Solve => format!("{}\n", input::<P>()?.answer()),
        Request::Bundle => bundle::<P>(),
        Request::Trace => {
            let problem = input::<P>()?;
            let trace = problem.trace(Room::FULL);
            format!("{trace}\n{}\n", problem.answer())
        }
        Request::Generate { seed, max } => {
            one_input::<P>(seed.unwrap_or_else(|| RandomState::new().hash_one(())), max)
        }
        Request::Stress(options) => return stress::<P>(&options),
        Request::Help => help::<P>(),
        Request::Version => format!("{} {}\n", P::NAME, env!("CARGO_PKG_VERSION")),
    };
    Ok((output, ExitCode::SUCCESS))
}

fn input<P: Manual + Pasted>() -> Result<P, String> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        let _ = writeln!(io::stderr(), "Type {}; end with {end}.", P::PROMPT);
    }
    paste::read(read_stdin()?).map_err(|error| error.to_string())
}

fn help<P: Manual>() -> String {
    let example = P::parse(P::EXAMPLE.as_bytes()).expect("the example is a sample");
    format!(
        "\
{format}

Example:
{input}
gives {answer}

Usage:
  {name} < input          print the answer
  {name} trace < input    draw the run and list its steps
  {name} bundle           print one Rust file to submit to a judge
  {name} generate [--seed N] [--max]
      print a random input within the judge's bounds; --max for the largest size
  {name} stress [--seed N] [--cases N] [--timeout SECONDS] [--save DIR] -- COMMAND...
      run your solution on many inputs, and show a small one on which it fails
      --seed     picks the inputs (default {DEFAULT_SEED})
      --cases    how many (default {DEFAULT_CASES}, or fewer for a slow command)
      --timeout  the limit for one case (default {timeout})
      --save     write the failure to DIR as case_N.in and case_N.out
  {name} --help | --version

Exit status: 0 success; 1 stress found a failure; 2 bad input, bad usage or an I/O error.
",
        format = P::FORMAT,
        input = P::EXAMPLE,
        answer = example.answer(),
        name = P::NAME,
        timeout = DEFAULT_TIMEOUT.as_secs(),
    )
}
