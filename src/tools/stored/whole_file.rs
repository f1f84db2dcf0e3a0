//! Writes a file whole or not at all.
//!
//! The text goes to a hidden draft beside the file. Only a complete draft takes the file's name,
//! so a full disk leaves the old file as it was.

use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Linux follows no more links than this either.
const MAX_LINKS: usize = 40;

/// A complete text that does not have its name yet. Dropping it deletes it.
pub struct Draft {
    path: PathBuf,
    destination: PathBuf,
}

impl Draft {
    pub fn new(destination: &Path, bytes: &[u8]) -> io::Result<Self> {
        let name = format!(".gridjudge-{:016x}", RandomState::new().hash_one(()));
        let path = destination.with_file_name(name);
        let mut file = File::create_new(&path)?;
        let draft = Draft { path, destination: destination.into() };
        file.write_all(bytes)?;
        Ok(draft)
    }

    /// Replaces whatever has the destination's name.
    pub fn publish(&self) -> io::Result<()> {
        fs::rename(&self.path, &self.destination)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Creates or replaces a file. Links to it keep working, and it keeps its permissions.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let Some(file) = ordinary_file_at(path) else {
        return fs::write(path, text);
    };
    // Opening it also refuses a file that is read-only, which a new name would get around.
    let old = match File::options().write(true).open(&file) {
        Ok(old) => old.metadata()?,
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Draft::new(&file, text.as_bytes())?.publish();
        }
        Err(error) => return Err(error),
    };
    match Draft::new(&file, text.as_bytes()) {
        Ok(draft) => {
            let can_replace = can_stand_in(&draft.path.metadata()?, &old)
                && fs::set_permissions(&draft.path, old.permissions()).is_ok();
            if can_replace && draft.publish().is_ok() {
                return Ok(());
            }
        }
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {}
        Err(error) => return Err(error),
    }
    // This very file has to change. If there was a draft, it has shown that the text fits.
    fs::write(file, text)
}

/// Where a path leads, through any links. `None` for a device or a pipe, and for a stream that is
/// already open, such as `/dev/stdout`, even if a shell has sent that to a file.
pub fn ordinary_file_at(path: &Path) -> Option<PathBuf> {
    let mut path = std::path::absolute(path).ok()?;
    for _ in 0..MAX_LINKS {
        let folder = path.parent()?.canonicalize().ok()?;
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return (path.is_file() || !path.exists()).then_some(path),
        }
    }
    None
}

/// A new file would part the old one from its other hard links, or from another owner.
#[cfg(unix)]
fn can_stand_in(new: &Metadata, old: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    old.nlink() == 1 && (new.uid(), new.gid()) == (old.uid(), old.gid())
}

/// Elsewhere the standard library does not tell of those.
#[cfg(not(unix))]
fn can_stand_in(_: &Metadata, _: &Metadata) -> bool {
    true
}
