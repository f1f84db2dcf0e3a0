//! Tries a checker before it is trusted, and narrows down which convention it follows.
//!
//! Called in the wrong way, most checkers accept anything. So it is given each of a few answers as
//! the output, and then those answers spoilt.

use super::conventions::{Check, Convention};
use super::{Checker, Decision, KATTIS_ACCEPTS, KATTIS_REJECTS};
use crate::tools::judge::case::Case;
use crate::tools::judge::compare::open_decoded;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::text::Text;
use crate::tools::project::package::ByGroup;
use crate::tools::solution::process::End;
use crate::tools::text::printable;
use std::io::Read;

/// It fits an `int`, so that a checker gets as far as judging it.
const HUGE: &str = "987654321";
const HUGELY_NEGATIVE: &str = "-987654321";
const NONSENSE: &str = "nonsense";
/// A longer answer is cut here, which spoils it all the more.
const MAX_SPOILT_BYTES: u64 = 1 << 20;
const HOW_TO_CALL: &str = "\
A checker gets the paths of the input, the output and the answer. Only its status counts: 0
accepts, and 1 rejects. The conventions of CMS, HUSTOJ and Kattis work too.";

impl Checker {
    /// Tries the checker on these cases, and fails if it cannot tell right from wrong.
    pub fn tried_on(
        cases: &[Case],
        program: RoleProgram,
        named: Option<Convention>,
        flags: ByGroup<Vec<String>>,
    ) -> Result<Self, Fault> {
        let mut checker = Checker {
            program,
            flags,
            open: Vec::from_iter(named),
            is_known: named.is_some(),
            accepts_answers: false,
            usual_word: None,
        };
        let Some(first) = cases.first() else { return Ok(Checker { open: Vec::new(), ..checker }) };
        if !checker.is_known {
            let status = checker.check_of_the_answer(Convention::Kattis, first)?.status();
            checker.is_known = matches!(status, Some(KATTIS_ACCEPTS | KATTIS_REJECTS));
            checker.open.extend(checker.is_known.then_some(Convention::Kattis));
        }
        checker.learn_from_the_answers(cases)?;
        checker.close_what_accepts_anything(cases)?;
        Ok(checker)
    }

    fn check_of_the_answer(&self, convention: Convention, case: &Case) -> Result<Check, String> {
        let answer = case.answer.as_ref().expect("a checker is tried only on answers");
        self.ask(convention, answer, case, Patience::Generous, &false.into())
    }

    /// With the answer as the output, both orders of the files make the very same call.
    fn learn_from_the_answers(&mut self, cases: &[Case]) -> Result<(), Fault> {
        let convention = self.open.first().copied().unwrap_or(Convention::Testlib);
        let mut checks = Vec::new();
        for case in cases {
            let check = self.check_of_the_answer(convention, case)?;
            let has_hung = check.end == End::TimedOut;
            checks.push(check);
            if has_hung {
                break;
            }
        }
        let accepts = |check| self.decision(convention, check) == Decision::Accepts;
        self.accepts_answers = checks.iter().all(accepts);
        let word = checks[0].first_word();
        if self.accepts_answers && checks.iter().all(|check| check.first_word() == word) {
            self.usual_word = Some(word.cloned());
        }
        if !self.is_known {
            // On an answer that is no output, it may crash before it prints a score.
            checks
                .retain(|check| check.status() == Some(0) || check.first_word_on_stdout.is_some());
            self.open = match !checks.is_empty() && checks.iter().all(|it| it.number.is_some()) {
                true => vec![Convention::Cms, Convention::Testlib],
                false => vec![Convention::Testlib, Convention::Hustoj],
            };
            // The answer may hold only the best total. As the output, it would then always fail.
            self.open.truncate(if self.accepts_answers { 2 } else { 1 });
        }
        Ok(())
    }

    fn close_what_accepts_anything(&mut self, cases: &[Case]) -> Result<(), Fault> {
        let mut first_fault = None;
        for convention in self.open.clone() {
            if let Some(fault) = self.fault_of_accepting_anything(convention, cases)? {
                self.open.retain(|&other| other != convention);
                first_fault.get_or_insert(fault);
            }
        }
        first_fault.filter(|_| self.open.is_empty()).map_or(Ok(()), Err)
    }

    /// `None` as soon as it does not accept a spoilt answer.
    fn fault_of_accepting_anything(
        &self,
        convention: Convention,
        cases: &[Case],
    ) -> Result<Option<Fault>, String> {
        let mut fault = None;
        for case in cases {
            for text in spoilt_forms_of(&answer_of(case)?) {
                let shown = printable(&text.trim().replace('\n', " "), 60);
                let output = &Text::from(text);
                let check =
                    self.ask(convention, output, case, Patience::Generous, &false.into())?;
                if self.decision(convention, &check) != Decision::Accepts {
                    return Ok(None);
                }
                let deed = &format!("accepts even the output `{shown}`");
                let details = format!("{}\n{HOW_TO_CALL}", check.words);
                fault.get_or_insert(self.program.fault(deed, Some(case), details).into());
            }
        }
        Ok(fault)
    }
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
