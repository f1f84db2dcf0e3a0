//! Finds the value of one key in a YAML file. It is no reader of all YAML.

/// What stands after a key, line by line and without comments.
#[derive(Clone)]
pub struct Value<'a> {
    /// The key's line, counted from 1.
    pub line: usize,
    lines: Vec<(usize, &'a str)>,
}

impl<'a> Value<'a> {
    pub fn of_a_file(text: &'a str) -> Self {
        let mut lines: Vec<_> = (1..).zip(text.lines().map(without_comment)).collect();
        lines.retain(|(_, text)| !["", "---"].contains(text));
        Value { line: 1, lines }
    }

    /// The value of a key of this map, whether that is indented or in braces.
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        let after_key = |text: &'a str| {
            let (found, rest) = text.split_once(':')?;
            (unquoted(found) == key).then_some(rest.trim())
        };
        let (_, first) = self.lines.first()?;
        if first.trim_start().starts_with('{') {
            return self.lines.iter().find_map(|&(line, text)| {
                let rest = text.split(['{', ',', '}']).find_map(after_key)?;
                Some(Value { line, lines: vec![(line, rest)] })
            });
        }
        let indent_of = |text: &str| text.len() - text.trim_start().len();
        let indent = indent_of(first);
        let (at, line, rest) = self.lines.iter().enumerate().find_map(|(at, &(line, text))| {
            Some((at, line, after_key(text).filter(|_| indent_of(text) == indent)?))
        })?;
        // The items of a list need not be indented.
        let is_inside = |(_, text): &&(usize, &str)| {
            indent_of(text) > indent || text.trim_start().starts_with("- ")
        };
        let mut lines = vec![(line, rest)];
        lines.retain(|_| !["", ">", ">-", "|", "|-"].contains(&rest));
        lines.extend(self.lines[at + 1..].iter().take_while(is_inside));
        Some(Value { line, lines })
    }

    /// The items of a list in either form, or else the words of a text.
    pub fn items(&self) -> Vec<String> {
        let lines: Vec<_> = self.lines.iter().map(|(_, text)| text.trim()).collect();
        let text = &lines.join(" ");
        let items: Vec<_> = if let Some(list) = text.strip_prefix('[') {
            list.trim_end_matches(']').split(',').map(unquoted).collect()
        } else if text.starts_with("- ") {
            lines.iter().map(|line| unquoted(line.strip_prefix("- ").unwrap_or(line))).collect()
        } else {
            unquoted(text)
                .split_whitespace()
                .filter(|_| !["null", "~"].contains(&&**text))
                .collect()
        };
        items.into_iter().filter(|item| !item.is_empty()).map(String::from).collect()
    }
}

fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(text)
}

/// A `#` starts a comment only after a space, and outside quotes.
fn without_comment(line: &str) -> &str {
    let (mut open_quote, mut previous) = (None, ' ');
    for (at, c) in line.char_indices() {
        match (open_quote, c) {
            (None, '#') if previous.is_whitespace() => return line[..at].trim_end(),
            (None, '"' | '\'') if " [,".contains(previous) => open_quote = Some(c),
            (Some(quote), _) if c == quote => open_quote = None,
            _ => {}
        }
        previous = c;
    }
    line.trim_end()
}
