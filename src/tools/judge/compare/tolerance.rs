//! How far a problem's numbers may be from those of its answers.

use crate::parse_error::quote;
use crate::tools::project::{OwnProblem, settings};

/// Decimals that differ by no more than this were probably just rounded in another way.
const NEARLY: f64 = 0.01;

pub struct Tolerance {
    /// The path of `tolerance.txt`, as a report names it.
    file: String,
    /// `None` if there is no such file. Numbers are then compared as text.
    limit: Option<f64>,
}

impl Tolerance {
    pub fn none() -> Self {
        Tolerance { file: settings::TOLERANCE.to_string(), limit: None }
    }

    pub fn of(problem: &OwnProblem) -> Result<Self, String> {
        let file = problem.shown(settings::TOLERANCE);
        let Some(text) = settings::read(&problem.folder, settings::TOLERANCE)? else {
            return Ok(Tolerance { file, limit: None });
        };
        match finite(text.trim()) {
            // From 1 up it would accept 0 for any answer, and is likely `1e6` for `1e-6`.
            Some(limit) if (0.0..1.0).contains(&limit) => {
                Ok(Tolerance { file, limit: Some(limit) })
            }
            _ => Err(format!(
                "{file}: expected a number from 0 to below 1, such as 1e-6, found {}",
                quote(text.trim().as_bytes())
            )),
        }
    }

    pub fn accepts(&self, expected: &[u8], actual: &[u8]) -> bool {
        expected == actual || self.limit.is_some_and(|limit| is_within(limit, expected, actual))
    }

    /// What to say of two words that it does not accept, if they are decimals that nearly agree.
    pub fn advice(&self, expected: &[u8], actual: &[u8]) -> Option<String> {
        let is_decimal = |word: &[u8]| word.iter().any(|byte| b".eE".contains(byte));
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
fn is_within(limit: f64, expected: &[u8], actual: &[u8]) -> bool {
    let (Ok(expected), Ok(actual)) = (str::from_utf8(expected), str::from_utf8(actual)) else {
        return false;
    };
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
