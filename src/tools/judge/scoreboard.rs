//! Runs a program on stored cases, and keeps a small record of each.
//!
//! # Hangs
//!
//! The first `Timeout` settles that the program fails. Once no case has ended for two and a half
//! time limits, the others get only a short wait, for another three quarters of a limit, and any that
//! are left are not judged. So a program that always hangs takes little more than three limits,
//! however many cases there are.

use super::answer_place::AnswerPlace;
use super::case::{BuiltinCase, Case, CaseFiles};
use super::fault::Fault;
use super::limits::Patience;
use super::progress::Progress;
use super::report::warnings::Warnings;
use super::run::{Run, Verdict};
use super::{Judge, Turn};
use crate::tools::project::cases::StoredPair;
use crate::tools::solution::process::Usage;
use std::cell::{Cell, OnceCell};
use std::ops::ControlFlow;
use std::time::Instant;

pub struct TestCase {
    pub name: String,
    pub content: Content,
    /// Says so if its answer is in doubt.
    pub remark: String,
}

pub enum Content {
    Builtin(BuiltinCase),
    Pair(StoredPair),
    /// It cannot run, and so fails, for this reason.
    Faulty(String),
    /// It is not run, for this reason.
    Skipped(&'static str),
}

/// In what order the cases run, and whether all do.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Each case gets its verdict, however many hang.
    AsListed,
    /// The first failure is then the one to report, and a program that is too slow for the large
    /// cases has had its verdicts on the small ones. Hangs cut the rest short.
    ShortestFirst,
}

#[derive(Clone, Copy)]
pub struct Score {
    pub verdict: Verdict,
    pub usage: Usage,
}

#[derive(Default)]
pub struct Scoreboard {
    /// One for each case. `None` if it cannot run, or if it came after too many hangs.
    pub scores: Vec<Option<Score>>,
    /// The first run that failed, with its case's index.
    pub failure: Option<(usize, Run)>,
    /// All that the last case wrote there, if the judge keeps that.
    pub stderr: String,
    pub warnings: Warnings,
}

impl TestCase {
    /// `None` if it is not to run.
    pub fn input_bytes(&self) -> Option<u64> {
        match &self.content {
            Content::Builtin(case) => Some(case.input.text().len() as u64),
            Content::Pair(pair) => Some(pair.input_bytes),
            Content::Faulty(_) | Content::Skipped(_) => None,
        }
    }

    /// `None` if it is not to run.
    pub fn load(&self, judge: &Judge) -> Result<Option<Case>, Fault> {
        Ok(match &self.content {
            Content::Builtin(case) => Some(Case::Builtin(case.clone())),
            Content::Pair(pair) => {
                Some(Case::Files(CaseFiles::stored(&self.name, pair, &judge.comparison.scratch)?))
            }
            Content::Faulty(_) | Content::Skipped(_) => None,
        })
    }
}

impl Scoreboard {
    pub fn of(judge: &Judge, cases: &[TestCase], order: Order) -> Result<Self, Fault> {
        let mut indexes: Vec<_> =
            (0..cases.len()).filter(|&index| cases[index].input_bytes().is_some()).collect();
        if order == Order::ShortestFirst {
            indexes.sort_by_cached_key(|&index| cases[index].input_bytes().unwrap_or(0) as usize);
        }
        // When a case was last seen to end by itself, and how long the first hang took by the clock.
        // That is well over the limit for a program that sleeps.
        let (last_end, hang) = (&Cell::new(Instant::now()), &OnceCell::new());
        let mut turns = indexes.iter().map_while(|&index| {
            let hang = hang.get().filter(|_| order == Order::ShortestFirst);
            let patience =
                match hang.map_or(0.0, |hang| last_end.get().elapsed().div_duration_f64(*hang)) {
                    ..2.5 => Patience::Full,
                    ..3.25 => Patience::Short,
                    _ => return None,
                };
            Some(Turn { patience, make: Box::new(move |_| cases[index].load(judge)) })
        });

        let mut board = Scoreboard { scores: vec![None; cases.len()], ..Scoreboard::default() };
        let (mut progress, mut done, mut answer_place) =
            (Progress::new(), 0, AnswerPlace::default());
        judge.run_each(&mut turns, &mut |run| {
            let (index, run) = (indexes[done], run.expect("only cases that can run get a turn"));
            done += 1;
            progress.show(&format!("case {done} of {}", indexes.len()));
            answer_place.note(&run);
            match run.verdict {
                Verdict::Timeout => _ = hang.set(run.output.time),
                _ => last_end.set(Instant::now()),
            }
            board.add(index, run, judge);
            ControlFlow::Continue(())
        })?;
        for score in board.scores.iter_mut().flatten() {
            score.verdict = answer_place.final_verdict(score.verdict);
        }
        board.failure = board.failure.map(|(index, run)| (index, answer_place.final_run(run)));
        Ok(board)
    }

    fn add(&mut self, index: usize, run: Run, judge: &Judge) {
        let was_cut_short = run.verdict == Verdict::Timeout && run.time_limit < judge.limits.time;
        if !was_cut_short {
            self.scores[index] = Some(Score { verdict: run.verdict, usage: run.output.usage });
        }
        if judge.keeps_all_stderr {
            self.stderr = run.output.stderr.clone();
        }
        match run.verdict {
            Verdict::Passed => self.warnings.note(&run),
            _ => _ = self.failure.get_or_insert((index, run)),
        }
    }

    pub fn has_passed(&self, cases: &[TestCase]) -> bool {
        cases.iter().zip(&self.scores).all(|(case, score)| {
            matches!(case.content, Content::Skipped(_))
                || score.is_some_and(|score| score.verdict == Verdict::Passed)
        })
    }
}
