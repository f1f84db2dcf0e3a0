//! Tests from outside the crate: through its public items and its real binaries.

mod bundle;
mod cli;
mod golden;
mod naive;
mod oracle;
mod support;
