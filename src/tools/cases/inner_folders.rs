//! Finds the cases below a folder, which `test` names but does not run.

use super::stored::{entries_of, is_input};
use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

/// The search ends here, so that `test .` stays quick even in a home folder.
const MAX_FOLDERS: usize = 10_000;

/// The folders at any depth below `top` that hold an input, the nearest first.
pub fn with_inputs(top: &Path) -> Vec<PathBuf> {
    let (mut found, mut queue) = (Vec::new(), VecDeque::from([top.to_path_buf()]));
    // Links can lead round in a circle, so each folder is entered once, by its real path.
    let mut entered = HashSet::new();
    while let Some(folder) = queue.pop_front().filter(|_| entered.len() < MAX_FOLDERS) {
        if folder.canonicalize().is_ok_and(|real| entered.insert(real)) {
            let entries = entries_of(&folder).unwrap_or_default();
            if folder != top && entries.iter().any(|entry| is_input(entry)) {
                found.push(folder);
            }
            queue.extend(entries.into_iter().filter(|entry| entry.is_dir()));
        }
    }
    found
}
