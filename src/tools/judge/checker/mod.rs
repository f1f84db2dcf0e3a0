//! Asks a problem's checker, which decides where several answers are right.
//!
//! Its convention is known from its package or from a comment, or else the [`trial`] narrows it
//! down. What that leaves open is not guessed: each output is given in each order that may be meant.

mod conventions;
mod trial;

pub use conventions::Convention;

use super::case::Case;
use super::compare::Texts;
use super::compare::tolerance::Tolerance;
use super::fault::Fault;
use super::limits::Patience;
use super::role_program::RoleProgram;
use super::text::Text;
use crate::tools::project::package::ByGroup;
use conventions::Check;
use std::sync::atomic::AtomicBool;

/// A checker is tried on so many cases.
pub const TRIAL_CASES: usize = 5;
/// With this, a testlib checker says that the answer is wrong, or that it cannot work.
const JURY_IS_WRONG: i32 = 3;
const KATTIS_ACCEPTS: i32 = 42;
const KATTIS_REJECTS: i32 = 43;

pub struct Checker {
    pub program: RoleProgram,
    /// The further arguments of a validator for Kattis.
    flags: ByGroup<Vec<String>>,
    /// The conventions that it may follow: one, or one for each order of the files.
    open: Vec<Convention>,
    /// Whether its convention was named, or has shown itself as Kattis's.
    is_known: bool,
    /// Whether it has accepted each answer of the trial as an output.
    accepts_answers: bool,
    /// The first word, or the silence, with which it accepted all of those.
    usual_word: Option<Option<String>>,
}

#[derive(PartialEq)]
enum Decision {
    Accepts,
    Rejects,
    /// It has ended in a way that its convention gives no verdict for.
    Fails,
}

impl Checker {
    pub fn note_on_its_convention(&self) -> Option<String> {
        let name = self.open.first().filter(|&&first| first != Convention::Testlib)?.name();
        Some(format!("the checker follows the convention of {name}"))
    }

    /// What a report says of an output that the checker rejects. `None` if it accepts.
    pub fn rejection_of(
        &self,
        output: &Text,
        case: &Case,
        is_cancelled: &AtomicBool,
    ) -> Result<Option<String>, Fault> {
        let Some(answer) = &case.answer else { return Ok(None) };
        let first = self.first_convention(case)?;
        let ask =
            |convention, output| self.ask(convention, output, case, Patience::Full, is_cancelled);
        let blame = |deed, words: &str| {
            let details = format!("{words}{}", self.how_to_name_the_convention());
            Err(self.program.fault(deed, Some(case), details).into())
        };
        let is_the_answer = || Texts::of(answer, output)?.agree(&Tolerance::none());
        let means_it = |check: &Check| -> Result<bool, String> {
            let is_usual =
                self.usual_word.as_ref().is_some_and(|it| it.as_ref() == check.first_word());
            let is_sure = self.is_known || check.score().is_some() || is_usual;
            Ok(is_sure || starts_alike(check, &ask(first, answer)?))
        };

        let check = ask(first, output)?;
        match self.decision(first, &check) {
            Decision::Fails => Err(self.failure(check, case)),
            Decision::Accepts if !means_it(&check)? => blame(
                "ends with 0, but says something else than it does of the answer",
                &format!(
                    "{}It may only be printing its verdict. To reject, it must end with 1.\n",
                    check.words
                ),
            ),
            Decision::Accepts => match self.open.get(1) {
                Some(&second) if !is_the_answer()? => {
                    let check = ask(second, output)?;
                    match self.decision(second, &check) == Decision::Accepts && means_it(&check)? {
                        true => Ok(None),
                        false => {
                            blame("accepts the output in only one order of its files", &check.words)
                        }
                    }
                }
                _ => Ok(None),
            },
            Decision::Rejects if is_the_answer()? => {
                blame("rejects an output that equals the answer", &check.words)
            }
            Decision::Rejects => {
                let on_the_answer = ask(first, answer)?;
                if self.decision(first, &on_the_answer) == Decision::Accepts {
                    Ok(Some(self.rejection_in_words(&check)))
                } else if without_thread_id(&on_the_answer.words) == without_thread_id(&check.words)
                {
                    blame("rejects the answer too, in the same words", &check.words)
                } else if case.is_generated() && self.accepts_answers {
                    blame("does not accept the answer of the brute force", &on_the_answer.words)
                } else {
                    Ok(Some(self.rejection_in_words(&check)))
                }
            }
        }
    }

