//! The golden tests, for `tests/golden`, which adds only the flags and the report of Cargo's own
//! tests. Nothing here is a part of the crate's interface.
//!
//! Unlike the `gridjudge` command, they run Cargo's build of each program, in the current folder.

use super::cases::{StoredCases, StoredPair, note_on_two_answers};
use super::checker::Checker;
use super::referee::{Attempt, Limits, Referee, Verdict};
use super::report::{Failure, Origin};
use super::tolerance::Tolerance;
use super::{Helper, OwnProblem, Project, cases, is_for_cargo, lineup};
use crate::tools::solution::process::{End, Supervisor};
use crate::tools::solution::{Program, Solution};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{path_name, printable};
use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

/// Twice a judge's, since unoptimised code needs more. `.cargo/config.toml` has it for Windows.
const STACK_BYTES: usize = 512 << 20;
/// The time limit for a program's other cases, once it has had to be ended on one of them.
const SHORT_LIMIT: Duration = Duration::from_secs(1);
/// These promise the answer and one line end, and nothing on stderr.
const EXACT: [&str; 3] = ["robot-sweep", "traffic-signal", "keypad-clamp"];

/// Where the tests run, and under what limit.
pub struct Checkout {
    /// It holds `samples` and `src/bin`.
    pub root: PathBuf,
    /// Where Cargo has built the programs.
    pub binaries: PathBuf,
    /// A folder for outputs, which need not exist yet.
    pub scratch: PathBuf,
    /// For one run of a program or a checker.
    pub time_limit: Duration,
    /// Whether Cargo has optimised the programs, as with `--release`.
    pub is_optimised: bool,
}

/// A case, or else something that is amiss in a problem's folder.
pub struct Test {
    /// The name of its problem.
    pub problem: String,
    /// Whether it only says that a program has no samples.
    pub is_ignored: bool,
    case: cases::StoredCase,
}

impl Test {
    /// The problem, and then the case's path in its folder, as in `rain/secret/1`.
    pub fn name(&self) -> &str {
        &self.case.name
    }
}

/// What came of one test.
pub struct Outcome {
    /// The report, if the test has failed.
    pub failure: Option<String>,
    /// The program's stderr, made safe to print.
    pub stderr: String,
}

/// The tests of a checkout.
pub struct Tests {
    /// Problem by problem, and in natural order within each.
    pub all: Vec<Test>,
    checkout: Checkout,
    project: Project,
    /// For each problem that has one, the note on files that were passed over.
    passed_over: Vec<(String, String)>,
    /// Tells this run of the tests from others. Under nextest each test has its own process, and
    /// all those processes share this id.
    run_id: String,
    /// The programs of the last test, which the next one is likely to need too.
    stage: RefCell<Option<Stage>>,
}

struct Stage {
    problem: String,
    program: Program,
    referee: Referee,
}

impl Tests {
    /// Lists the checkout's tests, and runs nothing yet.
    pub fn find(checkout: Checkout) -> Result<Self, String> {
        let project = Project::at(&checkout.root)?;
        let (mut all, mut passed_over) = (Vec::new(), Vec::new());
        for problem in project.problems() {
            let name = problem.name.to_string();
            let cases = StoredCases::of(&problem).unwrap_or_else(|reason| {
                let only = cases::StoredCase { name: path_name(&name), pair: Err(reason) };
                StoredCases { all: vec![only], passed_over: None }
            });
            let is_ignored = !project.has_folder(&name);
            all.extend(cases.all.into_iter().map(|case| Test {
                problem: name.clone(),
                is_ignored,
                case,
            }));
            passed_over.extend(cases.passed_over.map(|note| (name, note)));
        }
        if all.is_empty() {
            return Err(format!("no problem in `{}`", path_name(&checkout.root)));
        }
        let own_id = || format!("{:x}", RandomState::new().hash_one(()));
        let run_id = env::var("NEXTEST_RUN_ID").unwrap_or_else(|_| own_id());
        Ok(Tests { all, checkout, project, passed_over, run_id, stage: RefCell::default() })
    }

    /// What a person should know of the folders that these tests are in.
    pub fn notes_on(&self, picked: &[&Test]) -> Vec<String> {
        let mut notes = Vec::new();
        for tests in picked.chunk_by(|a, b| a.problem == b.problem) {
            let own = self.passed_over.iter().filter(|(problem, _)| *problem == tests[0].problem);
            notes.extend(own.map(|(_, note)| note.clone()));
            notes.extend(note_on_two_answers(&mut tests.iter().map(|test| &test.case)));
        }
        notes
    }

    /// Runs one test, and ends every process that its program has started.
    pub fn run(&self, test: &Test) -> Outcome {
        let _supervisor = Supervisor::start();
        let pair = test.case.pair.as_ref().map_err(String::clone);
        pair.and_then(|pair| self.run_pair(test, pair))
            .unwrap_or_else(|reason| Outcome { failure: Some(reason), stderr: String::new() })
    }

