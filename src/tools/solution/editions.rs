//! What Rust's editions mean for a program: in which it builds, and whether it behaves alike.

use super::builder::{BuildError, Builder};
use super::languages::{RUSTC, run_rustc};
use super::{Output, Program};
use crate::tools::bundle::joined::Joined;
use crate::tools::text::{path_name, printable};
use crate::tools::threads::side_by_side;
use crate::tools::tokens::{Syntax, tokens};
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

/// Every current judge that we found has one of these. Most have the first.
pub const JUDGES_EDITIONS: [&str; 2] = ["2021", "2024"];
const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];
const COPY: &str = "bundled.rs";
/// How often a case must fail in one edition and pass in the other before the edition is blamed. A
/// flaky program could do that once by chance.
const ROUNDS: usize = 3;
/// A run that took less than this is quick enough in a build that is not optimised.
pub const QUICK: Duration = Duration::from_millis(20);

/// What the compiler shows of a bundle.
#[derive(Default)]
pub struct BundleCheck {
    pub builds_in_no_edition: bool,
    /// Says so if it does not build in every edition from 2018 on.
    pub warning: Option<String>,
    /// The other crates that it uses.
    pub crates: Vec<String>,
}

/// Checks the bundle of this file. With no compiler to ask, or no temporary folder to ask it in, it
/// finds nothing: making a bundle needs neither.
pub fn check_bundle(bundle: &str, program: Joined, file: &Path) -> Result<BundleCheck, String> {
    let prepare = || {
        let builder = Builder::new(path_name(file)).ok()?;
        builder.write_copy(COPY, bundle).ok()?;
        let rustc = RUSTC.find("Rust", &builder.supervisor).ok()?;
        Some((builder, rustc))
    };
    let Some((builder, rustc)) = prepare() else {
        return Ok(BundleCheck::default());
    };
    builder.set_origins(program);
    let results = EDITIONS.map(|_| OnceLock::new());
    side_by_side(EDITIONS.len(), &|at| {
        let flags = ["-O", "--emit=metadata", "--error-format=short", "--edition", EDITIONS[at]];
        let command = [&rustc.program[..], &flags.map(Into::into)].concat();
        let output = &format!("{}.rmeta", EDITIONS[at]);
        results[at].get_or_init(|| run_rustc(&builder, command, [COPY, output], file));
    });
    let builds_in_no_edition =
        results.iter().all(|it| matches!(it.get(), Some(Err(BuildError::CompileError(_)))));
    let mut check =
        BundleCheck { builds_in_no_edition, warning: warning_on(results), crates: Vec::new() };
    if let Some(dependencies) = builder.dependencies.get() {
        check.crates = dependencies.as_ref()?.used_in(&tokens(bundle, Syntax::Rust));
    }
    Ok(check)
}

fn warning_on(results: [OnceLock<Result<String, BuildError>>; 3]) -> Option<String> {
    let (mut building, mut failures) = (Vec::new(), Vec::new());
    for (edition, result) in EDITIONS.into_iter().zip(results) {
        match result.into_inner()? {
            Ok(_) => building.push(edition),
            Err(BuildError::CompileError(complaint)) => failures.push(errors_in(&complaint)),
            Err(_) => return None,
        }
    }
    // The edition with the fewest errors is the one that the program was written in.
    let real_failures = failures.iter().rev().filter(|errors| !errors.is_empty());
    let errors = real_failures.min_by_key(|errors| errors.len())?;
    let editions = match &building[..] {
        [] => {
            let error = printable(&errors[0], 300);
            return Some(format!("the bundle does not build on its own: {error}"));
        }
        [only] => format!("edition {only}"),
        [others @ .., last] => format!("editions {} and {last}", others.join(", ")),
    };
    let usual = JUDGES_EDITIONS.join(" or ");
    Some(format!("the bundle builds only in {editions}. Most judges use {usual}."))
}

/// The errors that name a line of the code. Any other, such as an old compiler's "unknown
/// edition", is not the program's fault.
fn errors_in(complaint: &str) -> Vec<String> {
    complaint.lines().filter(|line| line.contains(": error")).map(String::from).collect()
}

/// Says so if a program in Rust fails a case only in its own edition. Otherwise it is empty.
///
/// `failed` is its run on that case, and `passes` runs a build on it.
pub fn remark_on_a_failure(
    program: &Program,
    failed: &Output,
    passes: &dyn Fn(&Program) -> Result<bool, String>,
) -> Result<String, String> {
    // The edition is seldom the cause. An unoptimised build can rule it out in half the time.
    if failed.usage.cpu_time < QUICK {
        match program.draft().filter(|draft| draft.edition() != program.edition()) {
            Some(draft) if passes(draft)? => {}
            _ => return Ok(String::new()),
        }
    }
    let Some(other) = &program.in_the_other_edition()? else {
        return Ok(String::new());
    };
    for _ in 0..ROUNDS {
        if !passes(other)? || passes(program)? {
            return Ok(String::new());
        }
    }
    let [failing, passing] = JUDGES_EDITIONS;
    Ok(format!(
        "This input fails in edition {failing}, and passes in edition {passing}. A judge may use \
         either.\nThey drop temporary values at different times: a borrow in the condition of an \
         `if let` lasts\nthrough its `else` in 2021, but not in 2024."
    ))
}
