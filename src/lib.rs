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
//! | Several values in a row, such as `N M K` | [`JudgeInput::read_tuple`] |
//! | A map of characters, or of digits with no spaces | [`JudgeInput::read_chars`], then [`Grid::map_cells`] |
//! | A map with no size given | [`JudgeInput::read_char_block`] |
//! | Text or a map in which spaces count | [`JudgeInput::read_whole_line`], [`read_drawing`](JudgeInput::read_drawing) |
//! | Places that count from 1 | [`JudgeInput::read_pos_from`] |
//! | Cases until the input ends | [`JudgeInput::is_at_end`] |
//! | Marks to find, such as `S` | [`Grid::positions_of`] |
//! | Diagonal steps, or a knight | [`moves`], [`Grid::steps_from`] |
//! | A long jump, or edges that join | [`Grid::step_by`], [`Grid::step_wrapping`] |
//! | A robot that turns and steps | [`Direction`], [`Grid::step`] |
//! | Headings as letters, such as `^>v<` or `URDL` | [`Direction::of_letter_in`], [`Direction::letter_in`] |
//! | A way to print as such letters | [`Direction::of_step`] |
//! | An outside that surrounds the map | [`Grid::framed_by`] |
//! | A line of sight, a sliding piece, five in a row | [`Grid::line_from`] |
//! | A board that turns or flips | [`Grid::turned_right`], [`turned_left`](Grid::turned_left), [`mirrored_sideways`](Grid::mirrored_sideways) |
//! | A part that turns, or rows that shift | [`Grid::part_at`], [`put_part_at`](Grid::put_part_at), [`row_cells_mut`](Grid::row_cells_mut) |
//! | A grid to print | [`Grid::joined`]; while debugging, `dbg!(&grid)` |
//! | A fault that no sample shows | [`Dice`], in a generator for `gridjudge stress` |
//!
//! `gridjudge bundle NAME` puts a program and these helpers into one file for a judge. The README
//! describes that and the other commands. [`rules`] has the rules of cases, checkers and limits, and
//! [`upgrading`] what to do after an update.
//!
//! # Printing many lines
//!
//! Each `println!` makes a call to the system, so a million of them take about ten times as long as
//! the same lines through a [`BufWriter`](std::io::BufWriter):
//!
//! ```
//! use std::io::{BufWriter, Write, stdout};
//!
//! let mut out = BufWriter::new(stdout().lock());
//! for answer in [3, 1, 2] {
//!     writeln!(out, "{answer}").unwrap();
//! }
//! ```
//!
//! # Which search?
//!
//! | The problem has | Use |
//! |---|---|
//! | Walls, and steps that all cost the same; a fire that spreads | [`Grid::distances_from`] |
//! | Islands, rooms or clusters | [`Grid::regions_of`] |
//! | Patches of one colour | [`Grid::regions_of_equals`] |
//! | Weights, a step that depends on both cells, or a way to print | [`Search`] over [`Pos`], with [`Grid::neighbours`] |
//! | Turns that cost something, or that are limited | [`Search`] over `(Pos, Direction)` |
//! | Keys, floors, or walls that may be broken | [`Search`] over `(Pos, usize)` or `(Pos, Direction, usize)` |
//! | Whole boards as its states | A `HashSet` of [`Grid`]s, and a queue of your own |
//!
//! The number in a state is its layer: whatever else decides where the way can go on. Here the door
//! `D` opens only with the key `k`, so the layer is 1 with the key and 0 without. The way passes
//! the start twice, once in each layer.
//!
//! ```
//! use gridjudge::{JudgeInput, Search};
//!
//! let maze = JudgeInput::from_text("k.SDE").read_char_block()?;
//! let mut search = Search::on(&maze);
//! search.offer((maze.positions_of('S')[0], 0), 0);
//! while let Some(((pos, keys), steps)) = search.take_cheapest() {
//!     for next in maze.neighbours(pos) {
//!         match maze[next] {
//!             'D' if keys == 0 => {}
//!             'k' => search.offer((next, 1), steps + 1),
//!             _ => search.offer((next, keys), steps + 1),
//!         }
//!     }
//! }
//! assert_eq!(search.cost_of((maze.positions_of('E')[0], 1)), Some(6));
//! # Ok::<(), gridjudge::ParseError>(())
//! ```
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
mod dice;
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

mod tools;

#[cfg(doc)]
#[doc = include_str!("RULES.md")]
pub mod rules {}
#[cfg(doc)]
#[doc = include_str!("UPGRADING.md")]
pub mod upgrading {}

pub use dice::Dice;
pub use direction::Direction;
pub use grid::reader::JudgeInput;
pub use grid::search::Search;
pub use grid::{Grid, Pos};
pub use parse_error::ParseError;
pub use tools::cli::main;

// Only `src/main.rs` and `tests/golden` use these two, and they may change with any release.
#[doc(hidden)]
pub use tools::{cli::command, commands::golden};
