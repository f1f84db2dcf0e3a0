//! The flags of Cargo's own test programs, which Cargo and nextest pass to this one too.

use gridjudge::golden::Test;

pub const HELP: &str = "\
Usage: cargo test --test golden -- [--list] [--exact] [--skip FILTER] [--quiet]
           [--nocapture] [--show-output] [--report-time] [FILTER...]

Runs each case below samples/PROBLEM/ whose name, PROBLEM/PATH, holds one of the filters.";

/// These change nothing here, where the cases run one by one.
const IDLE_FLAGS: [&str; 6] = [
    "--test",
    "--include-ignored",
    "--exclude-should-panic",
    "--force-run-in-process",
    "--shuffle",
    "-Zunstable-options",
];
const IDLE_FLAGS_WITH_A_VALUE: [&str; 5] =
    ["--test-threads", "--color", "--logfile", "--shuffle-seed", "-Z"];

#[derive(Default)]
pub struct Options {
    pub wants_help: bool,
    pub only_lists: bool,
    pub is_terse: bool,
    /// Whether each program's stderr is shown as soon as its test ends.
    pub passes_stderr_on: bool,
    /// Whether the stderr of the tests that passed is shown at the end.
    pub shows_successes: bool,
    pub shows_times: bool,
    filters: Vec<String>,
    skipped: Vec<String>,
    is_exact: bool,
    wants_only_ignored: bool,
    /// Then no golden test is picked, since none is a benchmark.
    wants_only_benchmarks: bool,
}

impl Options {
    pub fn parse(args: Vec<String>) -> Result<Self, String> {
        let passes_stderr_on = std::env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|on| on != "0");
        let mut options = Options { passes_stderr_on, ..Options::default() };
        let mut args = args.into_iter();
        while let Some(arg) = args.next() {
            let (flag, attached) = match arg.split_once('=') {
                Some((flag, value)) if flag.starts_with("--") => (flag, Some(value.to_string())),
                _ => (&*arg, None),
            };
            let value = || attached.or_else(|| args.next()).ok_or(format!("{flag} needs a value"));
            match flag {
                "--help" | "-h" => options.wants_help = true,
                "--list" => options.only_lists = true,
                "--quiet" | "-q" => options.is_terse = true,
                "--format" => options.is_terse = is_terse(&value()?)?,
                "--nocapture" | "--no-capture" => options.passes_stderr_on = true,
                "--show-output" => options.shows_successes = true,
                "--report-time" => options.shows_times = true,
                "--skip" => options.skipped.push(value()?),
                "--exact" => options.is_exact = true,
                "--ignored" => options.wants_only_ignored = true,
                "--bench" => options.wants_only_benchmarks = true,
                _ if IDLE_FLAGS.contains(&flag) => {}
                _ if IDLE_FLAGS_WITH_A_VALUE.contains(&flag) => drop(value()?),
                _ if flag.starts_with('-') => return Err(format!("unknown option {flag:?}")),
                _ => options.filters.push(arg),
            }
        }
        Ok(options)
    }

    pub fn picks(&self, test: &Test) -> bool {
        let matches = |filter: &String| self.matches(filter, test);
        let is_named = self.filters.is_empty() || self.filters.iter().any(matches);
        let is_of_the_kind =
            !self.wants_only_benchmarks && (!self.wants_only_ignored || test.is_ignored);
        is_named && is_of_the_kind && !self.skipped.iter().any(matches)
    }

    pub fn filters_that_match_none_of(&self, tests: &[Test]) -> impl Iterator<Item = &String> {
        self.filters.iter().filter(|filter| !tests.iter().any(|test| self.matches(filter, test)))
    }

    /// Nextest runs an ignored test by its exact name, and would take status 0 for a pass.
    pub fn demands_a_result(&self) -> bool {
        self.wants_only_ignored && self.is_exact
    }

    fn matches(&self, filter: &str, test: &Test) -> bool {
        if self.is_exact { test.name() == filter } else { test.name().contains(filter) }
    }
}

fn is_terse(format: &str) -> Result<bool, String> {
    match format {
        "terse" => Ok(true),
        "pretty" => Ok(false),
        _ => Err(format!("expected pretty or terse after --format, found {format:?}")),
    }
}
