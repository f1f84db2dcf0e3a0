//! Asks a problem's checker, which decides where several answers are right.
//!
//! Its status is its verdict. One that prints `WA` and ends with 0 would accept anything, so a
//! checker that accepts is tried on nonsense too, whenever it says something new.

use super::cases::CaseFiles;
use super::compare::open_decoded;
use super::referee::task_for;
use crate::tools::solution::process::{End, Task};
use crate::tools::solution::scratch::ScratchFile;
use crate::tools::solution::{Output, Program};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const NONSENSE_WORDS: &str = "nonsense ?!\n";
/// A checker may crash on words, and print its verdict only on an output of the right form. So
/// another nonsense is the answer, with this in the place of each number.
const NONSENSE_NUMBER: &str = "987654321";
/// Only an answer up to this long is rewritten with [`NONSENSE_NUMBER`].
const MAX_REWRITTEN_BYTES: u64 = 1 << 20;
/// A checker that prints one of these for an output, and not for the answer, means to reject it.
const REJECTIONS: [&str; 3] = ["wa", "wrong", "incorrect"];

pub struct Checker {
    /// What messages call the checker.
    pub title: String,
    program: Program,
    scratch: PathBuf,
    /// What the checker printed when it last accepted an output and was found to mean that.
    trusted_words: Mutex<Option<String>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    Accepts,
    Rejects,
    /// The checker itself crashed, hung or flooded.
    Fails,
    OnlyPrints,
}

pub struct Opinion {
    pub ruling: Ruling,
    /// The checker's run, from which the ruling comes.
    pub run: Output,
    pub time_limit: Duration,
}

/// What stays the same while the checker is asked about several outputs.
struct Hearing<'a> {
    checker: &'a Checker,
    case: CaseFiles<'a>,
    task: Task<'a>,
}

impl Checker {
    pub fn new(title: String, program: Program, scratch: &Path) -> Self {
        Checker { title, program, scratch: scratch.into(), trusted_words: Mutex::default() }
    }

    pub fn opinion_on(
        &self,
        output: &Path,
        case: CaseFiles,
        time_limit: Duration,
        is_cancelled: &AtomicBool,
    ) -> Result<Opinion, String> {
        let task = task_for(Some(case.answer), time_limit, is_cancelled);
        let hearing = Hearing { checker: self, case, task };
        let run = hearing.run_on(output)?;
        let ruling = match run.end {
            End::Exited(status) if status.success() => Ruling::Accepts,
            // A signal has no code, and Windows gives a negative one for a crash.
            End::Exited(status) if status.code() > Some(0) => Ruling::Rejects,
            _ => Ruling::Fails,
        };
        let trusted = || self.trusted_words.lock().unwrap_or_else(PoisonError::into_inner);
        if ruling == Ruling::Accepts && *trusted() != Some(said_in(&run)) {
            if let Some(run) = hearing.verdict_in_words(output, &run)? {
                return Ok(Opinion { ruling: Ruling::OnlyPrints, run, time_limit });
            }
            *trusted() = Some(said_in(&run));
        }
        Ok(Opinion { ruling, run, time_limit })
    }
}

impl Hearing<'_> {
    /// Runs the checker on the paths of the input, the output and the answer, as testlib has it.
    fn run_on(&self, output: &Path) -> Result<Output, String> {
        // The checker may run in another folder.
        let absolute = |file: &Path| path::absolute(file).unwrap_or_else(|_| file.into());
        let (input, output, answer) =
            (absolute(self.case.input), absolute(output), absolute(self.case.answer));
        let arguments = &[input.as_os_str(), output.as_os_str(), answer.as_os_str()];
        self.checker.program.run(&Task { arguments, ..self.task })
    }

    /// A run that ends with 0 although its words reject, if there is one to be found.
    fn verdict_in_words(
        &self,
        output: &Path,
        accepting: &Output,
    ) -> Result<Option<Output>, String> {
        let on_the_answer = || self.run_on(self.case.answer).map(|run| said_in(&run));
        let rejections = rejections_in(&said_in(accepting));
        if rejections > 0 && rejections > rejections_in(&on_the_answer()?) {
            return self.run_on(output).map(Some);
        }
        let on_words = self.run_on_text(NONSENSE_WORDS)?;
        if on_words.end.is_success() && said_in(&on_words) != on_the_answer()? {
            return Ok(Some(on_words));
        }
        let Some(answer) = self.short_answer()? else {
            return Ok(None);
        };
        let numbers = with_nonsense_numbers(&answer);
        let on_numbers = self.run_on_text(&numbers)?;
        // These numbers may happen to be right, and a checker may quote what it accepts.
        let differs = on_numbers.end.is_success()
            && own_words(&said_in(&on_numbers), &numbers) != own_words(&on_the_answer()?, &answer);
        Ok(differs.then_some(on_numbers))
    }

    fn run_on_text(&self, output: &str) -> Result<Output, String> {
        self.run_on(ScratchFile::holding(output.as_bytes(), &self.checker.scratch)?.path())
    }

    fn short_answer(&self) -> Result<Option<String>, String> {
        let mut text = String::new();
        let read =
            open_decoded(self.case.answer)?.take(MAX_REWRITTEN_BYTES).read_to_string(&mut text);
        Ok(read.is_ok_and(|len| (len as u64) < MAX_REWRITTEN_BYTES).then_some(text))
    }
}

fn said_in(run: &Output) -> String {
    format!("{}\n{}", run.stdout, run.stderr)
}

fn rejections_in(said: &str) -> usize {
    let is_one = |word: &&str| REJECTIONS.iter().any(|known| word.eq_ignore_ascii_case(known));
    said.split(|c: char| !c.is_alphanumeric()).filter(is_one).count()
}

/// `Case #1: 5` becomes `Case #1: 987654321`.
fn with_nonsense_numbers(answer: &str) -> String {
    let mut nonsense = String::new();
    for piece in answer.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        nonsense += if word.parse::<f64>().is_ok() { NONSENSE_NUMBER } else { word };
        nonsense += &piece[word.len()..];
    }
    nonsense
}

/// What a checker said, without the words that it may have quoted from the output.
fn own_words(said: &str, output: &str) -> Vec<String> {
    let is_a_gap = |c: char| !c.is_alphanumeric();
    let quoted: std::collections::HashSet<_> = output.split(is_a_gap).chain([""]).collect();
    said.split(is_a_gap).filter(|word| !quoted.contains(word)).map(String::from).collect()
}
