//! Words the result of a run, in about one screen.

use super::Options;
use super::shrink::Finding;
use super::tester::Verdict;
use crate::tools::cases::Cases;
use crate::tools::solution::process::MAX_STDOUT_BYTES;
use crate::tools::text::printable;
use crate::tools::trace::Extent;
use crate::tools::trace::Trace;
use std::path::Path;

const MAX_INPUT_LINES: usize = 26;
const MAX_INPUT_BYTES: usize = 1000;
const EXCERPT_LINES: usize = 4;
const STDERR_LINES: usize = 8;
const LINE_WIDTH: usize = 100;

pub fn success(passed: usize, planned: usize, seed: u64) -> String {
    let mut report = format!("Passed {} (seed {seed}).\n", counted(passed, "case"));
    if passed < planned {
        report +=
            &format!("The command is slow, so some were skipped; --cases {planned} runs all.\n");
    }
    report
}

pub fn failure<P: Cases + Trace>(
    finding: &Finding<P>,
    case: usize,
    options: &Options,
    saved: Option<&Path>,
) -> String {
    let (problem, output) = (&finding.failure.problem, &finding.failure.output);
    let verdict = match finding.failure.verdict {
        Verdict::WrongAnswer => "Wrong answer".to_string(),
        Verdict::Crash(status) => format!("Crash ({status})"),
        Verdict::Timeout => format!("Timeout (over {:?})", options.timeout),
        Verdict::Flood => format!("Wrong answer (over {} MiB of output)", MAX_STDOUT_BYTES >> 20),
    };
    let input = problem.text();
    let mut report = format!("{verdict} on case {case} (seed {})", options.seed);
    if input.len() < finding.first_bytes {
        report += &format!(", shrunk from {} bytes to {}", finding.first_bytes, input.len());
    }
    report += ".\n";
    if finding.is_flaky {
        report += "The program is flaky: run again on the same input, it gave another result.\n";
    }
    report += &input_section(&input, saved);
    report += &format!("\nExpected: {}\n", problem.clone().answer());
    let stdout = String::from_utf8_lossy(&output.stdout);
    report += &match stdout.trim() {
        "" => "Actual:   (no output)\n".to_string(),
        stdout => format!("Actual:   {}\n", excerpt(stdout).join("\n          ")),
    };
    let stderr = String::from_utf8_lossy(&output.stderr);
    if matches!(finding.failure.verdict, Verdict::Crash(_)) && !stderr.trim().is_empty() {
        let lines: Vec<_> = stderr.trim_end().lines().collect();
        report += "\nThe end of stderr:\n";
        for line in &lines[lines.len().saturating_sub(STDERR_LINES)..] {
            report += &format!("  {}\n", printable(line, LINE_WIDTH));
        }
    }
    report + "\nThe right run:\n" + &problem.trace(Extent::BRIEF)
}

fn input_section(input: &str, saved: Option<&Path>) -> String {
    let lines = input.lines().count();
    let is_whole = lines <= MAX_INPUT_LINES && input.len() <= MAX_INPUT_BYTES;
    let mut section = match is_whole {
        true => format!("\nInput:\n{input}"),
        false => format!(
            "\nThe start of the input, which has {lines} lines:\n{}\n",
            excerpt(input).join("\n")
        ),
    };
    if let Some(path) = saved {
        let path = printable(&path.to_string_lossy(), usize::MAX);
        section += &format!("\nSaved as {path}, with the answer in its .out file.\n");
    } else if !is_whole {
        section += "To get the whole input, run again with --save DIR.\n";
    }
    section
}

fn excerpt(text: &str) -> Vec<String> {
    let mut lines = text.lines().map(|line| printable(line, LINE_WIDTH));
    let mut start: Vec<_> = lines.by_ref().take(EXCERPT_LINES).collect();
    start.extend(lines.next().map(|_| "...".to_string()));
    start
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
