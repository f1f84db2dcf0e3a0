//! Notices Java code that compares strings with `==`.

use crate::tools::text::source::{Kind, Token};

pub fn comparison_by_identity(tokens: &[Token]) -> Option<String> {
    let variables = string_variables(tokens);
    let is_variable =
        |operand: Option<&Token>| operand.is_some_and(|one| variables.contains(&one.text));
    let is_literal = |operand: Option<&Token>| operand.is_some_and(|one| one.text.starts_with('"'));
    let compares_strings = |&at: &usize| {
        let (left, right) = (left_operand(&tokens[..at - 1]), right_operand(&tokens[at + 1..]));
        is_literal(left) || is_literal(right) || (is_variable(left) && is_variable(right))
    };
    let ends_an_operator =
        |&at: &usize| matches!([tokens[at - 1].text, tokens[at].text], ["=" | "!", "="]);
    let at = (1..tokens.len()).filter(ends_an_operator).find(compares_strings)?;
    Some(format!(
        "Line {} compares strings with `{}=`, which asks whether they are the same object. To \
         compare their text, use `equals`.",
        tokens[at].line,
        tokens[at - 1].text
    ))
}

/// The names in `String key` and `String[] keys`.
fn string_variables<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let types = (0..tokens.len()).filter(|&at| tokens[at].text == "String");
    let names =
        types.filter_map(|at| tokens[at + 1..].iter().find(|next| !"[]".contains(next.text)));
    names.filter(|name| name.kind == Kind::Word).map(|name| name.text).collect()
}

/// The last token, or the `keys` of a last `keys[i]`.
fn left_operand<'a, 'b>(before: &'a [Token<'b>]) -> Option<&'a Token<'b>> {
    match before.last()?.text {
        "]" => before.iter().rev().skip_while(|token| token.text != "[").nth(1),
        _ => before.last(),
    }
}

/// The first token, unless a method is called on it, as in `keys[i].length()`.
fn right_operand<'a, 'b>(after: &'a [Token<'b>]) -> Option<&'a Token<'b>> {
    let next = match after.get(1)?.text {
        "[" => after.iter().skip_while(|token| token.text != "]").nth(1)?,
        _ => &after[1],
    };
    after.first().filter(|_| next.text != ".")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::text::source::{Syntax, tokens};

    #[test]
    fn only_a_comparison_of_two_strings_is_noticed() {
        let is_noticed = |condition| {
            let code = format!("String key; String[] keys; int i; if ({condition}) {{}}");
            comparison_by_identity(&tokens(&code, Syntax::LikeC)).is_some()
        };
        for wrong in ["key == \"up\"", "\"up\" != keys[i]", "keys[i + 1] == key", "key == keys[0]"]
        {
            assert!(is_noticed(wrong), "{wrong}");
        }
        for right in [
            "key == null",
            "key.charAt(0) == 'u'",
            "i == \"up\".length()",
            "keys.length == keys[i].length()",
            "key.equals(\"==\") /* key == \"up\" */",
        ] {
            assert!(!is_noticed(right), "{right}");
        }
    }
}
