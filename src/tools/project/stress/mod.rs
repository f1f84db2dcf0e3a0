//! `gridjudge stress`: holds a program against its brute force on generated inputs, and shrinks the
//! first one on which it fails.
//!
//! The program is never blamed for another's fault. If the generator, the brute force or the
//! checker fails on a seed, that is an error. If one fails during shrinking, that input is dropped.

mod rounds;
mod shrinking;
mod starters;
mod vetting;

use super::lineup::Lineup;
use super::referee::{Limits, Verdict};
use super::report::{self, Failure, Origin};
use super::{Helper, OwnProblem};
use crate::tools::cases::plan::MAX_DISTINCT;
use crate::tools::cases::random::Rng;
use crate::tools::judging::pace::Pace;
use crate::tools::judging::progress::Progress;
use crate::tools::judging::report::{paragraphs, unusable};
use crate::tools::judging::stress_command::RANDOM_CASES_TIME;
use crate::tools::judging::{Report, Settings};
use crate::tools::solution::Solution;
use crate::tools::stored::CaseFolder;
use crate::tools::stored::saving::{NewCase, save_next};
use crate::tools::text::load::read_file;
use crate::tools::text::{counted, path_name};
use rounds::{Deal, Played, Player, Round, Rules, Table};
use shrinking::{Shrunk, shrink};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

pub struct Options {
    pub seed: u64,
    /// `None` runs as many as fit in the usual time.
    pub cases: Option<usize>,
    pub save: Option<PathBuf>,
    pub settings: Settings,
    /// `None` is the problem's own program.
    pub solution: Option<Solution>,
}

pub fn run(problem: &OwnProblem, options: &Options) -> Result<Report, String> {
    let (mut helpers, mut missing) = (Vec::new(), Vec::new());
    for helper in [Helper::Generator, Helper::Brute] {
        match problem.helper(helper)? {
            Some(file) => helpers.push((helper, file)),
            None => missing.push(helper),
        }
    }
    if !missing.is_empty() {
        return Err(starters::missing(problem, &missing));
    }
    let lineup = match Lineup::build(problem, options.solution.as_ref(), &helpers) {
        Ok(lineup) => lineup,
        Err(reason) => return unusable(reason),
    };
    let player =
        |title, program| Player { title, program, pace: Pace::new(options.settings.timeout) };
    let helper = |at: usize| player(helpers[at].0.title(helpers[at].1), &lineup.helpers[at]);
    let table = &Table {
        generator: helper(0),
        brute: helper(1),
        judged: player(lineup.name.clone(), &lineup.program),
        referee: &lineup.referee,
        jobs: options.settings.jobs_for(&lineup.program),
        has_met_a_hang: false.into(),
    };
    let note = vetting::vet_the_brute_force(table, problem)?.unwrap_or_default();

    let mut tally = Tally::default();
    let (mut text, has_passed) = match first_failure(table, options, &mut tally)? {
        None => (tally.in_words(options.seed), true),
        Some((seed, first)) => (follow_up(table, seed, first, tally.passed + 1, options)?, false),
    };
    text += &paragraphs(&[note]);
    Ok(Report { text, has_passed })
}

/// The seeds that the generator gets. Each fits the `int` of any language.
fn seeds_from(seed: u64) -> impl Iterator<Item = u64> {
    let mut rng = Rng::new(seed);
    std::iter::repeat_with(move || rng.next() >> 33)
}

/// Plays rounds until one fails, and gives that round with its generator's seed.
fn first_failure(
    table: &Table,
    options: &Options,
    tally: &mut Tally,
) -> Result<Option<(u64, Box<Round>)>, String> {
    let started = Instant::now();
    let is_due = |_: &u64| options.cases.is_some() || started.elapsed() < RANDOM_CASES_TIME;
    let seeds = seeds_from(options.seed).take(options.cases.unwrap_or(usize::MAX));
    let mut deals = seeds.take_while(is_due).map(|seed| Deal { seed, script: None });

    let rules = Rules { is_a_search: false, records_rolls: false, is_wanted: &|_| true };
    let (mut progress, mut ending) = (Progress::new(), Ok(None));
    table.play_each(&mut deals, rules, &mut |deal, played| {
        progress.show(&format!("case {}", tally.passed + 1));
        ending = match played {
            Played::Judged(round) if round.attempt.verdict == Verdict::Passed => {
                tally.add(&round);
                return ControlFlow::Continue(());
            }
            Played::Judged(round) => Ok(Some((deal.seed, round))),
            Played::Spoilt { message, .. } => Err(message.trim_end().to_string()),
            Played::Unwanted(_) => unreachable!("these rules want every input"),
        };
        ControlFlow::Break(())
    })?;
    ending
}

