//! Someone's text: read from a file, and made safe and short for a report.

use std::fs;
use std::io;
use std::path::Path;

/// Without the byte-order mark that some Windows editors write.
pub fn read(file: &Path) -> io::Result<String> {
    Ok(fs::read_to_string(file)?.trim_start_matches('\u{feff}').to_string())
}

/// The text with its control characters escaped.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}

/// A relative path with `/` between its parts, so that a test has one name on every platform.
pub fn name_of(path: impl AsRef<Path>) -> String {
    let parts = path.as_ref().iter().map(|part| printable(&part.to_string_lossy()));
    parts.collect::<Vec<_>>().join("/")
}

/// Up to `width` characters, after the first `start`, with dots where the line is cut.
pub fn excerpt(line: &str, start: usize, width: usize) -> String {
    let mut rest = line.chars().skip(start);
    let shown: String = rest.by_ref().take(width).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{}{}", dots(start > 0), printable(&shown), dots(rest.next().is_some()))
}
