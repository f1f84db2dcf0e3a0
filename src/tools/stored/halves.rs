//! Notices a data file that lacks the other half of its pair, and says what is missing.

use super::words::{Role, Word, with_words_changed, words_in};
use crate::tools::text::portable_name;
use std::path::Path;

/// Says what a file that is in no pair lacks. `None` if nothing in its path shows that it belongs
/// in one.
pub fn fault_of(file: &Path) -> Option<String> {
    if is_scratch(file) {
        return None;
    }
    let words = words_in(file);
    let Some(first) = words.iter().position(Word::shows_a_case) else {
        let is_a_number = file.file_name()?.as_encoded_bytes().iter().all(u8::is_ascii_digit);
        let name = portable_name(file);
        return is_a_number.then(|| format!("is an input with no answer: expected {name}.a"));
    };
    let deciding = words.iter().position(|word| word.is_extension).unwrap_or(first);
    let is_input = |word: &Word| word.role == Role::Input;
    let lacks_an_answer = is_input(&words[deciding]);

    let with_all_changed = with_words_changed(file, &|_, word| {
        (is_input(word) == lacks_an_answer).then(|| word.counterpart())
    });
    let with_one_changed = with_words_changed(file, &|place, word| match place == deciding {
        true if word.is_extension && lacks_an_answer => Some("ans"),
        true => Some(word.counterpart()),
        false => None,
    });
    let [all, one] = [with_all_changed, with_one_changed]
        .map(|path| portable_name(&*String::from_utf8_lossy(&path)));
    let expected = if all == one { all } else { format!("{all} or {one}") };
    let fault = if lacks_an_answer { "an input with no answer" } else { "an answer with no input" };
    Some(format!("is {fault}: expected {expected}"))
}

/// People keep these two for a program that reads or writes a file on their own machine.
pub fn is_scratch(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default();
    name.eq_ignore_ascii_case("input.txt") || name.eq_ignore_ascii_case("output.txt")
}
