//! Takes the names off a line, as in `map = [` and `N=4, M=5`, and checks the order that they give.

use super::cells::{cells, is_number};
use crate::tools::paste::labels::{Role, parts_of_name, role, words};
use std::iter::from_fn;

pub const IN_ORDER: &str = "names in the order of the format";

/// Each value on a line with the names before it, which may be none.
pub fn assignments(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = Some(line);
    from_fn(move || {
        let part = rest.take()?;
        let Some((names, value)) = split_at_sign(part) else {
            return Some(("", part));
        };
        // Another name may follow a number, as `M` does in `N=4, M=5`.
        let next = value
            .find(['=', ':'])
            .and_then(|sign| value[..sign].rfind(|c: char| c.is_ascii_digit()));
        let (value, after) = value.split_at(next.map_or(value.len(), |digit| digit + 1));
        rest = next.map(|_| after.trim_start_matches([',', ';', ' ', '\t', '"', ')', ']']));
        Some((names, value))
    })
}

/// Cuts `names = value`, `names: value`, `names → value` or `반례) value` in two.
fn split_at_sign(text: &str) -> Option<(&str, &str)> {
    let start = text.trim_start_matches(['*', '#', '"', '{', '[', '(', ' ']);
    if !start.starts_with(char::is_alphabetic) {
        return None;
    }
    let is_title = |(title, _): &(&str, &str)| role(title) == Some(Role::Example);
    let (names, value) = text
        .split_once('=')
        .or_else(|| text.split_once([':', '>', '→']))
        .or_else(|| text.split_once(')').filter(is_title))?;
    // `grid[::-1] =` reorders and `n +=` computes, but `**N**=` is only bold.
    let is_slice = names.split_once('[').is_some_and(|(_, index)| index.contains("::"));
    let computes = names.ends_with(['+', '-', '*', '/', '%', '^']) && !names.ends_with("**");
    (!is_slice && !computes).then_some((names, value))
}

/// Whether a line holds at least `least` numbers, and nothing else but their names.
pub fn is_row(line: &str, least: usize) -> bool {
    let all = || assignments(line).flat_map(|(_, value)| cells(value));
    all().nth(least - 1).is_some() && all().all(is_number)
}

/// The name that gives `count` values another order than that of the fields from `first` on. Each
/// field is a list of its names. A title, such as `map size`, gives no order.
pub fn misplaced<'a>(
    names: &'a str,
    count: usize,
    fields: &[&str],
    first: usize,
) -> Option<&'a str> {
    let last_names: Vec<_> = words(names).rev().take(count).collect();
    let are_fields = last_names.len() == count
        && last_names.iter().all(|name| fields.iter().any(|field| fits(name, field)));
    // Of fewer names than values, only the last has a known place.
    let placed = if last_names.len() == count { count } else { 1 };
    let own_fields = fields
        .get(first..first + count)
        .filter(|_| count == 1 || are_fields || names.contains(','))?;
    let mut pairs = last_names.into_iter().zip(own_fields.iter().rev()).take(placed);
    pairs.find(|(name, field)| !fits(name, field)).map(|(name, _)| name)
}

/// Whether one name for several values, such as `col_row` or `cr`, has two of these fields in the
/// wrong order. It gives their indexes.
pub fn reversed_in_name(names: &str, fields: &[&str]) -> Option<(usize, usize)> {
    let mut parts = parts_of_name(words(names).next_back()?);
    let fitting =
        |part: &str| -> Vec<_> { (0..fields.len()).filter(|&at| fits(part, fields[at])).collect() };
    // `cr` is two names, since each of its letters is the first name of a field. `car` is a word.
    let is_initial = |letter: char| fields.iter().any(|field| field.starts_with(letter));
    if let Some(letters) = parts.pop_if(|last| last.chars().all(is_initial)) {
        parts.extend(letters.chars().map(String::from));
    }
    let places: Vec<_> =
        parts.iter().map(|part| fitting(part)).filter(|at| !at.is_empty()).collect();
    let mut neighbours = places.windows(2).map(|two| (two[0][0], two[1][two[1].len() - 1]));
    neighbours.find(|(first, second)| first > second)
}

/// `r` also stands for `start_r`, `startR`, `sr` and `r0`.
pub fn fits(name: &str, field: &str) -> bool {
    let name = name.to_lowercase().replace(|c: char| c == '_' || c.is_ascii_digit(), "");
    let stems =
        ["", "start", "robot", "cur", "init", "num", "s"].map(|prefix| name.strip_prefix(prefix));
    field.split(' ').any(|known| stems.contains(&Some(known)))
}

/// The number in a row's name: `row 2`, `row2`, `map[2]`.
pub fn row_number(names: &str) -> Option<usize> {
    words(names).find_map(|word| word.trim_start_matches(char::is_alphabetic).parse().ok())
}
