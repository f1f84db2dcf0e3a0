//! What a judge would hold against a program whose answers are right.

use super::second_build;
use crate::tools::builtin::problem::TimeLimit;
use crate::tools::judge::Judge;
use crate::tools::judge::case::BuiltinCase;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::run::Run;
use crate::tools::text::printable;
use std::time::Duration;

/// How a driver's line on stderr starts when it has let a failure pass.
const FAILED_OUTSIDE: &str = "Code outside solution() failed";

#[derive(Default)]
pub struct Warnings {
    failed_outside: Option<String>,
    /// The most CPU time of any case. Unlike the time on the clock, it does not grow on a busy
    /// machine.
    most_cpu_time: Duration,
}

impl Warnings {
    pub fn note(&mut self, run: &Run) {
        if let Some(line) = run.output.stderr.lines().find(|line| line.starts_with(FAILED_OUTSIDE))
        {
            self.failed_outside.get_or_insert_with(|| printable(line, 200));
        }
        self.most_cpu_time = self.most_cpu_time.max(run.output.usage.cpu_time);
    }

    /// A paragraph for each warning. `to_check` are the cases to run again with sanitizers.
    pub fn into_text(self, judge: &Judge, to_check: Vec<BuiltinCase>) -> Result<String, Fault> {
        let mut warnings = Vec::new();
        if let Some(line) = self.failed_outside {
            warnings.push(format!("remove the test code before you submit. {line}"));
        }
        warnings.extend(judge.program.redefinition());
        warnings.extend(slowness(self.most_cpu_time, judge));
        if !to_check.is_empty() {
            warnings.extend(second_build::after_a_pass(judge, to_check)?);
        }
        Ok(warnings.iter().map(|warning| format!("Warning: {warning}\n")).collect())
    }
}

fn slowness(cpu_time: Duration, judge: &Judge) -> Option<String> {
    let limits = exceeded(judge.builtin?.time_limits, judge.program.language(), cpu_time);
    let (limits, seconds) = (limits.join(", and "), cpu_time.as_secs_f64());
    (!limits.is_empty())
        .then(|| format!("a case took {seconds:.2} s of CPU time, over the time limit: {limits}."))
}

/// The judges' limits that `time` is over, in words. A command's language is not known.
fn exceeded(limits: &[TimeLimit], language: Option<&str>, time: Duration) -> Vec<String> {
    let mut exceeded = Vec::new();
    for TimeLimit { judge, seconds, longer } in limits {
        let (seconds, whom) = match longer.iter().find(|(name, _)| Some(*name) == language) {
            Some((name, seconds)) => (seconds, format!(" for {name}")),
            None if language.is_none() && !longer.is_empty() => (seconds, " for C and C++".into()),
            None => (seconds, String::new()),
        };
        if time.as_secs() >= *seconds {
            exceeded.push(format!("{judge} allows {seconds} s{whom}"));
        }
    }
    exceeded
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::robot_sweep::Sweep;
    use crate::tools::builtin::problem::HasTools;

    #[test]
    fn each_language_is_held_to_its_own_limit() {
        for (language, seconds, on_boj) in [
            (Some("C++"), 2, Some("BOJ allows 2 s")),
            (Some("Kotlin"), 4, None),
            (Some("Java"), 5, Some("BOJ allows 5 s for Java")),
            (Some("Python"), 7, None),
            (Some("JavaScript"), 8, Some("BOJ allows 8 s for JavaScript")),
            (None, 2, Some("BOJ allows 2 s for C and C++")),
        ] {
            let over = exceeded(Sweep::PROBLEM.time_limits, language, Duration::from_secs(seconds));
            assert_eq!(over[0], "the book allows 1 s");
            assert_eq!(over.get(1).map(String::as_str), on_boj);
        }
    }
}
