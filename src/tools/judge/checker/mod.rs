//! Asks a problem's checker, which decides where several answers are right.

mod conventions;
mod trial;

use super::case::Case;
use super::compare::Texts;
use super::fault::Fault;
use super::limits::Patience;
use super::role_program::RoleProgram;
use super::text::Text;
use crate::tools::judge::compare::tolerance::Tolerance;
use crate::tools::solution::process::End;
use conventions::{Check, Convention, OURS};
use std::sync::atomic::AtomicBool;

/// A checker is tried on so many cases.
pub const TRIAL_CASES: usize = 5;
/// With this, a testlib checker says that the answer is wrong, or that it cannot work.
const JURY_IS_WRONG: i32 = 3;
const WORDS_THAT_REJECT: [&str; 4] = ["wa", "wrong", "incorrect", "오답"];

pub struct Checker {
    pub program: RoleProgram,
    convention: &'static Convention,
}

impl Checker {
    /// Tries the checker on these cases, and fails if it cannot tell right from wrong.
    pub fn tried_on(cases: &[Case], program: RoleProgram) -> Result<Self, Fault> {
        let convention = trial::convention_of(&program, cases)?;
        Ok(Checker { program, convention })
    }

    pub fn note_on_its_convention(&self) -> Option<String> {
        let name = self.convention.name;
        (name != OURS.name).then(|| format!("the checker follows the convention of {name}"))
    }

    /// What a report says if the checker rejects an output that stands in for the answer too.
    /// testlib reads the answer first, so its status 3 is a rejection here.
    pub fn rejection_as_the_answer(
        &self,
        output: &Text,
        case: &Case,
        is_cancelled: &AtomicBool,
    ) -> Result<Option<String>, Fault> {
        let program = &self.program;
        let task = program.task(Patience::Full, is_cancelled);
        let with_an_answer = &Case { answer: Some(output.clone()), ..case.clone() };
        let check = self.convention.check(program, output, with_an_answer, task)?;
        match check.end {
            _ if self.convention.is_acceptance(&check) => Ok(None),
            End::Exited(status) if status.code() >= Some(0) => Ok(Some(format!(
                "The checker `{}` rejected the output ({status}).\n{}",
                program.file, check.words
            ))),
            end => Err(program.fault_in(end, &task, Some(case), check.words).into()),
        }
    }

    /// What a report says of an output that the checker rejects. `None` if it accepts.
    pub fn rejection_of(
        &self,
        output: &Text,
        case: &Case,
        is_cancelled: &AtomicBool,
    ) -> Result<Option<String>, Fault> {
        let Some(answer) = &case.answer else { return Ok(None) };
        let program = &self.program;
        let task = self.program.task(Patience::Full, is_cancelled);
        let check = |output| self.convention.check(program, output, case, task);
        let blame = |deed, words| Err(program.fault(deed, Some(case), words).into());

        let on_the_output = check(output)?;
        let accepts = self.convention.is_acceptance(&on_the_output);
        let Check { end, words, .. } = on_the_output;
        if accepts {
            // One that only prints its verdict gets through the trial if it crashes on nonsense.
            let count = rejections_in(&words);
            if count > 0 && count > rejections_in(&check(answer)?.words) {
                return blame("rejects in words, but ends as if it accepted", words);
            }
            return Ok(None);
        }
        let status = match end {
            End::Exited(status) if status.code() == Some(JURY_IS_WRONG) => {
                return blame("ended with status 3: it or the answer is wrong", words);
            }
            // A signal has no code, and Windows gives a negative one for a crash.
            End::Exited(status) if status.code() >= Some(0) => status,
            _ => return Err(program.fault_in(end, &task, Some(case), words).into()),
        };
        if Texts::of(answer, output)?.agree(&Tolerance::none())? {
            return blame("rejects an output that equals the answer", words);
        }
        let on_the_answer = check(answer)?;
        let rejects_the_answer = !self.convention.is_acceptance(&on_the_answer);
        if rejects_the_answer
            && without_thread_id(&on_the_answer.words) == without_thread_id(&words)
        {
            return blame("rejects the answer too, in the same words", words);
        }
        if rejects_the_answer && case.is_generated() {
            return blame("does not accept the answer of the brute force", on_the_answer.words);
        }
        // A checker may well reject by an `assert!`, so only its message tells whose fault this is.
        let deed = if words.contains("panicked at") {
            "panicked".into()
        } else {
            format!("rejected the output ({status})")
        };
        let note = self.note_on_its_convention().map(|note| format!("Note: {note}."));
        Ok(Some(format!(
            "The checker `{}` {deed}.\n{words}{}",
            program.file,
            note.unwrap_or_default()
        )))
    }
}

fn rejections_in(words: &str) -> usize {
    let is_one =
        |word: &&str| WORDS_THAT_REJECT.iter().any(|known| word.eq_ignore_ascii_case(known));
    words.split(|c: char| !c.is_alphanumeric()).filter(is_one).count()
}

/// The `(4711)` in `thread 'main' (4711) panicked` differs in each run.
fn without_thread_id(words: &str) -> String {
    let pieces = words.split(") panicked at");
    pieces.map(|piece| piece.trim_end_matches(|c: char| c.is_ascii_digit())).collect()
}
