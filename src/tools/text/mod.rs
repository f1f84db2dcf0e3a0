//! Someone else's text: decoded on its way in, and made safe on its way out.

pub mod encoding;
pub mod load;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{MAIN_SEPARATOR, Path};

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

pub fn path_name(path: impl AsRef<Path>) -> String {
    printable(&path.as_ref().to_string_lossy(), 1000)
}

/// A relative path with `/` between its parts, so that a case has one name on every platform.
pub fn portable_name(path: impl AsRef<Path>) -> String {
    let name = path_name(path);
    if MAIN_SEPARATOR == '/' { name } else { name.replace(MAIN_SEPARATOR, "/") }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The text without a terminal's colour and cursor codes.
pub fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let start = parts.next().unwrap_or_default().to_string();
    parts.fold(start, |plain, part| {
        let mut rest = part.trim_start_matches(|c| matches!(c, ' '..='?')).chars();
        rest.next();
        plain + rest.as_str()
    })
}

/// An argument as it must be typed, in this platform's usual shells.
pub fn shell_word(word: impl AsRef<Path>) -> String {
    let word = path_name(word);
    let is_plain = |c: char| c.is_alphanumeric() || "_-./:=+".contains(c) || c == MAIN_SEPARATOR;
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else if !cfg!(windows) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else if word.contains(['$', '`', '"']) {
        // PowerShell would expand these in double quotes, which are all that cmd knows.
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}

/// A short stand-in for a value, by which a set can tell that it has been seen before.
pub fn hash_of(value: &(impl Hash + ?Sized)) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// A size as judges give it, as in `1.5 MiB`.
pub fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20))
}

/// Joins the paragraphs that are not empty, each with an empty line above it.
pub fn paragraphs(paragraphs: &[String]) -> String {
    let filled = paragraphs.iter().filter(|paragraph| !paragraph.is_empty());
    filled.map(|paragraph| format!("\n{}\n", paragraph.trim_end())).collect()
}
