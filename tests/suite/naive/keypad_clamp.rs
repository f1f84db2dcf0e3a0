use super::{Fault, Naive, numbers};

pub const NAIVE: Naive = Naive {
    binary: "keypad-clamp",
    is_within_bounds,
    mistakes: || MISTAKES.map(String::from).into(),
    solve,
};

const MISTAKES: [&str; 5] = [
    "clamps only at the end",
    "steps off a side of 1",
    "swaps width and height",
    "sticks to an edge",
    "fails on an empty list",
];

fn solve(input: &str, mistake: &str) -> Result<String, Fault> {
    let keys: Vec<&str> = input.split('"').skip(1).step_by(2).collect();
    let mut sides = numbers(input);
    match mistake {
        "swaps width and height" => sides.reverse(),
        "fails on an empty list" if keys.is_empty() => return Err(Fault::Crashes),
        _ => {}
    }
    let mut place = [0i64, 0];
    for key in keys {
        let axis = usize::from(key == "up" || key == "down");
        let step = if key == "up" || key == "right" { 1 } else { -1 };
        let fits = |at: i64| 2 * at.abs() < sides[axis];
        let moves = match mistake {
            "clamps only at the end" => true,
            "steps off a side of 1" => place[axis] == 0 || fits(place[axis] + step),
            "sticks to an edge" => fits(place[axis].abs() + 1),
            _ => fits(place[axis] + step),
        };
        if moves {
            place[axis] += step;
        }
    }
    if mistake == "clamps only at the end" {
        place = [0, 1].map(|axis| place[axis].clamp(-sides[axis] / 2, sides[axis] / 2));
    }
    Ok(format!("{place:?}"))
}

fn is_within_bounds(input: &str) -> bool {
    let has_odd_sides = matches!(numbers(input)[..], [w @ 1..=99, h @ 1..=99] if w * h % 2 == 1);
    has_odd_sides && input.matches('"').count() <= 2 * 50
}
