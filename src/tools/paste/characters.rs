//! Replaces each character that only looks like ASCII with the one that it looks like.

use super::Plain;
use crate::parse_error::ParseError;

/// The most characters outside ASCII that a paste may have. Only its headings need any.
const MAX_FOREIGN: usize = 1_000_000;
/// A byte that cannot be decoded counts as this many of them, since binary junk is full of such.
const UNREADABLE: usize = 40;

/// Makes a paste's characters plain, ends every line with `\n`, and refuses what is not text.
pub fn simplify(text: String) -> Result<Plain, ParseError> {
    // Ctrl-Z ends a file on DOS, and typed input on Windows.
    let text = text.trim_end_matches(|c: char| c == '\x1a' || c.is_whitespace());
    let mut simple = String::with_capacity(text.len());
    let (mut previous, mut foreign) = (' ', 0);
    for original in text.chars() {
        let is_end_of_crlf = (previous, original) == ('\r', '\n');
        previous = original;
        let Some(c) = plain(original).filter(|_| !is_end_of_crlf) else {
            continue;
        };
        foreign +=
            if c == char::REPLACEMENT_CHARACTER { UNREADABLE } else { usize::from(!c.is_ascii()) };
        let is_control = c.is_control() && !matches!(c, '\n' | '\t');
        if is_control || foreign > MAX_FOREIGN {
            let line = 1 + simple.matches('\n').count();
            let found = format!("the character `{}`", c.escape_default());
            return Err(ParseError::new(line, "text", found).hint("is this a binary file?"));
        }
        simple.push(c);
    }
    Ok(Plain(simple))
}

/// `None` for a character that does not show at all.
fn plain(c: char) -> Option<char> {
    Some(match c {
        ' '..='~' | '\n' | '\t' => c,
        '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => return None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32)?,
        '‘'..='‟' | '′' | '″' | '«' | '»' | '「'..='』' => '"',
        '‐'..='―' | '−' => '-',
        '、' | '､' => ',',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '〈' | '\u{2329}' | '⟨' => '<',
        '〉' | '\u{232a}' | '⟩' => '>',
        '×' => 'x',
        '⇒' | '⟶' | '➔' | '➜' | '➡' => '→',
        // A Korean keyboard types the won sign where others have a backtick.
        '₩' => '`',
        // The Hangul filler is a letter that shows as a space.
        '\u{3164}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}
