//! Draws the map with the order of visits, and lists the moves.

use crate::grid::Pos;
use crate::problems::robot_sweep::{Cell, Move, Robot, Sweep};
use crate::tools::builtin::trace::Trace;
use crate::tools::builtin::trace::{Extent, Steps, compass, crop_note, picture, window};
use std::collections::HashMap;

const LEGEND: &str = "1 2 3 order of visits   b backed onto   * stop   . unvisited   # sea";

impl Trace for Sweep {
    fn trace(&self, extent: Extent) -> String {
        let (height, width) = (self.map.rows(), self.map.cols());
        let rows = window(height, extent.rows, self.start.pos.row);
        let cols = window(width, extent.cols, self.start.pos.col);
        let mut marks = HashMap::from([(self.start.pos, "1".to_string())]);
        let mut steps = Steps::new(extent);
        let (mut map, mut robot, mut visited) = (self.map.clone(), self.start, 1);
        steps.push(0, (None, self.start, visited));
        for moves in 1.. {
            let action = robot.next_move(&mut map);
            visited += usize::from(action == Move::Forward);
            steps.push(moves, (Some(action), robot, visited));
            if rows.contains(&robot.pos.row) && cols.contains(&robot.pos.col) {
                let mark = marks.entry(robot.pos).or_insert_with(|| visited.to_string());
                match action {
                    Move::Back if !mark.ends_with('b') => mark.push('b'),
                    Move::Stop => mark.push('*'),
                    _ => {}
                }
            }
            if action == Move::Stop {
                break;
            }
        }
        let is_cropped = rows.len() < height || cols.len() < width;
        let picture = picture(LEGEND, rows, cols, |row, col| {
            let pos = Pos::new(row, col);
            let blank = if self.map[pos] == Cell::Sea { "#" } else { "." };
            marks.get(&pos).map_or(blank, String::as_str).to_string()
        });
        let note = crop_note(is_cropped, format_args!("{height} x {width} map"));
        format!("{picture}{note}\n{}", steps.list("step", describe))
    }
}

fn describe(&(action, robot, visited): &(Option<Move>, Robot, usize)) -> String {
    let place = format!("({}, {})", robot.pos.row, robot.pos.col);
    let heading = compass(robot.heading);
    match action {
        None => format!("starts at {place}, facing {heading}: visit {visited}"),
        Some(Move::Forward) => {
            format!("turns left until it faces {heading}, steps to {place}: visit {visited}")
        }
        Some(Move::Back) => format!("sees no new land, backs to {place}, still facing {heading}"),
        Some(Move::Stop) => {
            format!("sees no new land, stops at {place}, facing {heading} with the sea behind")
        }
    }
}
