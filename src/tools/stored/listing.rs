//! Lists the files below a folder, through any links.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// What lies below a folder, at any depth. The paths start below it, as `secret/1.in` does.
#[derive(Default)]
pub struct Listing {
    /// In natural order, folder by folder.
    pub files: Vec<PathBuf>,
    pub unreadable_folders: Vec<(PathBuf, io::Error)>,
    /// Each link is followed once. Ten folders that all link to each other would otherwise be
    /// reached by millions of paths.
    followed_links: HashSet<PathBuf>,
    inner_folders_left: usize,
}

impl Listing {
    pub fn below(top: &Path, max_inner_folders: usize) -> Self {
        let mut listing = Listing { inner_folders_left: max_inner_folders, ..Listing::default() };
        listing.add_folder(top, Path::new(""), &[]);
        listing
    }

    /// All below a folder, but for its own folders of these names.
    pub fn without(top: &Path, names: &[&str]) -> Self {
        let mut listing = Listing::below(top, usize::MAX);
        let is_left_out = |folder: &Path| names.iter().any(|name| folder.starts_with(name));
        listing.files.retain(|file| !is_left_out(&file.with_file_name("")));
        listing.unreadable_folders.retain(|(folder, _)| !is_left_out(folder));
        listing
    }

    /// `above` holds the real paths of the folders through which this one was reached.
    fn add_folder(&mut self, top: &Path, folder: &Path, above: &[&Path]) {
        let path = top.join(folder);
        let found = path.canonicalize().and_then(|real| Ok((real, names_in(&path)?)));
        let (real, names) = match found {
            Ok(found) => found,
            Err(error) => return self.unreadable_folders.push((folder.into(), error)),
        };
        let closes_a_circle = above.iter().any(|outer| outer.starts_with(&real));
        if closes_a_circle {
            return;
        }
        for name in names {
            let entry = real.join(&name);
            if !is_folder(&entry) {
                self.files.push(folder.join(name));
            } else if self.inner_folders_left > 0
                && (!entry.is_symlink() || self.followed_links.insert(entry))
            {
                self.inner_folders_left -= 1;
                self.add_folder(top, &folder.join(name), &[above, &[&real]].concat());
            }
        }
    }
}

/// Whether a path is a folder, or a broken link with no extension. Such a link may have led to
/// cases before the project was moved, and those must not drop out unnoticed.
pub fn is_folder(path: &Path) -> bool {
    match path.metadata() {
        Ok(metadata) => metadata.is_dir(),
        Err(error) => {
            error.kind() == io::ErrorKind::NotFound
                && path.is_symlink()
                && path.extension().is_none()
        }
    }
}

/// The names in a folder, in natural order. Files that file managers hide there, such as `._1.in`,
/// are left out.
pub fn names_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            names.push(PathBuf::from(name));
        }
    }
    names.sort_by_cached_key(|name| natural_order(name.as_os_str().as_encoded_bytes()));
    Ok(names)
}

/// A key that puts each number's length before it, so that 2 sorts before 10.
fn natural_order(name: &[u8]) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let number = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', number.len() as u8]);
            key.extend(number);
        } else {
            key.push(run[0].to_ascii_lowercase());
        }
    }
    // The name itself decides between `1` and `01`, or `a` and `A`.
    [&key, &[0][..], name].concat()
}

/// The nearest folder that is wanted: above this file, or else in or above the current folder.
pub fn folder_around(file: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Option<PathBuf> {
    [file, Path::new(".")].iter().find_map(|start| {
        let start = start.canonicalize().ok()?;
        // On Windows that gives a path such as `\\?\C:\a`, in which many tools cannot run.
        let start =
            start.to_str().and_then(|text| text.strip_prefix(r"\\?\")).map_or(&*start, Path::new);
        start.ancestors().find(|folder| is_wanted(folder)).map(Path::to_path_buf)
    })
}
