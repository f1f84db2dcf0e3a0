//! Runs one golden test on Cargo's build of its program.

use super::hang_notes::HangNote;
use super::{Checkout, Test, TestResult};
use crate::tools::judge::Judge;
use crate::tools::judge::background::Background;
use crate::tools::judge::case::Case;
use crate::tools::judge::comparison::Comparison;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::{Limits, Patience};
use crate::tools::judge::report;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::parts::checking::BuiltChecker;
use crate::tools::parts::{Parts, examples_among};
use crate::tools::project::cases::{StoredCases, StoredPair};
use crate::tools::project::{OwnProblem, Role, is_rust};
use crate::tools::solution::process::{Clock, End};
use crate::tools::solution::{Program, Setup, Solution};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{path_name, printable};
use std::path::Path;
use std::{env, fs};

/// Twice a judge's, since unoptimised code needs more. `.cargo/config.toml` has it for Windows.
const STACK_BYTES: usize = 512 << 20;

/// A problem's program and its checker. Those in other languages than Rust are built here.
pub struct CargosBuild {
    pub problem: String,
    program: Program,
    comparison: Comparison,
    /// Our three solvers promise the answer and one line end, and nothing on stderr.
    promises_exact_bytes: bool,
}

/// One test, and where it runs.
pub struct TestRun<'a> {
    pub checkout: &'a Checkout,
    pub run_id: &'a str,
    pub test: &'a Test,
}

impl TestRun<'_> {
    pub fn build(&self, problem: OwnProblem) -> Result<CargosBuild, Fault> {
        let scratch = &self.checkout.scratch;
        fs::create_dir_all(scratch)
            .map_err(|error| format!("cannot make `{}`: {error}", path_name(scratch)))?;
        // What is built in is under test here, so it must not judge itself.
        let mut parts = Parts::of(problem);
        let is_ours = parts.builtin.take().is_some();
        let problem = &parts.problem;

        let file = problem.program()?;
        let setup = &Setup { stack_bytes: Some(STACK_BYTES), ..Setup::default() };
        let program = match Program::prepare(&self.solution(&problem.name, file), setup) {
            Ok(program) => program,
            Err(error) => return Err(report::of_a_build(error, &path_name(file))?.text.into()),
        };
        let limits = self.limits(&self.hang_note("checker"));
        let checker = parts.build_checker(&|name, file| {
            let solution =
                name.map_or(Solution::File(file.into()), |name| self.solution(name, file));
            let mut built = RoleProgram::build(Role::Checker, &solution, limits, STACK_BYTES)?;
            built.file = name.map_or(built.file, path_name);
            Ok(built)
        })?;
        let mut examples = Vec::new();
        if let BuiltChecker::Built(..) = checker {
            let stored = StoredCases::of(problem).map_err(|none| none.reason)?;
            examples = examples_among(&parts.test_cases(&stored.all, false));
        }
        let promises_exact_bytes = is_ours && matches!(checker, BuiltChecker::None);
        let comparison = parts.comparison(checker, &examples)?;
        Ok(CargosBuild { problem: problem.name.clone(), program, comparison, promises_exact_bytes })
    }

    pub fn run(&self, build: &CargosBuild, pair: &StoredPair) -> Result<TestResult, Fault> {
        let (hang_note, name) = (self.hang_note("program"), self.test.name());
        let judge = &Judge::new(&build.program, &build.comparison, self.limits(&hang_note), None);
        let run = &judge.run(&Case::stored(name, pair)?, Patience::Full)?;
        let title = match run.verdict {
            Verdict::Passed if !build.promises_exact_bytes || is_exact(pair, run)? => None,
            Verdict::Passed => {
                Some("The answer is right, but is not alone on one line".to_string())
            }
            _ => Some(report::title(judge, run)),
        };
        let mut failure = None;
        if let Some(title) = title {
            let details = report::failure(judge, run, &Background::of(judge, run));
            let on_time = hang_note.update(run.output.end, name);
            failure = Some(format!(
                "{title}.\n{details}{on_time}{}",
                self.remark_on_the_build(run.output.end, &run.output.stderr)
            ));
        }
        let stderr = run.output.stderr.lines().map(|line| printable(line, usize::MAX) + "\n");
        Ok(TestResult { failure, stderr: stderr.collect() })
    }

    /// The report of a test that has got no verdict.
    pub fn in_words(&self, fault: Fault) -> String {
        let remarks = fault.end().map(|end| {
            format!(
                "\n{}{}",
                self.hang_note("checker").update(end, self.test.name()),
                self.remark_on_the_build(end, "")
            )
        });
        fault.into_words() + &remarks.unwrap_or_default()
    }

    /// Cargo's build of a program in Rust, or else the file.
    fn solution(&self, name: &str, file: &Path) -> Solution {
        let executable = self.checkout.binaries.join(format!("{name}{}", env::consts::EXE_SUFFIX));
        match is_rust(file) {
            true => Solution::Command(vec![executable.into()]),
            false => Solution::File(file.into()),
        }
    }

    fn hang_note(&self, whose: &str) -> HangNote {
        HangNote::read(
            self.checkout
                .scratch
                .join(format!("{}.{}.{whose}.ended", self.run_id, self.test.problem)),
        )
    }

    fn limits(&self, hang_note: &HangNote) -> Limits {
        Limits::of(hang_note.time_out_of(self.checkout.time_limit), Clock::Wall)
    }

    fn remark_on_the_build(&self, end: End, stderr: &str) -> &'static str {
        let operations = ["add", "subtract", "multiply", "negate", "shift left", "shift right"];
        let has_overflowed = operations
            .iter()
            .any(|operation| stderr.contains(&format!("attempt to {operation} with overflow")));
        if end == End::TimedOut && !self.checkout.is_optimised {
            "\nThis build is not optimised: try `cargo test --release --test golden`.\n"
        } else if has_overflowed {
            "\nA judge's build does not check for overflow. There the number would wrap instead.\n"
        } else {
            ""
        }
    }
}

fn is_exact(pair: &StoredPair, run: &Run) -> Result<bool, String> {
    let expected = format!("{}\n", decode(read_file(&pair.answers[0])?).trim());
    Ok(run.printed.read()? == expected.as_bytes() && run.output.stderr.is_empty())
}
