//! Blanks out what surrounds data in a post or a program: quote marks, fences, rules, comments.

use super::labels::{Role, role, words};
use super::{fault, offset_of};
use crate::input::ParseError;

pub fn strip(text: String, may_be_data: fn(&str) -> bool) -> Result<String, ParseError> {
    let mut bare = String::with_capacity(text.len() + 1);
    let mut open_comment = None;
    for line in text.lines() {
        let mut rest = without_frame(line, may_be_data);
        while !rest.is_empty() {
            if let Some((_, closer)) = open_comment {
                let Some((_, after)) = rest.split_once(closer) else {
                    break;
                };
                (rest, open_comment) = (after, None);
                bare.push(' ');
            }
            let (code, comment) = rest.split_at(comment_start(rest));
            bare += code;
            rest = "";
            for (opener, closer) in [("/*", "*/"), ("<!--", "-->")] {
                if let Some(inside) = comment.strip_prefix(opener) {
                    (rest, open_comment) = (inside, Some((comment, closer)));
                }
            }
        }
        bare.push('\n');
    }
    if let Some((comment, closer)) = open_comment {
        return Err(fault(&text, comment, &format!("a comment that ends with `{closer}`")));
    }
    check_brackets(&bare)?;
    Ok(bare)
}

fn without_frame(line: &str, may_be_data: fn(&str) -> bool) -> &str {
    let line = line.trim_start_matches(['>', ' ', '\t']).trim_end();
    if line.starts_with(char::is_alphanumeric) {
        return line;
    }
    // A dash before a digit may be a minus sign.
    let bulleted = line.strip_prefix("- ").filter(|item| !item.starts_with(char::is_numeric));
    let line = bulleted.unwrap_or(line);
    if is_rule(&line[..comment_start(line)]) {
        return "";
    }
    if line.starts_with("```") || line.starts_with("~~~") {
        let inside = line.trim_start_matches(['`', '~']).trim_start();
        // The name of a language, not a whole input between fences on one line.
        let is_language =
            inside.starts_with(char::is_alphabetic) && !inside.contains([' ', '\t', ',', ';']);
        return if is_language && !may_be_data(inside) { "" } else { inside };
    }
    // `## Output` looks like a comment, but the value below it is no part of the input.
    let title = line.trim_start_matches(['#', '/']);
    if is_output_title(title) { title } else { line }
}

/// A line across the page, or under a table's header.
fn is_rule(line: &str) -> bool {
    let strokes = ["---", "===", "___", "***", "──", "━━", "|-", ":-"];
    line.chars().all(|c| "-=_*─━+|: ".contains(c)) && strokes.iter().any(|s| line.contains(s))
}

fn is_output_title(title: &str) -> bool {
    let has_value = title.trim_end_matches([':', '*']).contains([':', '=', '[']);
    words(title).all(|word| role(word).is_some() || word.parse::<u8>().is_ok())
        && words(title).any(|word| role(word) == Some(Role::Output))
        && !has_value
}

/// Where the first comment starts, or else the length of the line.
fn comment_start(line: &str) -> usize {
    let starts_comment = |mark: &&str| {
        let rest = &line[offset_of(line, mark)..];
        match rest.strip_prefix('#') {
            // Not the number in `Case #1: …`, nor the column `| # |` of a table.
            Some(after) => {
                let after_number = after.trim_start_matches(|c: char| c.is_ascii_digit());
                let is_number =
                    after_number.len() < after.len() && after_number.starts_with([':', '\t']);
                !is_number && !after_number.trim_start().starts_with('|')
            }
            None => ["//", "/*", "<!--"].iter().any(|opener| rest.starts_with(opener)),
        }
    };
    let first = line.matches(['#', '/', '<']).find(starts_comment);
    first.map_or(line.len(), |mark| offset_of(line, mark))
}

/// A lone bracket is the sign of a paste that was cut short. Prose has lone parentheses.
fn check_brackets(text: &str) -> Result<(), ParseError> {
    let mut closers = Vec::new();
    let mut outermost = "";
    for bracket in text.matches(['[', ']', '{', '}']) {
        if closers.is_empty() {
            outermost = bracket;
        }
        match bracket.as_bytes()[0] {
            b'[' => closers.push(b']'),
            b'{' => closers.push(b'}'),
            closer if closers.pop() == Some(closer) => {}
            _ => return Err(fault(text, bracket, "brackets in pairs").hint("it closes nothing")),
        }
    }
    if closers.is_empty() {
        return Ok(());
    }
    Err(fault(text, outermost, "brackets in pairs").hint("it is never closed"))
}
