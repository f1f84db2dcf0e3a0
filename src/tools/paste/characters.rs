//! Replaces each character that only looks like ASCII with the one that it looks like.

use crate::input::ParseError;

/// Also ends every line with `\n`, and refuses control characters.
pub fn simplify(text: String) -> Result<String, ParseError> {
    // Ctrl-Z ends a file on DOS, and typed input on Windows.
    let text = text.trim_end_matches(|c: char| c == '\x1a' || c.is_whitespace());
    let mut simple = String::with_capacity(text.len());
    let mut last = ' ';
    for c in text.chars() {
        match plain(c) {
            _ if (last, c) == ('\r', '\n') => {}
            Some(c) if c.is_control() && !matches!(c, '\n' | '\t') => {
                let line = 1 + simple.matches('\n').count();
                let found = format!("the control character `{}`", c.escape_debug());
                return Err(ParseError::new(line, "text", found).hint("is this a binary file?"));
            }
            c => simple.extend(c),
        }
        last = c;
    }
    Ok(simple)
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
        // A Korean keyboard types the won sign where others have a backtick.
        '₩' => '`',
        // The Hangul filler is a letter that shows as a space.
        '\u{3164}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}
