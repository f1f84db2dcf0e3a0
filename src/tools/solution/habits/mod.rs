//! Notices habits in someone's code that may explain a failure. None of them changes a verdict.

mod files;
mod java_strings;

pub use files::opened_file;
pub use java_strings::comparison_by_identity;

use crate::tools::text::source::Token;
use std::ops::Range;

pub fn mentions_solution(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.text == "solution")
}

/// Opening `/dev/stdin` or mapping stdin reads the input, but leaves no trace in a run.
pub fn may_read_stdin_unseen(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.text.contains("dev/stdin") || token.text == "mmap")
}

/// From the name `main` to the brace that closes its body. Empty if there is none.
pub fn lines_of_main(tokens: &[Token]) -> Range<usize> {
    let Some(start) = tokens.iter().position(|token| token.text == "main") else {
        return 0..0;
    };
    let mut depth = 0;
    let end = tokens[start..].iter().find(|token| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        token.text == "}" && depth == 0
    });
    tokens[start].line..end.map_or(0, |brace| brace.line + 1)
}

/// Python and JavaScript let a later definition replace an earlier one without a word.
pub fn redefinition(tokens: &[Token]) -> Option<String> {
    let definitions = tokens.windows(2).filter(|two| {
        let is_top_level = two[0].starts_line;
        is_top_level
            && matches!(
                [two[0].text, two[1].text],
                ["def" | "function" | "var", "solution"] | ["solution", "="]
            )
    });
    let lines: Vec<_> = definitions.map(|two| two[0].line).collect();
    let [.., earlier, last] = lines[..] else {
        return None;
    };
    let how_often =
        if lines.len() == 2 { "twice".into() } else { format!("{} times", lines.len()) };
    Some(format!(
        "`solution` is defined {how_often}, and only the last one counts: line {last} replaces \
         line {earlier}."
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::text::source::Syntax::Python;
    use crate::tools::text::source::tokens;

    #[test]
    fn only_a_second_definition_at_the_top_level_replaces_the_first() {
        let once = "def solution(a, b):\n    solution = 1\n'''\ndef solution(a):\n'''\n";
        assert_eq!(redefinition(&tokens(once, Python)), None);
        let twice = format!("{once}solution = walk");
        assert!(redefinition(&tokens(&twice, Python)).unwrap().contains("line 6 replaces line 1"));
    }
}
