//! Reads a whole stream or file, up to the limit on an input's size.

use super::path_name;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MAX_BYTES: usize = 64 << 20;
/// Enough for any input of judge size.
const SMALL_BYTES: usize = 120 << 10;

pub fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    let bytes = File::open(path).and_then(read_capped);
    bytes.map_err(|error| format!("cannot read `{}`: {error}", path_name(path)))
}

pub fn read_capped(source: impl Read) -> io::Result<Vec<u8>> {
    let mut source = source.take(MAX_BYTES as u64 + 1);
    let mut bytes = Vec::with_capacity(SMALL_BYTES);
    if source.by_ref().take(SMALL_BYTES as u64).read_to_end(&mut bytes)? == SMALL_BYTES {
        // Unused pages cost nothing, and growing would copy.
        bytes.try_reserve_exact(MAX_BYTES)?;
        #[cfg(target_os = "linux")]
        prefer_huge_pages(&mut bytes);
        source.read_to_end(&mut bytes)?;
        bytes.shrink_to_fit();
    }
    match bytes.len() {
        ..=MAX_BYTES => Ok(bytes),
        _ => Err(io::Error::other("expected at most 64 MiB, found more")),
    }
}

/// Faulting a large input in, one small page at a time, takes longer than parsing it.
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