    /// The same, for an output that stands in for the answer too. The order of the files then makes
    /// no difference. testlib reads the answer first, so its status 3 is a rejection here.
    pub fn rejection_as_the_answer(
        &self,
        output: &Text,
        case: &Case,
        is_cancelled: &AtomicBool,
    ) -> Result<Option<String>, Fault> {
        let first = self.first_convention(case)?;
        let with_an_answer = &Case { answer: Some(output.clone()), ..case.clone() };
        let check = self.ask(first, output, with_an_answer, Patience::Full, is_cancelled)?;
        let blames_the_answer =
            first != Convention::Kattis && check.status() == Some(JURY_IS_WRONG);
        match self.decision(first, &check) {
            Decision::Accepts => Ok(None),
            Decision::Fails if !blames_the_answer => Err(self.failure(check, case)),
            _ => Ok(Some(self.rejection_in_words(&check))),
        }
    }

    fn first_convention(&self, case: &Case) -> Result<Convention, Fault> {
        let untried =
            || self.program.fault("had no answer to be tried on", Some(case), String::new());
        Ok(*self.open.first().ok_or_else(untried)?)
    }

    fn ask(
        &self,
        convention: Convention,
        output: &Text,
        case: &Case,
        patience: Patience,
        is_cancelled: &AtomicBool,
    ) -> Result<Check, String> {
        let task = self.program.task(patience, is_cancelled);
        convention.check(&self.program, self.flags.of(case.stored_at()), output, case, task)
    }

    fn decision(&self, convention: Convention, check: &Check) -> Decision {
        let by_score = |score| if score == 1.0 { Decision::Accepts } else { Decision::Rejects };
        match (convention, check.status()) {
            (Convention::Kattis, Some(KATTIS_ACCEPTS)) => Decision::Accepts,
            (Convention::Kattis, Some(KATTIS_REJECTS)) => Decision::Rejects,
            (Convention::Kattis, _) | (_, None | Some(JURY_IS_WRONG)) => Decision::Fails,
            (_, Some(0)) if !self.is_known => check.score().map_or(Decision::Accepts, by_score),
            (Convention::Cms, Some(0)) => check.score().map_or(Decision::Fails, by_score),
            (Convention::Cms, _) if self.is_known => Decision::Fails,
            (_, Some(0)) => Decision::Accepts,
            _ => Decision::Rejects,
        }
    }

    fn failure(&self, check: Check, case: &Case) -> Fault {
        let never = &AtomicBool::new(false);
        let (status, task) = (check.status(), &self.program.task(Patience::Full, never));
        let mut fault = self.program.fault_in(check.end, task, Some(case), check.words);
        match (self.open[0], status) {
            (Convention::Kattis, Some(code)) => {
                fault.deed = format!("ended with status {code}, and not with 42 or 43");
            }
            (_, Some(JURY_IS_WRONG)) => {
                fault.deed = "ended with status 3: it or the answer is wrong".into()
            }
            (_, Some(0)) => fault.deed = "printed no score from 0 to 1".into(),
            _ => {}
        }
        fault.into()
    }

    fn rejection_in_words(&self, check: &Check) -> String {
        // A checker may well reject by an `assert!`, so only its message tells whose fault this is.
        let deed = match check.words.contains("panicked at") {
            true => "panicked".to_string(),
            false => format!("rejected the output (exit status: {})", check.status().unwrap_or(0)),
        };
        let note = self.note_on_its_convention().map(|note| format!("Note: {note}."));
        let (file, words) = (&self.program.file, &check.words);
        format!("The checker `{file}` {deed}.\n{words}{}", note.unwrap_or_default())
    }

    /// The comments of which one would settle its convention. Empty if that is known.
    fn how_to_name_the_convention(&self) -> String {
        if self.is_known {
            return String::new();
        }
        let mark = if self.program.program.language() == Some("Python") { "#" } else { "//" };
        let other = if self.open.contains(&Convention::Cms) { "CMS" } else { "HUSTOJ" };
        format!(
            "\nTo say how it is called, add one of these lines to it.\n\
             If its files are the input, the output and the answer:\n  {mark} checker: testlib\n\
             If they are the input, the answer and the output:\n  {mark} checker: {other}\n"
        )
    }
}

/// Whether a checker begins as it does for the answer. If it rejects that, as where an answer holds
/// only the best total, what it says on stderr must differ.
fn starts_alike(check: &Check, on_the_answer: &Check) -> bool {
    match on_the_answer.status() {
        Some(0) => check.first_word() == on_the_answer.first_word(),
        _ => check.first_word_on_stdout == on_the_answer.first_word_on_stdout,
    }
}

/// The `(4711)` in `thread 'main' (4711) panicked` differs in each run.
fn without_thread_id(words: &str) -> String {
    let pieces = words.split(") panicked at");
    pieces.map(|piece| piece.trim_end_matches(|c: char| c.is_ascii_digit())).collect()
}
