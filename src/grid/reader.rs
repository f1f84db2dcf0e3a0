//! Reads the input of someone's own problem: words, lists and grids.

use super::Grid;
use crate::parse_error::{ParseError, last_line, quote};
use std::io::Read;
use std::str::FromStr;

/// A reader of a judge's input, word by word or row by row.
///
/// A byte-order mark, CRLF, blank lines and extra spaces make no difference. Bad input gives a
/// [`ParseError`] with its line, and never a panic. A size that the text cannot fill is such an
/// error too, and no memory is reserved for it.
///
/// A read takes time linear in the text that it reads. One that fails also counts the lines above.
///
/// ```
/// use gridjudge::JudgeInput;
///
/// let mut input = JudgeInput::from_text("2 3\n#..\n.#.\n");
/// let (rows, cols) = (input.read()?, input.read()?);
/// let maze = input.read_chars(rows, cols)?;
/// assert_eq!(maze.positions_of('#').len(), 2);
/// # Ok::<(), gridjudge::ParseError>(())
/// ```
#[derive(Debug)]
pub struct JudgeInput {
    text: String,
    /// Where the next word starts, or else the end of the text.
    next: usize,
}

impl JudgeInput {
    /// Reads all of stdin, which must be UTF-8 of at most 64 MiB.
    ///
    /// It waits for the end of the input, so it does not suit an interactive problem. At a terminal
    /// that is Ctrl-D, or Ctrl-Z and Enter on Windows.
    ///
    /// ```no_run
    /// use gridjudge::{JudgeInput, ParseError};
    ///
    /// fn main() -> Result<(), ParseError> {
    ///     let mut input = JudgeInput::stdin()?;
    ///     println!("{}", input.read::<i64>()? + input.read::<i64>()?);
    ///     Ok(())
    /// }
    /// ```
    pub fn stdin() -> Result<Self, ParseError> {
        const MAX_BYTES: usize = 64 << 20;
        let mut bytes = Vec::new();
        let result = std::io::stdin().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        if result.map_err(|error| ParseError::new(last_line(&bytes), "input", error))? > MAX_BYTES {
            return Err(ParseError::new(last_line(&bytes), "at most 64 MiB", "more"));
        }
        String::from_utf8(bytes).map(Self::new).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            ParseError::new(last_line(valid), "UTF-8", "another encoding")
        })
    }

    /// A reader of a copy of `text`, as for a test.
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// assert_eq!(JudgeInput::from_text("\u{feff}7\r\n").read(), Ok(7));
    /// ```
    pub fn from_text(text: impl AsRef<str>) -> Self {
        Self::new(text.as_ref().to_string())
    }

    /// The next word, as any type that can be parsed: a number, a `char` or a `String`.
    ///
    /// A word that is not of that type stays unread.
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let mut input = JudgeInput::from_text("L 90");
    /// let (turn, degrees): (char, u32) = (input.read()?, input.read()?);
    /// assert_eq!((turn, degrees), ('L', 90));
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    #[inline]
    pub fn read<T: FromStr>(&mut self) -> Result<T, ParseError> {
        let word = self.next_word();
        match word.parse() {
            Ok(value) if !word.is_empty() => {
                self.move_to_word(self.next + word.len());
                Ok(value)
            }
            _ => Err(self.not_a::<T>()),
        }
    }

    /// The next `len` words, however they are spread over lines.
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let mut input = JudgeInput::from_text("3\n10 20\n30");
    /// let len = input.read()?;
    /// assert_eq!(input.read_list::<u32>(len)?, [10, 20, 30]);
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    pub fn read_list<T: FromStr>(&mut self, len: usize) -> Result<Vec<T>, ParseError> {
        // `len` is only a claim, so the list grows with the words that are really there.
        let mut list = Vec::new();
        while list.len() < len {
            // The fast path, for a digit with one space between it and the next word. Most grids
            // hold little else, and a word whose length is known is parsed with no loop.
            let at = self.next;
            if let Some([b'0'..=b'9', b' ', b'!'..=b'~']) = self.text.as_bytes().get(at..at + 3) {
                list.push(self.text[at..at + 1].parse().map_err(|_| self.not_a::<T>())?);
                self.next += 2;
            } else {
                list.push(self.read()?);
            }
        }
        Ok(list)
    }

    /// The next `rows` × `cols` words, row by row, however they are spread over lines.
    ///
    /// Cells with no space between them, as in `0110`, need [`read_chars`](Self::read_chars).
    ///
    /// ```
    /// # use gridjudge::{Grid, JudgeInput};
    /// let heights: Grid<i32> = JudgeInput::from_text("5 -1\n0 12").read_grid(2, 2)?;
    /// assert_eq!(heights.row_cells(1), [0, 12]);
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    pub fn read_grid<T: FromStr>(
        &mut self,
        rows: usize,
        cols: usize,
    ) -> Result<Grid<T>, ParseError> {
        Ok(Grid { rows, cols, cells: self.read_list(rows.saturating_mul(cols))? })
    }

    /// The next `rows` lines, each of `cols` characters, with or without spaces between them.
    ///
    /// A row that is short or long is an error. So is one that does not start its line, since that
    /// is more likely a number that the program forgot to read. A space is never a cell.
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

    /// Whether only whitespace is left, in O(1). It serves an input with no count of its cases.
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let (mut input, mut sum) = (JudgeInput::from_text("1 2 3\n\n"), 0);
    /// while !input.is_at_end() {
    ///     sum += input.read::<i32>()?;
    /// }
    /// assert_eq!(sum, 6);
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    pub fn is_at_end(&self) -> bool {
        self.next == self.text.len()
    }

    fn new(mut text: String) -> Self {
        // A byte-order mark and a web page's no-break space count as spaces.
        if !text.is_ascii() {
            let is_space = |c: char| c == '\u{feff}' || (c.is_whitespace() && !c.is_ascii());
            text = text.replace(is_space, " ");
        }
        // Rows are cut at LF, but a few editors end their lines with CR alone.
        if !text.contains('\n') {
            text = text.replace('\r', "\n");
        }
        let mut input = JudgeInput { text, next: 0 };
        input.move_to_word(0);
        input
    }

    fn read_row(&mut self, cols: usize, cells: &mut Vec<char>) -> Result<(), ParseError> {
        let (before, rest) = self.text.split_at(self.next);
        let before = before.trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        let row = rest.lines().next().unwrap_or("");
        if !starts_line && !row.is_empty() {
            return Err(self.expected("the end of the line before a grid", row));
        }
        let spaces = row.bytes().filter(u8::is_ascii_whitespace).count();
        let len = row.chars().count() - spaces;
        if len != cols {
            return Err(self.expected(&format!("a row of length {cols}"), row));
        }
        if len == row.len() {
            // The usual row has one byte for each cell, and is copied many bytes at a time.
            cells.extend(row.bytes().map(char::from));
        } else {
            cells.extend(row.chars().filter(|c| !c.is_ascii_whitespace()));
        }
        self.move_to_word(self.next + row.len());
        Ok(())
    }

    /// Empty at the end of the text.
    #[inline]
    fn next_word(&self) -> &str {
        let mut end = self.next;
        while self.text.as_bytes().get(end).map_or(false, |byte| !byte.is_ascii_whitespace()) {
            end += 1;
        }
        &self.text[self.next..end]
    }

    /// Moves to the first word that starts at `from` or later.
    #[inline]
    fn move_to_word(&mut self, from: usize) {
        self.next = from;
        while self.text.as_bytes().get(self.next).map_or(false, u8::is_ascii_whitespace) {
            self.next += 1;
        }
    }

    #[cold]
    fn not_a<T>(&self) -> ParseError {
        // `alloc::string::String` is just `String` to a person.
        let name = std::any::type_name::<T>().rsplit("::").next().unwrap_or("");
        self.expected(&format!("a value of type {name}"), self.next_word())
    }

    /// The error for finding `found`, which comes next, in place of `what`.
    fn expected(&self, what: &str, found: &str) -> ParseError {
        if self.is_at_end() {
            let line = last_line(self.text.trim_end().as_bytes());
            return ParseError::new(line, what, "the end of the input");
        }
        let line = last_line(&self.text.as_bytes()[..self.next]);
        ParseError::new(line, what, quote(found.as_bytes()))
    }
}
