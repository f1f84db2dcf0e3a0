//! Tries a checker before it is trusted, and finds out which convention it follows.
//!
//! Called in the wrong way, most checkers accept anything. So it is given each of a few answers as
//! the output, and then that answer spoilt. In the right convention it tells the two apart.

use super::conventions::{Acceptance, CONVENTIONS, Check, Convention, OURS, Score};
use crate::tools::judge::case::Case;
use crate::tools::judge::compare::open_decoded;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::text::Text;
use crate::tools::solution::process::End;
use crate::tools::text::printable;
use std::io::Read;
use std::sync::atomic::AtomicBool;

/// It fits an `int`, so that a checker gets as far as judging it.
const HUGE: &str = "987654321";
const HUGELY_NEGATIVE: &str = "-987654321";
const NONSENSE: &str = "nonsense";
/// A longer answer is cut here, which spoils it all the more.
const MAX_SPOILT_BYTES: u64 = 1 << 20;
const HOW_TO_CALL: &str = "\
A checker gets the paths of the input, the output and the answer. Only its status counts: 0
accepts, and 1 rejects. The conventions of CMS, HUSTOJ and Kattis work too.";

struct Trial<'a> {
    checker: &'a RoleProgram,
    /// Each case, with the check of its answer. If the output is the answer, all conventions that
    /// take three files make the very same call.
    cases: Vec<(&'a Case, Check)>,
}

/// The convention in which the checker works. Each case must have an answer.
pub fn convention_of(checker: &RoleProgram, cases: &[Case]) -> Result<&'static Convention, Fault> {
    let trial = Trial::on(cases, checker)?;
    let mut best = None::<(&Convention, Vec<bool>)>;
    let mut first_accepted = None;
    for convention in CONVENTIONS {
        let mut checks = Vec::new();
        for case in trial.cases_whose_answers_pass(convention)? {
            first_accepted = first_accepted.or(Some((convention, case)));
            checks.extend(
                trial.checks_of_spoilt(convention, case)?.into_iter().map(|(_, check)| check),
            );
        }
        // A checker of ours may print a 1 too, such as the best total of a case.
        let is_by_score = convention.acceptance == Acceptance::FullScore;
        let mut all_checks = checks.iter().chain(trial.cases.iter().map(|(_, check)| check));
        if is_by_score && all_checks.any(|check| check.score == Score::OtherText) {
            continue;
        }
        if is_by_score
            && checks.iter().any(|check| check.end.is_success() && check.score == Score::Lower)
        {
            return Ok(convention);
        }
        // With the output and the answer swapped, a checker may still reject a wrong total, but
        // never looks at the rest. So a later convention wins if it rejects more.
        let rejected: Vec<_> =
            checks.iter().map(|check| !convention.is_acceptance(check)).collect();
        if !rejected.is_empty() && !rejected.contains(&false) {
            return Ok(convention);
        }
        if is_stricter(&rejected, best.as_ref().map_or(&[], |(_, before)| before)) {
            best = Some((convention, rejected));
        }
    }
    if let Some((convention, _)) = best {
        trial.check_means_its_acceptance(convention)?;
        return Ok(convention);
    }
    // If it has accepted no answer, that file may hold only what it needs, such as the best total.
    let in_ours = trial.cases.iter().map(|(case, _)| (OURS, *case));
    for (convention, case) in first_accepted.into_iter().chain(in_ours) {
        trial.check_rejects_spoilt(convention, case)?;
    }
    Ok(OURS)
}

/// Whether the first rejects all that the second does, and more.
fn is_stricter(rejected: &[bool], than: &[bool]) -> bool {
    let count = |list: &[bool]| list.iter().filter(|&&is_rejected| is_rejected).count();
    count(rejected) > count(than) && rejected.iter().zip(than).all(|(&new, &old)| new || !old)
}

impl<'a> Trial<'a> {
    /// The trial leaves out a case on which the checker does not end by itself, and all after a
    /// hang. It fails if that leaves none.
    fn on(cases: &'a [Case], checker: &'a RoleProgram) -> Result<Self, Fault> {
        let mut checked = Vec::new();
        let mut first_fault = None;
        let never = &AtomicBool::new(false);
        for (case, answer) in cases.iter().filter_map(|case| Some((case, case.answer.as_ref()?))) {
            let task = checker.task(Patience::Generous, never);
            let check = OURS.check(checker, answer, case, task)?;
            let end = check.end;
            match end {
                End::Exited(status) if status.code().is_some() => checked.push((case, check)),
                _ => {
                    _ = first_fault.get_or_insert(checker.fault_in(
                        end,
                        &task,
                        Some(case),
                        check.words,
                    ))
                }
            }
            if end == End::TimedOut {
                break;
            }
        }
        match first_fault.filter(|_| checked.is_empty()) {
            Some(fault) => Err(fault.into()),
            None => Ok(Trial { checker, cases: checked }),
        }
    }

