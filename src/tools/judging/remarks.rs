//! Sentences on a failing program's habits.

use super::verdict::Run;
use crate::tools::solution::function::mentions_solution;
use crate::tools::solution::{Program, habits};

/// Remarks on habits in the source that may explain this run. `is_about_streams` says that the
/// likely cause is in how the program reads or writes.
pub fn on_habits(program: &Program, run: &Run, is_about_streams: bool) -> Vec<String> {
    let mut remarks = vec![program.redefinition(), signature(program, run, is_about_streams)];
    if !run.verdict.has_right_answer() {
        let (tokens, is_java) = (&program.tokens(), program.language() == Some("Java"));
        remarks.extend([
            habits::opened_file(tokens, &run.output),
            habits::comparison_by_identity(tokens).filter(|_| is_java),
            recursion_limit(run),
        ]);
    }
    remarks.into_iter().flatten().collect()
}

/// How the judge calls the function, if the file may have failed for being of the wrong form.
fn signature(program: &Program, run: &Run, is_about_streams: bool) -> Option<String> {
    let signature = program.wanted_signature()?;
    let has_no_answer = run.reading.answer.is_none();
    if program.is_function() {
        let has_returned = !run.output.result().is_empty();
        return (has_no_answer && (has_returned || program.redefinition().is_some())).then(|| {
            format!(
                "The judge calls `{signature}`, which must return the answer as two whole numbers. \
                 What it prints does not count."
            )
        });
    }
    let may_be_meant_as_one =
        mentions_solution(&program.tokens()) || has_no_answer || is_about_streams;
    may_be_meant_as_one.then(|| {
        format!("The file ran as a program on stdin, since no call of `{signature}` gave a value.")
    })
}

fn recursion_limit(run: &Run) -> Option<String> {
    let advice = "Python limits how deep a recursion may go. If this one does end, raise the limit \
        with `sys.setrecursionlimit(10**6)`.";
    run.output.stderr.lines().any(|line| line.starts_with("RecursionError")).then(|| advice.into())
}
