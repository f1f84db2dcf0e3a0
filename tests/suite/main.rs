//! Tests from outside the crate: through its public items and its real binaries.

mod bundle;
#[path = "../checkout/mod.rs"]
mod checkout;
mod cli;
mod dice;
mod generate;
mod golden_harness;
mod helpers;
mod languages;
mod limits;
mod misbehaviour;
#[expect(dead_code, reason = "the tests inside the crate use the rest")]
mod naive;
mod oracle;
mod own_modules;
mod own_problem;
mod own_program;
mod readme;
mod samples;
mod stored;
mod stress;
mod support;
mod trace;
#[cfg(unix)]
mod writing;
