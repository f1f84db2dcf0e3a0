//! The text of `--help`.

use crate::problems::Problem;
use crate::tools::judging::DEFAULT_TIMEOUT;
use crate::tools::judging::stress::{DEFAULT_CASES, DEFAULT_SEED};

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
  {name} [FILE]              print the answer to FILE or stdin
  {name} trace [FILE]        draw the run and list its steps
  {name} bundle [-o FILE]    give this solver as one Rust file, to submit to a judge
  {name} bundle PROGRAM.rs [-o FILE]
      the same for your own program, with the Grid, Pos and Direction that it imports
  {name} generate [--seed N] [--max] [-o FILE]
      give a random input within the judge's bounds; --max for the largest size
  {name} generate --cases N --save DIR [--seed N]
      write a test set: 1.in, 1.out and so on
  {name} stress [--seed N] [--cases N] [--timeout SECONDS] [--jobs N] [--save DIR] SOLUTION
      run your solution on many inputs, show a small one on which it fails, and say why
  {name} test [--timeout SECONDS] [--jobs N] PATH [SOLUTION]
      run it on one input or a folder of .in files; with none, check the stored answers
  {name} --help | --version

SOLUTION is a Python, Java, C, C++, JavaScript or Rust file, or else -- COMMAND...
  --seed     picks the inputs (for stress, {DEFAULT_SEED} by default)
  --cases    how many (default {DEFAULT_CASES}, or fewer for a slow program)
  --timeout  the limit for one case (default {timeout})
  --jobs     how many cases run at once (default: every core for a file, 1 for a command)
  --save     write the failure to DIR as case_N.in and case_N.out
  -o         write to FILE, and replace it if it exists; never the program being bundled

Exit status: 0 success; 1 stress or test found a failure; 2 bad input, bad usage, a missing
compiler or an I/O error.
",
        format = P::FORMAT,
        input = P::EXAMPLE,
        answer = example.answer(),
        name = P::NAME,
        timeout = DEFAULT_TIMEOUT.as_secs(),
    )
}
