//! Runs a program on all of a problem's stored cases, and keeps a small record of each.
//!
//! The shortest inputs run first. So the first failure is the one to report, and a program that is
//! too slow for the large cases has had its verdicts on the small ones by then.
//!
//! # Hangs
//!
//! The first `Timeout` needs two tries, and settles that the program fails. Later ones get one try.
//! Once no case has ended for two and a half time limits, the others get only a glance, for another
//! three quarters of a limit, and any that are left are not judged. So a program that always hangs
//! takes little more than three limits, however many cases there are.

use super::cases::{StoredCase, StoredPair};
use super::referee::{Attempt, Limits, Referee, Verdict};
use super::report::{self, Origin};
use crate::tools::judging::Settings;
use crate::tools::judging::progress::Progress;
use crate::tools::judging::schedule::{Schedule, SecondTry};
use crate::tools::solution::Program;
use crate::tools::solution::process::Usage;
use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// A glance is this many times shorter than the time limit.
const GLANCES_IN_A_LIMIT: u32 = 20;

#[derive(Clone, Copy)]
pub struct Score {
    pub verdict: Verdict,
    pub usage: Usage,
}

pub struct Scoreboard<'a> {
    /// One for each case. `None` if it cannot run, or if it came after too many hangs.
    pub scores: Vec<Option<Score>>,
    pub shortest_failure: Option<(&'a StoredCase, Attempt)>,
}

/// A case by its index, with the time that it gets.
type Turn = (usize, Duration);

impl<'a> Scoreboard<'a> {
    /// Runs the cases, shortest first. If the checker itself fails, the result is an error and no
    /// verdict.
    pub fn of(
        program: &Program,
        referee: &Referee,
        cases: &'a [StoredCase],
        settings: &Settings,
    ) -> Result<Self, String> {
        let pair = |index: usize| cases[index].pair.as_ref().expect("only pairs get a turn");
        let run = &|(index, for_the_program): Turn, is_cancelled: &AtomicBool| {
            let limits =
                Limits { for_the_program, for_the_checker: settings.timeout, is_cancelled };
            let mut attempt = referee.judge(program, pair(index).files(), limits)?;
            // No report will show it, and it would count as memory while the run waits its turn.
            if attempt.verdict == Verdict::Passed {
                attempt.run.stderr = String::new();
            }
            Ok((index, attempt))
        };
        let hangs = &Hangs::new(settings.timeout);
        let second_try = SecondTry {
            is_needed: &|(_, first): &(usize, Attempt)| {
                first.has_timed_out() && !hangs.has_one.get()
            },
            run: &|(index, _)| run((index, settings.timeout), &AtomicBool::new(false)),
        };
        let order = shortest_first(cases);
        let mut turns = order.iter().map_while(|&index| Some((index, hangs.next_limit()?)));

        let mut board = Scoreboard { scores: vec![None; cases.len()], shortest_failure: None };
        let (mut progress, mut done, mut undecided) = (Progress::new(), 0, None);
        let jobs = settings.jobs_for(program).min(order.len());
        Schedule { jobs, run, second_try }.run_each(&mut turns, &mut |(index, attempt)| {
            done += 1;
            progress.show(&format!("case {done} of {}", order.len()));
            hangs.note(&attempt);
            let Attempt { verdict, time_limit, .. } = attempt;
            if verdict == Verdict::Undecided {
                undecided = Some((index, attempt));
                return ControlFlow::Break(());
            }
            let was_only_a_glance = verdict == Verdict::Timeout && time_limit < settings.timeout;
            if !was_only_a_glance {
                board.scores[index] = Some(Score { verdict, usage: attempt.run.usage });
            }
            if verdict != Verdict::Passed {
                board.shortest_failure.get_or_insert((&cases[index], attempt));
            }
            ControlFlow::Continue(())
        })?;
        match undecided {
            Some((index, attempt)) => {
                Err(no_verdict(&cases[index].name, pair(index), &attempt, referee)?)
            }
            None => Ok(board),
        }
    }

    pub fn has_passed(&self) -> bool {
        self.scores.iter().all(|score| score.is_some_and(|score| score.verdict == Verdict::Passed))
    }
}

/// The indexes of the cases that can run.
pub fn shortest_first(cases: &[StoredCase]) -> Vec<usize> {
    let mut order: Vec<_> = (0..cases.len()).filter(|&index| cases[index].pair.is_ok()).collect();
    order.sort_by_cached_key(|&index| {
        cases[index].pair.as_ref().map_or(0, |pair| pair.input_bytes as usize)
    });
    order
}

fn no_verdict(
    name: &str,
    pair: &StoredPair,
    attempt: &Attempt,
    referee: &Referee,
) -> Result<String, String> {
    let input = report::input(pair.files().input, Origin::Stored)?;
    let words = attempt.opinion.as_ref().map(|opinion| report::checkers_words(referee, opinion));
    Ok(format!("no verdict on {name}.\n\n{input}\n{}", words.unwrap_or_default().trim_end()))
}

/// Says how long the next case may take, from how the last ones went.
struct Hangs {
    timeout: Duration,
    has_one: Cell<bool>,
    /// When a case was last seen to have ended by itself.
    last_end: Cell<Instant>,
}

impl Hangs {
    fn new(timeout: Duration) -> Self {
        Hangs { timeout, has_one: false.into(), last_end: Instant::now().into() }
    }

    fn note(&self, attempt: &Attempt) {
        match attempt.verdict {
            Verdict::Timeout => self.has_one.set(true),
            _ => self.last_end.set(Instant::now()),
        }
    }

    /// The next case's time limit, or `None` if so many cases have hung that it is not run.
    fn next_limit(&self) -> Option<Duration> {
        match self.last_end.get().elapsed().div_duration_f64(self.timeout) {
            _ if !self.has_one.get() => Some(self.timeout),
            ..2.5 => Some(self.timeout),
            ..3.25 => Some(self.timeout / GLANCES_IN_A_LIMIT),
            _ => None,
        }
    }
}
