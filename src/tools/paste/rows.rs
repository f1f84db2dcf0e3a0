//! Cuts a pasted line into rows and cells, and writes them as judge text.

/// Ends a row for the parser without counting as a line.
const ROW_END: char = '\x0c';
const OPENERS: [char; 3] = ['[', '{', '('];

/// How a problem lays out its rows.
pub struct Shape {
    /// How many numbers have been read at the end of each row of the header.
    pub header_ends: &'static [usize],
    /// Whether cells are single digits, so that a row needs no spaces.
    pub digit_cells: bool,
}

impl Shape {
    /// Appends a line that comes after `count` cells, and adds its own to the count. Gives `None`
    /// at a cell that is no number: the parser will stop there, so the rest can be spared.
    pub fn rewrite(&self, line: &str, mut count: usize, judge_text: &mut String) -> Option<usize> {
        let header = self.header_ends.last().copied().unwrap_or(0);
        let is_packed = |cell: &str| self.digit_cells && cell.len() > 1 && is_number(cell);
        // An input on one line may mark its rows by packing or by brackets, but not its header.
        let first_cell = if count == 0 { rows(line).flat_map(cells).nth(header) } else { None };
        let all_packed = first_cell.is_some_and(is_packed);
        let mut lengths = rows(line).map(|row| cells(row).take(header + 1).count());
        let cuts_header =
            all_packed || (first_cell.is_some() && lengths.find(|&len| len > 0) == Some(header));
        for row in rows(line) {
            let cell_is_row = all_packed || cells(row).nth(1).is_none();
            for cell in cells(row) {
                count += 1;
                if count > header && cell_is_row && is_packed(cell) {
                    judge_text.extend(cell.chars().flat_map(|digit| [digit, ' ']));
                    judge_text.push(ROW_END);
                } else {
                    let ends_row = cuts_header && self.header_ends.contains(&count);
                    judge_text.push_str(cell);
                    judge_text.push(if ends_row { ROW_END } else { ' ' });
                }
                if !is_number(cell) {
                    return None;
                }
            }
            judge_text.push(ROW_END);
        }
        judge_text.push('\n');
        Some(count)
    }
}

/// Brackets end rows, as do `\n` in a string and a semicolon that follows several cells.
pub fn rows(line: &str) -> impl Iterator<Item = &str> {
    let is_constructor =
        |piece: &str| piece.ends_with(OPENERS) && !piece.contains(char::is_numeric);
    let pieces = line.split_inclusive(is_bracket);
    let pieces = pieces.filter(move |piece| !is_constructor(piece));
    pieces.flat_map(string_lines).flat_map(|piece| {
        let before_semicolon = piece.split(';').next().unwrap_or(piece);
        let semicolon_ends_rows = cells(before_semicolon).nth(1).is_some();
        piece.split(move |c| c == ';' && semicolon_ends_rows)
    })
}

/// Like `split("\\n")`, which is slow to start on each of millions of short lines.
fn string_lines(piece: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(piece);
    std::iter::from_fn(move || {
        let piece = rest.take()?;
        let at = piece.as_bytes().windows(2).position(|pair| pair == b"\\n");
        rest = at.map(|at| &piece[at + 2..]);
        Some(&piece[..at.unwrap_or(piece.len())])
    })
}

pub fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_separator).filter(|cell| !cell.is_empty())
}

/// Empty cells at either end of a row are a spreadsheet's padding; one inside is a lost value.
pub fn row_with_empty_cell(line: &str) -> Option<&str> {
    let has_empty_cell =
        |row: &&str| row.split([',', ';', '|']).any(|cell| cells(cell).next().is_none());
    let rows = rows(line).map(|row| row.trim_matches(is_separator));
    rows.filter(|row| !row.is_empty()).find(has_empty_cell)
}

pub fn is_number(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '`') || is_bracket(c)
}

fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}
