//! What the reader of tables needs to know of a problem.

/// How a problem lays out its rows.
pub struct Shape {
    /// For each number of the header, the names that people give it.
    pub fields: &'static [&'static str],
    /// How many numbers have been read at the end of each row of the header.
    pub header_ends: &'static [usize],
    /// How many rows follow a header, and how long each is.
    pub size: fn(header: &[usize]) -> (usize, usize),
    /// Whether cells are single digits, so that a row needs no spaces.
    pub digit_cells: bool,
}
