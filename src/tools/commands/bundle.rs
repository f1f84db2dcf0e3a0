//! `bundle`, for someone's own program: by its file, or as a problem's, which is tested first.

use super::Reply;
use super::bundle_text::Bundle;
use super::test::TestSet;
use crate::tools::bundle::is_a_bundle;
use crate::tools::judge::case::Case;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::run::Verdict;
use crate::tools::judge::scoreboard::{Scoreboard, TestCase, shortest_first};
use crate::tools::judge::{Judge, Measured};
use crate::tools::parts::built::BuiltProblem;
use crate::tools::parts::{Parts, Settings, examples_among};
use crate::tools::project::cases::{NoCases, StoredCases};
use crate::tools::project::is_rust;
use crate::tools::solution::editions::JUDGES_EDITIONS;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{counted, path_name};
use crate::tools::threads::both;
use std::path::Path;

/// What a terminal usually gives a program.
const USUAL_STACK_BYTES: usize = 8 << 20;

enum Tested {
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
pub fn of_problem(parts: &Parts, output: Option<&Path>) -> Result<Reply, String> {
    let old_file = output.filter(|file| {
        file.is_file() && read_file(file).is_ok_and(|old| is_a_bundle(&decode(old)))
    });
    let on_a_refusal = |reason: String| match old_file {
        Some(file) => {
            format!("{reason}\n`{}` is still there, and is an older bundle.", path_name(file))
        }
        None => reason,
    };
    let file = parts.problem.program().map_err(on_a_refusal)?;
    // Most of the time of each goes to waiting for the compiler.
    let (bundle, tested) = both(&|| Bundle::of(file), &|| is_rust(file).then(|| try_bundle(parts)));
    let bundle = bundle.map_err(on_a_refusal)?;
    bundle.check_may_replace(output)?;
    let (remarks, aside) = match tested
        .expect("only Rust is bundled")
        .map_err(|fault| on_a_refusal(fault.into_words()))?
    {
        Tested::Failed(report) => {
            let remarks = vec![report, on_a_refusal("So there is no bundle.".to_string())];
            return Ok(Reply { output: String::new(), remarks, aside: None, has_passed: false });
        }
        Tested::Untested(reason) => {
            (vec![format!("warning: the bundle is untested: {reason}")], None)
        }
        Tested::Passed { summary, notes } => {
            (notes.iter().map(|note| format!("note: {note}.")).collect(), Some(summary))
        }
    };
    let reply = bundle.deliver(output)?;
    Ok(Reply { remarks: [reply.remarks, remarks].concat(), aside, ..reply })
}

fn try_bundle(parts: &Parts) -> Result<Tested, Fault> {
    let mut built = match BuiltProblem::of(parts, None, &[], Settings::default())? {
        Ok(built) => built,
        Err(report) => return Ok(Tested::Failed(report.text)),
    };
    if let Some(old) = built.program.edition().filter(|edition| !JUDGES_EDITIONS.contains(edition))
    {
        let (name, wanted) = (&built.name, JUDGES_EDITIONS.join(" or "));
        return Ok(Tested::Failed(format!(
            "Compile error.\n\n{name} builds in edition {old}, but judges use {wanted}.\n"
        )));
    }
    let stored = &match StoredCases::of(&parts.problem) {
        Ok(stored) => stored,
        Err(NoCases { reason, has_files: false }) => return Ok(Tested::Untested(reason)),
        Err(NoCases { reason, .. }) => return Err(reason.into()),
    };
    stored.all.iter().try_for_each(|case| case.pair.as_ref().map(drop).map_err(String::clone))?;
    let mut set = TestSet::of(parts, stored, false);
    set.notes.extend(built.note.take());
    let comparison = &built.comparison(&examples_among(&set.cases))?;
    let judge = &Judge { measured: Measured::All, ..built.judge(comparison) };

    let other = built.program.in_the_other_edition()?;
    let mut notes = set.notes.clone();
    let mut editions = Vec::new();
    for build in [&built.program].into_iter().chain(&other) {
        let judge = &judge.of(build);
        let board = Scoreboard::of(judge, &set.cases)?;
        if !board.has_passed(&set.cases) {
            return Ok(Tested::Failed(set.report(board, &built.name, judge)?.text));
        }
        if editions.is_empty() {
            notes.extend(note_on_the_stack(judge, &set.cases, &board)?);
        }
        editions.extend(build.edition().map(|edition| format!("edition {edition}")));
    }
    notes.extend(comparison.note_on_the_checker());
    let cases = counted(set.cases.len(), "case");
    let summary = format!("The bundle passed {cases} in {}.", editions.join(" and "));
    Ok(Tested::Passed { summary, notes })
}

/// The cases have passed with a large stack. This runs them again with the usual one.
fn note_on_the_stack(
    judge: &Judge,
    cases: &[TestCase],
    board: &Scoreboard,
) -> Result<Option<String>, Fault> {
    // A case that took far less memory in all cannot have overflowed it.
    let may_overflow = |&(index, _): &(usize, &Case)| {
        let peak_bytes = board.scores[index].and_then(|score| score.usage.peak_bytes);
        peak_bytes.is_none_or(|bytes| bytes >= USUAL_STACK_BYTES as u64 / 2)
    };
    let suspects: Vec<_> = shortest_first(cases).into_iter().filter(may_overflow).collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    let with_less_stack = &judge.program.with_stack(USUAL_STACK_BYTES)?;
    for (index, case) in suspects.into_iter().rev() {
        let run = judge.of(with_less_stack).run_unjudged(case, Patience::Full)?;
        if matches!(run.verdict, Verdict::Crash(_)) {
            return Ok(Some(format!(
                "on {} it would overflow a stack of {} MiB, which is usual in a terminal. Most \
                 judges give more. If yours does not, run the recursion in a thread with a \
                 `stack_size`",
                cases[index].name,
                USUAL_STACK_BYTES >> 20
            )));
        }
    }
    Ok(None)
}
