//! Cuts source code into tokens, so that a word in a comment or a string is never taken for code.

/// How a language writes its comments and strings.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A name, a keyword or a number.
    Word,
    /// A string or a character, with its quotes.
    Literal,
    /// `::`, or one other mark of punctuation.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// Its offset in the code, in bytes.
    pub start: usize,
    /// Counted from 1.
    pub line: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// All of `code` but its comments and whitespace.
pub fn tokens(code: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut start, mut line) = (0, 1);
    while let Some(first) = code[start..].chars().next() {
        let rest = &code[start..];
        let (kind, len) = if first.is_whitespace() {
            (None, first.len_utf8())
        } else if let Some(len) = comment_len(rest, syntax) {
            (None, len)
        } else if let Some(len) = literal_len(rest, syntax) {
            (Some(Kind::Literal), len)
        } else if is_in_word(first) {
            (Some(Kind::Word), rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()))
        } else {
            (Some(Kind::Mark), if rest.starts_with("::") { 2 } else { first.len_utf8() })
        };
        let text = &rest[..len];
        tokens.extend(kind.map(|kind| Token { text, kind, start, line }));
        line += text.matches('\n').count();
        start += len;
    }
    tokens
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn comment_len(code: &str, syntax: Syntax) -> Option<usize> {
    match syntax {
        Syntax::Rust if code.starts_with("//") => Some(len_through(code, 0, "\n")),
        Syntax::Rust if code.starts_with("/*") => Some(nested_comment_len(code)),
        Syntax::Rust => None,
    }
}

/// In Rust, `/* a /* b */ c */` is one comment.
fn nested_comment_len(code: &str) -> usize {
    let (mut depth, mut len) = (0, 0);
    while len < code.len() {
        match code.as_bytes()[len..] {
            [b'/', b'*', ..] => (depth, len) = (depth + 1, len + 2),
            [b'*', b'/', ..] if depth == 1 => return len + 2,
            [b'*', b'/', ..] => (depth, len) = (depth - 1, len + 2),
            _ => len += 1,
        }
    }
    code.len()
}

fn literal_len(code: &str, syntax: Syntax) -> Option<usize> {
    match syntax {
        Syntax::Rust => rust_literal_len(code),
    }
}

fn rust_literal_len(code: &str) -> Option<usize> {
    // A raw string, such as `r#"say "hi""#`, ends with as many hashes as it starts with.
    if let Some(raw) = ["r", "br", "cr"].iter().find_map(|prefix| code.strip_prefix(prefix)) {
        let quoted = raw.trim_start_matches('#');
        let closer = format!("\"{}", &raw[..raw.len() - quoted.len()]);
        let opener_len = code.len() - quoted.len() + 1;
        return quoted.starts_with('"').then(|| len_through(code, opener_len, &closer));
    }
    let mut chars = code.chars();
    match (chars.next()?, chars.next(), chars.next()) {
        // Any other single quote starts a lifetime, as in `&'a str`.
        ('"', _, _) | ('\'', Some('\\'), _) | ('\'', _, Some('\'')) => Some(quoted_len(code)),
        _ => None,
    }
}

/// The length up to and with the first `closer` from `from` on, or else of all the code.
fn len_through(code: &str, from: usize, closer: &str) -> usize {
    code[from..].find(closer).map_or(code.len(), |at| from + at + closer.len())
}

/// The length up to and with the quote that closes the first one, or else of all the code.
fn quoted_len(code: &str) -> usize {
    let bytes = code.as_bytes();
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    code.len().min(at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(code: &str, syntax: Syntax) -> String {
        let words = tokens(code, syntax).into_iter().filter(|token| token.kind == Kind::Word);
        words.map(|token| format!("{}@{}", token.text, token.line)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn rusts_comments_strings_and_lifetimes_are_told_apart() {
        let code = r####"a /* /* no */ no */ "no \" no
            no" '"' '\'' &'b c &'d r##"no "# no"## br"\" rows // no
            é"####;
        assert_eq!(words(code, Syntax::Rust), "a@1 b@2 c@2 d@2 rows@2 é@3");
    }
}
