//! Lists, picks and reports the golden tests. The library finds and runs them.

mod options;
mod report;

use gridjudge::golden::{Checkout, Tests};
use options::Options;
use report::Report;
use std::error::Error;
use std::io::Write;

/// Tells whether every test that was picked has passed.
pub fn run(
    args: Vec<String>,
    checkout: Checkout,
    out: &mut dyn Write,
) -> Result<bool, Box<dyn Error>> {
    let options = &Options::parse(args)?;
    if options.wants_help {
        writeln!(out, "{}", options::HELP)?;
        return Ok(true);
    }
    let tests = Tests::find(checkout)?;
    let picked: Vec<_> = tests.all.iter().filter(|test| options.picks(test)).collect();
    let mut report = Report::new(out, options);
    if options.only_lists {
        report.list(&picked)?;
        return Ok(true);
    }

    report.start(picked.len())?;
    for filter in options.filters_that_match_none_of(&tests.all) {
        report.idle_filter(filter, &tests.all)?;
    }
    for test in &picked {
        report.test(test, || tests.run(test))?;
    }
    Ok(report.finish(&tests.notes_on(&picked), tests.all.len() - picked.len())?)
}
