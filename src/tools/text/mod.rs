//! Someone else's text: decoded on its way in, and made safe on its way out.

pub mod encoding;
pub mod load;

/// Someone's text with its control characters escaped, cut to `width` characters.
pub fn printable(text: &str, width: usize) -> String {
    let mut escaped = text.chars().flat_map(|c| match c {
        '\t' => vec![' '; 4],
        '"' | '\'' | '\\' => vec![c],
        _ => c.escape_debug().collect(),
    });
    let start: String = escaped.by_ref().take(width).collect();
    start + escaped.next().map_or("", |_| "...")
}
