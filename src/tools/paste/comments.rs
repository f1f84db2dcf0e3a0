//! Tells live text from comments, and keeps whichever holds the input.

use super::labels::{has_label_after_input, role, words};
use super::{Chosen, HasData, Plain, fault, offset_of};
use crate::parse_error::ParseError;

/// Each kind of block comment, by its opener and its closer.
const BLOCKS: [(&str, &str); 6] = [
    ("/*", "*/"),
    ("<!--", "-->"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("=begin", "=end"),
    ("(* ", "*)"),
];
/// Looking at each of a line's millions of marks would take quadratic time.
const MAX_MARKS: usize = 100;
const MAX_TITLE_BYTES: usize = 80;

/// The live text. If that holds no data, then the comments that do.
pub fn choose(Plain(text): Plain, has_data: HasData) -> Result<Chosen, ParseError> {
    let Splitter { live, commented, open_block, .. } = Splitter::split(&text, has_data);
    if let Some(Block { start, closer }) = open_block {
        return Err(fault(&text, start, &format!("a comment that ends with `{closer}`")));
    }
    Ok(Chosen(if commented.trim().is_empty() || has_data(&live) { live } else { commented }))
}

pub fn live(Plain(text): Plain, has_data: HasData) -> Chosen {
    Chosen(Splitter::split(&text, has_data).live)
}

/// Splits a text in two: what is live, and what is commented out.
///
/// Where one of them gets a line, the other gets an empty line. So an error in either names the
/// line that the person sees.
///
/// | The text | `live` | `commented` |
/// |---|---|---|
/// | `n = int(input())` | `n = int(input())` | |
/// | `# 4 4` | | `4 4` |
struct Splitter<'a> {
    has_data: HasData,
    live: String,
    /// The runs of comments that hold data.
    commented: String,
    /// The comments since the last live text.
    run: String,
    open_block: Option<Block<'a>>,
    /// Whether live code has opened a string with triple quotes, as in `text = """`.
    is_in_string: bool,
}

#[derive(Clone, Copy)]
struct Block<'a> {
    /// From its opener to the end of that line.
    start: &'a str,
    closer: &'static str,
}

impl<'a> Splitter<'a> {
    fn split(text: &'a str, has_data: HasData) -> Self {
        let mut splitter = Splitter {
            has_data,
            live: String::with_capacity(text.len() + 1),
            commented: String::new(),
            run: String::new(),
            open_block: None,
            is_in_string: false,
        };
        text.lines().for_each(|line| splitter.add_line(line));
        splitter.end_run();
        splitter
    }

    fn add_line(&mut self, line: &'a str) {
        let line_start = self.live.len();
        // Markdown quotes a line with `>`.
        let mut rest = line.trim_start_matches(['>', ' ', '\t']);
        while !rest.is_empty() {
            rest = match self.open_block {
                Some(block) => self.read_in_block(rest, block),
                None => self.read_live(rest, line_start),
            };
        }
        if !is_only_labels(&self.live[line_start..]) {
            self.end_run();
        }
        self.live.push('\n');
        self.run.push('\n');
    }

