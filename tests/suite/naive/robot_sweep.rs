use super::{Fault, Naive, numbers};
use std::collections::BTreeSet;

pub const NAIVE: Naive = Naive {
    binary: "robot-sweep",
    is_within_bounds,
    mistakes: || MISTAKES.map(String::from).into(),
    solve,
};

const MISTAKES: [&str; 7] = [
    "backs to the wrong cell",
    "stops at a visited cell",
    "backs through sea",
    "counts back steps",
    "turns right",
    "turns round to back",
    "swaps row and column",
];

fn solve(input: &str, mistake: &str) -> Result<String, Fault> {
    let [rows, cols, mut r, mut c, heading, ref cells @ ..] = numbers(input)[..] else {
        return Err(Fault::Crashes);
    };
    if mistake == "swaps row and column" {
        (r, c) = (c, r);
    }
    let on_map = |r, c| (0..rows).contains(&r) && (0..cols).contains(&c);
    let is_land = |r, c| on_map(r, c) && cells[(r * cols + c) as usize] == 0;
    let (mut dr, mut dc) = [(-1, 0), (0, 1), (1, 0), (0, -1)][heading as usize];
    let mut seen = BTreeSet::from([(r, c)]);
    let (mut turns, mut backs) = (0, 0);
    // Far more turns than any run that ends can take.
    for _ in 0..8 * rows * cols * (rows + cols) {
        (dr, dc) = match mistake {
            "turns right" => (dc, -dr),
            _ => (-dc, dr),
        };
        turns += 1;
        if is_land(r + dr, c + dc) && seen.insert((r + dr, c + dc)) {
            (r, c, turns) = (r + dr, c + dc, 0);
        } else if turns == 4 {
            (r, c, turns) = match mistake {
                "backs to the wrong cell" => (dr - r, c + dc, 0),
                _ => (r - dr, c - dc, 0),
            };
            if mistake == "backs to the wrong cell" && r < 0 {
                // As in Python, where this mistake is made, a negative index counts from the end.
                r += rows;
            }
            let goes_on = match mistake {
                "stops at a visited cell" => is_land(r, c) && !seen.contains(&(r, c)),
                "backs through sea" => on_map(r, c),
                _ => is_land(r, c),
            };
            if !goes_on {
                return Ok((seen.len() + backs).to_string());
            }
            match mistake {
                "counts back steps" => backs += 1,
                "turns round to back" => (dr, dc) = (-dr, -dc),
                _ => {}
            }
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
