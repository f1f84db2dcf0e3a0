//! The source of the helpers, cut from the library's own files.
//!
//! In a bundle those files share one module, so none of their private names may clash.

/// Files that go into a bundle together.
struct Helper {
    /// What the crate exports of it.
    items: &'static [&'static str],
    /// The items of other helpers that it uses.
    needs: &'static [&'static str],
    /// The public module that holds its code, if the crate has one for it.
    module: Option<&'static str>,
    files: &'static [&'static str],
}

/// Each helper stands before those that it needs.
const ALL: [Helper; 4] = [
    Helper {
        items: &["JudgeInput", "ParseError"],
        needs: &["Grid"],
        module: None,
        files: &[include_str!("../../grid/reader.rs"), include_str!("../../parse_error.rs")],
    },
    Helper {
        items: &["Grid", "Pos"],
        needs: &["moves", "Direction"],
        module: None,
        files: &[
            include_str!("../../grid/mod.rs"),
            include_str!("../../grid/steps.rs"),
            include_str!("../../grid/search.rs"),
            include_str!("../../grid/flood.rs"),
            include_str!("../../grid/transform.rs"),
        ],
    },
    Helper {
        items: &["moves"],
        needs: &[],
        module: Some("moves"),
        files: &[include_str!("../../moves.rs")],
    },
    Helper {
        items: &["Direction"],
        needs: &[],
        module: None,
        files: &[include_str!("../../direction.rs")],
    },
];

/// The starts of the lines that no bundle needs. Docs would count towards a judge's limit on the
/// size of a file, one file needs no `#[inline]`, and the rest joins the library's files.
const LEFT_OUT: [&str; 7] =
    ["///", "//!", "#[inline]", "use crate::", "use super::", "mod ", "pub mod "];

/// All of the crate's items that can be bundled.
pub fn items() -> impl Iterator<Item = &'static str> {
    ALL.iter().flat_map(|helper| helper.items).copied()
}

/// The code of the helpers that hold the `wanted` items, and of those that they need.
pub fn code_for(mut wanted: Vec<&str>) -> String {
    let mut parts = Vec::new();
    for helper in &ALL {
        if helper.items.iter().any(|item| wanted.contains(item)) {
            wanted.extend(helper.needs);
            parts.extend(helper.files.iter().map(|file| code_of(file, helper.module)));
        }
    }
    parts.join("\n")
}

fn code_of(file: &str, module: Option<&str>) -> String {
    let is_left_out = |line: &str| LEFT_OUT.iter().any(|start| line.trim().starts_with(start));
    let lines: Vec<_> = file.lines().filter(|line| !is_left_out(line)).collect();
    // What the library keeps to itself must be hidden from the program too.
    let code = lines.join("\n").replace("pub(crate) ", "").replace("pub(super) ", "");
    match module {
        Some(name) => format!("pub mod {name} {{\n{}}}\n", indented(code.trim())),
        None => format!("{}\n", code.trim()),
    }
}

/// The code as the body of a module.
pub fn indented(code: &str) -> String {
    code.lines().map(|line| format!("    {line}").trim_end().to_string() + "\n").collect()
}
