//! Knows two kinds of text that can follow an input without changing it.

use super::labels::{Role, role, words};
use super::offset_of;

/// The only words that code puts side by side, as in `for key in more` and `let mut copy`.
const KEYWORDS: &str = "if elif else for in while do del delete return lambda not and or is new let \
    mut var val const final auto int long char bool string def of as await typeof";

/// A console's closing line has a word that starts with one of these, and one with one of
/// `ENDINGS`.
const SUBJECTS: &str = "process program press build done 프로세스 프로그램 코드 아무";
const ENDINGS: &str = "finish exit ended returned terminat continue close success 종료 완료 누르";
/// Such a line starts with one of those words, with one of these, or with the program's path.
const OPENINGS: &str = "the 이 계속하려면";
/// Enough for a line that starts with the path of the program.
const MAX_CLOSING_BYTES: usize = 400;

/// Whether a part of an explanation speaks of the input's variables, and is no code that works on
/// them: `board[0] = 5, so the limit is 2` and `board[0]이 5`, but not `del keys[0]`.
pub fn is_sentence(text: &str, variables: &[&str]) -> bool {
    let text = &without_strings(text);
    let is_plain_word = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && !variables.contains(&word)
            && !KEYWORDS.split(' ').any(|keyword| word.eq_ignore_ascii_case(keyword))
    };
    let end_of = |word: &str| offset_of(text, word) + word.len();
    let are_adjacent = |(first, second): (&str, &str)| {
        let gap = &text[end_of(first)..offset_of(text, second)];
        gap.trim().is_empty() && is_plain_word(first) && is_plain_word(second)
    };
    let mut pairs = text.chars().zip(text.chars().skip(1));
    let has_korean_particle = pairs.any(|(end, next)| {
        matches!(end, '0'..='9' | ']' | ')') && next.is_alphabetic() && !next.is_ascii()
    });
    has_korean_particle
        || words(text).zip(words(text).skip(1)).any(are_adjacent)
        || is_citation(text)
}

/// The words in `print("last key", keys.pop())` make no sentence. The `'` of `it's` opens nothing.
fn without_strings(text: &str) -> String {
    let (mut kept, mut open_quote) = (String::new(), None);
    for c in text.chars() {
        let opens = c == '"' || (c == '\'' && !kept.ends_with(char::is_alphanumeric));
        match open_quote {
            Some(quote) if c != quote => continue,
            Some(_) => open_quote = None,
            None if opens => open_quote = Some(c),
            None => {}
        }
        kept.push(c);
    }
    kept
}

/// As in `source: keys.txt`, where no sign or bracket could change anything.
fn is_citation(text: &str) -> bool {
    text.split_once(':').is_some_and(|(title, rest)| {
        role(title.trim()) == Some(Role::Prose) && !rest.contains(['=', '(', '['])
    })
}

/// As in `Process finished with exit code 0`, `종료 코드 0(으)로 완료된 프로세스`, `Press any key to
/// continue` and `[Finished in 0.1s]`.
pub fn closes_a_console(line: &str) -> bool {
    let line = line.trim();
    let bare = line.strip_prefix('[').unwrap_or(line);
    let may_hold_data =
        bare.starts_with(char::is_numeric) || bare.contains(['[', '{', '"', ',', ';']);
    if may_hold_data || line.len() > MAX_CLOSING_BYTES {
        return false;
    }
    let lower = line.to_lowercase();
    let has_word_from = |starts| words(&lower).any(|word| starts_with_one_of(word, starts));
    // Data or code may come before the same words, as in `down down 하면 프로그램 종료`.
    let first = words(&lower).next().unwrap_or_default();
    let starts_with_a_path = line.starts_with('/') || line.get(1..3) == Some(":\\");
    let starts_well = starts_with_a_path
        || OPENINGS.split(' ').any(|opening| first == opening)
        || [SUBJECTS, ENDINGS].iter().any(|starts| starts_with_one_of(first, starts));
    // `process.exit(0)` has the same words.
    let says_it_ended =
        starts_well && has_word_from(SUBJECTS) && has_word_from(ENDINGS) && is_sentence(line, &[]);
    says_it_ended || lower.starts_with("[finished")
}

fn starts_with_one_of(word: &str, starts: &str) -> bool {
    starts.split(' ').any(|start| word.starts_with(start))
}
