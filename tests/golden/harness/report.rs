//! Reports as Cargo's own tests do, so that people and tools can read it in the same way.

use super::cases::Test;
use super::text::printable;
use std::io::{self, Write};
use std::time::Instant;

pub enum Outcome {
    Passed,
    Failed(String),
    Ignored(String),
}

struct Failure {
    name: String,
    reason: String,
}

pub struct Report<'a> {
    out: &'a mut dyn Write,
    /// Whether a test gets one character and not a line.
    is_terse: bool,
    started: Instant,
    passed: usize,
    ignored: usize,
    failures: Vec<Failure>,
}

impl<'a> Report<'a> {
    pub fn new(out: &'a mut dyn Write, is_terse: bool) -> Self {
        let started = Instant::now();
        Report { out, is_terse, started, passed: 0, ignored: 0, failures: Vec::new() }
    }

    pub fn list(&mut self, tests: &[&Test]) -> io::Result<()> {
        for test in tests {
            writeln!(self.out, "{}: test", test.name)?;
        }
        if !self.is_terse {
            writeln!(self.out, "\n{}, 0 benchmarks", counted(tests.len()))?;
        }
        Ok(())
    }

    pub fn start(&mut self, count: usize) -> io::Result<()> {
        writeln!(self.out, "\nrunning {}", counted(count))
    }

    /// This is no error, since Cargo gives each filter to every test program.
    pub fn idle_filter(&mut self, filter: &str, tests: &[Test]) -> io::Result<()> {
        let mut problems: Vec<_> = tests.iter().map(Test::problem).collect();
        problems.dedup();
        let (filter, problems) = (printable(filter), problems.join(", "));
        writeln!(self.out, "note: `{filter}` picks no golden test; the problems are {problems}")
    }

    pub fn test(&mut self, test: &Test, run: impl FnOnce() -> Outcome) -> io::Result<()> {
        // The name comes first, so that it is on the screen while a program hangs.
        if !self.is_terse {
            write!(self.out, "test {} ... ", test.name)?;
        }
        self.out.flush()?;
        let (letter, words) = match run() {
            Outcome::Passed => {
                self.passed += 1;
                ('.', "ok".to_string())
            }
            Outcome::Ignored(reason) => {
                self.ignored += 1;
                ('i', format!("ignored, {reason}"))
            }
            Outcome::Failed(reason) => {
                self.failures.push(Failure { name: test.name.clone(), reason });
                ('F', "FAILED".to_string())
            }
        };
        if self.is_terse { write!(self.out, "{letter}") } else { writeln!(self.out, "{words}") }
    }

    /// Tells whether no test has failed.
    pub fn finish(self, filtered_out: usize) -> io::Result<bool> {
        let Report { out, started, passed, ignored, failures, .. } = self;
        if !failures.is_empty() {
            writeln!(out, "\nfailures:\n")?;
            for Failure { name, reason } in &failures {
                writeln!(out, "---- {name} stdout ----\n{reason}\n")?;
            }
            writeln!(out, "\nfailures:")?;
            for failure in &failures {
                writeln!(out, "    {}", failure.name)?;
            }
        }
        let result = if failures.is_empty() { "ok" } else { "FAILED" };
        let (failed, seconds) = (failures.len(), started.elapsed().as_secs_f64());
        writeln!(
            out,
            "\ntest result: {result}. {passed} passed; {failed} failed; {ignored} ignored; \
             0 measured; {filtered_out} filtered out; finished in {seconds:.2}s\n",
        )?;
        Ok(failures.is_empty())
    }
}

fn counted(tests: usize) -> String {
    format!("{tests} test{}", if tests == 1 { "" } else { "s" })
}
