//! The command line that every binary shares.

use super::bundle::bundle;
use super::paste;
use super::problems::{Manual, Pasted};
use crate::judge::{conclude, read_stdin};
use std::process::ExitCode;

/// Runs the command line of the problem whose input type is `P`: the whole of each binary.
#[expect(private_bounds, reason = "only this crate's problems have tools")]
pub fn main<P: Manual + Pasted>() -> ExitCode {
    conclude(output::<P>().map(|output| (output, ExitCode::SUCCESS)))
}

fn output<P: Manual + Pasted>() -> Result<String, String> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    match &args[..] {
        [] => {
            let problem = paste::read::<P>(read_stdin()?).map_err(|error| error.to_string())?;
            Ok(format!("{}\n", problem.answer()))
        }
        [arg] if arg == "bundle" => Ok(bundle::<P>()),
        [arg] if arg == "--help" => Ok(format!("{}\n\nExample:\n{}", P::FORMAT, P::EXAMPLE)),
        [arg] if arg == "--version" => Ok(format!("{} {}\n", P::NAME, env!("CARGO_PKG_VERSION"))),
        _ => Err(format!("unknown arguments; try `{} --help`", P::NAME)),
    }
}
