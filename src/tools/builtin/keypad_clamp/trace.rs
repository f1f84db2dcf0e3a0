//! Draws the path on the board, and lists the keys.

use crate::direction::Direction;
use crate::problems::keypad_clamp::{CENTRE, KEY_NAMES, Keypad, Point};
use crate::tools::builtin::trace::Trace;
use crate::tools::builtin::trace::{Extent, Steps, crop_note, picture, window};
use std::collections::HashMap;
use std::ops::RangeInclusive;

const LEGEND: &str =
    "S start   1 2 3 place after that key   * end   # off the board   !4 ignored key";
/// How many keys a cell names before it just shows `+`.
const KEYS_PER_CELL: usize = 3;

impl Trace for Keypad {
    fn trace(&self, extent: Extent) -> String {
        let (reach_x, reach_y) = ((self.width / 2) as i32, (self.height / 2) as i32);
        let is_near =
            |at: Point| at.x.abs().max(at.y.abs()) as usize <= extent.rows.max(extent.cols);
        // An ignored key is marked on the cell off the board that it asked for.
        let mut marks = HashMap::from([(CENTRE, vec!["S".to_string()])]);
        let mut steps = Steps::new(extent);
        let mut end = CENTRE;
        steps.push(0, None);
        for (count, &key) in (1..).zip(&self.keys) {
            let (before, after) = (end, self.press(end, key));
            steps.push(count, Some((key, before, after)));
            if is_near(before) {
                let mark = marks.entry(beside(before, key)).or_default();
                if mark.len() <= KEYS_PER_CELL {
                    mark.push(count.to_string());
                }
            }
            end = after;
        }
        let (xs, crops_x) = view(marks.keys().map(|at| at.x), reach_x, extent.cols);
        let (ys, crops_y) = view(marks.keys().map(|at| at.y), reach_y, extent.rows);
        let picture = picture(LEGEND, ys.rev(), xs, |y, x| {
            let is_off_board = x.abs() > reach_x || y.abs() > reach_y;
            let Some(mark) = marks.get(&Point { x, y }) else {
                return if is_off_board { "#" } else { "." }.to_string();
            };
            let keys = mark[..mark.len().min(KEYS_PER_CELL)].join(",");
            let flag = |is_set, sign| if is_set { sign } else { "" };
            let (more, last) = (mark.len() > KEYS_PER_CELL, Point { x, y } == end);
            [flag(is_off_board, "!"), &keys, flag(more, "+"), flag(last, "*")].concat()
        });
        let board = format!("{} x {} board", self.width, self.height);
        let note = crop_note(crops_x || crops_y, board);
        let steps = steps.list("key", |&step| match step {
            None => format!("starts at {CENTRE}; the top right corner is [{reach_x}, {reach_y}]"),
            Some((key, before, after)) if before == after => {
                format!(
                    "{} is ignored: {} is off the board",
                    KEY_NAMES[key as usize],
                    beside(before, key)
                )
            }
            Some((key, _, after)) => format!("{} moves to {after}", KEY_NAMES[key as usize]),
        });
        format!("{picture}{note}\n{steps}")
    }
}

/// The cell that a key asks for, on the board or off it.
fn beside(point: Point, key: Direction) -> Point {
    let (down, right) = key.offset();
    Point { x: point.x + right as i32, y: point.y - down as i32 }
}

/// The coordinates to draw along one axis, and whether they leave out a part of the board.
fn view(
    marked: impl Iterator<Item = i32>,
    reach: i32,
    extent: usize,
) -> (RangeInclusive<i32>, bool) {
    // A small board is drawn whole, and of a large one the path with a margin.
    let margin = if reach <= 5 { 6 } else { 1 };
    let (low, high) = marked.fold((0, 0), |(low, high), at| (at.min(low), at.max(high)));
    let (low, high) = ((low - margin).max(-reach - 1), (high + margin).min(reach + 1));
    let shown = window((high - low + 1) as usize, extent, -low as usize);
    let (low, high) = (low + shown.start as i32, low + shown.end as i32 - 1);
    (low..=high, low > -reach || high < reach)
}
