//! Notices habits in someone's code that may explain a failure. None of them changes a verdict.
//!
//! Tokens do not show a variable's type, or whether a line runs. So a remark states only what the
//! run or the compiler has proved, and puts the rest as a condition.

mod files;

pub use files::opened_file;

use crate::tools::tokens::Token;

/// Java's `==` beside a quoted string. The file has compiled, so that compares objects.
pub fn comparison_by_identity(tokens: &[Token]) -> Option<String> {
    let is_string = |token: Token| token.text.starts_with('"');
    let found = tokens.windows(5).find(|five| {
        let is_comparison = matches!([five[1].text, five[2].text], ["=" | "!", "="]);
        // In `n == "up".length()` a number is compared.
        is_comparison && (is_string(five[0]) || (is_string(five[3]) && five[4].text != "."))
    })?;
    Some(format!(
        "Line {} compares strings with `{}=`, which asks whether they are the same object. If you \
         meant their text, use `equals`.",
        found[1].line, found[1].text
    ))
}

pub fn redefinition(tokens: &[Token]) -> Option<String> {
    let definitions = tokens.windows(2).filter(|two| {
        let is_unindented = two[0].starts_line;
        is_unindented
            && matches!(
                [two[0].text, two[1].text],
                ["def" | "function" | "var", "solution"] | ["solution", "="]
            )
    });
    let lines: Vec<_> = definitions.map(|two| two[0].line).collect();
    let [.., earlier, last] = lines[..] else {
        return None;
    };
    Some(format!(
        "`solution` seems to be defined more than once. If so, only the last one counts: line \
         {last} replaces line {earlier}."
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::tokens::Syntax::{LikeC, Python};
    use crate::tools::tokens::tokens;

    #[test]
    fn only_a_comparison_with_a_quoted_string_is_noticed() {
        for (condition, is_noticed) in [
            ("key == \"up\"", true),
            ("\"up\" != keys[i]", true),
            ("a == b", false),
            ("key.charAt(0) == 'u'", false),
            ("i == \"up\".length()", false),
            ("key.equals(\"==\") /* key == \"up\" */", false),
        ] {
            let code = format!("String[] a, b; if ({condition}) {{}}");
            let remark = comparison_by_identity(&tokens(&code, LikeC));
            assert_eq!(remark.is_some(), is_noticed, "{condition}");
        }
    }

    #[test]
    fn only_a_second_definition_at_the_top_level_replaces_the_first() {
        let once = "def solution(a, b):\n    solution = 1\n'''\ndef solution(a):\n'''\n";
        assert_eq!(redefinition(&tokens(once, Python)), None);
        let twice = format!("{once}solution = walk");
        assert!(redefinition(&tokens(&twice, Python)).unwrap().contains("line 6 replaces line 1"));
    }
}
