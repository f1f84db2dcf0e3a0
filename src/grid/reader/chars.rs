//! Reads grids of characters, in which spaces only stand between the cells.

use super::JudgeInput;
use crate::grid::Grid;
use crate::parse_error::ParseError;

impl JudgeInput {
    /// The next `rows` lines, each of `cols` characters, with or without spaces between them.
    ///
    /// A row that is short or long is an error. So is one that does not start its line, since that
    /// is more likely a number that the program forgot to read. A space is never a cell: for that,
    /// see [`read_drawing`](Self::read_drawing).
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let maze = JudgeInput::from_text("#..\n. # .").read_chars(2, 3)?;
    /// assert_eq!(maze.joined(""), "#..\n.#.");
    /// assert_eq!(JudgeInput::from_text("#..\n.#").read_chars(2, 3).unwrap_err().line(), 2);
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    pub fn read_chars(&mut self, rows: usize, cols: usize) -> Result<Grid<char>, ParseError> {
        let mut cells = Vec::new();
        while cells.len() < rows.saturating_mul(cols) {
            self.read_row(cols, &mut cells)?;
        }
        Ok(Grid { rows, cols, cells })
    }

    /// A grid of characters of any size: the rows up to a blank line or the end of the input.
    ///
    /// There must be a row, and each must be as long as the first. Blank lines above that are
    /// skipped. Otherwise it reads as [`read_chars`](Self::read_chars) does, in linear time.
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let mut input = JudgeInput::from_text("#..\n.#.\n\n<>^v\n");
    /// assert_eq!(input.read_char_block()?.joined(""), "#..\n.#.");
    /// assert_eq!(input.read::<String>()?, "<>^v");
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    pub fn read_char_block(&mut self) -> Result<Grid<char>, ParseError> {
        if self.is_at_end() {
            return Err(self.expected("a row of characters", Self::next_word));
        }
        let (cols, mut cells) = (count_cells(self.rest_of_line()), Vec::new());
        loop {
            self.read_row(cols, &mut cells)?;
            let line_ends = self.text[self.read_up_to..self.next].matches('\n').count();
            if line_ends > 1 || self.is_at_end() {
                return Ok(Grid { rows: cells.len() / cols, cols, cells });
            }
        }
    }

    /// The usual row has one byte for each cell, and is copied many bytes at a time.
    fn read_row(&mut self, cols: usize, cells: &mut Vec<char>) -> Result<(), ParseError> {
        let line_start = self.start_of_grid_line()?;
        let row = self.rest_of_line();
        if count_cells(row) != cols {
            return Err(self.not_a_row(cols, line_start));
        }
        if row.len() == cols {
            cells.extend(row.bytes().map(char::from));
        } else {
            cells.extend(row.chars().filter(|c| !c.is_ascii_whitespace()));
        }
        self.mark_read_up_to(self.next + row.len());
        Ok(())
    }

    #[cold]
    fn not_a_row(&mut self, cols: usize, line_start: usize) -> ParseError {
        let error = self.expected(&format!("a row of length {cols}"), Self::rest_of_line);
        let mut lines = self.text[line_start..].lines();
        let line = lines.find(|line| !line.trim().is_empty()).unwrap_or("");
        let lengths_with_spaces = line.trim_end().chars().count()..=line.chars().count();
        if lengths_with_spaces.contains(&cols) {
            return error.hint("if a space is a cell, use `read_drawing`");
        }
        error
    }
}

fn count_cells(row: &str) -> usize {
    row.chars().count() - row.bytes().filter(u8::is_ascii_whitespace).count()
}
