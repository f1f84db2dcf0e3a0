//! Tests from outside the crate: through its public items and its real binaries.

mod bundle;
mod cli;
mod drivers;
mod generate;
mod golden;
mod library;
mod limits;
mod misbehaviour;
mod naive;
mod oracle;
mod stress;
mod support;
mod trace;
