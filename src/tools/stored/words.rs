//! The words in a path that mark an input or an answer, such as `in` in `maze.in.3`.

use std::ops::Range;
use std::path::Path;

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
/// Of two answers, the earlier word wins: beside `1.ans`, a `1.out` is some program's own output.
const ANSWER_WORDS: [&str; 6] = ["ans", "out", "output", "outputs", "sol", "ok"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    /// An answer's word, by its index in [`ANSWER_WORDS`].
    Answer(usize),
}

impl Role {
    pub fn of(word: &[u8]) -> Option<Self> {
        let is_it = |known: &&str| word.eq_ignore_ascii_case(known.as_bytes());
        if INPUT_WORDS.iter().any(is_it) {
            return Some(Role::Input);
        }
        ANSWER_WORDS.iter().position(is_it).map(Role::Answer)
    }
}

pub struct Word<'a> {
    pub text: &'a [u8],
    pub role: Role,
    pub is_extension: bool,
    place: Range<usize>,
}

impl Word<'_> {
    /// `sol` and `ok` also name folders of solutions, so they alone do not show a case.
    pub fn shows_a_case(&self) -> bool {
        !self.text.eq_ignore_ascii_case(b"sol") && !self.text.eq_ignore_ascii_case(b"ok")
    }

    /// The word that the other file of a pair would most likely have in this place.
    pub fn counterpart(&self) -> &'static str {
        match (&self.text.to_ascii_lowercase()[..], self.role) {
            (b"input", _) => "output",
            (b"inputs", _) => "outputs",
            (b"output", _) => "input",
            (b"outputs", _) => "inputs",
            (_, Role::Input) => "out",
            (_, Role::Answer(_)) => "in",
        }
    }
}

/// The words in a path that mark an input or an answer. Only whole words count, so `inner/winout`
/// has none.
pub fn words_in(path: &Path) -> Vec<Word<'_>> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let (mut words, mut start) = (Vec::new(), 0);
    for text in bytes.split(|byte| !byte.is_ascii_alphabetic()) {
        let end = start + text.len();
        if let Some(role) = Role::of(text) {
            let is_extension = end == bytes.len() && bytes[..start].ends_with(b".");
            words.push(Word { text, role, is_extension, place: start..end });
        }
        start = end + 1;
    }
    words
}

/// The path with each of its words changed to what `change` gives, if that gives anything.
pub fn with_words_changed(
    path: &Path,
    change: &dyn Fn(usize, &Word) -> Option<&'static str>,
) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let (mut changed, mut copied) = (Vec::new(), 0);
    for (index, word) in words_in(path).iter().enumerate() {
        changed.extend_from_slice(&bytes[copied..word.place.start]);
        changed.extend_from_slice(change(index, word).map_or(word.text, str::as_bytes));
        copied = word.place.end;
    }
    changed.extend_from_slice(&bytes[copied..]);
    changed
}
