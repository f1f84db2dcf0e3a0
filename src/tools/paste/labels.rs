//! The fixed set of words that label the parts of an example, in English and in Korean.

/// What a label announces. A word made of several labels has the greatest of their roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Example,
    Size,
    Width,
    Height,
    Arguments,
    Output,
}

impl Role {
    pub fn is_side(self) -> bool {
        matches!(self, Role::Width | Role::Height)
    }
}

#[rustfmt::skip]
const LABELS: [(Role, &[&str]); 6] = [
    (Role::Example, &[
        "input", "example", "sample", "test", "case", "stdin", "copy", "data", "value", "array",
        "equal", "입력", "입출력", "예제", "예시", "예", "테스트", "케이스", "값", "복사", "실행",
    ]),
    (Role::Size, &["board", "size", "보드", "크기"]),
    (Role::Width, &["width", "가로"]),
    (Role::Height, &["height", "세로"]),
    (Role::Arguments, &["key", "solution", "키", "방향키"]),
    (Role::Output, &[
        "output", "stdout", "out", "result", "expected", "expect", "answer", "ans", "return",
        "assert", "explanation", "설명", "출력", "결과", "결괏값", "기댓값", "기대", "예상", "정답", "답",
    ]),
];

/// Knows compounds such as `keyInput2`, `board_sizes` and `예제입력`, with any Korean ending.
pub fn role(word: &str) -> Option<Role> {
    if word.len() > 40 || !word.starts_with(char::is_alphabetic) {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let (mut rest, mut found) = (word.as_str(), None);
    while let Some((role, after)) = strip_label(rest) {
        found = found.max(Some(role));
        rest = after.trim_start_matches(|c: char| c == '_' || c.is_ascii_digit());
    }
    found.filter(|_| rest == "s" || !rest.contains(|c: char| c.is_ascii()))
}

/// Takes off the longest label that `word` starts with.
fn strip_label(word: &str) -> Option<(Role, &str)> {
    let labels = LABELS.iter().flat_map(|&(role, labels)| {
        labels.iter().filter_map(move |label| Some((role, word.strip_prefix(label)?)))
    });
    labels.min_by_key(|(_, rest)| rest.len())
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty())
}
