//! Tells whether a file is a function for the judge to call, or a program that reads stdin.
//!
//! The file is built with a driver, which calls the function, and without one. Each build is tried
//! on a few inputs, and only the form of what it gives counts.

use super::output::Output;
use super::process::End;
use crate::tools::tokens::Token;

/// A driver prints this if there is no `solution` that takes the arguments.
const CANNOT_BE_CALLED: &str = "\nsolution() cannot be called";
/// JavaScript lets any function be called with any arguments, so its driver prints this instead.
const TAKES_OTHER_ARGUMENTS: &str = "\nsolution() takes other arguments";
/// How Python, JavaScript, Rust and Java's driver show that a function gave no value.
const NO_VALUE: [&str; 4] = ["None", "undefined", "()", "nothing"];
/// Java builds a class with no `main`, and says this when it is run.
const LACKS_MAIN: &str = "Main method not found";

/// The function that a problem's judge calls.
pub struct Function {
    /// A language may have several, which are tried in order.
    pub drivers: &'static [Driver],
    /// Inputs with different answers, on which a file shows what it is.
    pub trials: &'static [&'static str],
}

pub struct Driver {
    /// The name of the language that it is written in.
    pub language: &'static str,
    /// The declaration that the judge asks for.
    pub signature: &'static str,
    /// Code that calls the function with the arguments on stdin, and prints what it returns.
    pub source: &'static str,
}

/// Runs one build of the file on an input.
type RunOnInput<'a> = &'a dyn Fn(&str) -> Result<Output, String>;

/// What came of calling the function.
#[derive(Clone, Copy, PartialEq)]
pub enum CallResult {
    GivesAValue,
    GivesNoValue,
    /// It crashed or hung, or it takes other arguments. It may be a program's helper.
    Doubtful,
    Impossible,
}

/// What a file does with stdin when it runs as a program.
#[derive(Clone, Copy, PartialEq)]
pub enum StdinUse {
    /// It ends normally without reading, as test code below a function does.
    Ignores,
    /// What it prints depends on the input.
    Follows,
    /// It reads, and then crashes or hangs.
    FailsOn,
    /// It reads and always prints the same, or it fails before it could have read.
    Unclear,
}

impl Function {
    pub fn try_call(&self, with_driver: RunOnInput) -> Result<CallResult, String> {
        let mut call = CallResult::Doubtful;
        for input in self.trials {
            let output = with_driver(input)?;
            if output.stdout.contains(CANNOT_BE_CALLED) {
                return Ok(CallResult::Impossible);
            }
            if output.stdout.contains(TAKES_OTHER_ARGUMENTS) || output.end == End::TimedOut {
                return Ok(CallResult::Doubtful);
            }
            match output.result() {
                "" => {}
                value if NO_VALUE.contains(&value) => call = CallResult::GivesNoValue,
                _ => return Ok(CallResult::GivesAValue),
            }
        }
        Ok(call)
    }

    pub fn try_stdin(&self, as_program: RunOnInput) -> Result<StdinUse, String> {
        let mut printed = Vec::new();
        let mut may_read = false;
        let mut has_failed_on_it = false;
        for input in self.trials {
            let output = as_program(input)?;
            let has_failed = !output.end.is_success() && !output.stderr.contains(LACKS_MAIN);
            // An error, such as a missing import, may have come before the read.
            may_read |= output.has_read_stdin || has_failed;
            has_failed_on_it |= output.has_read_stdin && has_failed;
            match output.end {
                End::Exited(_) => printed.push(output.stdout),
                End::TimedOut | End::OutOfMemory | End::Flooded { .. } => break,
            }
        }
        if printed.iter().any(|text| *text != printed[0]) {
            // A time or an address varies too, but it does so even on the same input.
            let is_noise = !may_read && as_program(self.trials[0])?.stdout != printed[0];
            return Ok(if is_noise { StdinUse::Ignores } else { StdinUse::Follows });
        }
        Ok(match (may_read, has_failed_on_it) {
            (false, _) => StdinUse::Ignores,
            (true, true) => StdinUse::FailsOn,
            (true, false) => StdinUse::Unclear,
        })
    }
}

/// Whether the code has the word `solution`. If not, there is no need to build it with a driver.
pub fn mentions_solution(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.text == "solution")
}

/// Whether the code may open `/dev/stdin` or map stdin. A run cannot tell that such code has read
/// its input.
pub fn may_read_stdin_unseen(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.text.contains("dev/stdin") || token.text == "mmap")
}
