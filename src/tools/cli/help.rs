//! The text of `--help`.

use super::solver::SOLVERS_TIME;
use crate::tools::builtin::inputs::DEFAULT_CASES;
use crate::tools::builtin::problem::Problem;
use crate::tools::judge::limits::DEFAULT_TIME;
use crate::tools::judge::stress::{DEFAULT_SEED, SMALL_INPUTS_TIME};
use crate::tools::solution::language_names;

pub fn for_a_solver(problem: &Problem) -> String {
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
      run it on one input, or on all the cases below a folder; with none, check the answers
  {name} --help | --version

SOLUTION is a file in {languages},
or else -- COMMAND...
  --seed     picks the inputs (for stress, {DEFAULT_SEED} by default)
  --cases    how many (default: the chosen ones, then random ones for {random_time} s, up to {DEFAULT_CASES})
  --timeout  the CPU time for one run (default: that of limits.txt, or else {timeout})
  --jobs     how many cases run at once (default: every core for a file, 1 for a command)
  --save     add the failure to DIR as case_N.in and case_N.out, unless it is there
  -o         write to FILE; only an empty file or an earlier result is replaced

Exit status: 0 success; 1 stress or test found a failure; 2 bad input, bad usage, a missing
compiler or an I/O error. For a problem of your own, see `gridjudge --help`.
",
        format = problem.format,
        input = problem.example,
        answer = example.answer(),
        name = problem.name,
        random_time = SMALL_INPUTS_TIME.as_secs(),
        languages = language_names(),
        timeout = SOLVERS_TIME.as_secs(),
    )
}

pub fn for_gridjudge() -> String {
    format!(
        "\
Starts, tests, stresses and bundles a problem of the Cargo project in or above this folder.

A problem NAME is src/bin/NAME.rs, with its cases below samples/NAME/. It may also have:
  src/bin/NAME-generator.rs    prints one input, for stress
  src/bin/NAME-brute.rs        solves an input slowly and surely, for stress
  src/bin/NAME-checker.rs      decides where several answers are right
  samples/NAME/limits.txt      the statement's limits, such as 2 s, 256 MB
  samples/NAME/tolerance.txt   how far decimals may differ, such as 1e-6
Outside a Cargo project the programs lie in the folder itself, and the cases may be in test/ or tests/.

Usage:
  gridjudge new NAME...
      write a program, a generator and a brute force to fill in, and a folder for the cases
  gridjudge test NAME [--timeout SECONDS] [--jobs N] [SOLUTION]
      build the program as a judge does, and give each case's verdict, CPU time and peak memory
  gridjudge test NAME/CASE [SOLUTION]
      run one case, and show all of the program's stderr
  gridjudge stress NAME [--seed N] [--cases N] [--for SECONDS] [--timeout SECONDS] [--jobs N]
                        [--save DIR] [SOLUTION]
      look for an input on which a judge would reject it, and show a small one
  gridjudge bundle NAME [-o FILE]
      give it as one Rust file to submit, if that passes the cases in editions 2021 and 2024
  gridjudge bundle PROGRAM.rs [-o FILE]
      the same for any file, untested
  gridjudge --help | --version

`test` and `stress` also take a program's file, such as a.py, in place of NAME.
SOLUTION takes the place of the problem's own program. It is a file in
{languages}, or else -- COMMAND...
The generator, the brute force and the checker may be in any of those languages too.
  --seed     picks the inputs (default {DEFAULT_SEED})
  --cases    how many small ones (default: as many as fit in {random_time} s)
  --for      go on for so many seconds, with inputs of all sizes
  --timeout  the CPU time for one run (default: that of limits.txt, or else {timeout})
  --jobs     how many cases run at once (default: every core for a file, 1 for a command)
  --save     add the failure to DIR as case_N.in and case_N.out, unless it is there
  -o         write to FILE; only an empty file or an earlier result is replaced

robot-sweep, traffic-signal and keypad-clamp have their generator and their answers built in.

Exit status: 0 success; 1 the program failed; 2 bad usage, a missing compiler, an I/O error, or a
fault of the generator, the brute force or the checker.
",
        languages = language_names(),
        random_time = SMALL_INPUTS_TIME.as_secs(),
        timeout = DEFAULT_TIME.as_secs(),
    )
}
