use super::{Fault, Naive, numbers};
use std::collections::BTreeSet;

pub const NAIVE: Naive = Naive { binary: "traffic-signal", is_within_bounds, mistakes, solve };

/// The heading that each signal admits, and its exits.
const SIGNALS: [(char, &str); 12] = [
    ('E', "NES"),
    ('N', "WNE"),
    ('W', "SWN"),
    ('S', "ESW"),
    ('E', "NE"),
    ('N', "WN"),
    ('W', "SW"),
    ('S', "ES"),
    ('E', "ES"),
    ('N', "NE"),
    ('W', "WN"),
    ('S', "SW"),
];

const MISTAKES: [&str; 7] = [
    "marks crossings whatever the time",
    "marks before checking the heading",
    "reads column by column",
    "stops early",
    "stops late",
    "counts only if admitted",
    "ignores the heading",
];

/// The named mistakes, and every way to drop, add or replace one exit of one signal.
fn mistakes() -> Vec<String> {
    let mut mistakes = Vec::from(MISTAKES.map(String::from));
    for (signal, (_, exits)) in (1..).zip(SIGNALS) {
        let mut wrong: Vec<_> = exits.chars().map(|exit| exits.replace(exit, "")).collect();
        for extra in ["N", "E", "S", "W"].into_iter().filter(|&e| !exits.contains(e)) {
            wrong.push(format!("{exits}{extra}"));
            wrong.extend(exits.chars().map(|exit| exits.replace(exit, extra)));
        }
        mistakes.extend(wrong.iter().map(|to| format!("signal {signal} exits {to}")));
    }
    mistakes
}

/// Steps all cars through time together.
fn solve(input: &str, mistake: &str) -> Result<String, Fault> {
    let [n, limit, ref signals @ ..] = numbers(input)[..] else {
        return Err(Fault::Crashes);
    };
    let mut rules = SIGNALS;
    if let ["signal", signal, "exits", exits] = mistake.split(' ').collect::<Vec<_>>()[..] {
        rules[signal.parse::<usize>().unwrap() - 1].1 = exits;
    }
    let limit = limit + i64::from(mistake == "stops late") - i64::from(mistake == "stops early");
    let mut cars = BTreeSet::from([(0, 0, 'N')]);
    let (mut counted, mut marked) = (BTreeSet::new(), BTreeSet::new());
    for time in 0..=limit {
        for (r, c, heading) in std::mem::take(&mut cars) {
            let crossing = match mistake {
                "reads column by column" => c * n + r,
                _ => r * n + c,
            };
            let (admits, exits) = rules[signals[(crossing * 4 + time % 4) as usize] as usize - 1];
            if heading == admits || time == 0 || mistake != "counts only if admitted" {
                counted.insert((r, c));
            }
            let passes = match mistake {
                "marks crossings whatever the time" => {
                    heading == admits && marked.insert((r, c, 0))
                }
                "marks before checking the heading" => {
                    marked.insert((r, c, time % 4)) && heading == admits
                }
                "ignores the heading" => true,
                _ => heading == admits,
            };
            for exit in exits.chars().filter(|_| passes) {
                let r = r + i64::from(exit == 'S') - i64::from(exit == 'N');
                let c = c + i64::from(exit == 'E') - i64::from(exit == 'W');
                if (0..n).contains(&r) && (0..n).contains(&c) {
                    cars.insert((r, c, exit));
                }
            }
        }
    }
    Ok(counted.len().to_string())
}

fn is_within_bounds(input: &str) -> bool {
    let [n @ 1..=100, 1..=100, ref signals @ ..] = numbers(input)[..] else {
        return false;
    };
    signals.len() as i64 == 4 * n * n && signals.iter().all(|signal| (1..=12).contains(signal))
}
