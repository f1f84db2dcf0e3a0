//! Holds an output against an answer, as a judge does.
//!
//! The two must agree line by line. ASCII spaces at a line's end do not count, and nor do empty
//! lines around the whole text. A [`Tolerance`] may allow more, or less.
//!
//! Both stay in their files, since they may be far larger than is worth loading.

pub mod answer;
mod cursor;
mod difference;
pub mod last_numbers;
pub mod tolerance;

use super::text::Text;
use crate::tools::judge::compare::tolerance::{Spacing, Tolerance};
use crate::tools::solution::scratch::nameless_file;
use crate::tools::text::encoding::decode;
use cursor::Cursor;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

/// Whether a word of the output may stand for one of the answer, which comes first.
type SameWord<'a> = &'a dyn Fn(&[u8], &[u8]) -> bool;

pub struct Texts {
    answer: File,
    output: File,
}

impl Texts {
    pub fn of(answer: &Text, output: &Text) -> Result<Self, String> {
        let texts = Texts { answer: answer.open()?, output: output.open()? };
        // The very same bytes are right in any encoding.
        if texts.are_identical().map_err(cannot_compare)? {
            return Ok(texts);
        }
        Ok(Texts { answer: open_decoded(answer)?, ..texts })
    }

    /// Opens two answers to one input, such as `1.ans` and `1.out`, to compare them.
    pub fn of_answers(first: &Text, second: &Text) -> Result<Self, String> {
        Ok(Texts { answer: open_decoded(first)?, output: open_decoded(second)? })
    }

    pub fn agree(&self, tolerance: &Tolerance) -> Result<bool, String> {
        let agree = || {
            let same = &|expected: &[u8], actual: &[u8]| tolerance.accepts(expected, actual);
            if self.are_identical()? {
                return Ok(true);
            }
            let gaps_count = tolerance.spacing != Spacing::Ignored;
            Ok(self.first_difference(same, gaps_count)?.is_none()
                && (tolerance.spacing != Spacing::Exact || self.have_the_same_spacing()?))
        };
        agree().map_err(cannot_compare)
    }

    /// Whether the two are equal, with each word taken as one letter. CRLF is as good as LF.
    fn have_the_same_spacing(&self) -> io::Result<bool> {
        let spacing_of = |file| {
            let mut spacing = Vec::new();
            for byte in from_the_start(file)?.bytes() {
                match byte? {
                    b'\r' => {}
                    space if space.is_ascii_whitespace() => spacing.push(space),
                    _ if spacing.last() == Some(&b'w') => {}
                    _ => spacing.push(b'w'),
                }
            }
            io::Result::Ok(spacing)
        };
        Ok(spacing_of(&self.answer)? == spacing_of(&self.output)?)
    }

    fn are_identical(&self) -> io::Result<bool> {
        let mut answer = from_the_start(&self.answer)?;
        let mut output = from_the_start(&self.output)?;
        loop {
            let (expected, actual) = (answer.fill_buf()?, output.fill_buf()?);
            let len = expected.len().min(actual.len());
            if len == 0 || expected[..len] != actual[..len] {
                return Ok(expected.is_empty() && actual.is_empty());
            }
            answer.consume(len);
            output.consume(len);
        }
    }

    /// Gives the answer's cursor and the output's, at the first words that do not agree.
    fn first_difference(
        &self,
        same: SameWord,
        gaps_count: bool,
    ) -> io::Result<Option<[Cursor; 2]>> {
        let [mut answer, mut output] = self.cursors()?;
        while !answer.word.is_empty() || !output.word.is_empty() {
            let is_same_gap =
                answer.line_ends == output.line_ends && answer.spaces == output.spaces;
            if (gaps_count && !is_same_gap) || !same(&answer.word, &output.word) {
                return Ok(Some([answer, output]));
            }
            answer.advance()?;
            output.advance()?;
        }
        Ok(None)
    }

    fn cursors(&self) -> io::Result<[Cursor; 2]> {
        let cursor = |file| Cursor::at_start(from_the_start(file)?);
        Ok([cursor(&self.answer)?, cursor(&self.output)?])
    }
}

/// All readers of one file share their place in it, so only the newest may be used.
fn from_the_start(file: &File) -> io::Result<BufReader<File>> {
    let mut file = file.try_clone()?;
    file.rewind()?;
    Ok(BufReader::new(file))
}

/// The file as UTF-8 with no byte-order mark, and with an LF between lines. Most files are that
/// already, and are not loaded.
pub fn open_decoded(text: &Text) -> Result<File, String> {
    let file = text.open()?;
    let decoded = || {
        if is_plain_text(&file)? {
            return Ok(from_the_start(&file)?.into_inner());
        }
        let mut bytes = Vec::new();
        from_the_start(&file)?.read_to_end(&mut bytes)?;
        let mut text = decode(bytes);
        // A few editors end each line with a lone CR. `JudgeInput` reads the input in the same way.
        if !text.contains('\n') {
            text = text.replace('\r', "\n");
        }
        nameless_file(text.as_bytes())
    };
    decoded().map_err(cannot_compare)
}

/// Whether the file is ASCII, and its lines do not end with lone CRs.
fn is_plain_text(file: &File) -> io::Result<bool> {
    let mut reader = from_the_start(file)?;
    let (mut has_cr, mut has_lf) = (false, false);
    loop {
        let bytes = reader.fill_buf()?;
        let len = bytes.len();
        if len == 0 {
            return Ok(has_lf || !has_cr);
        }
        // UTF-16 puts a zero byte beside each ASCII character.
        if !bytes.is_ascii() || bytes.contains(&0) {
            return Ok(false);
        }
        has_cr = has_cr || bytes.contains(&b'\r');
        has_lf = has_lf || bytes.contains(&b'\n');
        reader.consume(len);
    }
}

fn cannot_compare(error: io::Error) -> String {
    format!("cannot compare the output with the answer: {error}")
}
