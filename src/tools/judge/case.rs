//! An input and its answer, in the form in which the judge gets them.

pub use crate::tools::builtin::cases::Probe as BuiltinCase;

use crate::tools::project::cases::StoredPair;
use crate::tools::solution::process::{Stdin, Task};
use crate::tools::solution::scratch::ScratchFile;
use crate::tools::text::encoding::{decode, is_utf16};
use crate::tools::text::load::cannot_read;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A program that writes this much more than the answer has, to either stream, is flooding.
pub const MAX_EXTRA_BYTES: u64 = 64 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone)]
pub enum Case {
    /// A case of one of our three problems. A program's answer is the last numbers that it prints.
    Builtin(BuiltinCase),
    /// Any other. It stays in files, since it may be large.
    Files(CaseFiles),
}

#[derive(Clone)]
pub struct CaseFiles {
    /// What a message calls it, as in `rain/secret/1` or `the input of seed 7`.
    pub name: String,
    pub input: TextFile,
    /// With none, a run can fail in any way but by a wrong answer.
    pub answer: Option<TextFile>,
    /// Whether it has just been generated, so that a report is all that the person has of it.
    pub is_generated: bool,
    /// The file in which the generator's dice have left their record, if they were asked to.
    pub record: Option<TextFile>,
}

#[derive(Clone)]
pub enum TextFile {
    Stored(PathBuf),
    Temporary(Arc<ScratchFile>),
}

impl Case {
    pub fn builtin(&self) -> Option<&BuiltinCase> {
        match self {
            Case::Builtin(case) => Some(case),
            Case::Files(_) => None,
        }
    }

    pub fn files(&self) -> Option<&CaseFiles> {
        match self {
            Case::Builtin(_) => None,
            Case::Files(files) => Some(files),
        }
    }

    /// The case for a run whose output need not be compared.
    pub fn without_answer(&self) -> Case {
        match self {
            Case::Builtin(_) => self.clone(),
            Case::Files(files) => Case::Files(CaseFiles { answer: None, ..files.clone() }),
        }
    }

    pub fn input_bytes(&self) -> u64 {
        match self {
            Case::Builtin(case) => case.input.text().len() as u64,
            Case::Files(files) => files.input.len(),
        }
    }

    pub fn input_text(&self) -> Result<Vec<u8>, String> {
        match self {
            Case::Builtin(case) => Ok(case.input.text().into()),
            Case::Files(files) => files.input.read(),
        }
    }
}

impl CaseFiles {
    pub fn stored(name: &str, pair: &StoredPair, scratch: &Path) -> Result<Self, String> {
        let (input, answer) = (
            TextFile::decoded(&pair.input, scratch)?,
            TextFile::decoded(&pair.answers[0], scratch)?,
        );
        Ok(CaseFiles {
            name: name.into(),
            input,
            answer: Some(answer),
            is_generated: false,
            record: None,
        })
    }

    /// The run of a program that reads this input and writes to `stdout`.
    pub fn task<'a>(&'a self, stdout: &'a Path, task: Task<'a>) -> Task<'a> {
        let most = self.max_output_bytes();
        let (stdin, stdout_file) = (Stdin::File(self.input.path()), Some(stdout));
        Task { stdin, stdout_file, max_stdout_bytes: most, max_stderr_bytes: most, ..task }
    }

    /// With no answer to go by, a right output may be a few times as long as the input.
    pub fn max_output_bytes(&self) -> u64 {
        MAX_EXTRA_BYTES + self.answer.as_ref().map_or(4 * self.input.len(), TextFile::len)
    }
}

impl From<ScratchFile> for TextFile {
    fn from(file: ScratchFile) -> Self {
        TextFile::Temporary(Arc::new(file))
    }
}

impl TextFile {
    /// The file, or else a copy with no byte-order mark and not in UTF-16. Hardly any program could
    /// read those, and no judge would give them.
    fn decoded(path: &Path, scratch: &Path) -> Result<Self, String> {
        let (file, mut start) = (TextFile::Stored(path.into()), Vec::new());
        let read = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
        read.map_err(|error| cannot_read(path, error))?;
        let text = match start.starts_with(BYTE_ORDER_MARK) {
            true => file.read()?.split_off(BYTE_ORDER_MARK.len()),
            false if is_utf16(&start) => decode(file.read()?).into_bytes(),
            false => return Ok(file),
        };
        ScratchFile::holding(&text, scratch).map(TextFile::from)
    }

    pub fn path(&self) -> &Path {
        match self {
            TextFile::Stored(path) => path,
            TextFile::Temporary(file) => file.path(),
        }
    }

    pub fn len(&self) -> u64 {
        self.path().metadata().map_or(0, |file| file.len())
    }

    pub fn read(&self) -> Result<Vec<u8>, String> {
        fs::read(self.path()).map_err(|error| cannot_read(self.path(), error))
    }

    /// Whether it holds nothing but a little white space.
    pub fn is_blank(&self) -> bool {
        self.len() < 100 && self.read().is_ok_and(|text| text.trim_ascii().is_empty())
    }
}
