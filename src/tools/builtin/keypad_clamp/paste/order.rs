//! Notices a word that gives a board's height before its width.

use crate::tools::paste::labels::parts_of_name;

const HEIGHTS: [&str; 7] = ["height", "row", "tall", "vertical", "세로", "높이", "행"];
const WIDTHS: [&str; 8] = ["width", "col", "wide", "horizontal", "가로", "너비", "폭", "열"];
/// The letters that people give a height and a width.
const LETTERS: [(char, char); 5] = [('h', 'w'), ('r', 'c'), ('y', 'x'), ('n', 'm'), ('i', 'j')];
const JOINERS: [&str; 4] = ["", "x", "by", "and"];
/// A name of both sides has at most this many parts, as `h_by_w` does.
const MAX_PARTS: usize = 3;

/// As `rows_cols`, `heightAndWidth`, `size_hw` and `RxC` do. The name of a value also does if it
/// speaks of the height alone, as `rows_first` does.
pub fn gives_height_first(word: &str, is_a_name: bool) -> bool {
    let (lower, parts) = (word.to_lowercase(), parts_of_name(word));
    let first_of = |names: &[&str]| names.iter().filter_map(|name| lower.find(name)).min();
    match (first_of(&HEIGHTS), first_of(&WIDTHS)) {
        (Some(height), Some(width)) => height < width,
        // Only a whole part counts here, since `arrows` has `row` in it.
        _ if is_a_name
            && parts.iter().any(|part| HEIGHTS.contains(&part.trim_end_matches('s'))) =>
        {
            true
        }
        _ => (1..=MAX_PARTS).any(|len| parts.windows(len).any(|run| are_letters(&run.concat()))),
    }
}

fn are_letters(text: &str) -> bool {
    LETTERS.iter().any(|&(height, width)| {
        let between = text.strip_prefix(height).and_then(|rest| rest.strip_suffix(width));
        between.is_some_and(|joiner| JOINERS.contains(&joiner))
    })
}
