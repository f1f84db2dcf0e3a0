//! Temporary files and folders that only this user can read, and that go away again.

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
    pub fn new(parent: &Path) -> io::Result<Self> {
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

/// A file that holds `bytes`, open at its start. It is gone once it is closed.
pub fn nameless_file(bytes: &[u8]) -> io::Result<File> {
    let (path, options) = (env::temp_dir().join(fresh_name()), &mut File::options());
    #[cfg(unix)]
    options.mode(0o600);
    let mut file = options.read(true).write(true).create_new(true).open(&path)?;
    fs::remove_file(path)?;
    file.write_all(bytes)?;
    file.rewind().map(|()| file)
}

fn fresh_name() -> String {
    format!("gridjudge-{:016x}", RandomState::new().hash_one(()))
}
