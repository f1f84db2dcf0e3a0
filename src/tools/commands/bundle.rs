//! `bundle`, for someone's own program: by its file, or as a problem's, which is tested first.

use super::bundle_text::Bundle;
use super::test::{notes, report_on, test_cases};
use super::{Reply, Settings};
use crate::tools::bundle::is_a_bundle;
use crate::tools::judge::Judge;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::run::Verdict;
use crate::tools::judge::scoreboard::{Order, Scoreboard, TestCase};
use crate::tools::parts::built::{BuiltProblem, examples_among};
use crate::tools::project::OwnProblem;
use crate::tools::project::cases::{NoCases, StoredCases};
use crate::tools::solution::editions::JUDGES_EDITIONS;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{counted, path_name};
use std::path::Path;

/// What a terminal usually gives a program.
const USUAL_STACK_BYTES: usize = 8 << 20;

enum Trial {
    /// The problem has no case, for this reason.
    Untested(String),
    /// It does not compile, or a case has failed. This is the report.
    Failed(String),
    Passed {
        summary: String,
        notes: Vec<String>,
    },
}

pub fn of_file(file: &Path, output: Option<&Path>) -> Result<Reply, String> {
    let bundle = Bundle::of(file)?;
    bundle.check_may_replace(output)?;
    bundle.deliver(output)
}

/// The bundle of a problem's program, if that passes its cases. A failure is reported on stderr, so
/// that `> submit.rs` does not save the report as code.
pub fn of_problem(problem: &OwnProblem, output: Option<&Path>) -> Result<Reply, String> {
    let old_file = output.filter(|file| {
        file.is_file() && read_file(file).is_ok_and(|old| is_a_bundle(&decode(old)))
    });
    let on_a_refusal = |reason: String| match old_file {
        Some(file) => {
            format!("{reason}\n`{}` is still there, and is an older bundle.", path_name(file))
        }
        None => reason,
    };
    let bundle = problem.program().and_then(Bundle::of).map_err(on_a_refusal)?;
    bundle.check_may_replace(output)?;
    let (remarks, aside) = match try_bundle(problem)
        .map_err(|fault| on_a_refusal(fault.into_words()))?
    {
        Trial::Failed(report) => {
            let remarks = vec![report, on_a_refusal("So there is no bundle.".to_string())];
            return Ok(Reply { output: String::new(), remarks, aside: None, has_passed: false });
        }
        Trial::Untested(reason) => {
            (vec![format!("warning: the bundle is untested: {reason}")], None)
        }
        Trial::Passed { summary, notes } => {
            (notes.iter().map(|note| format!("note: {note}.")).collect(), Some(summary))
        }
    };
    let reply = bundle.deliver(output)?;
    Ok(Reply { remarks: [reply.remarks, remarks].concat(), aside, ..reply })
}

fn try_bundle(problem: &OwnProblem) -> Result<Trial, Fault> {
    let mut built = match BuiltProblem::of(problem, None, &[], Settings::default())? {
        Ok(built) => built,
        Err(report) => return Ok(Trial::Failed(report.text)),
    };
    if let Some(old) = built.program.edition().filter(|edition| !JUDGES_EDITIONS.contains(edition))
    {
        let (name, wanted) = (&built.name, JUDGES_EDITIONS.join(" or "));
        return Ok(Trial::Failed(format!(
            "Compile error.\n\n{name} builds in edition {old}, but judges use {wanted}.\n"
        )));
    }
    let stored = &match StoredCases::of(problem) {
        Ok(stored) => stored,
        Err(NoCases { reason, has_files: false }) => return Ok(Trial::Untested(reason)),
        Err(NoCases { reason, .. }) => return Err(reason.into()),
    };
    stored.all.iter().try_for_each(|case| case.pair.as_ref().map(drop).map_err(String::clone))?;
    let comparison =
        &built.comparison(problem, &|| examples_among(stored, &std::env::temp_dir()))?;
    let judge = &Judge { measures_memory: true, ..built.judge(comparison) };
    let (cases, mut notes) = (&test_cases(&stored.all, built.builtin, false), notes(stored));

    let board = Scoreboard::of(judge, cases, Order::ShortestFirst)?;
    if !board.has_passed(cases) {
        return Ok(Trial::Failed(report_on(board, cases, &notes, &built.name, judge)?.text));
    }
    let mut editions = format!("edition {}", built.program.edition().unwrap_or_default());
    if let Some(other) = &built.program.in_the_other_edition()? {
        let judge = &judge.of(other);
        let board = Scoreboard::of(judge, cases, Order::ShortestFirst)?;
        if !board.has_passed(cases) {
            return Ok(Trial::Failed(report_on(board, cases, &notes, &built.name, judge)?.text));
        }
        editions = format!("editions {}", JUDGES_EDITIONS.join(" and "));
    }
    notes.extend(note_on_the_stack(judge, cases, &board)?);
    notes.extend(comparison.note_on_the_checker());
    let summary = format!("The bundle passed {} in {editions}.", counted(cases.len(), "case"));
    Ok(Trial::Passed { summary, notes })
}

/// The cases have passed with a large stack. This runs them again with the usual one.
fn note_on_the_stack(
    judge: &Judge,
    cases: &[TestCase],
    board: &Scoreboard,
) -> Result<Option<String>, Fault> {
    // A case that took far less memory in all cannot have overflowed it.
    let may_overflow = |&index: &usize| {
        let peak_bytes = board.scores[index].and_then(|score| score.usage.peak_bytes);
        peak_bytes.is_none_or(|bytes| bytes >= USUAL_STACK_BYTES as u64 / 2)
    };
    let mut suspects: Vec<_> = (0..cases.len()).filter(may_overflow).collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    suspects.sort_by_cached_key(|&index| cases[index].input_bytes().unwrap_or(0) as usize);
    let with_less_stack = &judge.program.with_stack(USUAL_STACK_BYTES)?;
    for suspect in suspects.iter().rev().map(|&index| &cases[index]) {
        let Some(case) = suspect.load(judge)? else { continue };
        let run = judge.of(with_less_stack).run(case.without_answer(), Patience::Full)?;
        if matches!(run.verdict, Verdict::Crash(_)) {
            return Ok(Some(format!(
                "on {} it would overflow a stack of {} MiB, which is usual in a terminal. Most \
                 judges give more. If yours does not, run the recursion in a thread with a \
                 `stack_size`",
                suspect.name,
                USUAL_STACK_BYTES >> 20
            )));
        }
    }
    Ok(None)
}
