//! Temporary files and folders that only this user can read, and that go away again.

use crate::tools::text::path_name;
use std::fs::{self, DirBuilder, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Seek, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

pub struct ScratchFolder(PathBuf);

impl ScratchFolder {
    pub fn new() -> Result<Self, String> {
        ScratchFolder::within(&env::temp_dir())
    }

    pub fn within(parent: &Path) -> Result<Self, String> {
        ScratchFolder::create(parent)
            .map_err(|error| format!("cannot make a folder in `{}`: {error}", path_name(parent)))
    }

    fn create(parent: &Path) -> io::Result<Self> {
        let mut folder = ScratchFolder(std::path::absolute(parent.join(fresh_name()))?);
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        builder.mode(0o700);
        builder.create(&folder.0)?;
        // Programs see the folder by this name, and print it in their messages.
        if cfg!(unix) {
            folder.0 = folder.0.canonicalize()?;
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        // Windows holds on to a program's files for a moment after it ends.
        for _ in (0..40).take_while(|_| fs::remove_dir_all(&self.0).is_err() && self.0.exists()) {
            thread::sleep(Duration::from_millis(50));
        }
    }
}

/// A file that is empty at first. Dropping it deletes it.
pub struct ScratchFile(PathBuf);

impl ScratchFile {
    pub fn new() -> Result<Self, String> {
        let folder = env::temp_dir();
        let made = std::path::absolute(folder.join(fresh_name()))
            .and_then(|path| create_private(&path).map(|_| ScratchFile(path)));
        made.map_err(|error| format!("cannot make a file in `{}`: {error}", path_name(&folder)))
    }

    pub fn holding(bytes: &[u8]) -> Result<Self, String> {
        let file = ScratchFile::new()?;
        // `fs::write` would truncate it first, after which ext4 waits for the disk.
        let written =
            File::options().write(true).open(&file.0).and_then(|mut f| f.write_all(bytes));
        written.map_err(|error| format!("cannot write `{}`: {error}", path_name(&file.0)))?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for ScratchFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// A file that holds `bytes`, open at its start. It is gone once it is closed.
pub fn nameless_file(bytes: &[u8]) -> io::Result<File> {
    let path = env::temp_dir().join(fresh_name());
    let mut file = create_private(&path)?;
    fs::remove_file(path)?;
    file.write_all(bytes)?;
    file.rewind().map(|()| file)
}

fn create_private(path: &Path) -> io::Result<File> {
    let options = &mut File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.read(true).write(true).create_new(true).open(path)
}

fn fresh_name() -> String {
    format!("gridjudge-{:016x}", RandomState::new().hash_one(()))
}
