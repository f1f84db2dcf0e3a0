//! Reads a stored case of one of our three problems, which may be a paste.

use super::problem::Problem;
use crate::parse_error::quote;
use crate::tools::judge::case::{BuiltinCase, Case};
use crate::tools::judge::compare::answer::Answer;
use crate::tools::judge::compare::last_numbers::read_stored;
use crate::tools::judge::scoreboard::{Content, TestCase};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{counted, path_name};
use std::path::{Path, PathBuf};

const MAX_ANSWER_BYTES: usize = 1000;

/// How the stored cases of one run are read.
pub struct CaseReader<'a> {
    pub problem: &'a Problem,
    /// Someone else's solution need not serve an input that is outside the judge's bounds.
    pub keeps_to_bounds: bool,
}

impl CaseReader<'_> {
    /// The case in judge format. The first of the answers counts. With none, the solver gives it.
    pub fn read(&self, name: &str, file: &Path, answers: &[PathBuf]) -> Result<TestCase, String> {
        let loaded = (self.problem.read)(read_file(file)?);
        let input = loaded.map_err(|error| format!("`{}`: {error}", path_name(file)))?.input;
        let solved = input.answer();
        let (mut answer, mut remark) = (solved.clone(), String::new());
        if let Some(file) = answers.first() {
            answer = stored_answer(file, solved.0.len())?;
            if answer != solved {
                let file = path_name(file.file_name().unwrap_or_default());
                remark = format!(
                    " ({file} holds {answer}, but the solver disagrees: it gives {solved})"
                );
            }
        }
        let content =
            match self.keeps_to_bounds && !self.problem.generator.is_within_bounds(&*input) {
                true => Content::Skipped("outside the judge's bounds"),
                false => Content::Ready(Case::Builtin(BuiltinCase {
                    input: input.into(),
                    expected: answer,
                    surplus: String::new(),
                })),
            };
        Ok(TestCase { name: name.to_string(), content, remark })
    }
}

fn stored_answer(file: &Path, count: usize) -> Result<Answer, String> {
    let text = decode(read_file(file)?);
    let short = Some(text.trim()).filter(|text| text.len() <= MAX_ANSWER_BYTES);
    short.and_then(|text| read_stored(text, count)).ok_or_else(|| {
        let (wanted, found) = (counted(count, "whole number"), quote(text.trim().as_bytes()));
        format!("`{}`: expected {wanted}, found {found}", path_name(file))
    })
}
