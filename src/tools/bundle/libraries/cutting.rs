//! Cuts parts out of a library so that what is left still reads well.

use crate::tools::bundle::code::Code;
use crate::tools::bundle::joined::{Edit, Joined};
use std::ops::Range;

/// Cuts these bytes, and their lines too if nothing else is on those.
pub fn cut(text: &str, bytes: Range<usize>) -> Edit {
    let before = text[..bytes.start].trim_end_matches([' ', '\t']);
    let after = text[bytes.end..].trim_start_matches([' ', '\t']);
    let starts_a_line = before.is_empty() || before.ends_with('\n');
    let range = match (starts_a_line, text[bytes.clone()].ends_with('\n'), after.strip_prefix('\n'))
    {
        (true, true, _) => before.len()..bytes.end,
        (true, false, Some(rest)) => before.len()..text.len() - rest.len(),
        // A comment at the end of a line of code must leave that line its end.
        (false, true, _) => before.len()..bytes.end - 1,
        _ => bytes.start..text.len() - after.len(),
    };
    (range, String::new())
}

pub fn cut_tokens(text: &str, code: &Code, tokens: Range<usize>) -> Edit {
    cut(text, code.bytes_of(tokens))
}

/// Cuts an item with the comments above it. Those above a module's first item stay, since they may
/// hold its licence.
pub fn cut_item(text: &str, code: &Code, tokens: Range<usize>) -> Edit {
    let mut bytes = code.bytes_of(tokens.clone());
    if !["", "{"].contains(&code.before(tokens.start, 1)) {
        let gap = &text[code.tokens[tokens.start - 1].end()..bytes.start];
        let lines_above = gap.trim_end_matches([' ', '\t']).split_inclusive('\n').skip(1);
        let lines_above: Vec<_> = lines_above.collect();
        let comments = lines_above.iter().rev().take_while(|line| line.trim().starts_with("//"));
        let len: usize = comments.map(|line| line.len()).sum();
        if len > 0 {
            bytes.start = text[..bytes.start].trim_end_matches([' ', '\t']).len() - len;
        }
    }
    cut(text, bytes)
}

/// Takes out the empty lines that cuts have left: below a `{`, above a `}`, and the second of two.
/// The code before the byte `start` stays as it is.
pub fn without_spare_lines(joined: &Joined, start: usize) -> Joined {
    let (text, code) = (&joined.text, Code::new(&joined.text));
    let mut edits = Vec::new();
    for pair in code.tokens.windows(2).filter(|pair| pair[0].start >= start) {
        let gap = &text[pair[0].end()..pair[1].start];
        let spaces = &gap[..gap.len() - gap.trim_start().len()];
        let is_at_an_edge = pair[0].text == "{" || (pair[1].text == "}" && spaces == gap);
        let line_ends: Vec<_> =
            spaces.match_indices('\n').map(|(at, _)| pair[0].end() + at).collect();
        if let [first_spare, .., last] =
            line_ends[line_ends.len().min(usize::from(!is_at_an_edge))..]
        {
            edits.push((first_spare + 1..last + 1, String::new()));
        }
    }
    joined.edited(edits)
}
