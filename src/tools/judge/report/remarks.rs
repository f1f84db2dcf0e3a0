//! Sentences on a failing program's habits.

use crate::tools::judge::Judge;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::solution::function::mentions_solution;
use crate::tools::solution::process::Clock;
use crate::tools::solution::{Program, habits};

/// Remarks on habits in the source that may explain this run. `is_about_streams` says that the
/// likely cause is in how the program reads or writes.
pub fn on_habits(judge: &Judge, run: &Run, is_about_streams: bool) -> Vec<String> {
    let program = judge.program;
    let mut remarks = vec![program.redefinition(), signature(program, run, is_about_streams)];
    if !run.verdict.has_right_answer() {
        let tokens = &program.tokens();
        let is_java = program.language() == Some("Java");
        let has_printed = !run.printed.is_blank();
        remarks.extend([
            habits::opened_file(tokens, &run.output, has_printed),
            habits::comparison_by_identity(tokens).filter(|_| is_java),
            recursion_limit(run),
            idleness(judge, run),
        ]);
    }
    remarks.into_iter().flatten().collect()
}

/// How the judge calls the function, if the file may have failed for being of the wrong form.
fn signature(program: &Program, run: &Run, is_about_streams: bool) -> Option<String> {
    let signature = program.wanted_signature()?;
    let has_no_answer = run.numbers.as_ref().is_some_and(|numbers| numbers.taken.answer.is_none());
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

fn idleness(judge: &Judge, run: &Run) -> Option<String> {
    let (cpu_time, time) = (run.output.usage.cpu_time, run.output.time);
    let is_idle = run.verdict == Verdict::Timeout
        && judge.limits.clock == Clock::Cpu
        && cpu_time < run.time_limit;
    is_idle.then(|| {
        let (used, waited) = (cpu_time.as_millis(), time.as_secs_f64());
        format!(
            "It was idle: it used {used} ms of CPU time in {waited:.1} s. Does it sleep, or wait?"
        )
    })
}
