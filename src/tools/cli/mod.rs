//! The command line that every binary shares.

mod args;
pub mod help;
mod streams;

use super::bundle::{Bundled, bundle};
use super::cases::Cases;
use super::cases::recipe::one_input;
use super::judging::stress;
use super::paste::{self, Pasted};
use super::trace::{Extent, Trace};
use args::Request;
use help::{Described, help};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use streams::{conclude, read_stdin};

/// A problem that has all that its binary needs.
trait Binary: Described + Bundled + Pasted + Cases + Trace {}

impl<P: Described + Bundled + Pasted + Cases + Trace> Binary for P {}

/// Runs the command line of the problem whose input type is `P`: the whole of each binary.
///
/// It serves only this crate's problems: `P` is the input type of a module in
/// [`problems`](crate::problems), and no type from another crate can be.
#[expect(private_bounds, reason = "only this crate's problems have tools")]
pub fn main<P: Binary>() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let request = args::parse(&args).map_err(|error| format!("{error} (see `{} --help`)", P::NAME));
    conclude(request.and_then(serve::<P>))
}

fn serve<P: Binary>(request: Request) -> Result<(String, ExitCode), String> {
    let output = match request {
        Request::Solve => format!("{}\n", input::<P>()?.answer()),
        Request::Bundle => bundle::<P>(),
        Request::Trace => {
            let problem = input::<P>()?;
            let trace = problem.trace(Extent::FULL);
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

fn input<P: Described + Pasted>() -> Result<P, String> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        let _ = writeln!(io::stderr(), "Type {}; end with {end}.", P::PROMPT);
    }
    paste::read(read_stdin()?).map_err(|error| error.to_string())
}
