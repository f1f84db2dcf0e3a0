//! Tells whether a file is a function for the judge to call, or a program that reads stdin.
//!
//! Nothing is guessed from the code. The file is built with a driver, which calls the function, and
//! without one, and each build is tried on a few inputs. Only the form of what they give counts.

use super::output::Output;
use super::process::End;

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
    /// By its name.
    pub language: &'static str,
    /// The declaration that the judge asks for.
    pub signature: &'static str,
    /// Code that calls the function with the arguments on stdin, and prints what it returns.
    pub source: &'static str,
}

/// Runs one build of the file on an input.
pub type Trial<'a> = &'a dyn Fn(&str) -> Result<Output, String>;

/// What came of calling the function.
#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    GivesAValue,
    GivesNoValue,
    /// It crashed or hung, or it takes other arguments. It may be a program's helper.
    Doubtful,
    Impossible,
}

impl Function {
    pub fn try_call(&self, with_driver: Trial) -> Result<Call, String> {
        let mut call = Call::Doubtful;
        for input in self.trials {
            let output = with_driver(input)?;
            if output.stdout.contains(CANNOT_BE_CALLED) {
                return Ok(Call::Impossible);
            }
            if output.stdout.contains(TAKES_OTHER_ARGUMENTS) || output.end == End::TimedOut {
                return Ok(Call::Doubtful);
            }
            match output.result() {
                "" => {}
                value if NO_VALUE.contains(&value) => call = Call::GivesNoValue,
                _ => return Ok(Call::GivesAValue),
            }
        }
        Ok(call)
    }

    /// Whether a file that also builds as a program is to be judged as one.
    pub fn is_program(&self, call: Call, as_program: Trial) -> Result<bool, String> {
        if matches!(call, Call::GivesAValue | Call::Impossible) {
            return Ok(call == Call::Impossible);
        }
        let (mut printed, mut has_failed) = (Vec::new(), false);
        for input in self.trials {
            let output = as_program(input)?;
            has_failed |= output.has_read_stdin && !output.end.is_success();
            match output.end {
                End::Exited(_) => printed.push(output.stdout),
                End::TimedOut | End::Flooded => break,
            }
        }
        // Test code below a function prints the same whatever is on stdin.
        let reads_stdin = printed.iter().any(|text| *text != printed[0]);
        // If the function works but gives nothing, a failure on the input is in the program around
        // it. Without such a program, the function is judged, and is told to return its answer.
        Ok(reads_stdin || (call == Call::GivesNoValue && has_failed))
    }

    /// Whether a program never reads stdin, and what it prints does not depend on what is there.
    pub fn ignores_stdin(&self, as_program: Trial) -> Result<bool, String> {
        let mut printed = Vec::new();
        for input in self.trials {
            let output = as_program(input)?;
            // An error, such as a missing import, may have come before the read or the function.
            let was_cut_short = !output.end.is_success() && !output.stderr.contains(LACKS_MAIN);
            if output.has_read_stdin || was_cut_short {
                return Ok(false);
            }
            printed.push(output.stdout);
        }
        let is_constant = printed.iter().all(|text| *text == printed[0]);
        // Output that varies may come from stdin by some other way. But a time or an address
        // varies on the same input too.
        Ok(is_constant || as_program(self.trials[0])?.stdout != printed[0])
    }
}
