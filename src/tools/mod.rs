//! Everything that the binaries do besides solving. None of it goes into bundles.

mod bundle;
pub mod cli;
mod paste;
mod problems;
#[cfg(test)]
mod random;
