//! The text of `--help`.

use crate::tools::judging::DEFAULT_TIMEOUT;
use crate::tools::judging::stress_command::{DEFAULT_CASES, DEFAULT_SEED, RANDOM_CASES_TIME};
use crate::tools::problem::Problem;
use crate::tools::solution::language_names;

pub fn help(problem: &Problem) -> String {
    let example = (problem.read)(problem.example.into()).expect("the example is a sample").input;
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
      the same for your own program, with its modules and the grid helpers that it uses
  {name} generate [--seed N] [--max] [-o FILE]
      give a random input within the judge's bounds; --max for the largest size
  {name} generate --cases N --save DIR [--seed N]
      write a test set: 1.in, 1.out and so on
  {name} stress [--seed N] [--cases N] [--timeout SECONDS] [--jobs N] [--save DIR] SOLUTION
      run your solution on many inputs, show a small one on which it fails, and say why
  {name} test [--timeout SECONDS] [--jobs N] PATH [SOLUTION]
      run it on one input or a folder of .in files; with none, check the stored answers
  {name} --help | --version

SOLUTION is a file in {languages},
or else -- COMMAND...
  --seed     picks the inputs (for stress, {DEFAULT_SEED} by default)
  --cases    how many (default: the chosen ones, then random ones for {random_time} s, up to {DEFAULT_CASES})
  --timeout  the limit for one case (default {timeout})
  --jobs     how many cases run at once (default: every core for a file, 1 for a command)
  --save     add the failure to DIR as case_N.in and case_N.out, unless it is there
  -o         write to FILE, and replace it if it exists; never a file of the program being bundled

Exit status: 0 success; 1 stress or test found a failure; 2 bad input, bad usage, a missing
compiler or an I/O error.
",
        format = problem.format,
        input = problem.example,
        answer = example.answer(),
        name = problem.name,
        random_time = RANDOM_CASES_TIME.as_secs(),
        languages = language_names(),
        timeout = DEFAULT_TIMEOUT.as_secs(),
    )
}
