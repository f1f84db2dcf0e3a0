//! `gridjudge bundle NAME`: tests a problem's bundle before anyone may submit it.

use super::cases::StoredCases;
use super::lineup::Lineup;
use super::referee::{Limits, Referee, Verdict};
use super::scoreboard::{Scoreboard, shortest_first};
use super::test_command::{notes, summary};
use super::{DEFAULT_TIMEOUT, OwnProblem};
use crate::tools::judging::Settings;
use crate::tools::judging::report::unusable;
use crate::tools::solution::Program;
use crate::tools::solution::editions::JUDGES_EDITIONS;
use crate::tools::text::counted;

/// What a terminal usually gives a program.
const USUAL_STACK_BYTES: usize = 8 << 20;

pub enum Trial {
    /// The problem has no case, for this reason.
    Untested(String),
    /// A case failed, and this is its report.
    Failed(String),
    Passed {
        summary: String,
        notes: Vec<String>,
    },
}

pub fn try_bundle(problem: &OwnProblem) -> Result<Trial, String> {
    let cases = match StoredCases::of(problem) {
        Ok(cases) => cases,
        Err(reason) => return Ok(Trial::Untested(reason)),
    };
    let Lineup { name, program, referee, .. } = match Lineup::build(problem, None, &[]) {
        Ok(lineup) => lineup,
        Err(reason) => return Ok(Trial::Failed(unusable(reason)?.text)),
    };
    if let Some(old) = program.edition().filter(|edition| !JUDGES_EDITIONS.contains(edition)) {
        let wanted = JUDGES_EDITIONS.join(" or ");
        return Ok(Trial::Failed(format!(
            "Compile error.\n\n{name} builds in edition {old}, but judges use {wanted}.\n"
        )));
    }

    let settings = &Settings { timeout: DEFAULT_TIMEOUT, jobs: None };
    let board = Scoreboard::of(&program, &referee, &cases.all, settings)?;
    if !board.has_passed() {
        return summary(&cases, &board, &name, &program, &referee).map(Trial::Failed);
    }
    let mut editions = format!("edition {}", program.edition().unwrap_or_default());
    if let Some(other) = &program.in_the_other_edition(false)? {
        let board = Scoreboard::of(other, &referee, &cases.all, settings)?;
        if !board.has_passed() {
            return summary(&cases, &board, &name, other, &referee).map(Trial::Failed);
        }
        editions = format!("editions {}", JUDGES_EDITIONS.join(" and "));
    }
    let mut notes = notes(&cases);
    notes.extend(note_on_the_stack(&program, &referee, &cases, &board)?);
    let summary = format!("The bundle passed {} in {editions}.", counted(cases.all.len(), "case"));
    Ok(Trial::Passed { summary, notes })
}

/// The cases have passed with a large stack. This runs them again with the usual one.
fn note_on_the_stack(
    program: &Program,
    referee: &Referee,
    cases: &StoredCases,
    board: &Scoreboard,
) -> Result<Option<String>, String> {
    // A case that took far less memory in all cannot have overflowed it.
    let may_overflow = |&index: &usize| {
        let peak_bytes = board.scores[index].and_then(|score| score.usage.peak_bytes);
        peak_bytes.is_none_or(|bytes| bytes >= USUAL_STACK_BYTES as u64 / 2)
    };
    let suspects: Vec<_> = shortest_first(&cases.all).into_iter().filter(may_overflow).collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    let cramped = &program.with_stack(USUAL_STACK_BYTES)?;
    for case in suspects.iter().rev().map(|&index| &cases.all[index]) {
        let Ok(pair) = &case.pair else { continue };
        let attempt = referee.judge(cramped, pair.files(), Limits::of(DEFAULT_TIMEOUT))?;
        if matches!(attempt.verdict, Verdict::Crash(_)) {
            return Ok(Some(format!(
                "on {} it would overflow a stack of {} MiB, which is usual in a terminal. Most \
                 judges give more. If yours does not, run the recursion in a thread with a \
                 `stack_size`",
                case.name,
                USUAL_STACK_BYTES >> 20
            )));
        }
    }
    Ok(None)
}
