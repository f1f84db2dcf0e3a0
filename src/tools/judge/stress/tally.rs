//! The loop of `stress`: runs inputs up to the first failure, and counts them.

use crate::tools::judge::answer_place::AnswerPlace;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::progress::Progress;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::{Judge, Turn};
use std::ops::ControlFlow;
use std::time::Instant;

/// The first run that fails, after the number of its turn. Extra output counts only if no answer is
/// wrong.
///
/// `note` sees each earlier run with its number, and may stop the loop. `kind` is what the line of
/// progress calls an input.
pub fn first_failure(
    judge: &Judge,
    kind: &str,
    deadline: Option<Instant>,
    turns: &mut dyn Iterator<Item = Turn<'_>>,
    note: &mut dyn FnMut(usize, &Run) -> ControlFlow<()>,
) -> Result<Option<(usize, Run)>, Fault> {
    let mut count = 0;
    let mut progress = Progress::new();
    let mut answer_place = AnswerPlace::default();
    // A run is in doubt if it starts right and ends wrong. The other runs decide on it.
    let (mut wrong, mut in_doubt, mut extra) = (None, None, None);
    progress.show(&line_of_progress(kind, 1, deadline));
    judge.run_each(turns, &mut |run| {
        count += 1;
        progress.show(&line_of_progress(kind, count + 1, deadline));
        let run = run.expect("no turn drops its case");
        answer_place.note(&run);
        judge.explainer.note(&run);
        if AnswerPlace::is_surely_wrong(&run) {
            wrong = Some((count, run));
            return ControlFlow::Break(());
        }
        let flow = note(count, &run);
        // Extra output must not hide a wrong answer, so the search goes on past it.
        match run.verdict {
            Verdict::WrongAnswer => _ = in_doubt.get_or_insert((count, run)),
            Verdict::ExtraOutput => _ = extra.get_or_insert((count, run)),
            _ => {}
        }
        flow
    })?;
    let settled = in_doubt.map(|(number, run)| (number, answer_place.final_run(run)));
    Ok(wrong.or(settled).or(extra))
}

fn line_of_progress(kind: &str, number: usize, deadline: Option<Instant>) -> String {
    let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let left = left.map(|left| format!(", {} s left", left.as_secs())).unwrap_or_default();
    format!("{kind} {number}{left}")
}
