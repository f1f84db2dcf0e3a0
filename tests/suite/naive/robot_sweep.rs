use super::{Fault, Naive, detail, numbers};
use std::collections::BTreeSet;

pub const NAIVE: Naive = Naive {
    binary: "robot-sweep",
    is_within_bounds,
    mistakes: || MISTAKES.map(String::from).into(),
    others: &OTHERS,
    solve,
};

#[rustfmt::skip]
const MISTAKES: [&str; 24] = [
    "never-backs", "straight-first", "turns-right", "start-swapped", "start-unmarked",
    "start-uncounted", "counts-back-steps", "backs-through-sea", "turns-to-back", "three-turns",
    "five-turns", "backs-to-wrong-cell", "needs-square", "needs-square bounds",
    "back-column-from-row", "backs-forward", "visits-all-land",
    "direction-table NWSE", "direction-table ESWN", "direction-table ENWS", "direction-table SWNE",
    "direction-table SENW", "direction-table WNES", "direction-table WSEN",
];

#[rustfmt::skip]
const OTHERS: [&str; 8] = [
    "other: fills all land", "other: one too high", "other: backs once", "other: starts north",
    "other: counts turns over a step", "other: never marks", "other: loses column 1",
    "direction-table NSEW",
];

fn solve(input: &str, mistakes: &str) -> Result<String, Fault> {
    let makes = |name| detail(mistakes, name).is_some();
    let [rows, cols, mut r, mut c, mut d, ref cells @ ..] = numbers(input)[..] else {
        return Err(Fault::Crashes);
    };
    if makes("start-swapped") {
        (r, c) = (c, r);
    }
    if r >= rows || c >= cols || (detail(mistakes, "needs-square") == Some("") && cols > rows) {
        return Err(Fault::Crashes);
    }
    if makes("other: starts north") {
        d = 0;
    }
    let (height, width) =
        if makes("needs-square bounds") { (rows.min(cols), rows.min(cols)) } else { (rows, cols) };
    let least = 2 * i64::from(makes("other: loses column 1"));
    let on_map = |r, c| (0..height).contains(&r) && (least..width).contains(&c);
    let is_land = |r, c| on_map(r, c) && cells[(r * cols + c) as usize] == 0;
    let table = detail(mistakes, "direction-table").unwrap_or("NESW").as_bytes();
    let step = |d: i64| match table[d as usize] {
        b'N' => (-1, 0),
        b'E' => (0, 1),
        b'S' => (1, 0),
        _ => (0, -1),
    };
    let mut seen = BTreeSet::from_iter((!makes("start-unmarked")).then_some((r, c)));
    let mut count =
        1 - i64::from(makes("start-uncounted")) + i64::from(makes("other: one too high"));
    if makes("other: fills all land") {
        return Ok(cells.iter().filter(|&&cell| cell == 0).count().to_string());
    }
    if makes("visits-all-land") {
        let mut places = vec![(r, c)];
        while let Some((r, c)) = places.pop() {
            for next in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
                if is_land(next.0, next.1) && seen.insert(next) {
                    places.push(next);
                    count += 1;
                }
            }
        }
        return Ok(count.to_string());
    }
    let turn = if makes("turns-right") { 1 } else { 3 };
    let patience = 4 - i32::from(makes("three-turns")) + i32::from(makes("five-turns"));
    let [looks_first, never_marks, keeps_turns] =
        ["straight-first", "other: never marks", "other: counts turns over a step"].map(makes);
    let (mut turns, mut backs) = (0, 0);
    // Far more turns than any run that ends can take.
    for _ in 0..8 * rows * cols * (rows + cols) {
        if !looks_first {
            d = (d + turn) % 4;
        }
        let (dr, dc) = step(d);
        if is_land(r + dr, c + dc) && (never_marks || seen.insert((r + dr, c + dc))) {
            (r, c, count) = (r + dr, c + dc, count + 1);
            turns = if keeps_turns { turns } else { 0 };
            continue;
        }
        if looks_first {
            d = (d + turn) % 4;
        }
        turns += 1;
        if turns == patience {
            let (dr, dc) = step(d);
            (r, c) = if makes("backs-to-wrong-cell") {
                // As in Python, where this mistake is made, a negative index counts from the end.
                ((dr - r).rem_euclid(rows), c + dc)
            } else if makes("back-column-from-row") {
                (r - dr, r - dc)
            } else if makes("backs-forward") {
                (r + dr, c + dc)
            } else {
                (r - dr, c - dc)
            };
            (turns, backs) = (0, backs + 1);
            if makes("back-column-from-row") && c >= cols {
                return Err(Fault::Crashes);
            }
            let is_open = if makes("backs-through-sea") { on_map(r, c) } else { is_land(r, c) };
            if !is_open || makes("never-backs") || (makes("other: backs once") && backs > 1) {
                return Ok(count.to_string());
            }
            count += i64::from(makes("counts-back-steps"));
            d = (d + 2 * i64::from(makes("turns-to-back"))) % 4;
        }
    }
    Err(Fault::NeverEnds)
}

fn is_within_bounds(input: &str) -> bool {
    let [rows @ 3..=50, cols @ 3..=50, r, c, 0..=3, ref cells @ ..] = numbers(input)[..] else {
        return false;
    };
    let is_inland =
        |at: i64| (1..rows - 1).contains(&(at / cols)) && (1..cols - 1).contains(&(at % cols));
    cells.len() as i64 == rows * cols
        && (0..).zip(cells).all(|(at, &cell)| cell == 1 || (cell == 0 && is_inland(at)))
        && cells[(r * cols + c) as usize] == 0
}
