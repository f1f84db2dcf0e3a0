use super::{Fault, Naive, detail, numbers};
use std::collections::{BTreeSet, VecDeque};

pub const NAIVE: Naive =
    Naive { binary: "traffic-signal", is_within_bounds, mistakes, others: &OTHERS, solve };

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

#[rustfmt::skip]
const MISTAKES: [&str; 19] = [
    "marks-too-early crossings", "marks-too-early states", "column-by-column", "stops-early", "stops-late",
    "counts-only-admitted", "ignores-heading", "ignores-start-heading", "counts-only-admitted strictly",
    "marks-too-early crossings, depth first", "marks-too-early states, depth first",
    "marks-too-early crossings, depth first, reversed", "marks-too-early states, depth first, reversed",
    "marks-too-early arrivals", "marks-too-early arrivals, depth first",
    "marks-too-early headings", "marks-too-early headings, depth first",
    "marks-too-early passed headings", "marks-too-early passed headings, depth first",
];

#[rustfmt::skip]
const OTHERS: [&str; 10] = [
    "other: a phase ahead", "other: starts east", "other: counts arrivals", "other: never returns to row 0",
    "other: cycle of 3", "other: stops at time 6", "other: never heads west", "other: skips the last column",
    "other: starts south", "other: starts west",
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
        mistakes.extend(wrong.iter().map(|to| format!("wrong-exit {signal} {to}")));
    }
    mistakes
}

/// Follows every car through every time, breadth first unless a mistake says otherwise.
fn solve(input: &str, mistakes: &str) -> Result<String, Fault> {
    let makes = |name| detail(mistakes, name).is_some();
    let [n, limit, ref signals @ ..] = numbers(input)[..] else {
        return Err(Fault::Crashes);
    };
    let mut rules = SIGNALS;
    for (signal, exits) in
        mistakes.split('+').filter_map(|one| one.strip_prefix("wrong-exit ")?.split_once(' '))
    {
        rules[signal.parse::<usize>().unwrap() - 1].1 = exits;
    }
    let limit = limit + i64::from(makes("stops-late")) - i64::from(makes("stops-early"));
    let limit = if makes("other: stops at time 6") { limit.min(6) } else { limit };
    let marking = detail(mistakes, "marks-too-early").unwrap_or_default();
    let start = detail(mistakes, "other: starts").unwrap_or("north").to_uppercase().remove(0);
    let mut cars = VecDeque::from([(0, 0, start, 0)]);
    let (mut counted, mut marked, mut followed) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    while let Some(car) = if marking.contains("depth") { cars.pop_back() } else { cars.pop_front() }
    {
        let (r, c, heading, time) = car;
        if time > limit || !followed.insert(car) {
            continue;
        }
        let crossing = if makes("column-by-column") { c * n + r } else { r * n + c };
        let phase = (time + i64::from(makes("other: a phase ahead")))
            % (4 - i64::from(makes("other: cycle of 3")));
        let (admits, exits) = rules[signals[(crossing * 4 + phase) as usize] as usize - 1];
        let is_admitted = heading == admits
            || makes("ignores-heading")
            || (makes("ignores-start-heading") && time == 0);
        if is_admitted
            || detail(mistakes, "counts-only-admitted")
                .is_none_or(|how| how.is_empty() && time == 0)
        {
            counted.insert((r, c, if makes("other: counts arrivals") { time } else { 0 }));
        }
        let passes = match marking.split(',').next() {
            Some("crossings") => is_admitted && marked.insert((r, c, 0)),
            Some("arrivals") => marked.insert((r, c, 0)) && is_admitted,
            Some("headings") => marked.insert((r, c, heading as i64)) && is_admitted,
            Some("passed headings") => is_admitted && marked.insert((r, c, heading as i64)),
            Some("states") => marked.insert((r, c, time % 4)) && is_admitted,
            _ => is_admitted,
        };
        let mut exits: Vec<_> = exits.chars().filter(|_| passes).collect();
        if marking.ends_with("reversed") {
            exits.reverse();
        }
        for exit in exits {
            let r = r + i64::from(exit == 'S') - i64::from(exit == 'N');
            let c = c + i64::from(exit == 'E') - i64::from(exit == 'W');
            let is_barred = (exit == 'N' && r == 0 && makes("other: never returns to row 0"))
                || (exit == 'W' && makes("other: never heads west"))
                || (c == n - 1 && makes("other: skips the last column"));
            if (0..n).contains(&r) && (0..n).contains(&c) && !is_barred {
                cars.push_back((r, c, exit, time + 1));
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
