//! The offline judge: runs someone's program on generated inputs, and shrinks its first failure.

mod progress;
mod report;
mod shrink;
mod tester;

use super::cases::plan::{self, DEFAULT_CASES};
use super::cases::random::Rng;
use super::cases::{Cases, stored};
use super::trace::Trace;
use progress::Progress;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use tester::Tester;

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Options {
    pub seed: u64,
    /// `None` also lets a slow program skip cases.
    pub cases: Option<usize>,
    pub timeout: Duration,
    pub save: Option<PathBuf>,
    pub program: OsString,
    pub args: Vec<OsString>,
}

/// Gives the report and the exit status.
pub fn stress<P: Cases + Trace>(options: &Options) -> Result<(String, ExitCode), String> {
    let seed = options.seed;
    let count = options.cases.unwrap_or(DEFAULT_CASES);
    let mut tester = Tester::new(options)?;
    let mut progress = Progress::new();
    let started = Instant::now();
    let mut passed = 0;
    for (index, case) in plan::cases::<P>(count, seed).enumerate() {
        if options.cases.is_none() && case.can_be_skipped(index, started.elapsed()) {
            continue;
        }
        progress.show(format_args!("case {} of {count}", index + 1));
        let rng = &mut Rng::new(case.seed);
        let Some(failure) = tester.test(case.recipe.fill(rng), tester.timeout)? else {
            passed += 1;
            continue;
        };
        let finding = shrink::shrink(failure, &mut tester, &mut progress, rng)?;
        let saved =
            options.save.as_deref().map(|folder| stored::pair(folder, &finding.failure.problem));
        let saved = saved.transpose()?;
        let report = report::failure(&finding, index + 1, options, saved.as_deref());
        return Ok((report, ExitCode::FAILURE));
    }
    Ok((report::success(passed, count, seed), ExitCode::SUCCESS))
}
