//! The flags of Cargo's own test programs, which Cargo and nextest pass to this one too.

pub const HELP: &str = "\
Usage: cargo test --test golden -- [--list] [--exact] [--skip FILTER] [--quiet] [FILTER...]

Runs each pair in samples/PROBLEM/ whose name, PROBLEM/CASE, holds one of the filters.";

/// These change nothing here, where the cases run one by one and none is ignored.
const IDLE_FLAGS: [&str; 10] = [
    "--test",
    "--include-ignored",
    "--exclude-should-panic",
    "--force-run-in-process",
    "--nocapture",
    "--no-capture",
    "--show-output",
    "--report-time",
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
    filters: Vec<String>,
    skipped: Vec<String>,
    is_exact: bool,
    /// It asks for ignored tests or for benchmarks, and no golden file is either.
    picks_none: bool,
}

impl Options {
    pub fn parse(args: Vec<String>) -> Result<Self, String> {
        let mut options = Options::default();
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
                "--format" => options.is_terse = value()? == "terse",
                "--skip" => options.skipped.push(value()?),
                "--exact" => options.is_exact = true,
                "--ignored" | "--bench" => options.picks_none = true,
                _ if IDLE_FLAGS.contains(&flag) => {}
                _ if IDLE_FLAGS_WITH_A_VALUE.contains(&flag) => drop(value()?),
                _ if flag.starts_with('-') => return Err(format!("unknown option {flag:?}")),
                _ => options.filters.push(arg),
            }
        }
        Ok(options)
    }

    pub fn picks(&self, name: &str) -> bool {
        let matches = |filter: &String| match self.is_exact {
            true => name == filter,
            false => name.contains(filter),
        };
        let is_wanted = self.filters.is_empty() || self.filters.iter().any(matches);
        is_wanted && !self.picks_none && !self.skipped.iter().any(matches)
    }
}
