//! What `gridjudge new` writes: a copy of the project's template, or else a starter of ours.
//!
//! Such a file counts as absent until it is edited, so it can neither pass nor accuse anyone, and
//! does not stand in the way of a program in another language.

use super::{Project, Role};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use std::path::{Path, PathBuf};

pub const TEMPLATE: &str = "template";
/// A generator may be right as it is. Deleting this line is then its edit.
const FIRST_LINE_OF_A_GENERATOR: &str = "// This file counts once you have edited it.\n";

pub const PROGRAM: &str = r#"use gridjudge::{JudgeInput, ParseError};

fn main() -> Result<(), ParseError> {
    let mut input = JudgeInput::stdin()?;
    let count = input.read()?;
    let numbers: Vec<i64> = input.read_list(count)?;
    println!("{}", solve(&numbers));
    Ok(())
}

fn solve(numbers: &[i64]) -> i64 {
    todo!("solve it for {} numbers", numbers.len())
}
"#;

pub const GENERATOR: &str = r#"use gridjudge::Dice;

fn main() {
    // Write the statement's own bounds here: `size` for a length, and `roll` for a value.
    let mut dice = Dice::for_generator();
    let count = dice.size(1..=200_000);
    let numbers: Vec<_> = (0..count).map(|_| dice.roll(1..=1_000_000_000).to_string()).collect();
    println!("{count}\n{}", numbers.join(" "));
}
"#;

pub struct Starter {
    pub extension: String,
    pub code: Vec<u8>,
}

impl Project {
    /// The starter for a role, or for a problem's own program.
    pub fn starter(&self, role: Option<Role>) -> Result<Starter, String> {
        let Some((_, template)) = self.one_of(self.templates_for(role))? else {
            return Ok(Starter { extension: "rs".to_string(), code: ours(role).into_bytes() });
        };
        let extension = template.extension().unwrap_or_default().display().to_string();
        Ok(Starter { extension, code: read_file(template)? })
    }

    /// Whether the program of this name is still a starter. Spacing makes no difference.
    pub(super) fn is_as_new_wrote_it(&self, name: &str, file: &Path) -> bool {
        let read = |file: &Path| file.is_file().then(|| read_file(file).ok().map(decode)).flatten();
        let role = Role::in_name(name).map(|(_, role)| role);
        let templates = self.templates_for(role).into_iter().filter_map(|(_, file)| read(file));
        let mut starters = templates.chain([ours(role)]);
        read(file).is_some_and(|code| {
            starters.any(|it| it.split_whitespace().eq(code.split_whitespace()))
        })
    }

    /// A brute force starts from the same template as the program.
    fn templates_for(&self, role: Option<Role>) -> Vec<&(String, PathBuf)> {
        let wanted = role.filter(|&role| role != Role::Brute);
        let serves = |name: &str| Role::in_name(name).map(|(_, role)| role) == wanted;
        self.templates.iter().filter(|(name, _)| serves(name)).collect()
    }
}

fn ours(role: Option<Role>) -> String {
    match role {
        Some(Role::Generator) => format!("{FIRST_LINE_OF_A_GENERATOR}{GENERATOR}"),
        _ => PROGRAM.to_string(),
    }
}
