//! The comment line by which a bundle is known, with a sum that shows whether it has been edited.

use super::helpers::HEADING;

const START: &str = "// Bundled by gridjudge.";

/// The text with its mark as the last line, in place of any that it had.
pub fn marked(text: &str) -> String {
    let code = without_marks(text);
    format!("{code}\n\n{}\n", mark_of(&code))
}

/// Whether this text was made here, by this release or by an older one.
pub fn is_a_bundle(text: &str) -> bool {
    text.lines().any(|line| line == HEADING || line.starts_with(START))
}

/// Whether a bundle is as it was made. `None` if it has no sum, as one of an older release.
pub fn is_unedited(bundle: &str) -> Option<bool> {
    let mark = bundle.lines().rfind(|line| line.starts_with(START) && *line != START)?;
    Some(mark == mark_of(&without_marks(bundle)))
}

/// Line ends make no difference, since Git and editors change those.
fn without_marks(text: &str) -> String {
    let lines: Vec<_> = text.lines().filter(|line| !line.starts_with(START)).collect();
    lines.join("\n").trim_end().to_string()
}

/// The sum is FNV-1a. The standard library's hash may change with the compiler.
fn mark_of(code: &str) -> String {
    let add = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{START} Sum: {:016x}", code.bytes().fold(0xcbf2_9ce4_8422_2325, add))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_edit_but_that_of_line_ends_shows() {
        let bundle = &marked("fn main() {\n}\n");
        assert_eq!(marked(bundle), *bundle);
        for (text, verdict) in [
            (bundle.replace('\n', "\r\n"), Some(true)),
            (bundle.trim_end().to_string(), Some(true)),
            (bundle.replace("{\n", "{\n// Mine.\n"), Some(false)),
            (format!("{bundle}fn mine() {{}}\n"), Some(false)),
            (format!("fn main() {{}}\n{START}\n"), None),
        ] {
            assert_eq!(is_unedited(&text), verdict, "{text}");
        }
    }
}
