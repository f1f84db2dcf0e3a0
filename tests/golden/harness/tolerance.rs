//! How far a problem's numbers may be from those of its answers.

use super::text::{self, excerpt};
use std::path::Path;

const FILE: &str = "tolerance.txt";
/// Decimals that differ by no more than this were probably just rounded in another way.
const NEARLY: f64 = 0.01;

#[derive(Clone)]
pub struct Tolerance {
    /// The file that sets it, as a report names it.
    file: String,
    /// `None` if there is no such file. Numbers are then compared as text.
    limit: Option<f64>,
}

impl Tolerance {
    pub fn of_problem(name: &str, folder: &Path) -> Result<Self, String> {
        let (file, path) = (format!("samples/{name}/{FILE}"), folder.join(FILE));
        if path.symlink_metadata().is_err() {
            return Ok(Tolerance { file, limit: None });
        }
        let text = text::read(&path).map_err(|error| format!("cannot read {file}: {error}"))?;
        match finite(text.trim()) {
            Some(limit) if limit >= 0.0 => Ok(Tolerance { file, limit: Some(limit) }),
            _ => Err(format!(
                "{file}: expected a finite number of at least 0, such as 1e-6, found `{}`",
                excerpt(text.trim(), 0, 30)
            )),
        }
    }

    pub fn accepts(&self, expected: &str, actual: &str) -> bool {
        expected == actual || self.limit.is_some_and(|limit| is_within(limit, expected, actual))
    }

    /// What to say of two words that it does not accept, if they are decimals that nearly agree.
    pub fn advice(&self, expected: &str, actual: &str) -> Option<String> {
        let is_decimal = |word: &str| word.contains(['.', 'e', 'E']);
        let nearly_agree =
            (is_decimal(expected) || is_decimal(actual)) && is_within(NEARLY, expected, actual);
        let file = &self.file;
        nearly_agree.then(|| match self.limit {
            Some(limit) => format!("They differ by more than the {limit:e} in {file}."),
            None => format!("If the problem allows an error, such as 1e-6, write it in {file}."),
        })
    }
}

/// Whether both words are finite numbers that differ by at most `limit`, absolutely or relatively.
fn is_within(limit: f64, expected: &str, actual: &str) -> bool {
    let (Some(wanted), Some(found)) = (finite(expected), finite(actual)) else {
        return false;
    };
    let allowed = limit * wanted.abs().max(1.0);
    // An `f64` cannot tell 2^60 from 2^60 + 1.
    if let (Ok(wanted), Ok(found)) = (expected.parse::<i128>(), actual.parse::<i128>()) {
        return wanted.abs_diff(found) as f64 <= allowed;
    }
    // Decimals are rounded as they are read, so 0.500001 - 0.5 comes out a little over 1e-6.
    let rounding = f64::EPSILON * wanted.abs().max(found.abs());
    (wanted - found).abs() <= allowed + rounding.min(allowed)
}

fn finite(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}
