//! `stress`: runs a solution on generated cases, and shrinks and explains its first failure.

use super::failure::{Finding, follow_up};
use super::judge::Judge;
use super::pace::Patience;
use super::progress::Progress;
use super::tally::Tally;
use super::verdict::Run;
use super::{DEFAULT_TIMEOUT, Report, Settings, report};
use crate::tools::cases::plan::{plan, within_time};
use crate::tools::cases::random::Rng;
use crate::tools::cases::{Case, Input, to_save};
use crate::tools::explain::diagnosis::Diagnosis;
use crate::tools::problem::Problem;
use crate::tools::solution::{Program, Solution};
use crate::tools::stored::listing::names_in;
use crate::tools::stored::{has_extension, saving};
use crate::tools::text::load::read_file;
use crate::tools::text::{counted, path_name, shell_word};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_CASES: usize = 1000;
/// A default run starts no random case after this. Nearly every mistake shows on a chosen one.
pub const RANDOM_CASES_TIME: Duration = Duration::from_secs(5);

pub struct Options {
    pub seed: u64,
    /// How many cases to run. With `None`, the random ones stop after [`RANDOM_CASES_TIME`].
    pub cases: Option<usize>,
    pub save: Option<PathBuf>,
    pub settings: Settings,
    pub solution: Solution,
}

pub fn run(problem: &Problem, options: &Options) -> Result<Report, String> {
    let program =
        match Program::prepare(&options.solution, problem.function, options.settings.timeout) {
            Ok(program) => program,
            Err(reason) => return report::unusable(reason),
        };
    let judge = &Judge::new(problem, &program, &options.settings);
    let (tally, chosen) = run_plan(judge, options)?;
    let Tally { count, observations, warnings, extra_output, failure, .. } = tally;
    let seed = options.seed;
    let title = |run: &Run, number| {
        format!("{} on case {number} (seed {seed})", report::verdict(judge, run))
    };

    if let Some((number, first)) = failure {
        let (mut heading, first_bytes) = (title(&first, number), first.case.input.text().len());
        let Finding { counter_example, diagnosis } =
            follow_up(first, observations, judge, &mut Rng::new(!seed))?;
        let bytes = counter_example.case.input.text().len();
        if bytes < first_bytes {
            heading += &format!(", shrunk from {first_bytes} bytes to {bytes}");
        }
        let ending = match diagnosis {
            Some(_) => "",
            None => "The program is flaky: run again on the same input, it gave another result.",
        };
        return conclude(judge, &counter_example, [&heading, ending], diagnosis.as_ref(), options);
    }
    if let Some((number, run)) = extra_output {
        let ending = format!("All {count} answers are right, but a judge rejects any other text.");
        return conclude(judge, &run, [&title(&run, number), &ending], None, options);
    }
    let mut text = format!("Passed {} (seed {seed}).\n", counted(count, "case"));
    if options.cases.is_none() && count < DEFAULT_CASES {
        let seconds = RANDOM_CASES_TIME.as_secs();
        text += &format!(
            "That is every chosen case, and the random ones that fitted in {seconds} s.\n\
             To run more, add --cases {DEFAULT_CASES}.\n"
        );
    }
    Ok(Report { text: text + &warnings.into_text(judge, chosen)?, has_passed: true })
}

/// Runs the cases up to the first failure. Gives their tally, and the cases that were not random.
fn run_plan(judge: &Judge, options: &Options) -> Result<(Tally, Vec<Case>), String> {
    let (problem, wanted) = (judge.problem, options.cases.unwrap_or(DEFAULT_CASES));
    let random_time = if options.cases.is_some() { Duration::MAX } else { RANDOM_CASES_TIME };
    let mut chosen = Vec::new();
    let planned = plan(&problem.generator, &problem.mistakes, wanted, options.seed);
    let mut cases = within_time(planned, random_time).map(|planned| {
        let case = Case::solved(planned.input);
        chosen.extend(planned.is_chosen.then(|| case.clone()));
        case
    });

    let (mut tally, mut progress) = (Tally::default(), Progress::new());
    judge.run_each(&mut cases, Patience::Full, &mut |run| {
        progress.show(&format!("case {} of {wanted}", tally.count + 1));
        tally.add(run)
    })?;
    drop(cases);
    tally.settle();
    Ok((tally, chosen))
}

/// Saves the failure if that is asked for, and reports it even if saving fails.
fn conclude(
    judge: &Judge,
    run: &Run,
    [heading, ending]: [&str; 2],
    diagnosis: Option<&Diagnosis>,
    options: &Options,
) -> Result<Report, String> {
    let input = &*run.case.input;
    let saved = options.save.as_deref().map(|folder| save(input, folder, judge.problem));
    let whereabouts = match &saved {
        Some(Ok((path, sentence))) => {
            let command = command_to_repeat(path, options, judge.problem.name);
            format!("{sentence} To run it again:\n  {command}\n")
        }
        _ if report::is_short(input) => String::new(),
        _ => "To get the whole input, run again with --save DIR.".to_string(),
    };
    let details = report::failure(judge, run, &whereabouts, diagnosis)?;
    let text = format!("{heading}.\n{details}{}", report::paragraphs(&[ending.to_string()]));
    match saved {
        Some(Err(error)) => Err(format!("{error}\n\n{}", text.trim_end())),
        _ => Ok(Report { text, has_passed: false }),
    }
}

/// Gives the file that now holds the input, and a sentence on it.
fn save(input: &dyn Input, folder: &Path, problem: &Problem) -> Result<(PathBuf, String), String> {
    let text = input.text();
    // A stored input may be spaced in another way, or be a paste.
    let holds_it = |file: &PathBuf| {
        let loaded = read_file(file).ok().and_then(|bytes| (problem.read)(bytes).ok());
        loaded.is_some_and(|loaded| loaded.input.text() == text)
    };
    let files = names_in(folder).unwrap_or_default().into_iter().map(|name| folder.join(name));
    let mut inputs = files.filter(|file| has_extension(file, "in") && file.is_file());
    if let Some(file) = inputs.find(holds_it) {
        let sentence = format!("Not saved again: {} already holds this input.", path_name(&file));
        return Ok((file, sentence));
    }
    let file = saving::save_next(folder, &to_save(input))?;
    let sentence = format!("Saved as {}, with the answer in its .out file.", path_name(&file));
    Ok((file, sentence))
}

fn command_to_repeat(saved: &Path, options: &Options, binary: &str) -> String {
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
        command => words.push(format!("-- {}", command.name())),
    }
    words.join(" ")
}
