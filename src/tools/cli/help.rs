//! The text of `--help`.

use crate::problems::Problem;
use crate::tools::cases::plan::DEFAULT_CASES;
use crate::tools::judging::{DEFAULT_SEED, DEFAULT_TIMEOUT};

/// What the help and the prompt say of a problem.
pub trait Described: Problem {
    /// The binary's name.
    const NAME: &str;
    /// The problem and its input format in words.
    const FORMAT: &str;
    /// What to type at a terminal, in a few words.
    const PROMPT: &str;
    /// A valid input.
    const EXAMPLE: &str;
}

pub fn help<P: Described>() -> String {
    let example = P::parse(P::EXAMPLE.as_bytes()).expect("the example is a sample");
    format!(
        "\
{format}

Example:
{input}
gives {answer}

Usage:
  {name} < input          print the answer
  {name} trace < input    draw the run and list its steps
  {name} bundle           print one Rust file to submit to a judge
  {name} generate [--seed N] [--max]
      print a random input within the judge's bounds; --max for the largest size
  {name} stress [--seed N] [--cases N] [--timeout SECONDS] [--save DIR] -- COMMAND...
      run your solution on many inputs, and show a small one on which it fails
      --seed     picks the inputs (default {DEFAULT_SEED})
      --cases    how many (default {DEFAULT_CASES}, or fewer for a slow command)
      --timeout  the limit for one case (default {timeout})
      --save     write the failure to DIR as case_N.in and case_N.out
  {name} --help | --version

Exit status: 0 success; 1 stress found a failure; 2 bad input, bad usage or an I/O error.
",
        format = P::FORMAT,
        input = P::EXAMPLE,
        answer = example.answer(),
        name = P::NAME,
        timeout = DEFAULT_TIMEOUT.as_secs(),
    )
}
