//! One test for each pair in `samples/PROBLEM/`, named `PROBLEM/CASE`, against `src/bin/PROBLEM.rs`.
//!
//! `cargo test --test golden maze` runs those of one problem. The pairs are found as the tests
//! start, so a new one needs no edit. Cargo's own harness cannot do that, so this one stands in.

mod harness;

use harness::Project;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// The status with which Cargo's own tests fail.
const FAILURE: u8 = 101;

fn main() -> ExitCode {
    let project = Project {
        root: env!("CARGO_MANIFEST_DIR").into(),
        binaries: Path::new(env!("CARGO_BIN_EXE_robot-sweep")).with_file_name(""),
        scratch: Path::new(env!("CARGO_TARGET_TMPDIR")).join("golden"),
        // So generous that a busy machine fails nothing.
        time_limit: Duration::from_secs(30),
    };
    let args = std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    match harness::run(args.collect(), &project, &mut std::io::stdout()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(FAILURE),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(FAILURE)
        }
    }
}
