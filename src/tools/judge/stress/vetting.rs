//! Tries the brute force on the small stored cases, before its answers are held against anyone.

use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::{Limits, Patience};
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::run::Verdict;
use crate::tools::judge::scoreboard::{TestCase, shortest_first};
use crate::tools::judge::text::Text;
use crate::tools::judge::{Judge, report};
use crate::tools::text::counted;
use std::time::Duration;

/// A larger input is more than a brute force can be expected to solve.
const MAX_INPUT_BYTES: u64 = 1023;
/// Even a short input may be too much for it, if that holds a large number. So a hang or a crash
/// there is no fault, and gets only a short wait.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// What the stored cases have shown of a brute force that has no wrong answer.
#[derive(Default)]
pub struct Vetting {
    /// Says so if some case could not be checked.
    pub note: Option<String>,
    /// Whether it has rightly printed more than white space.
    pub has_answered: bool,
}

pub fn vet(brute: &RoleProgram, stored: &[TestCase], judge: &Judge) -> Result<Vetting, Fault> {
    let limits = Limits { time: TIME_LIMIT.min(brute.limits.time), ..brute.limits };
    let judge = Judge { limits, ..judge.of(&brute.program) };
    let mut unchecked = Vec::new();
    let mut has_hung = false;
    let mut has_answered = false;
    for (_, case) in shortest_first(stored) {
        let (name, answer) = (&case.name, case.answer.as_ref());
        if case.input.len() > MAX_INPUT_BYTES
            || (case.input.is_blank() && answer.is_some_and(Text::is_blank))
        {
            continue;
        }
        if has_hung {
            unchecked.push(name);
            continue;
        }
        let run = judge.run(case, Patience::Full)?;
        match run.verdict {
            Verdict::Passed | Verdict::ExtraOutput => {
                has_answered |= answer.is_some_and(|answer| !answer.is_blank())
            }
            Verdict::WrongAnswer => {
                let details = report::answers(&judge, &run, false);
                return Err(brute.fault("gives a wrong answer", Some(case), details).into());
            }
            verdict => {
                has_hung = verdict == Verdict::Timeout;
                unchecked.push(name);
            }
        }
    }
    let note = unchecked.first().map(|first| {
        let count = counted(unchecked.len(), "small stored case");
        format!("Note: the brute force gave no answer to {count}, such as {first}.")
    });
    Ok(Vetting { note, has_answered })
}
