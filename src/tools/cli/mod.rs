//! The command lines: that of our three problems' binaries, and the `gridjudge` command.

mod arguments;
mod gridjudge;
mod help;
mod solver;
mod solver_args;
mod solver_input;
mod streams;

pub use gridjudge::command;
pub use solver::main;
