//! How far an output may be from its answer: in its numbers, its spacing and its letter case.

use crate::parse_error::quote;
use crate::tools::project::package::Flag;
use crate::tools::project::{OwnProblem, settings};

/// Decimals that differ by no more than this were probably just rounded in another way.
const NEARLY: f64 = 0.01;

#[derive(Clone)]
pub struct Tolerance {
    /// Where the error that is allowed stands, or else the `tolerance.txt` in which it would.
    place: String,
    /// With `None`, numbers are compared as text.
    error: Option<AllowedError>,
    ignores_case: bool,
    pub spacing: Spacing,
}

/// A number is right if it is within either.
#[derive(Clone, Copy, Default)]
struct AllowedError {
    absolute: f64,
    relative: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// All counts but spaces at a line's end, and empty lines around the text.
    ByLines,
    Ignored,
    Exact,
}

impl Tolerance {
    pub fn none() -> Self {
        let place = settings::TOLERANCE.to_string();
        Tolerance { place, error: None, ignores_case: false, spacing: Spacing::ByLines }
    }

    pub fn of(problem: &OwnProblem) -> Result<Self, String> {
        let Some((place, text)) = problem.settings(settings::TOLERANCE)? else {
            return Ok(Tolerance {
                place: problem.shown(settings::TOLERANCE),
                ..Tolerance::none()
            });
        };
        match finite(text.trim()) {
            // From 1 up it would accept 0 for any answer, and is likely `1e6` for `1e-6`.
            Some(limit) if (0.0..1.0).contains(&limit) => Ok(Tolerance {
                place,
                error: Some(AllowedError::either(limit)),
                ..Tolerance::none()
            }),
            _ => Err(format!(
                "{place}: expected a number from 0 to below 1, such as 1e-6, found {}",
                quote(text.trim().as_bytes())
            )),
        }
    }

    /// That of Kattis's own validator under these flags. An error that this one allows stays.
    pub fn as_on_kattis(&self, flags: &[Flag]) -> Result<Self, String> {
        let mut kattis = Tolerance {
            error: None,
            ignores_case: true,
            spacing: Spacing::Ignored,
            ..self.clone()
        };
        let mut words = flags
            .iter()
            .flat_map(|flag| flag.text.split_whitespace().zip(std::iter::repeat(&flag.place)));
        while let Some((word, place)) = words.next() {
            let mut error = kattis.error.unwrap_or_default();
            let mut amount = || {
                let text = words.next().map_or("", |(text, _)| text);
                let wrong = format!(
                    "{place}: expected a number after {word}, found {}",
                    quote(text.as_bytes())
                );
                finite(text).filter(|&amount| amount >= 0.0).ok_or(wrong)
            };
            match word {
                "case_sensitive" => kattis.ignores_case = false,
                "space_change_sensitive" => kattis.spacing = Spacing::Exact,
                "float_absolute_tolerance" => error.absolute = amount()?,
                "float_relative_tolerance" => error.relative = amount()?,
                "float_tolerance" => error = AllowedError::either(amount()?),
                _ => return Err(format!("{place}: Kattis has no flag {}", quote(word.as_bytes()))),
            }
            if word.starts_with("float") {
                (kattis.error, kattis.place) = (Some(error), place.clone());
            }
        }
        if self.error.is_some() {
            (kattis.error, kattis.place) = (self.error, self.place.clone());
        }
        Ok(kattis)
    }

    pub fn allows_an_error(&self) -> bool {
        self.error.is_some()
    }

    pub fn accepts(&self, expected: &[u8], actual: &[u8]) -> bool {
        expected == actual
            || (self.ignores_case && expected.eq_ignore_ascii_case(actual))
            || self.error.is_some_and(|error| is_within(error, expected, actual))
    }

    /// What to say of two words that it does not accept, if they are decimals that nearly agree.
    pub fn advice(&self, expected: &[u8], actual: &[u8]) -> Option<String> {
        let is_decimal = |word: &[u8]| word.iter().any(|byte| b".eE".contains(byte));
        let nearly_agree = (is_decimal(expected) || is_decimal(actual))
            && is_within(AllowedError::either(NEARLY), expected, actual);
        let place = &self.place;
        nearly_agree.then(|| match self.error {
            Some(AllowedError { absolute, relative }) => {
                format!("They differ by more than the {:e} in {place}.", absolute.max(relative))
            }
            None => format!("If the problem allows an error, such as 1e-6, write it in {place}."),
        })
    }
}

impl AllowedError {
    fn either(limit: f64) -> Self {
        AllowedError { absolute: limit, relative: limit }
    }
}

/// Whether both words are finite numbers that differ by no more than is allowed.
fn is_within(error: AllowedError, expected: &[u8], actual: &[u8]) -> bool {
    let (Ok(expected), Ok(actual)) = (str::from_utf8(expected), str::from_utf8(actual)) else {
        return false;
    };
    let (Some(wanted), Some(found)) = (finite(expected), finite(actual)) else {
        return false;
    };
    let allowed = error.absolute.max(error.relative * wanted.abs());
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
