//! Reads a text word by word, and keeps only the word at hand.

use std::fs::File;
use std::io::{self, BufRead, BufReader};

/// A place in a text. Lines count from 1, and bytes within a line from 0.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub byte: usize,
}

pub struct Cursor {
    reader: BufReader<File>,
    /// Where the word before this one ends.
    pub last_end: Place,
    /// How many line ends lie between that word and this one.
    pub line_ends: usize,
    /// The spaces between them, but for those at the end of a line.
    pub spaces: Vec<u8>,
    /// The word at which the cursor stands. It is empty at the end of the text.
    pub word: Vec<u8>,
}

impl Cursor {
    /// A cursor at the first word. Empty lines above that word do not count as a difference.
    pub fn at_start(reader: BufReader<File>) -> io::Result<Self> {
        let last_end = Place { line: 1, byte: 0 };
        let spaces = Vec::new();
        let word = Vec::new();
        let mut cursor = Cursor { reader, last_end, line_ends: 0, spaces, word };
        cursor.advance()?;
        cursor.last_end.line += std::mem::take(&mut cursor.line_ends);
        Ok(cursor)
    }

    /// Where the spaces before the word start.
    pub fn start_of_spaces(&self) -> Place {
        match self.line_ends {
            0 => self.last_end,
            line_ends => Place { line: self.last_end.line + line_ends, byte: 0 },
        }
    }

    /// `None` at the end of the text.
    pub fn start_of_word(&self) -> Option<Place> {
        let Place { line, byte } = self.start_of_spaces();
        (!self.word.is_empty()).then_some(Place { line, byte: byte + self.spaces.len() })
    }

    /// Moves to the next word. The loops are plain, since the golden tests run them unoptimised on
    /// large outputs.
    pub fn advance(&mut self) -> io::Result<()> {
        self.last_end = self.start_of_spaces();
        self.last_end.byte += self.spaces.len() + self.word.len();
        self.line_ends = 0;
        self.spaces.clear();
        self.word.clear();
        loop {
            let bytes = self.reader.fill_buf()?;
            let (len, mut at) = (bytes.len(), 0);
            while self.word.is_empty() && at < len && bytes[at].is_ascii_whitespace() {
                if bytes[at] == b'\n' {
                    self.line_ends += 1;
                    self.spaces.clear();
                } else {
                    self.spaces.push(bytes[at]);
                }
                at += 1;
            }
            let start = at;
            while at < len && !bytes[at].is_ascii_whitespace() {
                at += 1;
            }
            self.word.extend_from_slice(&bytes[start..at]);
            self.reader.consume(at);
            if at < len || len == 0 {
                return Ok(());
            }
        }
    }

    /// Every character from here on that is no space of any kind.
    pub fn visible_characters(mut self) -> impl Iterator<Item = char> {
        let words = std::iter::from_fn(move || {
            let word: Vec<char> = String::from_utf8_lossy(&self.word).chars().collect();
            self.advance().ok().filter(|()| !word.is_empty()).map(|()| word)
        });
        words.flatten().filter(|c| !c.is_whitespace())
    }
}
