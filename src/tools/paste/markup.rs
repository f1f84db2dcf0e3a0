//! Blanks out what frames data in a post: bullets, fences, rules, emphasis and a console's
//! closing lines.

use super::prose::closes_a_console;
use super::{Bare, Chosen, HasData, fault, offset_of};
use crate::parse_error::ParseError;

/// Takes the markup out of a paste, and makes every arrow `→`.
pub fn strip(Chosen(text): Chosen, has_data: HasData) -> Bare {
    let mut bare = String::with_capacity(text.len());
    for line in text.lines() {
        bare += without_frame(line.trim(), has_data);
        bare.push('\n');
    }
    drop(text);
    blank_closing_lines(&mut bare);
    for (mark, plain) in
        [("-->", "→"), ("==>", "→"), ("->", "→"), ("=>", "→"), ("<br>", "\\n"), (":**", ":")]
    {
        if bare.contains(mark) {
            bare = bare.replace(mark, plain);
        }
    }
    Bare(bare)
}

/// A console's closing lines count as such only at the very end, and below some other text.
fn blank_closing_lines(text: &mut String) {
    if let Some(last) = text.lines().rfind(|line| !line.is_empty() && !closes_a_console(line)) {
        let end = offset_of(text, last) + last.len();
        let line_ends = text[end..].matches('\n').count();
        text.replace_range(end.., &"\n".repeat(line_ends));
    }
}

fn without_frame(line: &str, has_data: HasData) -> &str {
    if !line.starts_with(|c: char| !c.is_alphanumeric()) {
        return line;
    }
    if is_rule(line) {
        return "";
    }
    if line.starts_with("```") || line.starts_with("~~~") {
        let inside = line.trim_start_matches(['`', '~']).trim_start();
        // The name of a language, not a whole input between fences on one line.
        let is_language =
            inside.starts_with(char::is_alphabetic) && !inside.contains([' ', '\t', ',', ';']);
        return if is_language && !has_data(inside) { "" } else { inside };
    }
    // Before a digit, a bullet may be a minus or a times sign.
    let item = ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet));
    item.filter(|item| !item.starts_with(char::is_numeric)).unwrap_or(line)
}

/// A line across the page, or under a table's header.
fn is_rule(line: &str) -> bool {
    let strokes = ["---", "===", "___", "***", "──", "━━", "|-", ":-"];
    line.chars().all(|c| "-=_*─━+|: ".contains(c)) && strokes.iter().any(|s| line.contains(s))
}

/// A lone bracket is the sign of a paste that was cut short. Prose has lone parentheses.
pub fn check_brackets(Bare(text): &Bare) -> Result<(), ParseError> {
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
