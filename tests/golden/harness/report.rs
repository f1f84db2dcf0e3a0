//! Reports as Cargo's own tests do, so that people and tools can read it in the same way.

use super::options::Options;
use gridjudge::golden::{Test, TestResult};
use std::io::{self, Write};
use std::time::Instant;

/// What there is to say of one test.
struct Section {
    name: String,
    text: String,
}

pub struct Report<'a> {
    out: &'a mut dyn Write,
    options: &'a Options,
    started: Instant,
    ignored: usize,
    successes: Vec<Section>,
    failures: Vec<Section>,
}

impl<'a> Report<'a> {
    pub fn new(out: &'a mut dyn Write, options: &'a Options) -> Self {
        let (successes, failures) = Default::default();
        Report { out, options, started: Instant::now(), ignored: 0, successes, failures }
    }

    pub fn list(&mut self, tests: &[&Test]) -> io::Result<()> {
        for test in tests {
            writeln!(self.out, "{}: test", test.name())?;
        }
        if !self.options.is_terse {
            writeln!(self.out, "\n{}, 0 benchmarks", counted(tests.len()))?;
        }
        Ok(())
    }

    pub fn start(&mut self, count: usize) -> io::Result<()> {
        writeln!(self.out, "\nrunning {}", counted(count))
    }

    /// Says that a filter picks no test. That is no error, since Cargo gives each filter to every
    /// test program.
    pub fn idle_filter(&mut self, filter: &str, tests: &[Test]) -> io::Result<()> {
        let problem = |test: &Test| test.problem.escape_debug().to_string();
        let mut problems: Vec<_> = tests.iter().map(problem).collect();
        problems.dedup();
        let (filter, problems) = (filter.escape_debug(), problems.join(", "));
        writeln!(self.out, "note: `{filter}` picks no golden test; the problems are {problems}")
    }

    pub fn test(&mut self, test: &Test, run: impl FnOnce() -> TestResult) -> io::Result<()> {
        let (name, options) = (test.name().to_string(), self.options);
        // The name comes first, so that it is on the screen while a program hangs.
        if !options.is_terse {
            write!(self.out, "test {name} ... ")?;
        }
        self.out.flush()?;
        let started = Instant::now();
        let TestResult { failure, stderr } = run();
        let time = match options.shows_times {
            true => format!(" <{:.3}s>", started.elapsed().as_secs_f64()),
            false => String::new(),
        };
        let (letter, words) = match failure {
            None => {
                let text = if options.shows_successes { stderr.clone() } else { String::new() };
                self.successes.push(Section { name, text });
                ('.', format!("ok{time}"))
            }
            Some(reason) if test.is_ignored && !options.demands_a_result() => {
                self.ignored += 1;
                ('i', format!("ignored, {reason}"))
            }
            Some(text) => {
                self.failures.push(Section { name, text });
                ('F', format!("FAILED{time}"))
            }
        };
        if options.is_terse {
            write!(self.out, "{letter}")?;
        } else {
            writeln!(self.out, "{words}")?;
        }
        if options.passes_stderr_on {
            write!(self.out, "{stderr}")?;
        }
        Ok(())
    }

    /// Tells whether no test has failed.
    pub fn finish(self, notes: &[String], filtered_out: usize) -> io::Result<bool> {
        let Report { out, options, started, ignored, successes, failures } = self;
        if options.shows_successes {
            write_sections(out, "successes", &successes)?;
        }
        if !failures.is_empty() {
            write_sections(out, "failures", &failures)?;
        }
        for note in notes {
            writeln!(out, "\nnote: {note}")?;
        }
        let result = if failures.is_empty() { "ok" } else { "FAILED" };
        let (passed, failed) = (successes.len(), failures.len());
        let seconds = started.elapsed().as_secs_f64();
        writeln!(
            out,
            "\ntest result: {result}. {passed} passed; {failed} failed; {ignored} ignored; \
             0 measured; {filtered_out} filtered out; finished in {seconds:.2}s\n",
        )?;
        Ok(failures.is_empty())
    }
}

fn write_sections(out: &mut dyn Write, heading: &str, sections: &[Section]) -> io::Result<()> {
    writeln!(out, "\n{heading}:\n")?;
    for Section { name, text } in sections.iter().filter(|section| !section.text.is_empty()) {
        writeln!(out, "---- {name} stdout ----\n{}\n", text.trim_end())?;
    }
    writeln!(out, "\n{heading}:")?;
    sections.iter().try_for_each(|section| writeln!(out, "    {}", section.name))
}

fn counted(tests: usize) -> String {
    format!("{tests} test{}", if tests == 1 { "" } else { "s" })
}
