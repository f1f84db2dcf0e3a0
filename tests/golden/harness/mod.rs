//! Lists, picks and runs the golden files, and reports as Cargo's own tests do.

mod cases;
mod compare;
mod options;
mod process;

use cases::Case;
use options::Options;
use process::Runner;
use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub struct Project {
    /// It holds `samples` and `src/bin`.
    pub root: PathBuf,
    /// Where Cargo has built the programs.
    pub binaries: PathBuf,
    pub scratch: PathBuf,
    /// For one case.
    pub time_limit: Duration,
}

/// Tells whether every test that was picked has passed.
pub fn run(
    args: Vec<String>,
    project: &Project,
    out: &mut dyn Write,
) -> Result<bool, Box<dyn Error>> {
    let options = Options::parse(args)?;
    if options.wants_help {
        writeln!(out, "{}", options::HELP)?;
        return Ok(true);
    }
    let (picked, others): (Vec<_>, Vec<_>) =
        cases::find_all(&project.root)?.into_iter().partition(|case| options.picks(&case.name));
    if options.only_lists {
        list(&picked, &options, out)?;
        return Ok(true);
    }

    let started = Instant::now();
    writeln!(out, "\nrunning {}", counted(picked.len()))?;
    let failures = check_each(&picked, &Runner::new(project)?, &options, out)?;
    show_failures(&failures, out)?;
    writeln!(
        out,
        "\ntest result: {}. {} passed; {} failed; 0 ignored; 0 measured; {} filtered out; \
         finished in {:.2}s\n",
        outcome_word(failures.is_empty()),
        picked.len() - failures.len(),
        failures.len(),
        others.len(),
        started.elapsed().as_secs_f64(),
    )?;
    Ok(failures.is_empty())
}

struct Failure<'a> {
    name: &'a str,
    reason: String,
}

fn list(cases: &[Case], options: &Options, out: &mut dyn Write) -> io::Result<()> {
    for case in cases {
        writeln!(out, "{}: test", case.name)?;
    }
    if !options.is_terse {
        writeln!(out, "\n{}, 0 benchmarks", counted(cases.len()))?;
    }
    Ok(())
}

fn check_each<'a>(
    cases: &'a [Case],
    runner: &Runner,
    options: &Options,
    out: &mut dyn Write,
) -> io::Result<Vec<Failure<'a>>> {
    let mut failures = Vec::new();
    for case in cases {
        // The name comes first, so that it is on the screen while a program hangs.
        if !options.is_terse {
            write!(out, "test {} ... ", case.name)?;
        }
        out.flush()?;
        let result = check(case, runner);
        match options.is_terse {
            true => write!(out, "{}", if result.is_ok() { '.' } else { 'F' })?,
            false => writeln!(out, "{}", outcome_word(result.is_ok()))?,
        }
        failures.extend(result.err().map(|reason| Failure { name: &case.name, reason }));
    }
    Ok(failures)
}

fn check(case: &Case, runner: &Runner) -> Result<(), String> {
    let pair = case.pair.as_ref()?;
    let expected = pair.expected()?;
    let output = runner.run(case, &pair.input, expected.len())?;
    compare::check(&output, &expected, &case.problem)
}

fn show_failures(failures: &[Failure], out: &mut dyn Write) -> io::Result<()> {
    if failures.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nfailures:\n")?;
    for Failure { name, reason } in failures {
        writeln!(out, "---- {name} stdout ----\n{reason}\n")?;
    }
    writeln!(out, "\nfailures:")?;
    failures.iter().try_for_each(|failure| writeln!(out, "    {}", failure.name))
}

fn outcome_word(has_passed: bool) -> &'static str {
    if has_passed { "ok" } else { "FAILED" }
}

fn counted(tests: usize) -> String {
    format!("{tests} test{}", if tests == 1 { "" } else { "s" })
}

/// Someone's text with its control characters escaped.
fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}
