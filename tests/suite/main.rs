//! Tests from outside the crate: through its public items and its real binaries.

mod bundle;
mod causes;
mod cli;
mod generate;
mod golden;
mod languages;
mod library;
mod limits;
mod misbehaviour;
mod naive;
mod oracle;
mod own_program;
mod readme;
mod stored;
mod stress;
mod support;
mod trace;
