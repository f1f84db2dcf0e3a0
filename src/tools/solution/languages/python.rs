//! Python.

use super::job::Job;
use crate::tools::solution::builder::{BuildError, Built, DRIVER};
use crate::tools::solution::toolchain::Tool;
use crate::tools::tokens::{Kind, Syntax, tokens};
use std::env;
use std::ffi::OsString;

pub const PYTHON: Tool = Tool {
    names: &["python3", "python", "py"],
    variable: None,
    probe: &[
        "-Ic",
        "import os, sys; print('executable', sys.executable); print('path', os.pathsep.join(sys.path)); \
         print('standard', *getattr(sys, 'stdlib_module_names', ()))",
    ],
    package: "Python 3",
};

pub fn build(job: &Job) -> Result<Built, BuildError> {
    job.builder.write_copy("solution.py", &without_encoding_comment(job.code))?;
    job.builder.compile(&job.tool("-W ignore -m py_compile solution.py"))?;
    let mut arguments = "../solution.py".to_string();
    if let Some(driver) = job.driver {
        job.builder.write(&format!("{DRIVER}.py"), driver)?;
        arguments = format!("../{DRIVER}.py {arguments}");
    }
    let neighbours = imported_neighbours(job);
    let variables = if neighbours.is_empty() { Vec::new() } else { path_to_neighbours(job) };
    Ok(Built { variables, neighbours, ..job.tool(&arguments).into() })
}

fn imported_neighbours(job: &Job) -> Vec<String> {
    let standard = job.toolchains[0].fact("standard ").unwrap_or_default();
    let mut names = Vec::new();
    for line in tokens(job.code, Syntax::Python).chunk_by(|a, b| a.line == b.line) {
        let Some(at) = line.iter().position(|token| token.text == "import") else { continue };
        // In `from a import b`, only `a` is a module.
        let modules = if line[0].text == "from" { &line[..at] } else { &line[at..] };
        for pair in modules.windows(2).filter(|it| ["from", "import", ","].contains(&it[0].text)) {
            let (name, path) = (pair[1].text, job.folder.join(pair[1].text));
            let is_beside = pair[1].kind == Kind::Word
                && (path.is_dir() || path.with_extension("py").is_file());
            if is_beside && !standard.split(' ').any(|it| it == name) {
                names.push(if path.is_dir() { format!("{name}/") } else { format!("{name}.py") });
            }
        }
    }
    names.dedup();
    names
}

/// Python's own folders come first. Otherwise someone's problem `queue.py` would take the place of
/// the standard library's `queue`.
fn path_to_neighbours(job: &Job) -> Vec<(&'static str, OsString)> {
    let mut folders: Vec<_> =
        env::split_paths(job.toolchains[0].fact("path ").unwrap_or_default()).collect();
    folders.push(job.folder.into());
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
