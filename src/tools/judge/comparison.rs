//! How an output is held against its answer.

use super::checker::Checker;
use super::compare::Texts;
use super::compare::last_numbers::Numbers;
use super::compare::tolerance::Tolerance;
use super::fault::Fault;
use super::run::{Run, Verdict};
use super::shown;
use super::text::Text;
use crate::tools::project::cases::StoredPair;
use crate::tools::project::package::ByGroup;
use crate::tools::text::{counted, portable_name};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

pub enum Comparison {
    Lines {
        tolerances: ByGroup<Tolerance>,
        /// The file in which a checker would be found, for a report to name.
        place_for_a_checker: PathBuf,
    },
    Checker(Box<Checker>),
    /// A package's checker cannot be used, so only an output that equals the answer has a verdict.
    WithoutItsChecker {
        tolerance: Tolerance,
        /// The file of the package, and why its checker cannot be used.
        package: String,
        reason: String,
    },
    /// For a run whose output is only shown.
    Nothing,
    /// The answer is the last so many numbers of the output, and any other text is extra.
    LastNumbers {
        count: usize,
    },
}

impl Comparison {
    /// Fails a run that has ended well, if its output is wrong.
    pub fn decide(&self, run: &mut Run, is_cancelled: &AtomicBool) -> Result<(), Fault> {
        let Some(answer) = &run.case.answer else { return Ok(()) };
        if let Comparison::LastNumbers { count } = *self {
            // The report of a crash shows the numbers too.
            run.numbers = Some(Numbers::of(&run.output, answer, count)?);
        }
        if run.verdict != Verdict::Passed {
            return Ok(());
        }
        let is_right = match self {
            Comparison::Lines { tolerances, .. } => {
                Texts::of(answer, &run.printed)?.agree(tolerances.of(run.case.stored_at()))?
            }
            Comparison::WithoutItsChecker { tolerance, package, reason } => {
                if Texts::of(answer, &run.printed)?.agree(tolerance)? {
                    return Ok(());
                }
                let (name, input) = (&run.case.name, shown::input(&run.case));
                return Err(format!(
                    "no verdict on {name}.\n\n{input}\nNo verdict. The output is not the answer, and \
                     the checker of {package} cannot be used: {reason}"
                )
                .into());
            }
            Comparison::Nothing => {
                return Err("an answer cannot be compared here".to_string().into());
            }
            Comparison::Checker(checker) => {
                run.rejection = checker.rejection_of(&run.printed, &run.case, is_cancelled)?;
                run.rejection.is_none()
            }
            Comparison::LastNumbers { .. } => run.numbers.as_ref().is_some_and(Numbers::are_right),
        };
        if !is_right {
            run.verdict = Verdict::WrongAnswer;
        } else if run.numbers.as_ref().is_some_and(|numbers| !numbers.taken.extra.is_empty()) {
            run.verdict = Verdict::ExtraOutput;
        }
        Ok(())
    }

    pub fn checker(&self) -> Option<&Checker> {
        match self {
            Comparison::Checker(checker) => Some(checker),
            _ => None,
        }
    }

    /// Whether the start and the end of a long output are not enough to go by.
    pub fn needs_the_whole_output(&self) -> bool {
        !matches!(self, Comparison::LastNumbers { .. })
    }

    /// A note, if there is a checker and it is called in another way than ours.
    pub fn note_on_the_checker(&self) -> Option<String> {
        self.checker()?.note_on_its_convention()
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
    let text = |file: &PathBuf| Text::Stored(file.clone());
    pair.answers[1..].iter().find(|other| {
        let agree =
            || Texts::of_answers(&text(&pair.answers[0]), &text(other))?.agree(&Tolerance::none());
        !other.is_file() || agree() != Ok(true)
    })
}
