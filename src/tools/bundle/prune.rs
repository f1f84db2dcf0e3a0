//! Removes from the helpers what a solver does not use, so that its bundle is short to read.
//!
//! The helpers are laid out by rustfmt, so their indentation shows where each item ends.

use crate::tools::text::source::{Syntax, tokens};
use std::collections::HashSet;
use std::ops::Range;

/// `helpers` without the functions, constants and types that neither they nor `solver` use.
pub fn prune(helpers: &str, solver: &str) -> String {
    let mut lines: Vec<&str> = helpers.lines().map(str::trim_end).collect();
    // Removing one function can leave another unused, so this goes on until all are used.
    loop {
        let uses = Uses::new(format!("{solver}\n{}", lines.join("\n")));
        let unused: Vec<_> = (0..lines.len()).filter(|&at| is_unused(&lines, at, &uses)).collect();
        if unused.is_empty() {
            break;
        }
        for &at in unused.iter().rev() {
            lines.drain(extent(&lines, at));
        }
    }
    lines.dedup_by(|line, above| line.is_empty() && (above.is_empty() || above.ends_with('{')));
    lines.join("\n").replace("\n\n}", "\n}").trim().to_string() + "\n"
}

/// The names in some code, without those that only declare an item, or implement a trait for it.
struct Uses {
    names: HashSet<String>,
    /// Those that can mean a method: `.f()`, `.f::<T>()` and `Type::f`, but not the field `.f`.
    methods: HashSet<String>,
}

impl Uses {
    fn new(code: String) -> Self {
        let (mut names, mut methods) = (Vec::new(), Vec::new());
        for three in tokens(&code, Syntax::Rust).windows(3) {
            match [three[0].text, three[1].text, three[2].text] {
                ["fn" | "const" | "struct" | "type" | "for", _, _] => {}
                [".", name, "(" | "::"] | ["::", name, _] => methods.push(name.to_string()),
                [_, name, _] => names.push(name.to_string()),
            }
        }
        names.extend(methods.clone());
        Uses { names: names.into_iter().collect(), methods: methods.into_iter().collect() }
    }
}

/// Whether the line opens an item that nothing uses, or a block that has become empty.
fn is_unused(lines: &[&str], at: usize, uses: &Uses) -> bool {
    let line = lines[at];
    let opens_block = line.starts_with("impl") || line.starts_with("pub mod ");
    if opens_block && lines[at + 1..].iter().find(|next| !next.is_empty()) == Some(&"}") {
        return true;
    }
    let Some(name) = declared_name(line).or(implementing_type(line)) else {
        return false;
    };
    if !line.starts_with(' ') {
        return !uses.names.contains(name);
    }
    // A trait's methods are called without their names, as `index` is by `grid[pos]`.
    let block = lines[..at].iter().rfind(|above| above.starts_with(char::is_alphabetic));
    block.and_then(|block| implementing_type(block)).is_none() && !uses.methods.contains(name)
}

/// The name of the item that the line declares, unless that is inside a function.
fn declared_name(line: &str) -> Option<&str> {
    let line = line.strip_prefix("    ").unwrap_or(line);
    let line = line.strip_prefix("pub ").unwrap_or(line);
    let starts = ["const fn ", "fn ", "const ", "struct ", "type "];
    starts.iter().find_map(|start| line.strip_prefix(start)).map(first_word)
}

/// `Grid` in `impl<T> Index<Pos> for Grid<T> {`.
fn implementing_type(line: &str) -> Option<&str> {
    Some(first_word(line.strip_prefix("impl")?.split_once(" for ")?.1))
}

fn first_word(code: &str) -> &str {
    code.split(['(', '<', ':', ' ']).next().unwrap_or(code)
}

/// The lines of the item that opens on line `at`, with the attributes above it.
fn extent(lines: &[&str], at: usize) -> Range<usize> {
    let attributes = lines[..at].iter().rev().take_while(|line| line.trim().starts_with("#["));
    let closer = if lines[at].starts_with(' ') { "    }" } else { "}" };
    let has_no_body = lines[at].ends_with([';', '=']);
    let is_last = |line: &&str| if has_no_body { line.ends_with(';') } else { *line == closer };
    let len = lines[at..].iter().position(is_last).expect("every item ends");
    at - attributes.count()..at + len + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::bundle::helpers;

    /// The items that are left of the grid for this solver.
    fn kept_for(solver: &str) -> Vec<String> {
        let code = prune(&helpers::code_for(vec!["Grid"]), solver);
        code.lines().filter_map(declared_name).map(String::from).collect()
    }

    #[test]
    fn a_function_stays_however_it_is_called() {
        for (solver, name) in [
            ("grid.map_cells(f);", "map_cells"),
            ("grid.map_cells::<u8>(f);", "map_cells"),
            ("grid.steps_from(pos, &[]);", "steps_from"),
            ("headings.map(Direction::opposite);", "opposite"),
            ("grid.neighbours(pos);", "SIDES"),
            ("grid.joined(gap);", "fmt"),
            ("grid.regions_of(&[], f);", "Flood"),
        ] {
            assert!(
                kept_for(&format!("let grid: Grid; {solver}")).iter().any(|kept| kept == name),
                "{solver}"
            );
        }
    }

    #[test]
    fn a_comment_a_variable_or_a_field_keeps_nothing() {
        let kept = kept_for("// grid.joined(gap)\nlet step: Grid = (size.rows, \".cells()\");");
        assert_eq!(
            kept.join(" "),
            "Pos Grid contains index_of off_the_grid Output index index_mut"
        );
    }
}
