//! Exact solvers for three grid problems from Korean coding tests.
//!
//! Each module of [`problems`] has a pure `parse` and a pure `solve`, built on [`Grid`] and
//! [`Direction`]. The README describes the binaries.
//!
//! ```
//! use gridjudge::problems::keypad_clamp;
//!
//! let keypad = keypad_clamp::parse(r#"["left", "left", "up"] [3, 3]"#)?;
//! assert_eq!(keypad_clamp::solve(&keypad).to_string(), "[-1, 1]");
//! # Ok::<(), gridjudge::ParseError>(())
//! ```

#![warn(missing_docs)]

// Bundles are cut from these, so they keep to Rust 1.63 and to what every edition allows.
#[clippy::msrv = "1.63"]
mod direction;
#[clippy::msrv = "1.63"]
mod grid;
#[clippy::msrv = "1.63"]
pub mod problems;

mod input;
mod tools;

pub use direction::Direction;
pub use grid::{Grid, Pos};
pub use input::ParseError;
pub use tools::cli::main;
