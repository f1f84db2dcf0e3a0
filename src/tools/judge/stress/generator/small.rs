//! The small inputs, on which the program is held against the brute force.

use super::coverage::Coverage;
use super::plan::Growth;
use super::programs::{Call, Programs};
use crate::dice::roller::Sizes;
use crate::tools::judge::case::{Case, CaseFiles};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::run::Run;
use crate::tools::judge::stress::tally::Tally;
use crate::tools::judge::stress::{RANDOM_CASES_TIME, Sampling};
use crate::tools::judge::{Judge, Turn};
use crate::tools::solution::process::End;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

/// A brute force that finishes none of so many first inputs is at fault.
const FIRST_INPUTS: usize = 3;
/// A brute force may crash on sizes this far above their low end, as a deep recursion does. That
/// only shows that they are too large for it.
const GROWN_REACH: u128 = 100;
/// So many of the first inputs, of so many bytes in all, are kept for the second build.
const KEPT_INPUTS: usize = 300;
const KEPT_BYTES: u64 = 100 << 20;
/// A brute force that has printed nothing gets up to so many more inputs to show that it can.
const CHANCES_TO_ANSWER: usize = 100;

pub struct SmallInputs<'a> {
    programs: &'a Programs,
    sampling: Sampling,
    pub growth: Growth,
    /// The fault of the first input that was too much for the brute force.
    first_loss: OnceLock<Fault>,
}

/// An input, with its number and what the generator was given for it.
pub struct Numbered<T> {
    pub number: usize,
    pub call: Call,
    pub value: T,
}

pub struct Searched {
    pub failure: Option<Numbered<Run>>,
    /// The first few hundred that have passed.
    pub kept: Vec<Numbered<Case>>,
}

impl<'a> SmallInputs<'a> {
    pub fn new(programs: &'a Programs, sampling: Sampling) -> Self {
        let growth = Growth::new(programs.size_calls > 0);
        SmallInputs { programs, sampling, growth, first_loss: OnceLock::new() }
    }

    /// The first few inputs that get an answer.
    pub fn examples(&self, count: usize) -> Result<Vec<CaseFiles>, Fault> {
        let mut cases = Vec::new();
        // The very first inputs are too small to have much of an answer.
        for call in self.growth.calls(self.sampling.seed).step_by(3).take(count) {
            match self.case(call, &AtomicBool::new(false))? {
                Some(case) => cases.push(case),
                None if cases.is_empty() => {}
                None => break,
            }
        }
        Ok(cases)
    }

    pub fn search(&mut self, judge: &Judge, coverage: &mut Coverage) -> Result<Searched, Fault> {
        let (started, Sampling { seed, cases }, inputs) = (Instant::now(), self.sampling, &*self);
        let is_due = |&(index, _): &(usize, Call)| match cases {
            Some(count) => index < count,
            None => index < FIRST_INPUTS || started.elapsed() < RANDOM_CASES_TIME,
        };
        // The calls whose turns have begun, and have not been counted.
        let pending = &RefCell::new(VecDeque::new());
        let mut turns =
            inputs.growth.calls(seed).enumerate().take_while(is_due).map(|(_, call)| {
                pending.borrow_mut().push_back(call);
                let make = move |is_cancelled: &AtomicBool| {
                    Ok(inputs.case(call, is_cancelled)?.map(Case::Files))
                };
                Turn { patience: Patience::Full, make: Box::new(make) }
            });
        let next_call = || pending.borrow_mut().pop_front().expect("each turn has its call");

        let (mut kept, mut kept_bytes) = (Vec::new(), 0);
        let tally = Tally::of(judge, "small input", &mut turns, &mut |run| {
            let (call, number) = (next_call(), coverage.small + coverage.lost + 1);
            let Some(run) = run else {
                coverage.lost += 1;
                let has_finished_none = coverage.lost == FIRST_INPUTS && coverage.small == 0;
                return if has_finished_none {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                };
            };
            coverage.add_small(run);
            if kept.len() < KEPT_INPUTS && kept_bytes < KEPT_BYTES {
                kept_bytes += run.case.input_bytes();
                kept.push(Numbered { number, call, value: run.case.without_answer() });
            }
            ControlFlow::Continue(())
        })?;
        drop(turns);
        let failure =
            tally.failure.map(|(number, run)| Numbered { number, call: next_call(), value: run });
        match self.first_loss.take().filter(|_| coverage.small == 0 && failure.is_none()) {
            Some(fault) => Err(fault),
            None => Ok(Searched { failure, kept }),
        }
    }

    /// Whether the brute force prints something for any of a good many inputs.
    pub fn is_any_answered(&self) -> Result<bool, Fault> {
        let started = Instant::now();
        let calls = self.growth.calls(self.sampling.seed).take(CHANCES_TO_ANSWER);
        for call in calls.take_while(|_| started.elapsed() < RANDOM_CASES_TIME) {
            let case = self.case(call, &AtomicBool::new(false))?;
            if case.and_then(|case| case.answer).is_some_and(|answer| !answer.is_blank()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `None` if the input is too much for the brute force.
    fn case(&self, call: Call, is_cancelled: &AtomicBool) -> Result<Option<CaseFiles>, Fault> {
        let (case, generating) = self.programs.input(call, None, Patience::Full, is_cancelled)?;
        let is_grown = matches!(call.sizes, Some(Sizes::Within(GROWN_REACH..)));
        match self.programs.answered(case, Patience::Generous, is_cancelled) {
            Ok((case, solving)) => {
                self.growth.note(call, generating + solving);
                Ok(Some(case))
            }
            Err(fault) if fault.end().is_some_and(|end| end == End::TimedOut || is_grown) => {
                self.growth.stay_below(call);
                self.first_loss.get_or_init(|| fault);
                Ok(None)
            }
            Err(fault) => Err(fault),
        }
    }
}
