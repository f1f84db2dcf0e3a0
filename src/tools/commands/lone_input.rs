//! `test NAME/CASE` for an input that has no answer. It shows the output, and cannot pass.

use crate::tools::judge::Judge;
use crate::tools::judge::case::{Case, Origin};
use crate::tools::judge::comparison::Comparison;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::report::{self, Report};
use crate::tools::judge::run::Verdict;
use crate::tools::judge::text::Text;
use crate::tools::parts::built::BuiltProblem;
use crate::tools::parts::{Parts, Settings};
use crate::tools::project::OwnProblem;
use crate::tools::project::cases::StoredCases;
use crate::tools::solution::Solution;
use crate::tools::text::{paragraphs, printable};
use std::path::{Path, PathBuf};

const SHOWN_BYTES: usize = 1 << 16;

/// The input that a name such as `a/mine.in` or `a/mine` stands for, if that is in no pair.
pub fn named(name: &str, stored: Option<&StoredCases>, problem: &OwnProblem) -> Option<PathBuf> {
    let cases = stored.map_or(&[][..], |stored| &stored.all);
    if let Some(case) = cases.iter().find(|case| case.name == name) {
        return case.lone_input.clone();
    }
    let (_, below) = name.split_once('/')?;
    let choices = |folder: &PathBuf| [folder.join(below), folder.join(format!("{below}.in"))];
    let is_in_a_pair = |file: &PathBuf| {
        cases
            .iter()
            .flat_map(|case| &case.pair)
            .any(|it| it.input == *file || it.answers.contains(file))
    };
    problem.folders().iter().flat_map(choices).find(|file| file.is_file() && !is_in_a_pair(file))
}

pub fn run(
    parts: &Parts,
    name: &str,
    input: &Path,
    solution: Option<&Solution>,
    settings: Settings,
) -> Result<Report, Fault> {
    let built = match BuiltProblem::of(parts, solution, &[], settings)? {
        Ok(built) => built,
        Err(report) => return Ok(report),
    };
    let origin = Origin::Stored(input.into());
    let case = &Case { name: name.into(), input: Text::decoded(input)?, answer: None, origin };
    let comparison = &Comparison::Nothing;
    let judge = &Judge { keeps_all_stderr: true, ..built.judge(comparison) };
    let run = judge.run_unjudged(case, Patience::Full)?;

    let under = |heading: &str, text: &str| {
        let lines: String = text.lines().map(|line| printable(line, usize::MAX) + "\n").collect();
        format!("{heading}:{}{lines}", if lines.is_empty() { " (empty)" } else { "\n" })
    };
    let mut output = String::from_utf8_lossy(&run.printed.start(SHOWN_BYTES)?).into_owned();
    output.extend((run.printed.len() > SHOWN_BYTES as u64).then_some("..."));
    let mut parts = Vec::new();
    parts.extend((!run.output.stderr.is_empty()).then(|| under("From stderr", &run.output.stderr)));
    parts.push(under("Output", &output));
    parts.extend((run.verdict != Verdict::Passed).then(|| report::title(judge, &run) + "."));
    Err(format!(
        "{name} has no answer, so nothing was compared.\n{}",
        paragraphs(&parts).trim_end()
    )
    .into())
}