    /// After an error no stage is kept. So after Ctrl-C no supervisor is left, and the process ends.
    fn run_pair(&self, test: &Test, pair: &StoredPair) -> Result<Outcome, String> {
        let stage = match self.stage.take().filter(|stage| stage.problem == test.problem) {
            Some(stage) => stage,
            None => self.stage_for(&self.project.problem(&test.problem)?)?,
        };
        let Stage { program, referee, .. } = &stage;
        let for_the_program = self.limit_of("program", test);
        let for_the_checker = self.limit_of("checker", test);
        let limits = Limits {
            for_the_program: for_the_program.time,
            for_the_checker: for_the_checker.time,
            ..Limits::of(self.checkout.time_limit)
        };
        let (case, origin) = (pair.files(), Origin::Stored);
        let attempt = &referee.judge(program, case, limits)?;

        let mut remarks = for_the_program.remarks_after(attempt.run.end, test);
        if let Some(opinion) = &attempt.opinion {
            remarks += &for_the_checker.remarks_after(opinion.run.end, test);
        }
        remarks += self.remark_on_the_build(attempt);
        let failed = Failure { referee, program, case, attempt, origin };
        let title = match attempt.verdict {
            Verdict::Passed if is_exact_enough(test, case.answer, attempt)? => None,
            Verdict::Passed => {
                Some("The answer is right, but is not alone on one line".to_string())
            }
            _ => Some(failed.title()),
        };
        let failure = match title {
            Some(title) => Some(format!("{title}.\n{}{remarks}", failed.details()?)),
            None => None,
        };
        let stderr = attempt.run.stderr.lines().map(|line| printable(line, usize::MAX) + "\n");
        let outcome = Outcome { failure, stderr: stderr.collect() };
        self.stage.replace(Some(stage));
        Ok(outcome)
    }

    fn stage_for(&self, problem: &OwnProblem) -> Result<Stage, String> {
        let scratch = self.checkout.scratch.clone();
        fs::create_dir_all(&scratch)
            .map_err(|error| format!("cannot make `{}`: {error}", path_name(&scratch)))?;
        let tolerance = Tolerance::of(problem)?;
        let program = self.built(problem.program()?, problem.name)?;
        let mut checker = None;
        if let Some(file) = problem.helper(Helper::Checker)? {
            let name = format!("{}{}", problem.name, Helper::Checker.suffix());
            let title = Helper::Checker.title(name.as_ref());
            checker = Some(Checker::new(title, self.built(file, &name)?, &scratch));
        }
        let referee = Referee { checker, tolerance, scratch, measures_memory: false };
        Ok(Stage { problem: problem.name.to_string(), program, referee })
    }

    fn built(&self, file: &Path, name: &str) -> Result<Program, String> {
        if !is_for_cargo(file) {
            let built = Program::prepare(&Solution::File(file.into()), None, Duration::ZERO);
            return built.map_err(|reason| lineup::does_not_build(&path_name(file), reason));
        }
        let executable = self.checkout.binaries.join(format!("{name}{}", env::consts::EXE_SUFFIX));
        Program::command(&[executable.into()], STACK_BYTES)
    }

    fn limit_of(&self, role: &str, test: &Test) -> Limit {
        let Checkout { scratch, time_limit, .. } = &self.checkout;
        let note = scratch.join(format!("{}.{}.{role}.ended", self.run_id, test.problem));
        let ended_before = fs::read_to_string(&note).ok();
        let time = if ended_before.is_some() { SHORT_LIMIT.min(*time_limit) } else { *time_limit };
        Limit { time, ended_before, note }
    }

    fn remark_on_the_build(&self, attempt: &Attempt) -> &'static str {
        let operations = ["add", "subtract", "multiply", "negate", "shift left", "shift right"];
        let has_overflowed = operations.iter().any(|operation| {
            attempt.run.stderr.contains(&format!("attempt to {operation} with overflow"))
        });
        if attempt.has_timed_out() && !self.checkout.is_optimised {
            "\nThis build is not optimised: try `cargo test --release --test golden`.\n"
        } else if has_overflowed {
            "\nA judge's build does not check for overflow. There the number would wrap instead.\n"
        } else {
            ""
        }
    }
}

/// How long a program or a checker may take on one test.
struct Limit {
    time: Duration,
    /// The test on which it has already had to be ended.
    ended_before: Option<String>,
    /// The file that says so. Under nextest, the next test runs in another process.
    note: PathBuf,
}

impl Limit {
    fn remarks_after(&self, end: End, test: &Test) -> String {
        match (end, &self.ended_before) {
            (End::TimedOut, Some(other)) => {
                return format!("\nIt got less time, because {other} had to be ended too.\n");
            }
            // Without the note, the other cases only wait longer.
            (End::TimedOut | End::Flooded { .. }, None) => drop(fs::write(&self.note, test.name())),
            _ => {}
        }
        String::new()
    }
}

fn is_exact_enough(test: &Test, answer: &Path, attempt: &Attempt) -> Result<bool, String> {
    if !EXACT.contains(&&*test.problem) || attempt.opinion.is_some() {
        return Ok(true);
    }
    let expected = format!("{}\n", decode(read_file(answer)?).trim());
    Ok(read_file(attempt.stdout.path())? == expected.as_bytes() && attempt.run.stderr.is_empty())
}