/// Shrinks the failure of case `number`, saves it if that is asked for, and writes its report.
fn follow_up(
    table: &Table,
    seed: u64,
    first: Box<Round>,
    number: usize,
    options: &Options,
) -> Result<String, String> {
    if !is_answered_rightly(table, &first) {
        let (brute, input) =
            (&table.brute.title, report::input(first.case().input, Origin::Generated)?);
        let (case, limits) = (first.case(), Limits::of(options.settings.timeout));
        let (_, opinion) = table.referee.decide_on(case.answer, case, limits)?;
        let words = opinion.map(|opinion| report::checkers_words(table.referee, &opinion));
        let words = words.unwrap_or_default();
        return Err(format!(
            "the checker does not accept the answer of {brute} on the input of seed {seed}.\n\n\
             {input}\n{}",
            words.trim_end()
        ));
    }
    let first_bytes = first.input.text.len();
    let shrunk = shrink(table, &first, seed, &mut seeds_from(options.seed).skip(number))?;
    let (round, remark) = confirmed(table, first, shrunk)?;

    let (referee, program) = (table.referee, table.judged.program);
    let (case, attempt, origin) = (round.case(), &round.attempt, Origin::Generated);
    let failure = Failure { referee, program, case, attempt, origin };
    let mut text = format!("{} on case {number} (seed {})", failure.title(), options.seed);
    if round.input.text.len() < first_bytes {
        text += &format!(", shrunk from {first_bytes} bytes to {}", round.input.text.len());
    }
    text += &format!(".\n{}{}", failure.details()?, failure.remark_on_editions()?);
    let whereabouts = match options.save.as_deref().map(|folder| save(&round, folder)) {
        Some(Ok(sentence)) => sentence,
        Some(Err(error)) => return Err(format!("{error}\n\n{}", text.trim_end())),
        None if report::shows_whole(case.input, origin) => String::new(),
        None => "To get the whole input, run again with --save DIR.".to_string(),
    };
    Ok(text + &paragraphs(&[remark.to_string(), whereabouts]))
}

/// Runs the smallest failure once more, with the whole time limit. If it does not fail again in the
/// same way, the first failure is reported in its place.
fn confirmed(
    table: &Table,
    first: Box<Round>,
    Shrunk { round, remark }: Shrunk,
) -> Result<(Box<Round>, &'static str), String> {
    let verdict = first.attempt.verdict;
    if round.is_none() && verdict == Verdict::Timeout {
        // The first failure needs no new run: it has had the whole time limit twice.
        return Ok((first, remark));
    }
    let (case, limits) =
        (round.as_ref().unwrap_or(&first).case(), Limits::of(table.judged.pace.timeout));
    let attempt = table.referee.judge(table.judged.program, case, limits)?;
    Ok(match verdict {
        _ if attempt.verdict == verdict => {
            (Box::new(Round { attempt, ..*round.unwrap_or(first) }), remark)
        }
        // A hang that ends when it gets more time was only a slow run.
        Verdict::Timeout => (first, ""),
        _ => (first, "The program is flaky: run again on an input that it had failed, it did not."),
    })
}

/// A wrong answer counts against the program only if the checker would accept the brute force's.
fn is_answered_rightly(table: &Table, round: &Round) -> bool {
    let (case, limits) = (round.case(), Limits::of(table.judged.pace.timeout));
    let decision = || table.referee.decide_on(case.answer, case, limits);
    round.attempt.opinion.is_none() || matches!(decision(), Ok((Verdict::Passed, _)))
}

/// Gives a sentence that says where the case is now.
fn save(round: &Round, folder: &Path) -> Result<String, String> {
    let case = NewCase { input: round.input.text.clone(), answer: read_file(round.answer.path())? };
    let holds = |file: &Path, bytes: &[u8]| {
        let file = folder.join(file);
        file.metadata().is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64)
            && read_file(&file).is_ok_and(|held| held == bytes)
    };
    for entry in CaseFolder::at(folder).entries {
        let has_the_answer = entry.answers.is_ok_and(|answers| holds(&answers[0], &case.answer));
        if has_the_answer && holds(&entry.path, &case.input) {
            let file = path_name(folder.join(entry.path));
            return Ok(format!("Not saved again: {file} already holds this input."));
        }
    }
    let file = path_name(save_next(folder, &case)?);
    Ok(format!("Saved as {file}, with the answer in its .out file."))
}

/// The cases that have passed. A generator may be too weak to find anything, and this shows that.
#[derive(Default)]
struct Tally {
    passed: usize,
    inputs: HashSet<u64>,
    answers: HashSet<u64>,
}

impl Tally {
    fn add(&mut self, round: &Round) {
        self.passed += 1;
        let answer = read_file(round.answer.path()).unwrap_or_default();
        for (set, text) in [(&mut self.inputs, &round.input.text), (&mut self.answers, &answer)] {
            if set.len() < MAX_DISTINCT {
                set.insert(fingerprint(text));
            }
        }
    }

    fn in_words(&self, seed: u64) -> String {
        let different = |set: &HashSet<u64>, noun: &str| {
            let bound = if set.len() == MAX_DISTINCT { "at least " } else { "" };
            format!("{bound}{}", counted(set.len(), &format!("different {noun}")))
        };
        let (inputs, answers) =
            (different(&self.inputs, "input"), different(&self.answers, "answer"));
        let warning = match (self.passed, self.answers.len()) {
            (2.., 1) => "Warning: with only one answer this proves little. Vary the inputs more.\n",
            _ => "",
        };
        format!(
            "Passed {} (seed {seed}): {inputs}, {answers}.\n{warning}",
            counted(self.passed, "case")
        )
    }
}

fn fingerprint(text: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(text)
}
