//! Reads a whole file, up to the limit on an input's size.

use super::path_name;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const MAX_BYTES: usize = 64 << 20;

pub fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    let bytes = File::open(path).and_then(|file| read_rest(file, Vec::new()));
    bytes.map_err(|error| cannot_read(path, error))
}

/// Adds what is left of the source to the bytes that have been read from it.
pub fn read_rest(source: impl Read, mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    source.take((MAX_BYTES + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
    match bytes.len() {
        ..=MAX_BYTES => Ok(bytes),
        _ => Err(io::Error::other("expected at most 64 MiB, found more")),
    }
}

pub fn cannot_read(path: &Path, error: io::Error) -> String {
    format!("cannot read `{}`: {error}", path_name(path))
}
