//! Grid helpers for coding tests, and exact solvers for three grid problems that are built on them.
//!
//! A whole judge problem, the shortest way through a maze, takes a few lines:
//!
//! ```
//! use gridjudge::{JudgeInput, Pos, moves};
//!
//! // A real program starts with `JudgeInput::stdin()?`.
//! let mut input = JudgeInput::from_text("2 3\n.#.\n...\n");
//! let (rows, cols) = (input.read()?, input.read()?);
//! let maze = input.read_chars(rows, cols)?;
//!
//! let distance = maze.distances_from(&[Pos::new(0, 0)], moves::SIDES, |&cell| cell != '#');
//! assert_eq!(distance[Pos::new(0, 2)], Some(4));
//! # Ok::<(), gridjudge::ParseError>(())
//! ```
//!
//! # Which helper?
//!
//! | The problem has | Use |
//! |---|---|
//! | Numbers, words or a table to read | [`JudgeInput::read`], [`read_list`](JudgeInput::read_list), [`read_grid`](JudgeInput::read_grid) |
//! | A map of characters, or of digits with no spaces | [`JudgeInput::read_chars`], then [`Grid::map_cells`] |
//! | Cases until the input ends | [`JudgeInput::is_at_end`] |
//! | A shortest way, or a fire that spreads from many cells | [`Grid::distances_from`], from [`Grid::positions_of`] |
//! | Islands, rooms or clusters | [`Grid::regions_of`] |
//! | Diagonal steps, or a knight | [`moves`], [`Grid::steps_from`] |
//! | A search of your own, where a step depends on both cells | [`Grid::neighbours`] |
//! | A robot that turns and steps | [`Direction`], [`Grid::step`] |
//! | A line of sight, a sliding piece, five in a row | [`Grid::line_from`] |
//! | A board that turns, or rows that shift | [`Grid::turned_right`], [`Grid::row_cells_mut`] |
//! | Whole boards as the states of a search | A `HashSet` of [`Grid`]s |
//! | A grid to print | [`Grid::joined`] |
//!
//! `robot-sweep bundle PROGRAM.rs` puts a program and these helpers into one file for a judge. The
//! README describes that and the other commands.
//!
//! # The solvers
//!
//! Each module of [`problems`] has a pure `parse` and a pure `solve`.
//!
//! ```
//! use gridjudge::problems::keypad_clamp;
//!
//! let keypad = keypad_clamp::parse(r#"["left", "left", "up"] [3, 3]"#)?;
//! assert_eq!(keypad_clamp::solve(&keypad).to_string(), "[-1, 1]");
//! # Ok::<(), gridjudge::ParseError>(())
//! ```

#![warn(missing_docs)]
// Not in `Cargo.toml`, where it would reach people's own programs and their fast readers.
#![deny(unsafe_code)]

// Bundles are cut from these, so they keep to Rust 1.63 and to what every edition allows.
#[clippy::msrv = "1.63"]
mod direction;
#[clippy::msrv = "1.63"]
mod grid;
#[clippy::msrv = "1.63"]
pub mod moves;
#[clippy::msrv = "1.63"]
mod parse_error;
#[clippy::msrv = "1.63"]
pub mod problems;

mod input;
mod tools;

pub use direction::Direction;
pub use grid::reader::JudgeInput;
pub use grid::{Grid, Pos};
pub use parse_error::ParseError;
pub use tools::cli::main;
