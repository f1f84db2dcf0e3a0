//! The words in a path that mark an input or an answer, such as `in` in `maze.in.3`.

use std::ops::Range;
use std::path::Path;

/// macOS stores a Korean name letter by letter, and not syllable by syllable. These are `입력` and
/// `출력` as it spells them.
const DECOMPOSED_INPUT: &str = "\u{110b}\u{1175}\u{11b8}\u{1105}\u{1167}\u{11a8}";
const DECOMPOSED_OUTPUT: &str = "\u{110e}\u{116e}\u{11af}\u{1105}\u{1167}\u{11a8}";

const INPUT_WORDS: [&str; 7] = ["in", "inp", "input", "inputs", "stdin", "입력", DECOMPOSED_INPUT];
/// Of two answers, the earlier word wins: beside `1.ans`, a `1.out` is some program's own output.
const ANSWER_WORDS: [&str; 14] = [
    "ans",
    "answer",
    "answers",
    "expected",
    "cor",
    "out",
    "output",
    "outputs",
    "stdout",
    "출력",
    DECOMPOSED_OUTPUT,
    "sol",
    "ok",
    "diff",
];
/// These also name solutions and patches, so a file that has only one of them may be no case.
const AMBIGUOUS_WORDS: [&str; 4] = ["sol", "ok", "cor", "diff"];
/// Words that usually go together. Any other input's word goes with `out`, and answer's with `in`.
const USUAL_PAIRS: [(&str, &str); 5] = [
    ("input", "output"),
    ("inputs", "outputs"),
    ("stdin", "stdout"),
    ("입력", "출력"),
    (DECOMPOSED_INPUT, DECOMPOSED_OUTPUT),
];

/// Which half of a case a word marks.
#[derive(Clone, Copy, PartialEq)]
pub enum Half {
    Input,
    /// An answer's word, by its index in [`ANSWER_WORDS`].
    Answer(usize),
}

impl Half {
    pub fn marked_by(word: &[u8]) -> Option<Self> {
        let is_it = |known: &&str| word.eq_ignore_ascii_case(known.as_bytes());
        if INPUT_WORDS.iter().any(is_it) {
            return Some(Half::Input);
        }
        ANSWER_WORDS.iter().position(is_it).map(Half::Answer)
    }
}

pub struct Word<'a> {
    pub text: &'a [u8],
    pub half: Half,
    pub is_extension: bool,
    place: Range<usize>,
}

impl Word<'_> {
    pub fn shows_a_case(&self) -> bool {
        !AMBIGUOUS_WORDS.iter().any(|word| self.is(word))
    }

    /// The word that the other file of a pair would most likely have in this place.
    pub fn counterpart(&self) -> &'static str {
        let usual = USUAL_PAIRS.iter().find(|(input, answer)| self.is(input) || self.is(answer));
        let (input, answer) = usual.unwrap_or(&("in", "out"));
        if self.half == Half::Input { answer } else { input }
    }

    fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word.as_bytes())
    }
}

/// Where a path has runs of letters. A run also ends where ASCII letters meet others, so `예제in1`
/// has two.
pub fn runs_of_letters(path: &Path) -> Vec<Range<usize>> {
    let (mut runs, mut end) = (Vec::<Range<usize>>::new(), 0);
    let mut was_ascii = false;
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        for character in chunk.valid().chars() {
            let start = end;
            end += character.len_utf8();
            match runs.last_mut() {
                _ if !character.is_alphabetic() => {}
                Some(run) if run.end == start && was_ascii == character.is_ascii() => run.end = end,
                _ => runs.push(start..end),
            }
            was_ascii = character.is_ascii();
        }
        end += chunk.invalid().len();
    }
    runs
}

/// The words in a path that mark an input or an answer. Only whole words count, so `inner/winout`
/// has none.
pub fn words_in(path: &Path) -> Vec<Word<'_>> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let mut words = Vec::new();
    for place in runs_of_letters(path) {
        let text = &bytes[place.clone()];
        if let Some(half) = Half::marked_by(text) {
            let is_extension = place.end == bytes.len() && bytes[..place.start].ends_with(b".");
            words.push(Word { text, half, is_extension, place });
        }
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