    /// Gives what follows the block on this line.
    fn read_in_block(&mut self, text: &'a str, block: Block) -> &'a str {
        let closed = text.split_once(block.closer);
        if closed.is_some() {
            self.open_block = None;
        }
        let (inside, after) = closed.unwrap_or((text, ""));
        self.run += inside.trim_start_matches('*');
        self.run.push(' ');
        self.live.push(' ');
        after
    }

    /// Gives what follows the opener of a block, if this line has one.
    fn read_live(&mut self, text: &'a str, line_start: usize) -> &'a str {
        let (code, comment) = text.split_at(comment_start(text, self.is_in_string, self.has_data));
        let triple_quotes = code.matches("\"\"\"").count() + code.matches("'''").count();
        self.is_in_string ^= triple_quotes % 2 == 1;
        self.live += code;
        if let Some((opener, closer)) =
            BLOCKS.iter().find(|(opener, _)| comment.starts_with(opener))
        {
            self.open_block = Some(Block { start: comment, closer });
            return &comment[opener.len()..];
        }
        // A comment beside live text is a remark on it, and never the input.
        if self.live[line_start..].trim().is_empty() {
            let body = comment.trim_start_matches(['#', '/', '!', '-', '%']);
            self.run += &body[..comment_start(body, true, self.has_data)];
            if is_output_title(body) {
                self.live += body;
            }
        }
        ""
    }

    /// Of a run with no data, and of the remarks that close one, only the line ends are kept.
    fn end_run(&mut self) {
        let (run, has_data) = (&self.run, self.has_data);
        let last_of_data =
            run.lines().rfind(|line| !is_remark(line, has_data)).filter(|_| has_data(run));
        let end = last_of_data.map_or(0, |line| offset_of(run, line) + line.len());
        self.commented += &run[..end];
        self.commented.extend(run[end..].matches('\n'));
        self.run.clear();
    }
}

/// An empty line, or a title such as `Input 2`. It does not end a run of comments.
fn is_only_labels(line: &str) -> bool {
    words(line).all(|word| role(word).is_some() || word.parse::<u8>().is_ok())
}

/// Words and no more, as in `why does this fail?`.
fn is_remark(line: &str, has_data: HasData) -> bool {
    line.chars().all(|c| c.is_alphabetic() || " .,!?".contains(c)) && !has_data(line)
}

/// `## Output` looks like a comment, but it must stay, or the answer below would join the input.
/// `# answer: 3` holds its answer itself.
fn is_output_title(title: &str) -> bool {
    let has_value = title.trim_end_matches([':', '*', ' ']).contains([':', '=', '[']);
    is_only_labels(title) && has_label_after_input(title) && !has_value
}

/// Where the first comment starts, or else the length of the line.
fn comment_start(line: &str, is_in_string: bool, has_data: HasData) -> usize {
    // These marks are something else in the middle of a line: `1 -- 2`, `d % 4`, `text = """`.
    let opens_block = !is_in_string && BLOCKS.iter().any(|(opener, _)| line.starts_with(opener));
    if opens_block || line.starts_with("-- ") || line.starts_with('%') {
        return 0;
    }
    let starts_comment = |&at: &usize| match line[at..].strip_prefix('#') {
        Some(after) => {
            !is_column_of_numbers(&line[..at], after)
                && !numbers_a_case(&line[..at], after, has_data)
        }
        None => ["//", "/*", "<!--"].iter().any(|opener| line[at..].starts_with(opener)),
    };
    let marks = line.match_indices(['#', '/', '<']).map(|(at, _)| at);
    marks.take(MAX_MARKS).find(starts_comment).unwrap_or(line.len())
}

/// Whether a `#` heads a table's column, as in `| # | keys |` and `# | keys`.
fn is_column_of_numbers(before: &str, after: &str) -> bool {
    let rest = after_number(after);
    // `# | 1 | 2 |` and `# | keys |` are rows that have been commented out.
    let is_whole_row = rest.trim_end().ends_with('|') || rest.contains(char::is_numeric);
    rest.trim_start().starts_with('|') && (before.contains('|') || !is_whole_row)
}

/// Whether a `#` is a part of a case's number. Two of three signs must say so.
///
/// | Line | A title | Glued to its number | Data after it |
/// |---|---|---|---|
/// | `Case #1` | yes | yes | |
/// | `#1: up up` | | yes | yes |
/// | `Case # 1: up up` | yes | | yes |
/// | `# 1 1`, a comment | | | |
fn numbers_a_case(before: &str, after: &str, has_data: HasData) -> bool {
    let has_number = after.trim_start().starts_with(|c: char| c.is_ascii_digit());
    // In `up up #1`, the input is over.
    if !has_number || before.len() >= MAX_TITLE_BYTES || has_data(before) {
        return false;
    }
    let is_glued = after.starts_with(|c: char| c.is_ascii_digit());
    match (is_title(before), is_glued) {
        (true, true) => true,
        (true, false) | (false, true) => leads_to_data(after_number(after), has_data),
        (false, false) => false,
    }
}

/// `Case` and `입출력 예` are titles, but `n = 4` is not.
fn is_title(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !text.contains(|c: char| c.is_numeric() || "[{=".contains(c))
}

/// What follows a case's number, as in `: 4 4` and `) ["up"]`. In `#1 1 0` the number is data
/// itself.
fn leads_to_data(rest: &str, has_data: HasData) -> bool {
    let starts_a_value = |c: char| c.is_alphabetic() || "[{(\"'".contains(c);
    rest.starts_with([':', '\t'])
        || (rest.trim_start_matches([' ', '.', ')']).starts_with(starts_a_value) && has_data(rest))
}

fn after_number(text: &str) -> &str {
    text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit())
}
