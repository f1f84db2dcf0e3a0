use super::{Fault, Naive, detail, numbers};

pub const NAIVE: Naive = Naive {
    binary: "keypad-clamp",
    is_within_bounds,
    mistakes: || MISTAKES.map(String::from).into(),
    others: &OTHERS,
    solve,
};

#[rustfmt::skip]
const MISTAKES: [&str; 10] = [
    "clamps-at-end", "side-of-1", "swaps-sides", "sticks-to-edge", "no-keys", "oversteps-edge", "y-flipped",
    "rounds-down", "one-side-for-both width", "one-side-for-both height",
];

#[rustfmt::skip]
const OTHERS: [&str; 5] = [
    "other: oversteps the right edge", "other: x flipped", "other: never clamps", "other: skips the last key",
    "other: stops at the first ignored key",
];

fn solve(input: &str, mistakes: &str) -> Result<String, Fault> {
    let makes = |name| detail(mistakes, name).is_some();
    let mut keys: Vec<&str> = input.split('"').skip(1).step_by(2).collect();
    let mut sides = numbers(input);
    if makes("no-keys") && keys.is_empty() {
        return Err(Fault::Crashes);
    }
    if makes("other: skips the last key") {
        keys.pop();
    }
    if makes("swaps-sides") {
        sides.reverse();
    }
    if let Some(side) = detail(mistakes, "one-side-for-both") {
        sides = vec![sides[usize::from(side == "height")]; 2];
    }
    if makes("oversteps-edge") {
        sides = sides.iter().map(|side| side + 2).collect();
    }
    let mut place = [0i64, 0];
    for key in keys {
        let axis = usize::from(key == "up" || key == "down");
        let is_flipped = makes(["other: x flipped", "y-flipped"][axis]);
        let step = if (key == "up" || key == "right") != is_flipped { 1 } else { -1 };
        let fits = |at: i64| {
            2 * at.abs() < sides[axis] || (makes("rounds-down") && 2 * at == -sides[axis] - 1)
        };
        let is_stuck = makes("sticks-to-edge") && !(fits(place[axis] + 1) && fits(place[axis] - 1));
        let moves = (fits(place[axis] + step) && !is_stuck)
            || makes("clamps-at-end")
            || makes("other: never clamps")
            || (makes("side-of-1") && place[axis] == 0)
            || (makes("other: oversteps the right edge") && key == "right" && fits(place[axis]));
        if moves {
            place[axis] += step;
        } else if makes("other: stops at the first ignored key") {
            break;
        }
    }
    if makes("clamps-at-end") {
        let extra = i64::from(makes("rounds-down"));
        place = [0, 1].map(|axis| place[axis].clamp(-sides[axis] / 2 - extra, sides[axis] / 2));
    }
    Ok(format!("{place:?}"))
}

fn is_within_bounds(input: &str) -> bool {
    let has_odd_sides = matches!(numbers(input)[..], [w @ 1..=99, h @ 1..=99] if w * h % 2 == 1);
    has_odd_sides && input.matches('"').count() <= 2 * 50
}
