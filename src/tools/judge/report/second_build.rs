//! Words what the second build has found: the line of an overflow or of undefined behaviour.

use crate::tools::judge::second_build::Findings;
use crate::tools::solution::Program;
use crate::tools::solution::sanitizer::Finding;
use crate::tools::text::printable;

const MAX_WARNINGS: usize = 3;
const ON_WRAPPING: &str = "\
A judge's build does not stop there: the number wraps round. Use a wider type, or
`wrapping_add` and its like if you mean that.";

pub fn in_words(findings: &Findings, program: &Program) -> String {
    let located = |Finding { place, message }: &Finding| match place {
        Some(place) => printable(&format!("{place}: {message}"), 200),
        None => printable(&format!("{}: {message}", program.file_name().unwrap_or_default()), 200),
    };
    let mut text = String::new();
    if findings.is_on_another_input {
        text += "On another input, of the largest size:\n";
    }
    if let Some(finding) = &findings.finding {
        let checks = if program.has_sanitizers() { "sanitizers" } else { "overflow checks" };
        text += &format!("The {checks} stop at {}\n", located(finding));
        if let Some(code) = finding.place.as_ref().and_then(|place| program.line_at(place)) {
            text += &format!("  {}\n", printable(code.trim(), 76));
        }
        if !program.has_sanitizers() {
            text += &format!("{ON_WRAPPING}\n");
        }
    }
    for warning in findings.warnings.iter().take(MAX_WARNINGS) {
        text += &format!("The compiler warns of {}\n", located(&warning.finding));
    }
    text
}
