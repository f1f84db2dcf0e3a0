//! One test for each case below `samples/PROBLEM/`, which runs `src/bin/PROBLEM.rs` on it.
//!
//! `cargo test --test golden maze` runs those of one problem. The cases are found as the tests
//! start, so a new one needs no edit. Cargo's own harness cannot do that, so this one stands in.

#[path = "../checkout/mod.rs"]
mod checkout;
mod harness;

use gridjudge::golden::Checkout;
use std::process::ExitCode;
use std::time::Duration;

/// The status with which Cargo's own tests fail.
const FAILURE: u8 = 101;

fn main() -> ExitCode {
    let checkout = Checkout {
        root: checkout::root(),
        binaries: checkout::binaries(),
        scratch: checkout::scratch().join("golden"),
        // This is generous, so that a busy machine fails nothing.
        time_limit: Duration::from_secs(30),
        is_optimised: !cfg!(debug_assertions),
    };
    let args = std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    match harness::run(args.collect(), checkout, &mut std::io::stdout()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(FAILURE),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(FAILURE)
        }
    }
}
