//! Runs every pair in `samples/<binary>/` through its binary.

use crate::naive;
use crate::support::{BINARIES, binary, files_in, in_project, run, scratch};
use std::fs;
use std::path::Path;
use std::process::Command;

pub struct Sample {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: String,
    /// Whether the output must be just the answer and a line end, with nothing on stderr.
    pub is_exact: bool,
}

impl Sample {
    /// Says how the program fails this sample, if it does.
    pub fn fault_of(&self, program: &mut Command) -> Option<String> {
        let done = run(program, &self.input);
        let expected = format!("{}\n", self.expected);
        let is_right = match self.is_exact {
            true => done.stdout == expected && done.stderr.is_empty(),
            false => as_a_judge_sees(&done.stdout) == self.expected,
        };
        (done.status != Some(0) || !is_right).then(|| {
            format!(
                "{}\n  expected {expected:?}\n  actual   {:?}, status {:?}, stderr {:?}",
                self.name, done.stdout, done.status, done.stderr
            )
        })
    }
}

/// Judges ignore the kind of line end, the spaces before one, and empty lines around the output.
fn as_a_judge_sees(output: &str) -> String {
    let lines: Vec<_> = output.lines().map(str::trim_end).collect();
    lines.join("\n").trim_matches('\n').to_string()
}

fn pairs_in(folder: &Path) -> Result<Vec<Sample>, String> {
    let mut samples = Vec::new();
    for file in files_in(folder) {
        let (input, output) = (file.with_extension("in"), file.with_extension("out"));
        if !(input.is_file() && output.is_file() && (file == input || file == output)) {
            return Err(format!("{} is not half of a pair", file.display()));
        }
        if file == input {
            let expected = fs::read_to_string(output).unwrap();
            samples.push(Sample {
                name: input.display().to_string(),
                input: fs::read(input).unwrap(),
                expected: as_a_judge_sees(expected.trim_start_matches('\u{feff}')),
                is_exact: BINARIES.iter().any(|name| folder.ends_with(name)),
            });
        }
    }
    if samples.is_empty() {
        return Err(format!("{} has no pair", folder.display()));
    }
    Ok(samples)
}

fn samples(binary: &str) -> Vec<Sample> {
    pairs_in(&in_project("samples").join(binary)).unwrap()
}

/// The samples in judge format. Someone may add pasted text too, which only the binaries read.
pub fn clean_samples(binary: &str) -> Vec<Sample> {
    let mut samples = samples(binary);
    samples.retain(|sample| crate::oracle::is_judge_format(binary, &sample.input));
    assert!(!samples.is_empty());
    samples
}

#[test]
fn binaries_answer_every_sample() {
    let mut faults = Vec::new();
    for folder in files_in(&in_project("samples")) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        if name == "drivers" || !folder.is_dir() {
            continue;
        }
        let source = in_project("src/bin").join(name);
        assert!(source.with_extension("rs").exists() || source.exists(), "no src/bin/{name}.rs");
        for sample in samples(name) {
            faults.extend(sample.fault_of(&mut binary(name)));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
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

#[test]
fn a_folder_must_hold_pairs_and_nothing_else() {
    let folder = scratch("pairs");
    let add = |file: &str| fs::write(folder.join(file), "7\r\n").unwrap();
    let complaint = || pairs_in(&folder).err().unwrap_or_default();
    assert!(complaint().ends_with("has no pair"));
    for (first, second) in [("a.in", "a.out"), ("b.out", "b.in")] {
        add(first);
        assert!(complaint().ends_with(&format!("{first} is not half of a pair")));
        add(second);
        assert_eq!(complaint(), "");
    }
    add("a.txt");
    assert!(complaint().ends_with("a.txt is not half of a pair"));
}

#[test]
fn a_failure_shows_the_case_and_both_outputs() {
    let sample = Sample {
        name: "islet".to_string(),
        input: b"1 1\n0 0 0\n0\n".to_vec(),
        expected: "9".to_string(),
        is_exact: true,
    };
    let fault = sample.fault_of(&mut binary("robot-sweep")).unwrap();
    assert!(fault.starts_with("islet\n  expected \"9\\n\"\n  actual   \"1\\n\""));
}

#[test]
fn another_problems_output_is_compared_as_on_a_judge() {
    assert_eq!(as_a_judge_sees(" 1 2 \r\n\r\n3\r\n\r\n"), " 1 2\n\n3");
}
