//! The part of a report that holds an output in a file against its answer.

use crate::tools::judge::case::CaseFiles;
use crate::tools::judge::compare::{Texts, open, open_decoded};
use crate::tools::judge::comparison::Comparison;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::shown::Shown;
use crate::tools::text::{paragraphs, portable_name};

pub fn answers(run: &Run, case: &CaseFiles, comparison: &Comparison) -> Result<String, String> {
    let (Some(answer_file), Some(stdout)) = (&case.answer, &run.stdout) else {
        return Ok(String::new());
    };
    let is_compared = run.verdict == Verdict::WrongAnswer && run.rejection.is_none();
    let answer = Shown::of(open_decoded(answer_file.path())?, case);
    let output = Shown::of(open(stdout.path())?, case);
    // The first difference quotes a line of each, which is often all that there is.
    let is_all_quoted = is_compared && answer.is_one_short_line() && output.is_one_short_line();

    let mut parts = Vec::new();
    if run.rejection.is_some() || (case.is_generated && !is_all_quoted) {
        parts.extend([answer.under("Answer"), output.under("Output")]);
    }
    if is_compared {
        parts
            .push(Texts::of(answer_file.path(), stdout.path())?.difference(&comparison.tolerance)?);
        let file = comparison.place_for_a_checker.as_ref().map(portable_name);
        parts.extend(
            file.map(|file| format!("If several answers are right, add a checker as {file}.")),
        );
    }
    parts.extend(run.rejection.clone());
    Ok(paragraphs(&parts).trim_start().to_string())
}
