//! Runs a program on stored cases, and keeps a small record of each.
//!
//! # Hangs
//!
//! The first `Timeout` settles that the program fails. Once no case has ended for two and a half
//! time limits, the others get only a short wait, for another three quarters of a limit, and any that
//! are left are not judged. So a program that always hangs takes little more than three limits,
//! however many cases there are.

use super::answer_place::AnswerPlace;
use super::case::Case;
use super::fault::Fault;
use super::limits::Patience;
use super::progress::Progress;
use super::report::warnings::Warnings;
use super::run::{Run, Verdict};
use super::{Judge, Turn};
use crate::tools::solution::process::Usage;
use std::cell::{Cell, OnceCell, RefCell};
use std::ops::ControlFlow;
use std::time::Instant;

/// One line of `test`.
pub struct TestCase {
    pub name: String,
    pub content: Content,
    /// Says so if its answer is in doubt.
    pub remark: String,
}

pub enum Content {
    Ready(Case),
    /// It cannot run, and so fails, for this reason.
    Faulty(String),
    /// It is not run, for this reason.
    Skipped(&'static str),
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
    /// What the last case wrote to stderr.
    pub stderr: String,
    pub warnings: Warnings,
}

impl TestCase {
    pub fn new(name: &str, content: Content) -> Self {
        TestCase { name: name.to_string(), content, remark: String::new() }
    }

    pub fn ready(&self) -> Option<&Case> {
        match &self.content {
            Content::Ready(case) => Some(case),
            Content::Faulty(_) | Content::Skipped(_) => None,
        }
    }
}

/// The cases that can run, each with its index. The shortest input comes first.
pub fn shortest_first(cases: &[TestCase]) -> Vec<(usize, &Case)> {
    let indexed = cases.iter().enumerate();
    let mut ready: Vec<_> = indexed.filter_map(|(at, case)| Some((at, case.ready()?))).collect();
    ready.sort_by_cached_key(|(_, case)| case.input.len() as usize);
    ready
}

impl Scoreboard {
    /// The shortest input runs first. The first failure is then the one to report, and a program
    /// that is too slow for the large cases has had its verdicts on the small ones.
    pub fn of(judge: &Judge, cases: &[TestCase]) -> Result<Self, Fault> {
        let ready = shortest_first(cases);
        // When a case was last seen to end by itself, and how long the first hang took by the clock.
        // That is well over the limit for a program that sleeps.
        let (last_end, hang) = (&Cell::new(Instant::now()), &OnceCell::new());
        let patiences = &RefCell::new(Vec::new());
        let mut turns = ready.iter().map_while(|&(_, case)| {
            let patience = match hang
                .get()
                .map_or(0.0, |hang| last_end.get().elapsed().div_duration_f64(*hang))
            {
                ..2.5 => Patience::Full,
                ..3.25 => Patience::Short,
                _ => return None,
            };
            patiences.borrow_mut().push(patience);
            Some(Turn::of(case.clone(), patience))
        });

        let mut board = Scoreboard { scores: vec![None; cases.len()], ..Scoreboard::default() };
        let mut progress = Progress::new();
        let mut done = 0;
        let mut answer_place = AnswerPlace::default();
        judge.run_each(&mut turns, &mut |run| {
            let index = ready[done].0;
            let run = run.expect("only cases that can run get a turn");
            let was_cut_short =
                run.verdict == Verdict::Timeout && patiences.borrow()[done] == Patience::Short;
            done += 1;
            progress.show(&format!("case {done} of {}", ready.len()));
            answer_place.note(&run);
            match run.verdict {
                Verdict::Timeout => _ = hang.set(run.output.time),
                _ => last_end.set(Instant::now()),
            }
            if !was_cut_short {
                board.add(index, run);
            }
            ControlFlow::Continue(())
        })?;
        for score in board.scores.iter_mut().flatten() {
            score.verdict = answer_place.final_verdict(score.verdict);
        }
        board.failure = board.failure.map(|(index, run)| (index, answer_place.final_run(run)));
        Ok(board)
    }

    fn add(&mut self, index: usize, run: Run) {
        self.scores[index] = Some(Score { verdict: run.verdict, usage: run.output.usage });
        self.stderr.clone_from(&run.output.stderr);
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
