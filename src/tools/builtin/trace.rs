//! The parts of a trace: a picture, and steps in words. Both take bounded memory on any input.
//!
//! Pictures are plain ASCII, because Korean terminals draw arrows and boxes two columns wide.

use std::fmt::Display;
use std::ops::Range;

/// How to show a run.
pub trait Trace {
    /// A picture, an empty line, and the steps in words.
    fn trace(&self, extent: Extent) -> String;
}

/// How much of a run a trace may show.
#[derive(Clone, Copy)]
pub struct Extent {
    pub rows: usize,
    pub cols: usize,
    pub steps: usize,
}

impl Extent {
    /// Enough for every input within a judge's bounds.
    pub const FULL: Extent = Extent { rows: 101, cols: 101, steps: 100_000 };
    /// A corner of a report.
    pub const BRIEF: Extent = Extent { rows: 8, cols: 12, steps: 9 };
}

/// As much of `0..len` as fits in `extent`, around `focus`.
pub fn window(len: usize, extent: usize, focus: usize) -> Range<usize> {
    let start = focus.saturating_sub(extent / 2).min(len.saturating_sub(extent));
    start..len.min(start + extent)
}

/// Draws cells under a legend, with their coordinates along the top and the left.
pub fn picture<T: Copy + Display>(
    legend: &str,
    rows: impl Iterator<Item = T>,
    cols: impl Iterator<Item = T> + Clone,
    cell: impl Fn(T, T) -> String,
) -> String {
    let mut table = vec![(String::new(), Vec::new())];
    for col in cols.clone() {
        table[0].1.push(col.to_string());
    }
    for row in rows {
        let mut cells = Vec::new();
        for col in cols.clone() {
            cells.push(cell(row, col));
        }
        table.push((row.to_string(), cells));
    }
    format!("{legend}\n{}\n", lined_up(&table))
}

/// Lines up rows of a label and some cells, with a rule below the first.
fn lined_up(table: &[(String, Vec<String>)]) -> String {
    let margin = table.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let cells = table.iter().flat_map(|(_, cells)| cells);
    let width = 1 + cells.map(String::len).fold(2, usize::max);
    let mut lines: Vec<_> = table
        .iter()
        .map(|(label, cells)| {
            let cells: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
            format!("{label:>margin$} |{cells}").trim_end().to_string()
        })
        .collect();
    lines.insert(1, format!("{:-<margin$}-+{}", "", "-".repeat(width * table[0].1.len())));
    lines.join("\n")
}

/// The line to put under a picture that shows only a part of `whole`.
pub fn crop_note(is_cropped: bool, whole: impl Display) -> String {
    match is_cropped {
        true => format!("(only a part of the {whole} is drawn)\n"),
        false => String::new(),
    }
}

/// Events in the order of time. Of too many it keeps the first ones and the last few.
pub struct Steps<E> {
    events: Vec<(usize, E)>,
    extent: usize,
    left_out: usize,
}

impl<E> Steps<E> {
    pub fn new(extent: Extent) -> Self {
        Steps { events: Vec::new(), extent: extent.steps, left_out: 0 }
    }

    pub fn push(&mut self, time: usize, event: E) {
        self.events.push((time, event));
        if self.events.len() > 2 * self.extent {
            self.prune();
        }
    }

    /// Sorts the events, drops the excess, and tells where the gap is.
    fn prune(&mut self) -> usize {
        self.events.sort_by_cached_key(|&(time, _)| time);
        let excess = self.events.len().saturating_sub(self.extent);
        let gap = self.events.len().saturating_sub(excess + 3);
        self.left_out += self.events.drain(gap..gap + excess).len();
        gap
    }

    /// One line for each event: its time, and what `describe` says of it.
    pub fn list(mut self, unit: &str, describe: impl Fn(&E) -> String) -> String {
        let gap = self.prune();
        let width = self.events.last().map_or(0, |(time, _)| time.to_string().len());
        let line =
            |(time, event): &(usize, E)| format!("{unit} {time:>width$}: {}\n", describe(event));
        let mut lines: Vec<_> = self.events.iter().map(line).collect();
        if self.left_out > 0 {
            lines.insert(gap, format!("... {} left out ...\n", self.left_out));
        }
        lines.concat()
    }
}

pub fn compass(heading: crate::Direction) -> &'static str {
    ["north", "east", "south", "west"][heading as usize]
}
