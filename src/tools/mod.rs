//! Everything that the binaries do besides solving. None of it goes into bundles.

mod args;
mod bundle;
pub mod cli;
mod cuts;
mod drawing;
mod generate;
mod grids;
mod paste;
mod problems;
mod process;
mod random;
mod stress;
