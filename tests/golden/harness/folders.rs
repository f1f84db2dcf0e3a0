//! Lists the files below a folder, through any links.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Its paths start below the folder that was listed, as `secret/1.in` does.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<PathBuf>,
    pub unreadable_folders: Vec<(PathBuf, io::Error)>,
    /// Each link is followed once. Ten folders that all link to each other would otherwise be
    /// reached by millions of paths.
    followed_links: HashSet<PathBuf>,
}

impl Listing {
    pub fn below(top: &Path) -> Self {
        let mut listing = Listing::default();
        listing.add_folder(top, Path::new(""), &[]);
        listing
    }

    /// `above` holds the real paths of the folders through which this one was reached.
    fn add_folder(&mut self, top: &Path, folder: &Path, above: &[&Path]) {
        let path = top.join(folder);
        let (real, names) = match path.canonicalize().and_then(|real| Ok((real, names_in(&path)?)))
        {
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
            } else if !entry.is_symlink() || self.followed_links.insert(entry) {
                self.add_folder(top, &folder.join(name), &[above, &[&real]].concat());
            }
        }
    }
}

/// A broken link with no extension counts too. It may have led to cases before the project was
/// moved, and those must not drop out unnoticed.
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

/// In order, and without the files that file managers hide there.
pub fn names_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            names.push(PathBuf::from(name));
        }
    }
    names.sort();
    Ok(names)
}
