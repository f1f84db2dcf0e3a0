//! Reads a stored case of one of our three problems, which may be a paste.

use super::problem::Problem;
use crate::tools::judge::case::{Case, Origin};
use crate::tools::judge::compare::answer::Answer;
use crate::tools::judge::compare::last_numbers::read_answer;
use crate::tools::judge::scoreboard::{Content, TestCase};
use crate::tools::judge::text::Text;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::path_name;
use std::path::{Path, PathBuf};

/// How the stored cases of one run are read.
pub struct CaseReader<'a> {
    pub problem: &'a Problem,
    /// Someone else's solution need not serve an input that is outside the judge's bounds.
    pub keeps_to_bounds: bool,
    /// A checker may want anything of an answer's file, so it gets that as it is.
    pub has_a_checker: bool,
}

impl CaseReader<'_> {
    /// The case in judge format. The first of the answers counts. With none, the solver gives it.
    pub fn read(&self, name: &str, file: &Path, answers: &[PathBuf]) -> Result<TestCase, String> {
        let loaded = (self.problem.read)(read_file(file)?);
        let input = loaded.map_err(|error| format!("`{}`: {error}", path_name(file)))?.input;
        if self.keeps_to_bounds && !self.problem.generator.is_within_bounds(&*input) {
            return Ok(TestCase::new(name, Content::Skipped("outside the judge's bounds")));
        }
        let (answer, remark) = match answers.first() {
            None => (format!("{}\n", input.answer()).into(), String::new()),
            Some(file) if self.has_a_checker => (Text::decoded(file)?, String::new()),
            Some(file) => stored_answer(file, input.answer())?,
        };
        let case = Case {
            name: name.into(),
            input: input.text().into(),
            answer: Some(answer),
            origin: Origin::Stored(file.into()),
        };
        Ok(TestCase { remark, ..TestCase::new(name, Content::Ready(case)) })
    }
}

/// The answer in a file, and a remark if the solver gives another.
fn stored_answer(file: &Path, solved: Answer) -> Result<(Text, String), String> {
    let stored = read_answer(&decode(read_file(file)?).into(), solved.0.len())
        .map_err(|error| format!("`{}`: {error}", path_name(file)))?;
    let name = path_name(file.file_name().unwrap_or_default());
    let remark = match stored == solved {
        true => String::new(),
        false => format!(" ({name} holds {stored}, but the solver disagrees: it gives {solved})"),
    };
    Ok((format!("{stored}\n").into(), remark))
}
