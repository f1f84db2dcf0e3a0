//! Python.

use super::job::{Built, Job};
use crate::tools::solution::toolchain::Tool;
use crate::tools::solution::workshop::{DRIVER, Unusable};

pub const PYTHON: Tool = Tool {
    names: &["python3", "python", "py"],
    variable: None,
    probe: &["-Ic", "import sys; print('executable', sys.executable)"],
    package: "Python 3",
};

pub fn build(job: &Job) -> Result<Built, Unusable> {
    job.workshop.write_copy("solution.py", &without_encoding_comment(job.code))?;
    job.workshop.compile(&job.tool("-W ignore -m py_compile solution.py"))?;
    let Some(driver) = job.driver else {
        return Ok(job.tool("../solution.py").into());
    };
    job.workshop.write(&format!("{DRIVER}.py"), driver)?;
    Ok(job.tool(&format!("../{DRIVER}.py ../solution.py")).into())
}

/// Disarms a comment such as `# coding: cp949`, since the copy is always saved as UTF-8.
fn without_encoding_comment(code: &str) -> String {
    let declares = |line: &str| line.trim().starts_with('#') && line.contains("coding");
    let lines = code.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}
