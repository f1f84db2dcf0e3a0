//! Both searches, on naive solutions that make known mistakes inside this process.
//!
//! No budget here has a limit of time, so no result depends on the machine.

mod causes;
#[path = "../../../../../tests/suite/naive/mod.rs"]
mod naive;
mod shrinking;

use super::observation::{Crash, Observation, Outcome};
use super::{Budget, Runner};
use crate::problems::keypad_clamp::Keypad;
use crate::problems::robot_sweep::Sweep;
use crate::problems::traffic_signal::City;
use crate::tools::builtin::cases::Probe;
use crate::tools::builtin::cases::plan::{Planned, plan};
use crate::tools::builtin::problem::{HasTools, Problem};
use crate::tools::judge::compare::answer::Answer;
use naive::{Fault, Naive};
use std::ops::ControlFlow;
use std::time::Duration;

struct Subject {
    problem: &'static Problem,
    naive: &'static Naive,
}

const ROBOT: Subject = Subject { problem: Sweep::PROBLEM, naive: &naive::ALL[0] };
const TRAFFIC: Subject = Subject { problem: City::PROBLEM, naive: &naive::ALL[1] };
const KEYPAD: Subject = Subject { problem: Keypad::PROBLEM, naive: &naive::ALL[2] };

/// A program is a function from its stdin to what it does.
struct Program<'a> {
    run: Box<dyn Fn(&str) -> Outcome + 'a>,
    /// How many cases it takes before it shows the first, as a runner with several jobs does.
    jobs: usize,
}

impl<'a> Program<'a> {
    fn new(run: impl Fn(&str) -> Outcome + 'a) -> Self {
        Program { run: Box::new(run), jobs: 1 }
    }
}

impl Runner for Program<'_> {
    fn run_each(
        &mut self,
        cases: &mut dyn Iterator<Item = Probe>,
        visit: &mut dyn FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let mut cases = cases.fuse().peekable();
        while cases.peek().is_some() {
            for case in cases.by_ref().take(self.jobs).collect::<Vec<_>>() {
                let outcome = (self.run)(&(case.input.text() + &case.surplus));
                if visit(observation(case, outcome)).is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

impl Subject {
    /// What the naive solution does with these mistakes, which have `+` between them.
    fn outcome(&self, stdin: &str, mistakes: &str) -> Outcome {
        let input = self.first_input(stdin);
        assert!((self.naive.is_within_bounds)(&input), "out of bounds:\n{input}");
        match (self.naive.solve)(&input, mistakes) {
            Ok(answer) => {
                let numbers = answer.trim_matches(['[', ']']).split(", ");
                Outcome::Answered(Answer(numbers.map(|number| number.parse().unwrap()).collect()))
            }
            Err(Fault::Crashes) => Outcome::Crashed(Crash::Other("status 1".into())),
            Err(Fault::NeverEnds) => Outcome::NeverEnded,
        }
    }

    /// The lines of stdin that a right program reads.
    fn first_input(&self, stdin: &str) -> String {
        let n = naive::numbers(stdin.lines().next().unwrap()).first().map_or(0, |&n| n as usize);
        let lines = match self.naive.binary {
            "robot-sweep" => 2 + n,
            "traffic-signal" => 1 + n * n,
            _ => 2,
        };
        stdin.split_inclusive('\n').take(lines).collect()
    }

    fn program<'a>(&'a self, mistakes: &'a str) -> Program<'a> {
        Program::new(move |stdin| self.outcome(stdin, mistakes))
    }

    /// Runs the planned cases. The last observation is the first failure.
    fn run_to_failure(&self, program: &mut Program, seed: u64) -> Vec<Observation> {
        let planned = plan(&self.problem.generator, &self.problem.mistakes, 1000, seed);
        let mut observations = Vec::new();
        let mut visit = |seen: Observation| {
            let has_failed = seen.has_failed();
            observations.push(seen);
            if has_failed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        program.run_each(&mut planned.map(|case| Probe::solved(case.input)), &mut visit).unwrap();
        assert!(observations.last().unwrap().has_failed(), "it passes with seed {seed}");
        observations
    }
}

/// The program prints its answer, and nothing else.
fn observation(case: Probe, outcome: Outcome) -> Observation {
    let gave_a_digit = matches!(outcome, Outcome::Answered(_));
    Observation { case, outcome, output_hash: 0, gave_a_digit }
}

fn untimed(budget: Budget) -> Budget {
    Budget { time: Duration::MAX, ..budget }
}

/// A slow program gets no other cases.
#[test]
#[ignore = "slow"]
fn every_fault_fails_a_chosen_case() {
    for (subject, seed) in
        [ROBOT, TRAFFIC, KEYPAD].iter().flat_map(|one| (0..5).map(move |seed| (one, seed)))
    {
        let planned = plan(&subject.problem.generator, &subject.problem.mistakes, 1000, seed);
        let chosen: Vec<_> = planned.take_while(|case| case.is_chosen).collect();
        let listed = (subject.naive.mistakes)();
        for fault in listed.iter().map(String::as_str).chain(subject.naive.others.iter().copied()) {
            let fails = |case: &Planned| {
                subject.outcome(&case.input.text(), fault) != Outcome::Answered(case.input.answer())
            };
            assert!(chosen.iter().any(fails), "{fault} passes with seed {seed}");
        }
    }
}
