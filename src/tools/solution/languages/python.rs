//! Python.

use super::job::Job;
use crate::tools::solution::builder::{BuildError, Built, DRIVER};
use crate::tools::solution::toolchain::Tool;
use crate::tools::tokens::{Kind, Syntax, Token, tokens};
use std::env;
use std::ffi::OsString;

pub const PYTHON: Tool = Tool {
    names: &["python3", "python", "py"],
    variable: None,
    probe: &["-Ic", "import sys; print('executable', sys.executable)"],
    package: "Python 3",
};

pub fn build(job: &Job) -> Result<Built, BuildError> {
    job.builder.write_copy("solution.py", &without_encoding_comment(job.code))?;
    job.builder.compile(&job.tool("-W ignore -m py_compile solution.py"))?;
    let Some(driver) = job.driver else {
        return Ok(Built {
            variables: path_to_neighbours(job),
            ..job.tool("../solution.py").into()
        });
    };
    job.builder.write(&format!("{DRIVER}.py"), driver)?;
    Ok(job.tool(&format!("../{DRIVER}.py ../solution.py")).into())
}

/// Lets the file import what lies beside it, but only if it names such a module. Otherwise
/// someone's problem `queue.py` would take the place of the standard library's `queue`.
fn path_to_neighbours(job: &Job) -> Vec<(&'static str, OsString)> {
    let Some(folder) = job.neighbours else { return Vec::new() };
    let tokens = tokens(job.code, Syntax::Python);
    let is_an_import = |line: &&[Token]| line.iter().any(|token| token.text == "import");
    let is_beside = |word: &Token| {
        let module = folder.join(word.text);
        word.kind == Kind::Word && (module.is_dir() || module.with_extension("py").is_file())
    };
    if !tokens.chunk_by(|a, b| a.line == b.line).filter(is_an_import).flatten().any(is_beside) {
        return Vec::new();
    }
    let mut folders = vec![folder.to_path_buf()];
    folders.extend(env::var_os("PYTHONPATH").iter().flat_map(env::split_paths));
    let path = env::join_paths(folders).unwrap_or_default();
    vec![("PYTHONPATH", path), ("PYTHONDONTWRITEBYTECODE", "1".into())]
}

/// Disarms a comment such as `# coding: cp949`, since the copy is always saved as UTF-8.
fn without_encoding_comment(code: &str) -> String {
    let declares = |line: &str| line.trim().starts_with('#') && line.contains("coding");
    let lines = code.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}
