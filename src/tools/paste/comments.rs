//! Tells live text from comments, and keeps whichever holds the input.

use super::labels::{Role, role, words};
use super::{fault, offset_of};
use crate::input::ParseError;

const BLOCKS: [(&str, &str); 6] = [
    ("/*", "*/"),
    ("<!--", "-->"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("=begin", "=end"),
    ("(* ", "*)"),
];

/// The live text. If that holds no data, then the comments that do.
pub fn choose(text: String, has_data: fn(&str) -> bool) -> Result<String, ParseError> {
    let (mut live, mut kept, mut run) =
        (String::with_capacity(text.len() + 1), String::new(), String::new());
    // A run of comments ends at live text. Of one without data, or of a closing remark, only the
    // line ends are kept.
    let mut end_run = |run: &mut String| {
        let is_remark = |line: &&str| {
            line.chars().all(|c| c.is_alphabetic() || " .,!?".contains(c)) && !has_data(line)
        };
        let last = run.lines().rfind(|line| !is_remark(line)).filter(|_| has_data(run));
        let (data, remark) = run.split_at(last.map_or(0, |line| offset_of(run, line) + line.len()));
        kept.extend([data].into_iter().chain(remark.matches('\n')));
        run.clear();
    };
    let (mut open_block, mut in_string) = (None, false);
    for line in text.lines() {
        let (line_start, mut rest) = (live.len(), line.trim_start_matches(['>', ' ', '\t']));
        while !rest.is_empty() {
            if let Some((_, closer)) = open_block {
                let (inside, after) = rest.split_once(closer).unwrap_or((rest, ""));
                open_block = open_block.filter(|_| inside.len() == rest.len());
                (run, live, rest) = (run + inside.trim_start_matches('*') + " ", live + " ", after);
                continue;
            }
            let (code, comment) = rest.split_at(comment_start(rest, in_string, has_data));
            in_string ^= (code.matches("\"\"\"").count() + code.matches("'''").count()) % 2 == 1;
            (live, rest) = (live + code, "");
            let body = comment.trim_start_matches(['#', '/', '!', '-', '%']);
            if let Some((opener, closer)) =
                BLOCKS.iter().find(|(opener, _)| comment.starts_with(opener))
            {
                (rest, open_block) = (&comment[opener.len()..], Some((comment, *closer)));
            } else if live[line_start..].trim().is_empty() {
                run += &body[..comment_start(body, true, has_data)];
                // `## Output` looks like a comment, but the value below it is no part of the input.
                live += if is_output_title(body) { body } else { "" };
            }
        }
        if words(&live[line_start..])
            .any(|word| role(word).is_none() && word.parse::<u8>().is_err())
        {
            end_run(&mut run);
        }
        live.push('\n');
        run.push('\n');
    }
    end_run(&mut run);
    if let Some((comment, closer)) = open_block {
        return Err(fault(&text, comment, &format!("a comment that ends with `{closer}`")));
    }
    Ok(if kept.trim().is_empty() || has_data(&live) { live } else { kept })
}

/// Where the first comment starts, or else the length of the line. Some start only with their line.
fn comment_start(line: &str, in_string: bool, has_data: fn(&str) -> bool) -> usize {
    let opens_block = !in_string && BLOCKS.iter().any(|(opener, _)| line.starts_with(opener));
    if opens_block || line.starts_with("-- ") || line.starts_with('%') {
        return 0;
    }
    let starts_comment = |mark: &&str| {
        let (before, rest) = line.split_at(offset_of(line, mark));
        match rest.strip_prefix('#') {
            Some(after) => !is_number_sign(before, after, has_data),
            None => ["//", "/*", "<!--"].iter().any(|opener| rest.starts_with(opener)),
        }
    };
    // Looking at each of millions of marks would take quadratic time.
    line.matches(['#', '/', '<'])
        .take(100)
        .find(starts_comment)
        .map_or(line.len(), |mark| offset_of(line, mark))
}

/// In `Case #1 up up` and in a table's `| # |`, what follows the `#` is live.
fn is_number_sign(before: &str, after: &str, has_data: fn(&str) -> bool) -> bool {
    let rest = after.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let is_glued = after.starts_with(|c: char| c.is_ascii_digit());
    let has_title = before.contains(char::is_alphabetic)
        && !before.contains(|c: char| c.is_numeric() || "[{=".contains(c));
    let leads_to_data = || {
        rest.starts_with([':', '\t'])
            || (rest
                .trim_start_matches([' ', '.', ')'])
                .starts_with(|c: char| c.is_alphabetic() || "[{(\"'".contains(c))
                && has_data(rest))
    };
    let has_number =
        rest.len() < after.trim_start().len() && before.len() < 80 && !has_data(before);
    // A line that ends with a bar has one at its start too, unless it is commented out.
    let is_column = rest.trim_start().starts_with('|')
        && (before.contains('|')
            || !(rest.trim_end().ends_with('|') || rest.contains(char::is_numeric)));
    is_column
        || (has_number && ((is_glued && has_title) || ((is_glued || has_title) && leads_to_data())))
}

fn is_output_title(title: &str) -> bool {
    let has_value = title.trim_end_matches([':', '*', ' ']).contains([':', '=', '[']);
    words(title).all(|word| role(word).is_some() || word.parse::<u8>().is_ok())
        && words(title).any(|word| role(word) >= Some(Role::Output))
        && !has_value
}
