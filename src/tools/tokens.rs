//! Cuts source code into tokens, so that a word in a comment or a string is never taken for code.

/// How a language writes its comments and strings.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Rust,
    Python,
    /// Also C++, Java, Kotlin, Go and JavaScript.
    LikeC,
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
    /// Whether nothing stands before it on its line, not even a space.
    pub starts_line: bool,
}

impl Token<'_> {
    /// A literal without its quotes.
    pub fn contents(&self) -> &str {
        self.text.trim_start_matches(['r', '#']).trim_matches(['"', '\'', '`', '#'])
    }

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
            (None, rest.len() - rest.trim_start().len())
        } else if let Some(len) = comment_len(rest, syntax) {
            (None, len)
        } else if let Some(len) = literal_len(rest, syntax) {
            (Some(Kind::Literal), len)
        } else if is_in_word(first) {
            // Rust's `r#type` is one name.
            let name = rest.strip_prefix("r#").filter(|_| syntax == Syntax::Rust).unwrap_or(rest);
            (Some(Kind::Word), rest.len() - name.trim_start_matches(is_in_word).len())
        } else {
            (Some(Kind::Mark), if rest.starts_with("::") { 2 } else { first.len_utf8() })
        };
        let text = &rest[..len];
        let starts_line = start == 0 || code[..start].ends_with('\n');
        tokens.extend(kind.map(|kind| Token { text, kind, start, line, starts_line }));
        line += text.matches('\n').count();
        start += len;
    }
    tokens
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The length of the comment at the start, if there is one.
pub fn comment_len(code: &str, syntax: Syntax) -> Option<usize> {
    match (syntax, code.as_bytes()) {
        (Syntax::Python, [b'#', ..]) | (Syntax::Rust | Syntax::LikeC, [b'/', b'/', ..]) => {
            Some(len_through(code, 0, "\n"))
        }
        (Syntax::Rust, [b'/', b'*', ..]) => Some(nested_comment_len(code)),
        (Syntax::LikeC, [b'/', b'*', ..]) => Some(len_through(code, 2, "*/")),
        _ => None,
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
    if syntax == Syntax::Rust {
        return rust_literal_len(code);
    }
    if let Some(quotes) = ["\"\"\"", "'''", "`"].into_iter().find(|quotes| code.starts_with(quotes))
    {
        return Some(len_through(code, quotes.len(), quotes));
    }
    // A quote that its line does not close is something else, such as a part of `/"/` or `1'000`.
    let len = code.starts_with(['"', '\'']).then(|| quoted_len(code))?;
    (!code[..len].contains('\n')).then_some(len)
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

    #[test]
    fn so_are_those_of_other_languages() {
        assert_eq!(words("a // b # it's no\n'''no\nno''' 'no' c", Syntax::Python), "a@1 b@1 c@3");
        assert_eq!(words("#a /\"/ b\n'\"' `no\n` /* /* */ c // no", Syntax::LikeC), "a@1 b@1 c@3");
    }
}
