//! `stress`: hands the judge a problem's inputs and answers, from its files or from what is built in.

use super::starters;
use crate::tools::judge::checker::TRIAL_CASES;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::jobs_for;
use crate::tools::judge::report::Report;
use crate::tools::judge::stress::answers::Answers;
use crate::tools::judge::stress::brute_force::BruteForce;
use crate::tools::judge::stress::generator::Generator;
use crate::tools::judge::stress::inputs::Inputs;
use crate::tools::judge::stress::keeping::Keeping;
use crate::tools::judge::stress::search::Search;
use crate::tools::judge::stress::{Sampling, Stress};
use crate::tools::parts::built::BuiltProblem;
use crate::tools::parts::{Parts, Settings, examples_among};
use crate::tools::project::cases::StoredCases;
use crate::tools::project::{Role, settings};
use crate::tools::solution::Solution;
use crate::tools::text::{paragraphs, shell_word};
use std::path::{Path, PathBuf};

pub struct Options {
    pub sampling: Sampling,
    pub save: Option<PathBuf>,
    pub settings: Settings,
    /// Whether an input that is too long to show is kept in a file under `target`.
    pub keeps_long_inputs: bool,
}

/// With no solution, the problem's own program is judged.
pub fn run(parts: &Parts, solution: Option<&Solution>, options: &Options) -> Result<Report, Fault> {
    let problem = &parts.problem;
    let target = problem.project.root.join("target").join("gridjudge");
    let keeping = &Keeping {
        save: options.save.as_deref(),
        long_inputs: options.keeps_long_inputs.then(|| target.join(&problem.name)),
        // Only our three binaries take the path of a case.
        command_to_repeat: &|saved| {
            let binary = parts.builtin.as_ref()?.problem.name;
            Some(command_to_repeat(binary, saved, solution?, options.settings))
        },
    };
    let mut result = search(parts, solution, options, keeping);
    // A generated input cannot be had again once its file is gone.
    if let Err(Fault::Role(fault)) = &mut result
        && let Some(case) = fault.case.as_ref().filter(|case| case.is_generated())
    {
        let kept = keeping.keep_if_long(case);
        fault.details = format!("{}\n{}", fault.details.trim_end(), paragraphs(&[kept]));
    }
    result
}

fn search(
    parts: &Parts,
    solution: Option<&Solution>,
    options: &Options,
    keeping: &Keeping,
) -> Result<Report, Fault> {
    let (problem, builtin) = (&parts.problem, parts.builtin.as_ref());
    parts.package()?;
    let roles = [Role::Generator, Role::Brute];
    let mut missing = roles.to_vec();
    missing.retain(|&role| builtin.is_none() && problem.program_for(role) == Ok(None));
    if missing.contains(&Role::Generator) {
        return Err(starters::missing(problem, &missing).into());
    }
    let mut built = match BuiltProblem::of(parts, solution, &roles, options.settings)? {
        Ok(built) => built,
        Err(report) => return Ok(report),
    };
    let inputs: &dyn Inputs = match built.take(Role::Generator) {
        Some(generator) => &Generator::probed(generator, options.sampling.seed)?,
        None => builtin.expect("a missing generator has been reported"),
    };
    let stated_time = built.stated_limits.time;
    let jobs = jobs_for(&built.program, options.settings.jobs);
    let brute = built.take(Role::Brute).map(|brute| BruteForce::new(brute, stated_time, jobs));
    let answers = &match (&brute, builtin) {
        (Some(brute), _) => Answers::BruteForce(brute),
        (None, Some(solver)) => Answers::BuiltIn(solver),
        (None, None) => Answers::Missing,
    };
    let search = Search { inputs, answers, sampling: options.sampling };

    let mut gaps = Vec::new();
    let stored = &match StoredCases::of(problem) {
        Ok(stored) => {
            let as_a_gap = |note| format!("files that are in no pair: it {note}");
            gaps.extend(stored.passed_over.iter().map(as_a_gap));
            parts.test_cases(&stored.all, true)
        }
        Err(none) => {
            gaps.extend(none.has_files.then(|| format!("stored cases, since {}", none.reason)));
            Vec::new()
        }
    };
    let mut examples = examples_among(stored);
    if built.has_a_checker() {
        examples.extend(search.examples(
            TRIAL_CASES - examples.len(),
            &built.program,
            built.limits(),
        )?);
    }
    let comparison = &built.comparison(&examples)?;
    if builtin.is_none() && built.stated_limits == Default::default() {
        let file = problem.shown(settings::LIMITS);
        gaps.push(format!("the statement's limits, since they are not in {file}"));
    }
    let mut report = Stress { search, stored, keeping, gaps }.run(&built.judge(comparison))?;
    report.text.extend(built.note.iter().map(|note| format!("\nNote: {note}.\n")));
    if report.has_passed && !missing.is_empty() {
        let starter = starters::missing(problem, &missing);
        return Err(format!(
            "no fault was found, but no answer was compared.\n{}\n{starter}",
            report.text
        )
        .into());
    }
    Ok(report)
}

fn command_to_repeat(
    binary: &str,
    saved: &Path,
    solution: &Solution,
    settings: Settings,
) -> String {
    let path_word = |path: &Path| {
        let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
        shell_word(Path::new(if is_like_a_flag { "." } else { "" }).join(path))
    };
    let mut words = vec![binary.to_string(), "test".to_string()];
    words.extend(settings.timeout.map(|timeout| format!("--timeout {}", timeout.as_secs_f64())));
    words.push(path_word(saved));
    match solution {
        Solution::File(path) => words.push(path_word(path)),
        command => words.push(format!("-- {}", command.name())),
    }
    words.join(" ")
}
