//! What a judge would hold against a program whose answers are right.

use super::Judged;
use super::judge::{Case, Judge, Run};
use super::verdict::Verdict;
use crate::tools::text::printable;
use std::time::Duration;

/// How a driver's line on stderr starts when it has let a failure pass.
const FAILED_OUTSIDE: &str = "Code outside solution() failed";
/// How many of the slowest cases are timed again.
const SLOWEST_KEPT: usize = 3;

pub struct Warnings<P> {
    label: Option<String>,
    failed_outside: Option<String>,
    slowest: Vec<(Duration, Case<P>)>,
}

impl<P: Judged> Warnings<P> {
    pub fn new() -> Self {
        Warnings { label: None, failed_outside: None, slowest: Vec::new() }
    }

    pub fn note(&mut self, run: &Run<P>) {
        if run.verdict == Verdict::Labelled {
            self.label.get_or_insert_with(|| printable(&run.reading.extra, 100));
        }
        if let Some(line) = run.output.stderr.lines().find(|line| line.starts_with(FAILED_OUTSIDE))
        {
            self.failed_outside.get_or_insert_with(|| printable(line, 200));
        }
        let rank = self.slowest.partition_point(|&(time, _)| time >= run.output.time);
        self.slowest.insert(rank, (run.output.time, run.case.clone()));
        self.slowest.truncate(SLOWEST_KEPT);
    }

    /// A line for each warning. Slow cases run again alone, since the machine may have been busy.
    pub fn confirmed(self, judge: &Judge) -> Result<String, String> {
        let mut text = String::new();
        if let Some(label) = self.label {
            text += &format!("Warning: it also prints `{label}`, which a judge would reject.\n");
        }
        if let Some(line) = self.failed_outside {
            text += &format!("Warning: remove the test code before you submit. {line}\n");
        }
        for (time, case) in self.slowest {
            if !exceeded::<P>(judge, time).is_empty() {
                let time = time.min(judge.run(case, judge.timeout)?.output.time);
                let (limits, seconds) =
                    (exceeded::<P>(judge, time).join(", and "), time.as_secs_f64());
                if !limits.is_empty() {
                    return Ok(text
                        + &format!(
                            "Warning: a case took {seconds:.2} s, over the time limit: {limits}.\n"
                        ));
                }
            }
        }
        Ok(text)
    }
}

/// The judges' limits that `time` is over, in words.
fn exceeded<P: Judged>(judge: &Judge, time: Duration) -> Vec<String> {
    let is_native = judge.program.is_native();
    let limits = P::TIME_LIMITS.iter().filter_map(|limit| {
        let (seconds, whom) = match is_native {
            Some(false) => (limit.other, ""),
            None if time.as_secs() >= limit.other => (limit.other, ""),
            None if limit.native < limit.other => (limit.native, " for C and C++"),
            _ => (limit.native, ""),
        };
        (time.as_secs() >= seconds).then(|| format!("{} allows {seconds} s{whom}", limit.judge))
    });
    limits.collect()
}
