//! Reads whole lines, in which spaces count and a blank line is a line.

use super::JudgeInput;
use crate::grid::Grid;
use crate::parse_error::{ParseError, quote};

/// Short rows are filled, so the length of the text does not bound a drawing's memory.
const MAX_DRAWING_CELLS: usize = 1 << 26;

impl JudgeInput {
    /// The rest of this line, from its next word, or else the next line as it stands.
    ///
    /// So after the last word of a line, it gives the line below, blank or not. The line end is
    /// left out. It is an error if no line is left. Time is linear in the line.
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let mut input = JudgeInput::from_text("1 The Maze\n2\n  go left\n");
    /// assert_eq!((input.read()?, input.read_whole_line()?), (1, "The Maze".to_string()));
    /// assert_eq!((input.read()?, input.read_whole_line()?), (2, "  go left".to_string()));
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    pub fn read_whole_line(&mut self) -> Result<String, ParseError> {
        let start = self.start_of_next_line().unwrap_or(self.next);
        let line = match self.text[start..].split_inclusive('\n').next() {
            Some(line) => line,
            None => return Err(self.expected("another line", Self::next_word)),
        };
        let (end, line) = (start + line.len(), line.trim_end_matches(['\r', '\n']).to_string());
        self.mark_lines_read_up_to(end);
        Ok(line)
    }

    /// The next `rows` whole lines, as a grid in which a space is a cell.
    ///
    /// Editors trim lines, so a short or blank one is filled with spaces, and spaces past `cols`
    /// are dropped. A longer row is an error. So are a tab, whose width is not known, a row that
    /// does not start its line, and a size of over 2²⁶ cells. Time is linear in the cells.
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let walls = JudgeInput::from_text("+-+\n|\n+ +\n").read_drawing(3, 3)?;
    /// assert_eq!(walls.row_cells(1), ['|', ' ', ' ']);
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    pub fn read_drawing(&mut self, rows: usize, cols: usize) -> Result<Grid<char>, ParseError> {
        let (start, mut cells) = (self.start_of_grid_line()?, Vec::new());
        if rows.saturating_mul(cols) > MAX_DRAWING_CELLS {
            let size = format!("a size of {rows} x {cols}");
            return Err(self.error_at(start, "at most 2^26 cells", size));
        }
        let lines = self.text[start..].split_inclusive('\n').take(rows);
        if lines.clone().count() < rows {
            let (last, what) = (self.text.trim_end().len(), format!("{rows} rows"));
            return Err(self.error_at(last, &what, "the end of the input".to_string()));
        }
        let mut end = start;
        for line in lines {
            let row = line.trim_end();
            if row.chars().count() > cols || row.contains('\t') {
                let what = format!("a row of length {cols} or less, with no tab");
                let found = quote(row.as_bytes());
                return Err(self.error_at(end, &what, found));
            }
            cells.extend(row.chars().chain(std::iter::repeat(' ')).take(cols));
            end += line.len();
        }
        self.mark_lines_read_up_to(end);
        Ok(Grid { rows, cols, cells })
    }

    /// If only blank lines were read, the next word is where it was. Searching for it after each of
    /// a million blank lines would take quadratic time.
    fn mark_lines_read_up_to(&mut self, end: usize) {
        if end <= self.next {
            self.read_up_to = end;
        } else {
            self.mark_read_up_to(end);
        }
    }

    /// From the next word to the end of its line.
    pub(super) fn rest_of_line(&self) -> &str {
        self.text[self.next..].lines().next().unwrap_or("")
    }

    pub(super) fn start_of_grid_line(&mut self) -> Result<usize, ParseError> {
        let what = "the end of the line before a grid";
        self.start_of_next_line().ok_or_else(|| self.expected(what, Self::rest_of_line))
    }

    /// Where the first unread line starts, or `None` if a word is left on the line before that.
    fn start_of_next_line(&self) -> Option<usize> {
        if self.read_up_to == 0 || self.text[..self.read_up_to].ends_with('\n') {
            return Some(self.read_up_to);
        }
        match self.text[self.read_up_to..self.next].find('\n') {
            Some(line_end) => Some(self.read_up_to + line_end + 1),
            None => self.is_at_end().then_some(self.next),
        }
    }
}
