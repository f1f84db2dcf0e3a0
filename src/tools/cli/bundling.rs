//! `bundle`, for someone's own program: by its file, or as a problem's, which is tested first.

use super::output_file::{Content, check_may_replace, deliver};
use super::streams::{Reply, tell_a_person};
use crate::tools::bundle::joined::Joined;
use crate::tools::bundle::{modules, program};
use crate::tools::project::OwnProblem;
use crate::tools::project::bundle_command::{Trial, try_bundle};
use crate::tools::solution::editions::build_warning;
use crate::tools::stored::has_extension;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::path_name;
use std::path::Path;
use std::process::ExitCode;

struct Bundle<'a> {
    text: String,
    program: Joined,
    file: &'a Path,
    output: Option<&'a Path>,
}

pub fn of_file(file: &Path, output: Option<&Path>) -> Result<Reply, String> {
    Bundle::make(file, output)?.deliver()
}

/// The bundle of a problem's program, if that passes its cases. A failure is reported on stderr, so
/// that `> submit.rs` does not save the report as code.
pub fn of_problem(problem: &OwnProblem, output: Option<&Path>) -> Result<Reply, String> {
    let bundle = Bundle::make(problem.program()?, output)?;
    let remarks = match try_bundle(problem)? {
        Trial::Failed(report) => {
            let remarks = vec![report, "So there is no bundle.".to_string()];
            return Ok(Reply { output: String::new(), remarks, status: ExitCode::FAILURE });
        }
        Trial::Untested(reason) => vec![format!("warning: the bundle is untested: {reason}")],
        Trial::Passed { summary, notes } => {
            tell_a_person(&summary);
            notes.iter().map(|note| format!("note: {note}.")).collect()
        }
    };
    let mut reply = bundle.deliver()?;
    reply.remarks.extend(remarks);
    Ok(reply)
}

impl<'a> Bundle<'a> {
    fn make(file: &'a Path, output: Option<&'a Path>) -> Result<Self, String> {
        let name = path_name(file);
        if !has_extension(file, "rs") {
            return Err(format!(
                "expected a .rs file to bundle, or `-o` and a file, found `{name}`"
            ));
        }
        let code = decode(read_file(file)?);
        if code.trim().is_empty() {
            return Err(format!("`{name}` is empty"));
        }
        let own = modules::inline(file, &code)?;
        let text = program::bundle(&own.program)?;
        if let Some(output) = output {
            check_may_replace(output, &text, Content::BundleOf(&own.files))?;
        }
        Ok(Bundle { text, program: own.program, file, output })
    }

    fn deliver(self) -> Result<Reply, String> {
        let mut reply =
            Reply::from(deliver(self.text.clone(), Content::BundleOf(&[]), self.output)?);
        let warning = build_warning(&self.text, self.program, &path_name(self.file));
        reply.remarks.extend(warning.map(|warning| format!("warning: {warning}")));
        Ok(reply)
    }
}
