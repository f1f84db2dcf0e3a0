//! The three problems' samples, for other tests to use. `tests/golden` checks their answers.

use crate::naive;
use crate::support::{files_in, in_project};
use std::fs;

pub struct Sample {
    pub input: Vec<u8>,
    /// Without a line end.
    pub expected: String,
}

/// The samples in judge format. Someone may add pasted text too, which only the binaries read.
pub fn clean_samples(binary: &str) -> Vec<Sample> {
    let mut samples = Vec::new();
    for file in files_in(&in_project("samples").join(binary)) {
        if file.extension().is_some_and(|extension| extension == "in")
            && let Ok(answer) = fs::read_to_string(file.with_extension("out"))
        {
            let expected = answer.trim_start_matches('\u{feff}').trim().to_string();
            samples.push(Sample { input: fs::read(file).unwrap(), expected });
        }
    }
    samples.retain(|sample| crate::oracle::is_judge_format(binary, &sample.input));
    assert!(!samples.is_empty());
    samples
}

#[test]
fn samples_reject_every_known_mistake() {
    for naive in naive::ALL {
        let mut samples = clean_samples(naive.binary);
        samples.sort_by_key(|sample| sample.input.len());
        for mistake in (naive.mistakes)() {
            let rejected = samples.iter().any(|sample| {
                let input = String::from_utf8_lossy(&sample.input);
                (naive.solve)(&input, &mistake).as_ref() != Ok(&sample.expected)
            });
            assert!(rejected, "no sample of {} rejects: {mistake}", naive.binary);
        }
    }
}
