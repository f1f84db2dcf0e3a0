//! Reads the input that a solver is to answer. For a large one, that is most of its time.

use super::streams::tell_a_person;
use crate::tools::text::load::{MAX_BYTES, cannot_read, read_rest};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

/// Enough for any input of judge size.
const SMALL_BYTES: usize = 120 << 10;

/// Reads the file, or else stdin. A person at a terminal is told what to type.
pub fn read_input(file: Option<&Path>, prompt: &str) -> Result<Vec<u8>, String> {
    if let Some(file) = file {
        return File::open(file).and_then(read_quickly).map_err(|error| cannot_read(file, error));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell_a_person(&format!("Type {prompt}; end with {end}."));
    }
    read_quickly(io::stdin()).map_err(|error| format!("cannot read the input: {error}"))
}

fn read_quickly(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(SMALL_BYTES);
    if source.by_ref().take(SMALL_BYTES as u64).read_to_end(&mut bytes)? == SMALL_BYTES {
        // Unused pages cost nothing, and growing would copy.
        bytes.try_reserve_exact(MAX_BYTES)?;
        #[cfg(target_os = "linux")]
        prefer_huge_pages(&mut bytes);
        bytes = read_rest(source, bytes)?;
        bytes.shrink_to_fit();
    }
    Ok(bytes)
}

/// Asks Linux for huge pages. Touching a large input's memory one small page at a time takes longer
/// than parsing it.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library lacks this call")]
fn prefer_huge_pages(bytes: &mut Vec<u8>) {
    use std::ffi::{c_int, c_void};
    const MADV_HUGEPAGE: c_int = 14;
    const HUGE_PAGE: usize = 2 << 20;
    unsafe extern "C" {
        fn madvise(start: *mut c_void, len: usize, advice: c_int) -> c_int;
    }
    let spare = bytes.spare_capacity_mut();
    let skipped = spare.as_ptr().align_offset(HUGE_PAGE);
    let pages = &mut spare[skipped..];
    // SAFETY: the range lies within the vector, and this advice changes no contents.
    unsafe { madvise(pages.as_mut_ptr().cast(), pages.len(), MADV_HUGEPAGE) };
}
