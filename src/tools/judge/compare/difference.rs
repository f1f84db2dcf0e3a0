//! Says briefly where an output first differs from its answer.

use super::cursor::{Cursor, Place};
use super::{Texts, cannot_compare, from_the_start};
use crate::tools::judge::compare::tolerance::{Spacing, Tolerance};
use crate::tools::text::printable;
use std::fs::File;
use std::io::{self, BufRead, Read};

/// A report shows this many characters of a line.
const WIDTH: usize = 70;
/// Where a long line is cut, this many bytes are kept before the first that differs.
const CONTEXT: usize = 20;
const ONLY_AT_THE_ENDS: &str =
    "Only the spacing at the end of a line, or around the text, differs. This package counts that.";

impl Texts {
    /// Describes the first difference of two texts that do not agree, for a report.
    pub fn difference(&self, tolerance: &Tolerance) -> Result<String, String> {
        self.describe(tolerance).map_err(cannot_compare)
    }

    fn describe(&self, tolerance: &Tolerance) -> io::Result<String> {
        let same = &|expected: &[u8], actual: &[u8]| tolerance.accepts(expected, actual);
        let gaps_count = tolerance.spacing != Spacing::Ignored;
        let Some([answer, output]) = self.first_difference(same, gaps_count)? else {
            return Ok(ONLY_AT_THE_ENDS.to_string());
        };
        let places = match gaps_count {
            true => [place_of_difference(&answer, &output), place_of_difference(&output, &answer)],
            false => [&answer, &output].map(Cursor::start_of_word),
        };
        let expected = quote(&self.answer, places[0])?;
        let actual = quote(&self.output, places[1])?;
        let (file, place) = match places {
            [_, Some(place)] => (&self.output, place),
            [place, None] => (&self.answer, place.expect("one of the two goes on")),
        };
        let (line, column) = (place.line, column_of(file, place)?);

        let lower_case = |word: &[u8]| String::from_utf8_lossy(word).to_lowercase();
        let same_letters = &|a: &[u8], b: &[u8]| same(a, b) || lower_case(a) == lower_case(b);
        let advice = if self.first_difference(same, false)?.is_none() || self.look_alike()? {
            Some("Only the spacing differs.".to_string())
        } else if self.first_difference(same_letters, gaps_count)?.is_none() {
            Some("Only the letter case differs.".to_string())
        } else {
            tolerance.advice(&answer.word, &output.word)
        };
        let mut text = String::new();
        // One word is seen at a glance, unless its quote is cut.
        if place.byte >= WIDTH
            || has_several_words(&self.answer)?
            || has_several_words(&self.output)?
        {
            text += &format!("The first difference is on line {line}, column {column}.\n");
        }
        Ok(format!(
            "{text}Expected: {expected}\nActual:   {actual}\n{}",
            advice.unwrap_or_default()
        ))
    }

    pub fn answer_has_several_words(&self) -> Result<bool, String> {
        has_several_words(&self.answer).map_err(cannot_compare)
    }

    /// Whether the two texts differ only in their spacing, as `0110` and `0 1 1 0` do.
    fn look_alike(&self) -> io::Result<bool> {
        let [answer, output] = self.cursors()?;
        Ok(answer.visible_characters().eq(output.visible_characters()))
    }
}

fn has_several_words(file: &File) -> io::Result<bool> {
    let mut cursor = Cursor::at_start(from_the_start(file)?)?;
    cursor.advance()?;
    Ok(!cursor.word.is_empty())
}

/// Where the text of `own` parts from the other. `None` if it has ended on an earlier line.
fn place_of_difference(own: &Cursor, other: &Cursor) -> Option<Place> {
    let is_empty_so_far = own.last_end.byte == 0;
    if own.word.is_empty() {
        return (other.line_ends == 0 && !is_empty_so_far).then_some(own.last_end);
    }
    if other.word.is_empty() {
        return Some(own.start_of_spaces());
    }
    if own.line_ends != other.line_ends {
        return Some(match own.line_ends.min(other.line_ends) {
            0 => own.last_end,
            shared => Place { line: own.last_end.line + shared, byte: 0 },
        });
    }
    let text = |cursor: &Cursor| [&cursor.spaces[..], &cursor.word].concat();
    let shared = text(own).iter().zip(&text(other)).take_while(|(a, b)| a == b).count();
    let start = own.start_of_spaces();
    Some(Place { byte: start.byte + shared, ..start })
}

/// The part of a line that shows this place.
fn quote(file: &File, place: Option<Place>) -> io::Result<String> {
    let Some(Place { line, byte }) = place else {
        return Ok("the end of the output".to_string());
    };
    let skipped = if byte < WIDTH { 0 } else { byte - CONTEXT };
    let (mut reader, mut bytes) = (at_line(file, line)?, Vec::new());
    reader.seek_relative(skipped as i64)?;
    // A character has at most four bytes, so this holds more than is shown.
    reader.take(4 * (WIDTH as u64 + 2)).read_until(b'\n', &mut bytes)?;
    let start =
        bytes.iter().take_while(|&&byte| skipped > 0 && is_inside_a_character(byte)).count();
    let text = String::from_utf8_lossy(bytes[start..].trim_ascii_end()).replace('\t', "\\t");
    Ok(format!("`{}{}`", if skipped > 0 { "..." } else { "" }, printable(&text, WIDTH)))
}

/// The column of a place, in characters and counted from 1.
fn column_of(file: &File, place: Place) -> io::Result<usize> {
    // The place may be just past the end of the file.
    let line = at_line(file, place.line)?.bytes().chain([Ok(b'\n')]);
    let mut column = 0;
    for byte in line.take(place.byte + 1) {
        column += usize::from(!is_inside_a_character(byte?));
    }
    Ok(column)
}

fn at_line(file: &File, line: usize) -> io::Result<io::BufReader<File>> {
    let mut reader = from_the_start(file)?;
    for _ in 1..line {
        reader.skip_until(b'\n')?;
    }
    Ok(reader)
}

fn is_inside_a_character(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}
