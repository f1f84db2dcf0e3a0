//! Go.

use super::job::{Job, with_main_renamed};
use crate::tools::solution::builder::{BuildError, Built, DRIVER};
use crate::tools::solution::toolchain::Tool;
use crate::tools::tokens::{Syntax, tokens};

pub const GO: Tool = Tool { names: &["go"], variable: None, probe: &["version"], package: "Go" };

pub fn build(job: &Job) -> Result<Built, BuildError> {
    let mut code = in_package_main(job.code);
    let mut sources = "solution.go".to_string();
    if let Some(driver) = job.driver {
        code = with_main_renamed(&code, Syntax::LikeC);
        job.builder.write(&format!("{DRIVER}.go"), driver)?;
        sources += &format!(" {DRIVER}.go");
    }
    job.builder.write_copy("solution.go", &code)?;
    let output = job.executable_name();
    let compiled = job.builder.compile(&job.tool(&format!("build -o {output} {sources}")));
    compiled.map_err(|reason| match reason {
        // That heading names the package that Go makes of a list of files.
        BuildError::CompileError(complaint) => {
            BuildError::CompileError(complaint.replace("# command-line-arguments\n", ""))
        }
        other => other,
    })?;
    Ok(job.executable().into())
}

/// The code as a part of `package main`. Programmers' files have no `package` line, and a file from
/// a larger project names another package.
fn in_package_main(code: &str) -> String {
    match tokens(code, Syntax::LikeC)[..] {
        [first, name, ..] if first.text == "package" => {
            format!("{}main{}", &code[..name.start], &code[name.end()..])
        }
        _ => format!("package main; {code}"),
    }
}
