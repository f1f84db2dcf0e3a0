//! Polygon's `problem.xml`.

use super::{Package, SettingsFile};
use crate::tools::project::limits::Kind;

pub fn read(file: &SettingsFile) -> Result<Package, String> {
    let xml = &without_comments(&file.text);
    let line_of = |rest: &str| 1 + xml[..xml.len() - rest.len()].matches('\n').count();
    if let Some(rest) = after_tag(xml, "interactor") {
        return Err(file.refusal_of_an_interactive_problem(line_of(rest)));
    }
    let mut package = Package::default();
    // A set of pretests may come before the real one.
    let tests = xml.find("<testset name=\"tests\"").map_or(xml.as_str(), |at| &xml[at..]);
    for (tag, kind, unit) in
        [("time-limit", Kind::Time, 0.001), ("memory-limit", Kind::Memory, 1.0)]
    {
        if let Some(rest) = after_tag(tests, tag) {
            let value = rest.split(['>', '<']).nth(1).unwrap_or_default();
            package.limits = package.limits.or(file.limit(line_of(rest), value, kind, unit)?);
        }
    }
    package.checker = after_tag(xml, "checker").map(|rest| {
        let no_source = format!("{} names no source for it", file.place_of(line_of(rest)));
        file.checker_at(source_in(rest).ok_or(no_source)?)
    });
    Ok(package)
}

/// The text after the name of the first such tag.
fn after_tag<'a>(xml: &'a str, name: &str) -> Option<&'a str> {
    let rests = xml.match_indices('<').filter_map(|(at, _)| xml[at + 1..].strip_prefix(name));
    rests.into_iter().find(|rest| rest.starts_with(|c: char| c.is_whitespace() || "/>".contains(c)))
}

/// The `path` of the `<source>` in the `<checker>` that this text starts in.
fn source_in(checker: &str) -> Option<&str> {
    let (inner, _) = checker.split_once("</checker")?;
    let attributes = after_tag(inner, "source")?.split('>').next()?;
    attributes.split_once("path")?.1.split(['"', '\'']).nth(1)
}

/// The line ends stay, so that each line keeps its number.
fn without_comments(xml: &str) -> String {
    let mut pieces = xml.split("<!--");
    let mut kept = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (comment, rest) = piece.split_once("-->").unwrap_or((piece, ""));
        kept.extend(comment.matches('\n').chain([rest]));
    }
    kept
}
