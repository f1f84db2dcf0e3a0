//! The words that are known to be harmless, in English, in Korean and in code.

use std::sync::LazyLock;

/// What a label announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Example,
    Size,
    Width,
    Height,
    Arguments,
    Output,
    /// Text about the example: an explanation, or where it is from.
    Prose,
}

impl Role {
    pub fn is_side(self) -> bool {
        matches!(self, Role::Width | Role::Height)
    }

    /// Whether it names the input or a part of it, as `board` and `keys` do.
    pub fn names_the_input(self) -> bool {
        matches!(self, Role::Size | Role::Arguments) || self.is_side()
    }

    /// Whether what it announces comes after the input, as an answer or an explanation does.
    pub fn follows_the_input(self) -> bool {
        matches!(self, Role::Output | Role::Prose)
    }
}

/// A word made of several labels has the role that stands last here: `test_result` is an output.
#[rustfmt::skip]
const LABELS: [(Role, &[&str]); 7] = [
    (Role::Example, &[
        "input", "example", "sample", "test", "case", "stdin", "copy", "data", "value", "array",
        "equal", "입력", "입출력", "예제", "예시", "예", "테스트", "케이스", "값", "복사", "실행",
        "counter", "반례", "테케",
    ]),
    (Role::Size, &["board", "size", "보드", "크기"]),
    (Role::Width, &["width", "w", "col", "column", "가로"]),
    (Role::Height, &["height", "h", "row", "shape", "세로"]),
    (Role::Arguments, &["key", "solution", "키", "방향키"]),
    (Role::Output, &[
        "output", "stdout", "out", "result", "expected", "expect", "answer", "ans", "return",
        "assert", "give", "should", "actual", "res", "ret", "got", "want", "출력", "결과", "결괏값", "기댓값", "기대", "예상", "정답", "답",
    ]),
    (Role::Prose, &["explanation", "source", "reference", "http", "설명", "출처", "원문", "참고"]),
];

/// Words that declare, build or print a list and leave its contents alone, and small words of
/// prose.
const FILLER_WORDS: &str = "a an and are array arraylist arrayof arrays arguments aslist auto be char \
    clone cloned collect console const cout echo final from i32 i64 in int intarrayof integer into into_iter \
    io is iter len let linkedlist list listof log long make_pair map mut mutablelistof new np numpy of on \
    pair print printf println private public static std str stream string stringio system td the to_owned \
    to_string to_vec toarray tolist tostring tuple u32 usize val var vec vector with _ \
    가 과 그리고 는 때 라면 를 에서 와 은 을 이 이고 이면 이며 인 일 입니다";

pub fn is_filler_word(word: &str) -> bool {
    static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| FILLER_WORDS.split(' ').collect());
    WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Knows compounds such as `keyInput2`, `board_sizes` and `예제입력`, with any Korean ending.
pub fn role(word: &str) -> Option<Role> {
    if word.len() > 40 || !word.starts_with(char::is_alphabetic) {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let (mut rest, mut last_entry) = (word.as_str(), None);
    while let Some((entry, after)) = strip_label(rest) {
        last_entry = last_entry.max(Some(entry));
        rest = after.trim_start_matches(|c: char| c == '_' || c.is_ascii_digit());
    }
    let is_an_ending = rest == "s" || !rest.contains(|c: char| c.is_ascii());
    last_entry.filter(|_| is_an_ending).map(|entry| LABELS[entry].0)
}

/// Takes off the longest label that `word` starts with, and gives the index of its entry.
fn strip_label(word: &str) -> Option<(usize, &str)> {
    let labels = LABELS.iter().enumerate().flat_map(|(entry, (_, labels))| {
        labels.iter().filter_map(move |label| Some((entry, word.strip_prefix(label)?)))
    });
    labels.min_by_key(|(_, rest)| rest.len())
}

pub fn has_label(text: &str, wanted: Role) -> bool {
    words(text).any(|word| role(word) == Some(wanted))
}

/// Whether any word of a text is a label for what comes after the input.
pub fn has_label_after_input(text: &str) -> bool {
    words(text).filter_map(role).any(Role::follows_the_input)
}

/// `numRows_2` has the parts `num` and `rows`.
pub fn parts_of_name(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for c in name.chars() {
        if previous.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphabetic() { c } else { ' ' });
        previous = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty())
}
