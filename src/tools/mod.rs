//! Everything that the binaries do besides solving. Each folder imports only those above it here.

// Someone's text, made readable and safe to print.
mod text;
// One job each, with a trait for what that job needs of a problem.
mod bundle;
mod cases;
mod paste;
mod solution;
mod trace;
// `stress` and `test`, which use all of those.
mod judging;
// The command line.
pub mod cli;
// Each problem's side of those traits.
mod problems;
