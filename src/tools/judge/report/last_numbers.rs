//! The parts of a report that only our three problems have: a picture, the answer that was read
//! from the output, and a likely cause.

use crate::tools::builtin::cases::mistakes::Cause;
use crate::tools::builtin::explain::DIAGNOSING;
use crate::tools::builtin::explain::diagnosis::Diagnosis;
use crate::tools::builtin::explain::observation::{Crash, Outcome};
use crate::tools::builtin::trace::Extent;
use crate::tools::judge::case::Case;
use crate::tools::judge::compare::answer::Answer;
use crate::tools::judge::compare::last_numbers::{has_digit, read_printed};
use crate::tools::judge::excerpt::{end_of, names_an_error, start_of};
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::shown::{self, EXCERPT_LINES};

/// Whether the program may have gone wrong somewhere along the run, so that a picture helps.
pub fn is_about_the_rules(run: &Run) -> bool {
    let may_have_strayed = match run.outcome() {
        Outcome::Answered(_) | Outcome::NeverEnded | Outcome::Crashed(Crash::Other(_)) => true,
        Outcome::Unreadable | Outcome::NoNumber | Outcome::Crashed(_) => false,
    };
    may_have_strayed && !has_printed_the_answer(run)
}

fn has_printed_the_answer(run: &Run) -> bool {
    run.reading.answer.as_ref() == run.expected()
}

/// A picture of the right run. It is empty for an input that is too long to show, since a corner of
/// that run would explain nothing.
pub fn picture(case: &Case) -> String {
    let builtin = case.builtin().filter(|_| shown::is_whole(case));
    builtin
        .map(|case| format!("The right run:\n{}", case.input.trace(Extent::BRIEF)))
        .unwrap_or_default()
}

pub fn answers(run: &Run, expected: &Answer, is_about_streams: bool) -> String {
    let actual = match run.output.result() {
        "" if run.output.returned.is_some() => "(solution() did not return)".to_string(),
        "" => "(no output)".to_string(),
        value if run.output.returned.is_some() => start_of(value, 1).concat(),
        printed if has_more_after_the_answer(run, expected) => {
            start_of(printed, EXCERPT_LINES).join("\n          ")
        }
        printed => end_of(printed, EXCERPT_LINES).join("\n          "),
    };
    let remark = match run.verdict {
        verdict if verdict.has_right_answer() => {
            &format!("Extra:    {}", start_of(&run.reading.extra, 1).join(" "))
        }
        Verdict::WrongAnswer if has_digit(&run.reading.extra) => &on_several_numbers(run, expected),
        Verdict::Crash(_) if has_only_a_wrong_status(run) && !is_about_streams => {
            "The answer is right, but a judge also needs the program to end with status 0."
        }
        _ => "",
    };
    format!("Expected: {expected}\nActual:   {actual}\n{remark}")
}

fn has_more_after_the_answer(run: &Run, expected: &Answer) -> bool {
    let at_the_end = read_printed(&run.output.stdout, expected.0.len()).answer;
    run.verdict == Verdict::ExtraOutput && at_the_end != run.reading.answer
}

fn on_several_numbers(run: &Run, expected: &Answer) -> String {
    let rule = "The end of the output counts as the answer. A judge would reject the rest.";
    match run.start().answer.filter(|start| start != expected) {
        Some(start) => format!("{rule}\nIt starts with {start}, which is not the answer either."),
        None => rule.to_string(),
    }
}

/// Whether the program met no error but ended with a status other than 0, as after `void main`.
fn has_only_a_wrong_status(run: &Run) -> bool {
    // A signal has no code, and Windows gives a negative one for a crash.
    let has_chosen = matches!(run.verdict, Verdict::Crash(status) if status.code() > Some(0));
    has_chosen && has_printed_the_answer(run) && !names_an_error(&run.output.stderr)
}

pub fn causes(diagnosis: &Diagnosis) -> String {
    match diagnosis {
        Diagnosis::Named { causes, evidence } => {
            let line = |Cause { id, advice }: &Cause| format!("Likely cause [{id}]: {advice}\n");
            causes.iter().map(line).collect::<String>() + evidence
        }
        Diagnosis::NoneFits => {
            "No known mistake fits this program's outputs well enough to be named.".to_string()
        }
        Diagnosis::OutOfRuns => {
            format!("No known mistake was confirmed in {} runs.", DIAGNOSING.runs)
        }
        Diagnosis::OutOfTime => format!(
            "The search for a cause ran out of time after {} s, so a known mistake may still fit.",
            DIAGNOSING.time.as_secs()
        ),
    }
}
