//! Everything that the binaries do besides solving. Each module imports only those above it here.
//!
//! Only the readers of pastes are generic over the problem. The rest gets a [`builtin::problem::Problem`]
//! table and inputs behind a pointer, so it is compiled once for all the binaries.
//!
//! # Adding to the crate
//!
//! - **A problem** needs only its file in `src/bin` and its samples. To give it the whole command
//!   line of our three, add a folder to `src/problems` and to `src/tools/builtin`, a reader to
//!   `src/tools/bundle/templates`, and an oracle to `tests/suite`. Its rules keep to Rust 1.63.
//! - **A helper** keeps to Rust 1.63 too, and needs a line in `tests/suite/helpers/pruned.rs`. If
//!   it has a file of its own, list that in `src/tools/bundle/helpers.rs`.
//! - **A language** is one entry in the table of `src/tools/solution/languages/mod.rs`.

// Someone's text, made readable and safe to print.
mod text;
// Files of cases, threads, and source code as tokens.
mod stored;
mod threads;
mod tokens;
// The few facts that are needed of a `Cargo.toml`.
mod manifest;
// One job each.
mod bundle;
mod paste;
mod solution;
// Random choices, and shrinking a failure by its generator's rolls.
mod explain;
mod random;
// Where any problem's programs, cases and settings are.
mod project;
// Verdicts and reports, for every problem.
mod judge;
// All that only our three problems have.
mod builtin;
// What the judge is handed for one problem.
mod parts;
// What each command does.
pub mod commands;
// The command lines.
pub mod cli;
