//! Asks the compiler whether a bundle builds as a judge builds it, with a plain `rustc -O`.

use super::languages::RUSTC;
use super::workshop::{Unusable, Workshop};
use crate::tools::text::joined::Joined;
use crate::tools::text::printable;

/// A plain `rustc` uses the first.
const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
const COPY: &str = "bundled.rs";

/// What is wrong with the bundle of the file `own_name`. `None` if nothing is, or if there is no
/// compiler to ask.
pub fn build_warning(bundle: &str, program: Joined, own_name: &str) -> Option<String> {
    let workshop = Workshop::new(own_name.to_string()).ok()?;
    let rustc = RUSTC.find("Rust", &workshop.supervisor).ok()?;
    workshop.write_copy(COPY, bundle).ok()?;
    workshop.set_origins(program);

    let mut failures = Vec::new();
    for edition in EDITIONS {
        let flags = ["-O", "--emit=metadata", "--error-format=short", "--edition", edition, COPY];
        match workshop.compile(&[&rustc.program[..], &flags.map(Into::into)].concat()) {
            Ok(_) if edition == EDITIONS[0] => return None,
            Ok(_) => {
                return Some(format!(
                    "the bundle needs edition {edition}, and a plain `rustc` uses 2015. Choose a \
                     judge's Rust that has it, or build with `--edition {edition}`."
                ));
            }
            Err(Unusable::CompileError(complaint)) => failures.push(errors_in(&complaint)),
            Err(_) => return None,
        }
    }
    // The edition with the fewest errors is the one that the program was written in.
    let errors = failures
        .iter()
        .rev()
        .filter(|errors| !errors.is_empty())
        .min_by_key(|errors| errors.len())?;
    Some(format!("the bundle does not build on its own: {}", printable(&errors[0], 300)))
}

/// The errors that name a line of the code. Any other, such as an old compiler's "unknown
/// edition", is not the program's fault.
fn errors_in(complaint: &str) -> Vec<String> {
    complaint.lines().filter(|line| line.contains(": error")).map(String::from).collect()
}
