//! Rust code that is joined from several files, and knows where each of its lines came from.

use crate::tools::tokens::{Syntax, tokens};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// A range of bytes, and the text that takes its place.
pub type Edit = (Range<usize>, String);

#[derive(Clone, Default)]
pub struct Joined {
    pub text: String,
    /// For each line that has begun, its file and its number there.
    origins: Vec<(Arc<Path>, usize)>,
}

impl Joined {
    /// The file and the line that a line of the joined text came from. Lines count from 1.
    pub fn origin_of(&self, line: usize) -> Option<&(Arc<Path>, usize)> {
        self.origins.get(line.checked_sub(1)?)
    }

    /// The files that it came from.
    pub fn files(&self) -> BTreeSet<&Path> {
        self.origins.iter().map(|(file, _)| &**file).collect()
    }

    /// Adds a part of `text`, which is that of `file`.
    pub fn push_part(&mut self, file: &Path, text: &str, part: Range<usize>) {
        let first_number = 1 + text[..part.start].matches('\n').count();
        let file = Arc::<Path>::from(file);
        for (line, number) in text[part].split_inclusive('\n').zip(first_number..) {
            self.push(line, (file.clone(), number));
        }
    }

    /// Adds the body between braces, indented one step further than the last line.
    pub fn push_block(&mut self, body: Joined) {
        let last_line = self.text.rsplit('\n').next().unwrap_or("");
        let indent = last_line[..last_line.len() - last_line.trim_start().len()].to_string();
        let origin = self.origins.last().cloned().expect("a block follows its module's name");
        // An indent would change a string that spans several lines.
        let mut starts_in_a_string = vec![false; body.origins.len()];
        for token in tokens(&body.text, Syntax::Rust) {
            let later_lines = starts_in_a_string.iter_mut().skip(token.line);
            later_lines.take(token.text.matches('\n').count()).for_each(|line| *line = true);
        }
        self.text += " {\n";
        for (at, (line, origin)) in body.text.lines().zip(body.origins).enumerate() {
            match line.is_empty() || starts_in_a_string[at] {
                true => self.push(&format!("{line}\n"), origin),
                false => self.push(&format!("{indent}    {line}\n"), origin),
            }
        }
        self.push(&format!("{indent}}}"), origin);
    }

    /// Adds lines that stand in no file. A message blames them on the start of `file`.
    pub fn push_own(&mut self, text: &str, file: &Path) {
        text.split_inclusive('\n').for_each(|line| self.push(line, (file.into(), 1)));
    }

    /// The code after these edits. One that overlaps an earlier one is left out.
    pub fn edited(&self, mut edits: Vec<Edit>) -> Joined {
        edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        edits.push((self.text.len()..self.text.len(), String::new()));
        let origin = |line: usize| self.origins[line.min(self.origins.len() - 1)].clone();
        let mut edited = Joined::default();
        let (mut copied, mut line) = (0, 0);
        for (range, text) in edits {
            if range.start < copied {
                continue;
            }
            for piece in self.text[copied..range.start].split_inclusive('\n') {
                edited.push(piece, origin(line));
                line += usize::from(piece.ends_with('\n'));
            }
            text.split_inclusive('\n').for_each(|piece| edited.push(piece, origin(line)));
            line += self.text[range.clone()].matches('\n').count();
            copied = range.end;
        }
        edited
    }

    fn push(&mut self, text: &str, origin: (Arc<Path>, usize)) {
        if self.text.is_empty() || self.text.ends_with('\n') {
            self.origins.push(origin);
        }
        self.text += text;
    }
}
