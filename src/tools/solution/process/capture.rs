//! Keeps only the start and the end of what a program prints, however much that is.

use super::Task;

const HEAD_BYTES: usize = 64 << 10;
/// Room for Java's deepest stack trace, whose cause is its first line.
const TAIL_BYTES: usize = 256 << 10;
const CONTEXT_BYTES: usize = 2 << 10;

#[derive(Default)]
pub struct Capture {
    pub kept: Vec<u8>,
    /// How many bytes have come, kept or not.
    pub total: u64,
    /// The text around the last of these words is kept too.
    marks: &'static [&'static str],
    keeps_all: bool,
}

impl Capture {
    pub fn for_stdout_and_stderr(task: &Task) -> [Self; 2] {
        let marks = &["Error", "Exception", "panicked"];
        [
            Capture::default(),
            Capture { marks, keeps_all: task.keeps_all_stderr, ..Capture::default() },
        ]
    }

    pub fn add(&mut self, chunk: &[u8]) {
        let Capture { kept, total, marks, keeps_all } = self;
        *total += chunk.len() as u64;
        kept.extend_from_slice(chunk);
        if *keeps_all || kept.len() <= HEAD_BYTES + 2 * TAIL_BYTES {
            return;
        }
        // Cutting inside a character would make the rest look like another encoding.
        let whole = |at| (at..at + 4).find(|&at| kept[at] & 0xc0 != 0x80).unwrap_or(at);
        let middle = whole(HEAD_BYTES)..whole(kept.len() - TAIL_BYTES);
        let text = String::from_utf8_lossy(&kept[middle.clone()]);
        let mark = marks.iter().filter_map(|mark| last_place_of(mark, &text)).max();
        let around = mark.map_or(&b""[..], |at| {
            &text.as_bytes()[at.saturating_sub(CONTEXT_BYTES)..text.len().min(at + CONTEXT_BYTES)]
        });
        let saved = format!("\n{}\n", String::from_utf8_lossy(around));
        *kept = [&kept[..middle.start], saved.as_bytes(), &kept[middle.end..]].concat();
    }
}

/// Where the mark last stands. `contains` is asked first, since it is far faster than `rfind` and
/// most floods hold no mark.
fn last_place_of(mark: &str, text: &str) -> Option<usize> {
    if text.contains(mark) { text.rfind(mark) } else { None }
}
