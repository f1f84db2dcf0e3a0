//! Where the checkout under test is, and where Cargo has built its programs.
//!
//! All of it is found as a test runs. Cargo does not rebuild a test when the project is copied or
//! moved, so a path from `env!` would still lead to the original's programs and samples.

use std::env;
use std::path::PathBuf;

/// The folder that holds `Cargo.toml`.
pub fn root() -> PathBuf {
    let from_cargo = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    from_cargo.unwrap_or_else(|| env::current_dir().expect("the current folder exists"))
}

/// The folder of the built programs, such as `target/debug`.
pub fn binaries() -> PathBuf {
    // Older versions of Cargo do not set this. There a test runs from `target/debug/deps`.
    let mut path =
        env::var_os("CARGO_BIN_EXE_robot-sweep").map(PathBuf::from).unwrap_or_else(|| {
            let this_test = env::current_exe().expect("a test knows its own path");
            this_test.with_file_name("")
        });
    path.pop();
    path
}

/// A folder for files that tests make, such as `target/tmp`.
pub fn scratch() -> PathBuf {
    binaries().with_file_name("tmp")
}
