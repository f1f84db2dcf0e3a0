//! Runs the program on one input and gives a verdict.

use super::Options;
use crate::input::quote;
use crate::tools::cases::Cases;
use crate::tools::solution::process::{End, Output, Runner};
use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    Crash(ExitStatus),
    Timeout,
    Flood,
}

pub struct Failure<P> {
    pub problem: P,
    pub verdict: Verdict,
    pub output: Output,
}

impl<P> Failure<P> {
    /// Whether another run on the same input had the same result.
    pub fn is_repeated_by(&self, other: &Self) -> bool {
        self.verdict == other.verdict
            && (self.verdict != Verdict::WrongAnswer
                || integers(&self.output.stdout).eq(integers(&other.output.stdout)))
    }
}

pub struct Tester {
    command: Command,
    runner: Runner,
    pub timeout: Duration,
    /// The longest run so far that ended by itself.
    pub slowest: Duration,
}

impl Tester {
    pub fn new(options: &Options) -> Result<Self, String> {
        let mut command = Command::new(&options.program);
        command.args(&options.args);
        Ok(Tester {
            runner: Runner::new().map_err(|error| cannot_run(&command, &error))?,
            command,
            timeout: options.timeout,
            slowest: Duration::ZERO,
        })
    }

    pub fn test<P: Cases>(
        &mut self,
        problem: P,
        timeout: Duration,
    ) -> Result<Option<Failure<P>>, String> {
        let (input, started) = (problem.text(), Instant::now());
        let run = self.runner.run(&mut self.command, input.as_bytes(), timeout);
        let (end, output) = run.map_err(|error| cannot_run(&self.command, &error))?;
        if end != End::TimedOut {
            self.slowest = self.slowest.max(started.elapsed());
        }
        let expected = problem.clone().answer().to_string();
        let verdict = match end {
            End::TimedOut => Verdict::Timeout,
            End::Flooded => Verdict::Flood,
            End::Exited(status) if !status.success() => Verdict::Crash(status),
            End::Exited(_) if integers(&output.stdout).eq(integers(expected.as_bytes())) => {
                return Ok(None);
            }
            End::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Some(Failure { problem, verdict, output }))
    }
}

fn cannot_run(command: &Command, error: &io::Error) -> String {
    let program = command.get_program().as_encoded_bytes();
    let hint = match error.kind() {
        io::ErrorKind::NotFound if program.contains(&b' ') => "; leave the command unquoted",
        io::ErrorKind::NotFound if !program.contains(&b'/') => {
            "; a program in this folder needs `./`"
        }
        _ => "",
    };
    format!("cannot run {}: {error}{hint}", quote(program))
}

/// The integers in a text. One that is too large for any answer is `None`.
fn integers(text: &[u8]) -> impl Iterator<Item = Option<i64>> {
    let runs = text.chunk_by(|a, b| (a.is_ascii_digit() || *a == b'-') && b.is_ascii_digit());
    let numbers = runs.filter(|run| run.last().is_some_and(u8::is_ascii_digit));
    numbers.map(|digits| str::from_utf8(digits).ok()?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::integers;

    #[test]
    fn only_the_integers_of_an_output_count() {
        let of = |text: &str| integers(text.as_bytes()).collect::<Vec<_>>();
        for same in ["[0, -4]\n", "[0,-4]", "-0 -04\r\n", "답 - (0, -4)", "[ 0, -4 ]"] {
            assert_eq!(of(same), [Some(0), Some(-4)]);
        }
        assert_eq!(of("3.0"), [Some(3), Some(0)]);
        assert_eq!(of("18446744073709551619"), [None]);
    }
}
