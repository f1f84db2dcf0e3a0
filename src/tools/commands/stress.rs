//! `stress`, under the `gridjudge` command and under our three binaries.

use super::starters;
use crate::tools::builtin::inputs::BuiltinInputs;
use crate::tools::builtin::problem::Problem;
use crate::tools::judge::Judge;
use crate::tools::judge::case::Case;
use crate::tools::judge::checker::TRIAL_CASES;
use crate::tools::judge::comparison::Comparison;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::report::Report;
use crate::tools::judge::stress::generator::{GeneratedInputs, Programs, seeds_from};
use crate::tools::judge::stress::keeping::Keeping;
use crate::tools::judge::stress::{self, Sampling};
use crate::tools::parts::built::{BuiltProblem, examples_among};
use crate::tools::parts::{Parts, Settings};
use crate::tools::project::cases::StoredCases;
use crate::tools::project::{OwnProblem, Role, settings};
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
    let has = |role| problem.program_for(role).map(|program| program.is_some());
    let (has_generator, has_brute) = (has(Role::Generator)?, has(Role::Brute)?);
    // One of our three has a generator and answers built in, unless the project brings both.
    let ours = parts.builtin.filter(|_| !(has_generator && has_brute));
    if ours.is_none() && !has_generator {
        let missing =
            if has_brute { &[Role::Generator][..] } else { &[Role::Generator, Role::Brute] };
        return Err(starters::missing(problem, missing).into());
    }
    let roles = if ours.is_some() { &[][..] } else { &[Role::Generator, Role::Brute] };
    let mut built = match BuiltProblem::of(parts, solution, roles, options.settings)? {
        Ok(built) => built,
        Err(report) => return Ok(report),
    };
    let keeping = &Keeping {
        save: options.save.as_deref(),
        long_inputs: options
            .keeps_long_inputs
            .then(|| problem.project.root.join("target").join("gridjudge").join(&problem.name)),
        command_to_repeat: &|saved| {
            Some(command_to_repeat(ours?, saved, solution?, options.settings))
        },
    };
    if let Some(ours) = ours {
        let comparison = &Comparison::exact();
        let judge = &Judge { builtin: Some(ours), ..built.judge(comparison) };
        return stress::run(judge, &mut BuiltinInputs::new(ours, options.sampling), keeping);
    }
    match run_on_generated(problem, &mut built, options.sampling, keeping) {
        Ok(report) if report.has_passed && !has_brute => {
            let starter = starters::missing(problem, &[Role::Brute]);
            Err(format!(
                "no fault was found, but no answer was compared.\n{}\n{starter}",
                report.text
            )
            .into())
        }
        Err(Fault::Role(mut fault)) => {
            // A generated input cannot be had again once its file is gone.
            if let Some(case) = fault.case.clone().filter(|case| case.is_generated) {
                let kept = keeping.keep_if_long(&Case::Files(case)).unwrap_or_else(|error| error);
                fault.details = fault.details.trim_end().to_string() + "\n" + &paragraphs(&[kept]);
            }
            Err(Fault::Role(fault))
        }
        other => other,
    }
}

fn run_on_generated(
    problem: &OwnProblem,
    built: &mut BuiltProblem,
    sampling: Sampling,
    keeping: &Keeping,
) -> Result<Report, Fault> {
    let generator = built.take(Role::Generator).expect("it has been asked for");
    let programs =
        &Programs::probed(generator, built.take(Role::Brute), &mut seeds_from(sampling.seed))?;
    let stored = StoredCases::of(problem).ok();
    let missing_limits =
        (built.stated_limits == Default::default()).then(|| problem.shown(settings::LIMITS));
    let mut inputs = GeneratedInputs::new(programs, sampling, stored.as_ref(), missing_limits);
    let comparison = &built.comparison(problem, &|| {
        let mut examples = examples_among(
            &Parts { problem: problem.clone(), builtin: None }
                .test_cases(stored.as_ref().map_or(&[], |stored| &stored.all), true),
        );
        examples.extend(inputs.examples(TRIAL_CASES - examples.len())?);
        Ok(examples)
    })?;
    stress::run(&built.judge(comparison), &mut inputs, keeping)
}

fn command_to_repeat(
    problem: &Problem,
    saved: &Path,
    solution: &Solution,
    settings: Settings,
) -> String {
    let path_word = |path: &Path| {
        let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
        shell_word(Path::new(if is_like_a_flag { "." } else { "" }).join(path))
    };
    let mut words = vec![problem.name.to_string(), "test".to_string()];
    words.extend(settings.timeout.map(|timeout| format!("--timeout {}", timeout.as_secs_f64())));
    words.push(path_word(saved));
    match solution {
        Solution::File(path) => words.push(path_word(path)),
        command => words.push(format!("-- {}", command.name())),
    }
    words.join(" ")
}
