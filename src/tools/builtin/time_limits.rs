//! The time limits of the real judges of our three problems.

use std::time::Duration;

/// How long a real judge lets one case run.
pub struct TimeLimit {
    pub judge: &'static str,
    pub seconds: u64,
    /// The languages that get longer, by name, each with its seconds.
    pub longer: &'static [(&'static str, u64)],
}

/// Says so if any of the judges would not allow this much CPU time.
pub fn warning(limits: &[TimeLimit], language: Option<&str>, cpu_time: Duration) -> Option<String> {
    let limits = exceeded(limits, language, cpu_time).join(", and ");
    let seconds = cpu_time.as_secs_f64();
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
