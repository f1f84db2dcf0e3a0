//! Everything that the binaries do besides solving. Each module imports only those above it here.
//!
//! Only the readers of pastes are generic over the problem. The rest gets a [`problem::Problem`]
//! table and inputs behind a pointer, so it is compiled once for all the binaries.

// Someone's text, made readable and safe to print.
mod text;
// Files of cases, threads, and source code as tokens.
mod stored;
mod threads;
mod tokens;
// One job each.
mod bundle;
mod paste;
mod solution;
mod trace;
// Test cases, and the searches through them that shrink a failure and name its cause.
mod cases;
mod explain;
// All that those need to know of one of our three problems.
mod problem;
// `stress` and `test` for those three.
mod judging;
// Each one's table.
mod problems;
// The golden tests and the `gridjudge` command, for any problem.
pub mod project;
// The command lines.
pub mod cli;
