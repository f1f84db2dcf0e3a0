//! The part of a report that holds a whole output against its answer.

use crate::tools::judge::compare::Texts;
use crate::tools::judge::comparison::Comparison;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::shown::Shown;
use crate::tools::text::{paragraphs, portable_name};

pub fn answers(run: &Run, comparison: &Comparison) -> String {
    let case = &run.case;
    let output = Shown::of(&run.printed, case);
    let Some(answer_text) = &case.answer else {
        let with_the_output = |why: &String| format!("{}\n{why}", output.under("Output"));
        return run.rejection.as_ref().map(with_the_output).unwrap_or_default();
    };
    let answer = Shown::of(answer_text, case);
    let mut parts = Vec::new();
    if let Comparison::Lines { tolerances, place_for_a_checker } = comparison
        && run.verdict == Verdict::WrongAnswer
    {
        let describe = || {
            let texts = Texts::of(answer_text, &run.printed)?;
            let mut parts = vec![texts.difference(tolerances.of(case.stored_at()))?];
            if texts.answer_has_several_words()? {
                let file = portable_name(place_for_a_checker);
                parts.push(format!("If several answers are right, add a checker as {file}."));
            }
            Ok(parts)
        };
        parts = describe().unwrap_or_else(|error: String| vec![error]);
    }
    // The first difference quotes a line of each, which is often all that there is.
    let is_all_quoted =
        !parts.is_empty() && answer.is_one_short_line() && output.is_one_short_line();
    if run.rejection.is_some() || (case.is_generated() && !is_all_quoted) {
        parts.splice(..0, [answer.under("Answer"), output.under("Output")]);
    }
    parts.extend(run.rejection.clone());
    paragraphs(&parts).trim_start().to_string()
}
