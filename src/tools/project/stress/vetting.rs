//! Tries the brute force on the small stored cases, before its answers are held against anyone.

use super::rounds::Table;
use crate::tools::project::OwnProblem;
use crate::tools::project::cases::{StoredCase, StoredCases};
use crate::tools::project::referee::{Limits, Verdict};
use crate::tools::project::report::{Failure, Origin};
use crate::tools::project::scoreboard::shortest_first;
use crate::tools::text::counted;
use std::time::Duration;

/// A larger input is more than a brute force can be expected to solve.
const MAX_INPUT_BYTES: u64 = 1023;
/// Even a short input may be too much for it, if that holds a large number. So a hang or a crash
/// there is no fault, and gets only a short wait.
const TIME_LIMIT: Duration = Duration::from_secs(2);
const MAX_HANGS: usize = 2;

/// Runs the brute force on the small stored cases, where a wrong answer is an error. Gives a note
/// if some case could not be checked.
pub fn vet_the_brute_force(table: &Table, problem: &OwnProblem) -> Result<Option<String>, String> {
    let Ok(StoredCases { all: cases, .. }) = StoredCases::of(problem) else {
        return Ok(None);
    };
    let Table { brute, referee, .. } = table;
    let timeout = brute.pace.timeout;
    let limits = Limits { for_the_program: TIME_LIMIT.min(timeout), ..Limits::of(timeout) };
    let (mut unchecked, mut hangs) = (Vec::new(), 0);
    for index in shortest_first(&cases) {
        let StoredCase { name, pair: Ok(pair) } = &cases[index] else { continue };
        if pair.input_bytes > MAX_INPUT_BYTES {
            break;
        }
        if hangs == MAX_HANGS {
            unchecked.push(name);
            continue;
        }
        let (program, case, origin) = (brute.program, pair.files(), Origin::Stored);
        let attempt = &referee.judge(program, case, limits)?;
        let fault = match attempt.verdict {
            Verdict::Passed => continue,
            Verdict::WrongAnswer => format!("{} gives a wrong answer to {name}", brute.title),
            Verdict::Undecided => format!("no verdict on {name}"),
            Verdict::Timeout | Verdict::Crash(_) | Verdict::Flood { .. } => {
                hangs += usize::from(attempt.verdict == Verdict::Timeout);
                unchecked.push(name);
                continue;
            }
        };
        let details = Failure { referee, program, case, attempt, origin }.details()?;
        return Err(format!("{fault}.\n{}", details.trim_end()));
    }
    Ok(unchecked.first().map(|first| {
        let count = counted(unchecked.len(), "small stored case");
        format!("Note: the brute force gave no answer to {count}, such as {first}.")
    }))
}
