//! Reads a pipe on a thread of its own, and keeps only the start and the end of what comes.

use std::io::{self, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

const HEAD_BYTES: usize = 64 << 10;
/// Room for Java's deepest stack trace, whose cause is its first line.
const TAIL_BYTES: usize = 256 << 10;
const CONTEXT_BYTES: usize = 2 << 10;

#[derive(Clone)]
pub struct Capture(Arc<Mutex<Kept>>);

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    total: usize,
    marks: &'static [&'static str],
}

impl Capture {
    /// `open` is dropped when the pipe closes. The text around the last of `marks` is kept too.
    pub fn start(
        pipe: Option<impl Read + Send + 'static>,
        marks: &'static [&'static str],
        open: Sender<()>,
    ) -> io::Result<Self> {
        let capture = Capture(Arc::new(Mutex::new(Kept { marks, ..Kept::default() })));
        let mut writer = capture.clone();
        thread::Builder::new().stack_size(128 << 10).spawn(move || {
            let _ = pipe.map(|mut pipe| io::copy(&mut pipe, &mut writer));
            drop(open);
        })?;
        Ok(capture)
    }

    /// How many bytes have come, kept or not.
    pub fn total(&self) -> usize {
        self.kept().total
    }

    pub fn take(self) -> Vec<u8> {
        std::mem::take(&mut self.kept().bytes)
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl io::Write for Capture {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        let Kept { bytes, total, marks } = &mut *self.kept();
        *total = total.saturating_add(chunk.len());
        bytes.extend(chunk);
        if bytes.len() > HEAD_BYTES + 2 * TAIL_BYTES {
            // Cutting inside a character would make the rest look like another encoding.
            let whole = |at| (at..at + 4).find(|&at| bytes[at] & 0xc0 != 0x80).unwrap_or(at);
            let middle = whole(HEAD_BYTES)..whole(bytes.len() - TAIL_BYTES);
            let text = String::from_utf8_lossy(&bytes[middle.clone()]);
            let mark = marks.iter().filter_map(|mark| text.rfind(mark)).max();
            let around = mark.map_or(&b""[..], |at| {
                &text.as_bytes()
                    [at.saturating_sub(CONTEXT_BYTES)..text.len().min(at + CONTEXT_BYTES)]
            });
            let saved = format!("\n{}\n", String::from_utf8_lossy(around));
            bytes.splice(middle, saved.into_bytes());
        }
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
