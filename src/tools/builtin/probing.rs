//! Runs probes through the judge, and turns its runs into observations.

use super::cases::{Input, Probe};
use super::explain::Runner;
use super::explain::observation::{Crash, Observation, Outcome};
use crate::tools::judge::answer_place::AnswerPlace;
use crate::tools::judge::case::{Case, Origin};
use crate::tools::judge::compare::answer::Answer;
use crate::tools::judge::compare::last_numbers::{
    has_digit, read_answer, read_printed, read_returned,
};
use crate::tools::judge::excerpt::names_an_error;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::progress::Progress;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::stress::answers::Answers;
use crate::tools::judge::{Judge, Turn};
use crate::tools::text::hash_of;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

/// How runtimes say that there is nothing more to read.
const END_OF_INPUT: [&str; 4] =
    ["EOFError", "NoSuchElementException: No line found", "ReadAfterEOF", "UnexpectedEof"];
const MAX_PRINTED_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Shrinking,
    Diagnosing,
}

/// The judge, as the searches see it.
pub struct Prober<'a> {
    judge: &'a Judge<'a>,
    answers: &'a Answers<'a>,
    purpose: Purpose,
    progress: Progress,
    runs: usize,
}

impl<'a> Prober<'a> {
    pub fn new(judge: &'a Judge, answers: &'a Answers, purpose: Purpose) -> Self {
        Prober { judge, answers, purpose, progress: Progress::new(), runs: 0 }
    }
}

impl Runner for Prober<'_> {
    fn run_each(
        &mut self,
        probes: &mut dyn Iterator<Item = Probe>,
        visit: &mut dyn FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let (patience, activity) = match self.purpose {
            Purpose::Shrinking => (Patience::Short, "shrinking the failure"),
            Purpose::Diagnosing => (Patience::Generous, "looking for the cause"),
        };
        let (judge, answers) = (self.judge, self.answers);
        let started = &RefCell::new(VecDeque::new());
        let mut turns = probes.map(|probe| {
            started.borrow_mut().push_back(probe.clone());
            let make = move |is_cancelled: &AtomicBool| {
                let mut case = answers.answered(case_of(&*probe.input), is_cancelled)?;
                // A function gets its arguments, and cannot read past them.
                if !probe.surplus.is_empty() && !judge.program.is_function() {
                    case.input = (probe.input.text() + &probe.surplus).into();
                }
                Ok(Some(case))
            };
            Turn { patience, make: Box::new(make) }
        });
        let ran = judge.run_each(&mut turns, &mut |run| {
            self.runs += 1;
            self.progress.show(&format!("{activity}: run {}", self.runs));
            let probe = started.borrow_mut().pop_front();
            let (probe, mut run) = probe.zip(run).expect("each probe has its run");
            // A counter-example must be wrong whichever end of the output is the answer.
            if self.purpose == Purpose::Shrinking {
                run = AnswerPlace::judged_alone(run);
            }
            visit(observe(probe, &run))
        });
        ran.map_err(Fault::into_words)
    }
}

/// The input as the judge gets it, with no answer yet.
pub fn case_of(input: &dyn Input) -> Case {
    let name = "a generated input".to_string();
    Case { name, input: input.text().into(), answer: None, origin: Origin::BuiltIn }
}

/// The part of a run that shrinking and diagnosis need. It takes far less memory to keep.
pub fn observe(mut probe: Probe, run: &Run) -> Observation {
    // A stored answer or a brute force's counts, even where the solver gives another.
    if let Some(Ok(answer)) =
        run.case.answer.as_ref().map(|it| read_answer(it, probe.expected.0.len()))
    {
        probe.expected = answer;
    }
    let printed = run.printed.start(MAX_PRINTED_BYTES).unwrap_or_default();
    let printed = &String::from_utf8_lossy(&printed);
    Observation {
        outcome: outcome_of(run, printed, &probe.expected),
        case: probe,
        output_hash: hash_of(&(printed, &run.output.stdout)),
        gave_a_digit: has_digit(printed),
    }
}

fn outcome_of(run: &Run, printed: &str, expected: &Answer) -> Outcome {
    let stderr = &run.output.stderr;
    let answer = match &run.output.returned {
        Some(value) => read_returned(value),
        None => read_printed(printed, expected.0.len()).answer,
    };
    match (run.verdict, answer) {
        (verdict, _) if verdict.is_past_a_limit() => Outcome::NeverEnded,
        (verdict, _) if verdict.has_right_answer() => Outcome::Answered(expected.clone()),
        _ if run.finding.is_some() => Outcome::Crashed(Crash::Other(run.symptom())),
        (Verdict::Crash(_), _) if run.output.missing_file_message().is_some() => {
            Outcome::Crashed(Crash::MissingFile)
        }
        (Verdict::Crash(_), _) if END_OF_INPUT.iter().any(|mark| stderr.contains(mark)) => {
            Outcome::Crashed(Crash::EndOfInput)
        }
        (Verdict::Crash(status), _) => Outcome::Crashed(Crash::Other(status.to_string())),
        (_, Some(answer)) if answer != *expected => Outcome::Answered(answer),
        // An exception on another thread leaves the status 0, and no output.
        _ if !has_digit(printed) && !names_an_error(stderr) => Outcome::NoNumber,
        _ => Outcome::Unreadable,
    }
}
