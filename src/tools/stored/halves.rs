//! Notices a data file that lacks the other half of its pair, and says what is missing.

use super::pairs::has_extension;
use super::words::{Half, Word, runs_of_letters, with_words_changed, words_in};
use crate::tools::text::portable_name;
use std::collections::HashMap;
use std::path::Path;

/// Why an entry cannot run as a case.
pub struct Defect {
    /// As in "is an input with no answer".
    pub words: String,
    /// Whether it is an input that lacks only its answer.
    pub is_a_lone_input: bool,
}

impl From<String> for Defect {
    fn from(words: String) -> Self {
        Defect { words, is_a_lone_input: false }
    }
}

/// Of data files that are in no pair, those that belong in one, each with what it lacks.
pub fn among<'a>(unpaired: &[&'a Path]) -> HashMap<&'a Path, Defect> {
    let unpaired: Vec<_> = unpaired.iter().copied().filter(|file| !is_scratch(file)).collect();
    let mut halves = with_unknown_words(&unpaired);
    for file in unpaired {
        halves.extend(missing_half_of(file).map(|fault| (file, fault)));
    }
    halves
}

/// Numbered files whose paths differ in one run of letters, such as `I.7` and `O.7`. They look like
/// a pair, but nothing says which of them is the input.
fn with_unknown_words<'a>(files: &[&'a Path]) -> HashMap<&'a Path, Defect> {
    let (mut first_with, mut halves) = (HashMap::new(), HashMap::new());
    for &file in files.iter().filter(|file| is_numbered(file)) {
        let bytes = file.as_os_str().as_encoded_bytes();
        for run in runs_of_letters(file) {
            let (before, after) = (&bytes[..run.start], &bytes[run.end..]);
            let other = *first_with.entry((before, after)).or_insert(file);
            if other == file {
                continue;
            }
            let [input, answer] =
                ["in", "out"].map(|word| shown(&[before, word.as_bytes(), after].concat()));
            for (half, twin) in [(file, other), (other, file)] {
                let twin = portable_name(twin);
                let fault = format!(
                    "may be a pair with {twin}, but no word says which is the input: \
                     name them {input} and {answer}"
                );
                halves.insert(half, fault.into());
            }
        }
    }
    halves
}

/// Says what a file lacks. `None` if nothing in its path shows that it belongs in a pair.
fn missing_half_of(file: &Path) -> Option<Defect> {
    let words = words_in(file);
    let Some(first) = words.iter().position(Word::shows_a_case) else {
        let is_a_number = file.file_name()?.as_encoded_bytes().iter().all(u8::is_ascii_digit);
        let name = portable_name(file);
        let words = format!("is an input with no answer: expected {name}.a");
        return is_a_number.then_some(Defect { words, is_a_lone_input: true });
    };
    let deciding = words.iter().position(|word| word.is_extension).unwrap_or(first);
    let is_input = |word: &Word| word.half == Half::Input;
    let lacks_an_answer = is_input(&words[deciding]);

    let with_all_changed = with_words_changed(file, &|_, word| {
        (is_input(word) == lacks_an_answer).then(|| word.counterpart())
    });
    let with_one_changed = with_words_changed(file, &|place, word| match place == deciding {
        true if word.is_extension && lacks_an_answer => Some("ans"),
        true => Some(word.counterpart()),
        false => None,
    });
    let [all, one] = [shown(&with_all_changed), shown(&with_one_changed)];
    let expected = if all == one { all } else { format!("{all} or {one}") };
    let fault = if lacks_an_answer { "an input with no answer" } else { "an answer with no input" };
    Some(Defect {
        words: format!("is {fault}: expected {expected}"),
        is_a_lone_input: lacks_an_answer,
    })
}

fn shown(path: &[u8]) -> String {
    portable_name(&*String::from_utf8_lossy(path))
}

/// People keep the likes of `input.txt` for a program that uses a file on their own machine.
fn is_scratch(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default();
    has_extension(file, "txt") && Half::marked_by(stem.as_encoded_bytes()).is_some()
}

/// Whether a file's name has a number. For `case3/input.txt`, the folder's counts.
pub fn is_numbered(file: &Path) -> bool {
    let name =
        if is_scratch(file) { file.as_os_str() } else { file.file_name().unwrap_or_default() };
    name.as_encoded_bytes().iter().any(u8::is_ascii_digit)
}
