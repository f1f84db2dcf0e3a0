//! `stress`: runs a solution on generated cases, and shrinks and explains its first failure.

use super::diagnosis::{Observation, diagnose};
use super::judge::{Case, Judge, Run};
use super::progress::Progress;
use super::shrink::{Finding, shrink};
use super::verdict::Verdict;
use super::warnings::Warnings;
use super::{DEFAULT_TIMEOUT, Judged, Report, Settings, report};
use crate::tools::cases::plan::plan;
use crate::tools::cases::random::Rng;
use crate::tools::cases::stored;
use crate::tools::solution::Solution;
use crate::tools::text::{counted, path_name, shell_word};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_CASES: usize = 1000;
/// A default run starts no case but the essential ones after this.
const BUDGET: Duration = Duration::from_secs(40);
/// So many passed cases serve as evidence for a cause.
const MAX_OBSERVATIONS: usize = 200;
const FLAKY: &str = "The program is flaky: run again on the same input, it gave another result.\n";

pub struct Options {
    pub seed: u64,
    /// `None` also lets a slow program skip cases.
    pub cases: Option<usize>,
    pub save: Option<PathBuf>,
    pub settings: Settings,
    pub solution: Solution,
}

/// `binary` is this program's name.
pub fn stress<P: Judged>(options: &Options, binary: &str) -> Result<Report, String> {
    Judge::with::<P>(&options.solution, &options.settings, |judge| {
        session::<P>(judge, options, binary)
    })
}

fn session<P: Judged>(judge: &Judge, options: &Options, binary: &str) -> Result<Report, String> {
    let (seed, count) = (options.seed, options.cases.unwrap_or(DEFAULT_CASES));
    let (started, mut progress) = (Instant::now(), Progress::new());
    let has_time = || options.cases.is_some() || started.elapsed() < BUDGET;
    let planned = plan::<P>(count, seed).take_while(|case| case.is_essential || has_time());
    let (mut ran, mut seen, mut warnings, mut noisy) = (0, Vec::new(), Warnings::new(), None);
    let failure =
        judge.each(planned.map(|case| Case::solved(case.problem)), judge.timeout, |run| {
            ran += 1;
            progress.show(format_args!("case {ran} of {count}"));
            if ran <= MAX_OBSERVATIONS || !run.verdict.has_right_answer() {
                seen.push(Observation::of(&run));
            }
            match run.verdict {
                Verdict::Passed | Verdict::Labelled => warnings.note(&run),
                // It must not hide a wrong answer, so the search goes on.
                Verdict::ExtraOutput => drop(noisy.get_or_insert((ran, run))),
                _ => return ControlFlow::Break(run),
            }
            ControlFlow::Continue(())
        })?;

    let title = |run: &Run<P>, number| {
        format!("{} on case {number} (seed {seed})", report::verdict(judge, run))
    };
    match (failure, noisy) {
        (Some(first), _) => {
            let (title, first_bytes) = (title(&first, ran), first.case.problem.text().len());
            let rng = &mut Rng::new(!seed);
            let Finding { run, is_flaky } = shrink(first, judge, &mut progress, rng)?;
            let bytes = run.case.problem.text().len();
            let shrunk = if bytes < first_bytes {
                format!(", shrunk from {first_bytes} bytes to {bytes}")
            } else {
                String::new()
            };
            progress.show("looking for the cause");
            let (note, causes) = if is_flaky {
                (FLAKY, String::new())
            } else {
                ("", diagnose(judge, &run, seen, rng)?)
            };
            conclude(judge, &run, &format!("{title}{shrunk}.\n{note}"), &causes, options, binary)
        }
        (None, Some((number, run))) => {
            let note = format!("All {ran} answers are right, but a judge rejects any other text");
            conclude(
                judge,
                &run,
                &format!("{}.\n{note}.\n", title(&run, number)),
                "",
                options,
                binary,
            )
        }
        (None, None) => {
            let mut text = format!("Passed {} (seed {seed}).\n", counted(ran, "case"));
            if ran < count {
                text += &format!(
                    "The program is slow, so some were skipped; --cases {count} runs all.\n"
                );
            }
            Ok(Report { text: text + &warnings.confirmed(judge)?, has_passed: true })
        }
    }
}

/// Saves the failure if that is asked for, and reports it even if saving fails.
fn conclude<P: Judged>(
    judge: &Judge,
    run: &Run<P>,
    heading: &str,
    causes: &str,
    options: &Options,
    binary: &str,
) -> Result<Report, String> {
    let saved = options.save.as_deref().map(|folder| stored::save_next(folder, &run.case.problem));
    let whereabouts = match &saved {
        Some(Ok(path)) => how_to_repeat(path, options, binary),
        _ if report::shows_whole(&run.case.problem) => String::new(),
        _ => "To get the whole input, run again with --save DIR.\n".to_string(),
    };
    let text = heading.to_string() + &report::failure(judge, run, &whereabouts, causes);
    match saved {
        Some(Err(error)) => Err(format!("{error}\n\n{}", text.trim_end())),
        _ => Ok(Report { text, has_passed: false }),
    }
}

fn how_to_repeat(saved: &Path, options: &Options, binary: &str) -> String {
    let path_word = |path: &Path| {
        let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
        shell_word(Path::new(if is_like_a_flag { "." } else { "" }).join(path))
    };
    let mut words = vec![binary.to_string(), "test".to_string()];
    if options.settings.timeout != DEFAULT_TIMEOUT {
        words.push(format!("--timeout {}", options.settings.timeout.as_secs_f64()));
    }
    words.push(path_word(saved));
    match &options.solution {
        Solution::File(path) => words.push(path_word(path)),
        Solution::Command(command) => {
            words.extend(["--".to_string()].into_iter().chain(command.iter().map(shell_word)))
        }
    }
    let (path, command) = (path_name(saved), words.join(" "));
    format!("\nSaved as {path}, with the answer in its .out file. To run it again:\n  {command}\n")
}
