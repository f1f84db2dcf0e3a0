//! Decides on an output that is in a file: by the problem's checker, or else by the answer.

use super::case::CaseFiles;
use super::checker::Checker;
use super::compare::Texts;
use super::fault::Fault;
use super::run::Verdict;
use crate::tools::judge::compare::tolerance::Tolerance;
use crate::tools::project::cases::StoredPair;
use crate::tools::text::{counted, portable_name};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

pub struct Comparison {
    pub checker: Option<Checker>,
    pub tolerance: Tolerance,
    /// The file in which a checker would be found, for a report to name.
    pub place_for_a_checker: Option<PathBuf>,
    /// The folder for outputs.
    pub scratch: PathBuf,
}

impl Comparison {
    /// Line by line, with no tolerance.
    pub fn exact() -> Self {
        let (tolerance, scratch) = (Tolerance::none(), std::env::temp_dir());
        Comparison { checker: None, tolerance, place_for_a_checker: None, scratch }
    }

    /// The verdict on an output, and the checker's words if it has rejected that.
    pub fn decide(
        &self,
        output: &Path,
        case: &CaseFiles,
        is_cancelled: &AtomicBool,
    ) -> Result<(Verdict, Option<String>), Fault> {
        let Some(answer) = &case.answer else { return Ok((Verdict::Passed, None)) };
        let (is_right, rejection) = match &self.checker {
            Some(checker) => {
                let rejection = checker.rejection_of(output, case, is_cancelled)?;
                (rejection.is_none(), rejection)
            }
            None => (Texts::of(answer.path(), output)?.agree(&self.tolerance)?, None),
        };
        Ok((if is_right { Verdict::Passed } else { Verdict::WrongAnswer }, rejection))
    }

    /// A note, if the checker is called in another way than ours.
    pub fn note_on_the_checker(&self) -> Option<String> {
        self.checker.as_ref()?.note_on_its_convention()
    }
}

/// A note on those of the named cases that have two different answers.
pub fn note_on_two_answers(cases: &mut dyn Iterator<Item = (&str, &StoredPair)>) -> Option<String> {
    let mut disputed = cases
        .filter_map(|(name, pair)| Some((name, [&pair.answers[0], conflicting_answer(pair)?])));
    let (name, files) = disputed.next()?;
    // Answers in two folders may have the same name, so the paths are shown from where they part.
    let shared = files[0].iter().zip(files[1]).take_while(|(a, b)| a == b).count();
    let [counts, other] =
        files.map(|file| portable_name(file.iter().skip(shared).collect::<PathBuf>()));
    let more = match disputed.count() {
        0 => String::new(),
        count => format!("; so it is with {}", counted(count, "more case")),
    };
    Some(format!("the answers to {name} differ: {counts} counts, and {other} does not{more}"))
}

/// Another answer to the same input, if it says something else than the one that counts.
fn conflicting_answer(pair: &StoredPair) -> Option<&PathBuf> {
    pair.answers[1..].iter().find(|other| {
        let agree = || Texts::of_answers(&pair.answers[0], other)?.agree(&Tolerance::none());
        !other.is_file() || agree() != Ok(true)
    })
}
