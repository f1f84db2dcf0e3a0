//! An input, an answer or an output. It stays in a file unless it is known to be short.

use crate::tools::solution::process::Stdin;
use crate::tools::solution::scratch::{ScratchFile, nameless_file};
use crate::tools::text::encoding::{decode, is_utf16};
use crate::tools::text::load::cannot_read;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone)]
pub enum Text {
    Stored(PathBuf),
    Temporary(Arc<ScratchFile>),
    InMemory(Arc<str>),
}

/// The path of a text. Any file that had to be made for it lasts as long as this does.
pub struct TextPath {
    pub path: PathBuf,
    _copy: Option<ScratchFile>,
}

impl From<ScratchFile> for Text {
    fn from(file: ScratchFile) -> Self {
        Text::Temporary(Arc::new(file))
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Text::InMemory(text.into())
    }
}

impl Text {
    /// The file, or else a copy with no byte-order mark and not in UTF-16. Hardly any program could
    /// read those, and no judge would give them.
    pub fn decoded(path: &Path) -> Result<Self, String> {
        let file = Text::Stored(path.into());
        let start = file.start(1024)?;
        let text = match start.starts_with(BYTE_ORDER_MARK) {
            true => file.read()?.split_off(BYTE_ORDER_MARK.len()),
            false if is_utf16(&start) => decode(file.read()?).into_bytes(),
            false => return Ok(file),
        };
        ScratchFile::holding(&text).map(Text::from)
    }

    pub fn as_stdin(&self) -> Stdin<'_> {
        match self {
            Text::Stored(path) => Stdin::File(path),
            Text::Temporary(file) => Stdin::File(file.path()),
            Text::InMemory(text) => Stdin::Text(text),
        }
    }

    /// An absolute path, for a program that runs in another folder.
    pub fn path(&self) -> Result<TextPath, String> {
        match self.as_stdin() {
            Stdin::File(path) => {
                let path = std::path::absolute(path).map_err(|error| cannot_read(path, error))?;
                Ok(TextPath { path, _copy: None })
            }
            Stdin::Text(text) => {
                let copy = ScratchFile::holding(text.as_bytes())?;
                Ok(TextPath { path: copy.path().into(), _copy: Some(copy) })
            }
        }
    }

    pub fn open(&self) -> Result<File, String> {
        match self.as_stdin() {
            Stdin::File(path) => File::open(path).map_err(|error| cannot_read(path, error)),
            Stdin::Text(text) => nameless_file(text.as_bytes())
                .map_err(|error| format!("cannot make a temporary file: {error}")),
        }
    }

    pub fn len(&self) -> u64 {
        match self.as_stdin() {
            Stdin::File(path) => path.metadata().map_or(0, |file| file.len()),
            Stdin::Text(text) => text.len() as u64,
        }
    }

    pub fn read(&self) -> Result<Vec<u8>, String> {
        match self.as_stdin() {
            Stdin::File(path) => fs::read(path).map_err(|error| cannot_read(path, error)),
            Stdin::Text(text) => Ok(text.into()),
        }
    }

    /// Up to this many of its first bytes.
    pub fn start(&self, len: usize) -> Result<Vec<u8>, String> {
        match self.as_stdin() {
            Stdin::File(path) => {
                let mut start = Vec::new();
                let read = self.open()?.take(len as u64).read_to_end(&mut start);
                read.map(|_| start).map_err(|error| cannot_read(path, error))
            }
            Stdin::Text(text) => Ok(text.as_bytes()[..len.min(text.len())].into()),
        }
    }

    /// Whether it holds nothing but a little white space.
    pub fn is_blank(&self) -> bool {
        self.len() < 100 && self.read().is_ok_and(|text| text.trim_ascii().is_empty())
    }
}