    fn cases_whose_answers_pass(&self, convention: &Convention) -> Result<Vec<&'a Case>, String> {
        let mut passing = Vec::new();
        for (case, with_three_files) in &self.cases {
            let check = match case.answer.as_ref().filter(|_| convention.gives_a_folder()) {
                Some(answer) => &self.check(convention, answer, case)?,
                None => with_three_files,
            };
            passing.extend(convention.is_acceptance(check).then_some(case));
        }
        Ok(passing)
    }

    fn checks_of_spoilt(
        &self,
        convention: &Convention,
        case: &Case,
    ) -> Result<Vec<(String, Check)>, String> {
        let mut checks = Vec::new();
        for text in spoilt_forms_of(&answer_of(case)?) {
            let output = Text::from(text.clone());
            checks.push((text, self.check(convention, &output, case)?));
        }
        Ok(checks)
    }

    fn check(&self, convention: &Convention, output: &Text, case: &Case) -> Result<Check, String> {
        let never = &AtomicBool::new(false);
        convention.check(self.checker, output, case, self.checker.task(Patience::Generous, never))
    }

    /// Fails if the checker accepts a spoilt answer to this case.
    fn check_rejects_spoilt(&self, convention: &Convention, case: &Case) -> Result<(), Fault> {
        let checks = self.checks_of_spoilt(convention, case)?;
        match checks.iter().find(|(_, check)| convention.is_acceptance(check)) {
            Some((text, check)) => Err(self.fault_of_accepting(text, check, case)),
            None => Ok(()),
        }
    }

    /// A checker may rightly accept a spoilt answer, as where any large number will do. But if it
    /// then says `NO` where it says `OK` of the answer, it only prints its verdict, and the other
    /// spoilt answers have merely crashed it.
    fn check_means_its_acceptance(&self, convention: &Convention) -> Result<(), Fault> {
        let by_status = convention.acceptance == OURS.acceptance;
        let passing = self.cases.iter().filter(|(_, check)| by_status && check.end.is_success());
        for (case, on_the_answer) in passing {
            let answer = answer_of(case)?;
            let usual_words = own_words(on_the_answer, &answer);
            for (text, check) in self.checks_of_spoilt(convention, case)? {
                if check.end.is_success() && own_words(&check, &answer) != usual_words {
                    return Err(self.fault_of_accepting(&text, &check, case));
                }
            }
        }
        Ok(())
    }

    fn fault_of_accepting(&self, output: &str, check: &Check, case: &Case) -> Fault {
        let shown = printable(&output.trim().replace('\n', " "), 60);
        let deed = format!("accepts even the output `{shown}`");
        self.checker.fault(&deed, Some(case), format!("{}\n{HOW_TO_CALL}", check.words)).into()
    }
}

/// What a checker said, without numbers and without what it may have quoted from an output.
fn own_words<'a>(check: &'a Check, answer: &str) -> Vec<&'a str> {
    let is_a_gap = |c: char| !c.is_alphabetic();
    let is_quoted = |word: &str| word == NONSENSE || answer.split(is_a_gap).any(|own| own == word);
    check.words.split(is_a_gap).filter(|word| !word.is_empty() && !is_quoted(word)).collect()
}

fn answer_of(case: &Case) -> Result<String, String> {
    let mut bytes = Vec::new();
    if let Some(answer) = &case.answer {
        let _ = open_decoded(answer)?.take(MAX_SPOILT_BYTES).read_to_end(&mut bytes);
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// `YES 3` gives `nonsense 987654321`, `nonsense -987654321` and `YES 987654321`.
fn spoilt_forms_of(answer: &str) -> Vec<String> {
    let answer = if answer.trim().is_empty() { "0" } else { answer.trim_end() };
    let start_of_last = answer.trim_end_matches(|c: char| !c.is_whitespace()).len();
    let (start, last) = answer.split_at(start_of_last);
    let mut forms = Vec::new();
    for form in [
        spoilt(answer, HUGE),
        spoilt(answer, HUGELY_NEGATIVE),
        start.to_string() + &spoilt(last, HUGE),
    ] {
        if !forms.contains(&form) && form.trim_end() != answer {
            forms.push(form);
        }
    }
    forms
}

fn spoilt(text: &str, number: &str) -> String {
    let mut spoilt = String::new();
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        if !word.is_empty() {
            spoilt += if word.parse::<f64>().is_ok() { number } else { NONSENSE };
        }
        spoilt += &piece[word.len()..];
    }
    spoilt + "\n"
}
