//! Reads the input of someone's own problem. This file reads words, and lists and grids of them.

mod chars;
mod lines;
mod tuple;

use super::{Grid, Pos};
use crate::parse_error::{ParseError, last_line, quote};
use std::str::FromStr;

/// A reader of a judge's input, word by word or row by row.
///
/// A byte-order mark and CRLF make no difference. Nor do blank lines and extra spaces, unless a
/// method says so. Any space outside ASCII, such as a web page's no-break space, is read as a plain
/// one.
///
/// Bad input gives a [`ParseError`] with its line, and never a panic. A size that the text cannot
/// fill is such an error too, and no memory is reserved for it.
///
/// A read takes time linear in the text that it reads. One that fails also counts the lines since
/// the last failure. So trying a number and then a word, all through an input, takes linear time.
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
    /// Where the last word or line that was read ends.
    read_up_to: usize,
    /// Where the next word starts, or else the end of the text.
    next: usize,
    /// Where the last error was, and its line.
    last_fault: (usize, usize),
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
        use std::io::Read;
        const MAX_BYTES: u64 = 64 << 20;
        let mut bytes = Vec::new();
        match std::io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes) {
            Ok(len) if len as u64 <= MAX_BYTES => {}
            Ok(_) => return Err(ParseError::new(last_line(&bytes), "at most 64 MiB", "more")),
            Err(error) => return Err(ParseError::new(last_line(&bytes), "input", error)),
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
                self.mark_read_up_to(self.next + word.len());
                Ok(value)
            }
            _ => Err(self.not_a::<T>()),
        }
    }

    /// The next `len` words, however they are spread over lines.
    ///
    /// `len` is only a claim, so the list grows with the words that are really there.
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let mut input = JudgeInput::from_text("3\n10 20\n30");
    /// let len = input.read()?;
    /// assert_eq!(input.read_list::<u32>(len)?, [10, 20, 30]);
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    pub fn read_list<T: FromStr>(&mut self, len: usize) -> Result<Vec<T>, ParseError> {
        let mut list = Vec::new();
        while list.len() < len {
            // The fast path, for a digit, a space and a word. Most grids hold little else.
            let at = self.next;
            if let [b'0'..=b'9', b' ', b'!'..=b'~', ..] = self.text.as_bytes()[at..] {
                list.push(self.text[at..at + 1].parse().map_err(|_| self.not_a::<T>())?);
                (self.read_up_to, self.next) = (at + 1, at + 2);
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
        let start = self.next;
        match self.read_list(rows.saturating_mul(cols)) {
            Ok(cells) => Ok(Grid { rows, cols, cells }),
            Err(error) if has_packed_rows(&self.text[start..], rows, cols) => {
                Err(error.hint("for cells with no spaces, use `read_chars`"))
            }
            Err(error) => Err(error),
        }
    }

    /// A row and then a column, each counted from `first`, which is 0 or 1 as the problem says.
    ///
    /// A smaller number is an error, and stays unread. Time is linear in the two words.
    ///
    /// ```
    /// # use gridjudge::{JudgeInput, Pos};
    /// assert_eq!(JudgeInput::from_text("1 3").read_pos_from(1), Ok(Pos::new(0, 2)));
    /// assert!(JudgeInput::from_text("0 3").read_pos_from(1).is_err());
    /// ```
    pub fn read_pos_from(&mut self, first: usize) -> Result<Pos, ParseError> {
        let mut read_coordinate = |name: &str| match self.next_word().parse::<usize>() {
            Ok(number) if number >= first => self.read::<usize>().map(|_| number - first),
            _ => Err(self.expected(&format!("a {name} from {first} up"), Self::next_word)),
        };
        Ok(Pos::new(read_coordinate("row")?, read_coordinate("column")?))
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

    /// Text from a web page or from Windows has invisible characters, which become spaces. Rows are
    /// cut at LF, so the lone CRs with which a few editors end their lines become that.
    fn new(mut text: String) -> Self {
        if !text.is_ascii() {
            let is_space = |c: char| c == '\u{feff}' || (c.is_whitespace() && !c.is_ascii());
            text = text.trim_start_matches('\u{feff}').replace(is_space, " ");
        }
        if !text.contains('\n') {
            text = text.replace('\r', "\n");
        }
        let next = text.bytes().take_while(u8::is_ascii_whitespace).count();
        JudgeInput { text, read_up_to: 0, next, last_fault: (0, 1) }
    }

    /// The next word, which stays unread. It is empty at the end of the text.
    #[inline]
    fn next_word(&self) -> &str {
        let mut end = self.next;
        while self.text.as_bytes().get(end).map_or(false, |byte| !byte.is_ascii_whitespace()) {
            end += 1;
        }
        &self.text[self.next..end]
    }

    /// Moves on to the first word that starts at `end` or later.
    #[inline]
    fn mark_read_up_to(&mut self, end: usize) {
        (self.read_up_to, self.next) = (end, end);
        while self.text.as_bytes().get(self.next).map_or(false, u8::is_ascii_whitespace) {
            self.next += 1;
        }
    }

    /// The error for a word that is no `T`. It names the type as a person would: `String`, and not
    /// `alloc::string::String`.
    #[cold]
    fn not_a<T>(&mut self) -> ParseError {
        let name = std::any::type_name::<T>().rsplit("::").next().unwrap_or("");
        self.expected(&format!("a value of type {name}"), Self::next_word)
    }

    /// The error for finding what comes next in place of `what`. `found` says how much to quote.
    fn expected(&mut self, what: &str, found: fn(&Self) -> &str) -> ParseError {
        let (at, found) = match self.is_at_end() {
            true => (self.text[..self.read_up_to].trim_end().len(), "the end of the input".into()),
            false => (self.next, quote(found(self).as_bytes())),
        };
        self.error_at(at, what, found)
    }

    fn error_at(&mut self, at: usize, what: &str, found: String) -> ParseError {
        let (last_at, line) = self.last_fault;
        let line_ends = last_line(&self.text.as_bytes()[at.min(last_at)..at.max(last_at)]) - 1;
        self.last_fault = (at, if at < last_at { line - line_ends } else { line + line_ends });
        ParseError::new(self.last_fault.1, what, found)
    }
}

/// Whether the text starts with rows such as `0110`: a word to a line, of `cols` characters.
fn has_packed_rows(text: &str, rows: usize, cols: usize) -> bool {
    let is_packed = |line: &str| line.chars().count() == cols && !line.contains(' ');
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    cols > 1 && !text.is_empty() && lines.take(rows).all(is_packed)
}
