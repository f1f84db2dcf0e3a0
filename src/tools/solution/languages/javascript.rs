//! JavaScript, on Node.js.

use super::job::Job;
use crate::tools::solution::builder::{BuildError, Built, DRIVER};
use crate::tools::solution::toolchain::Tool;
use crate::tools::stored::has_extension;
use crate::tools::stored::listing::names_in;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use std::path::Path;

pub const NODE: Tool = Tool {
    names: &["node", "nodejs"],
    variable: None,
    probe: &["-p", "'executable ' + process.execPath"],
    package: "Node.js",
};

/// The stack that Node is told of. It must stay within what the system gives the process, with room
/// to spare for Node's own code. `node.exe` is linked with 8 MiB, and macOS gives under 64 MiB.
fn stack_kib(job: &Job) -> usize {
    match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => 7_000,
        (_, true) => 60_000,
        _ => (job.stack_bytes >> 10) - 2_000,
    }
}

pub fn build(job: &Job) -> Result<Built, BuildError> {
    let builder = job.builder;
    let is_module = job.dialect == "mjs";
    let mut copy = if is_module { "solution.mjs" } else { "solution.cjs" };
    job.neighbours.map_or(Ok(()), |folder| copy_modules(folder, job))?;
    builder.write_copy(copy, job.code)?;
    match builder.compile(&job.tool(&format!("--check {copy}"))) {
        // A module's real error must not be hidden behind the news that it is a module.
        Err(BuildError::CompileError(complaint)) if !is_module && says_is_a_module(&complaint) => {
            return build(&Job { dialect: "mjs", ..*job });
        }
        checked => checked?,
    };

    builder.write(&format!("{DRIVER}_stdin.cjs"), include_str!("stdin.cjs"))?;
    let mut arguments = format!("--stack-size={} --require ../{DRIVER}_stdin.cjs", stack_kib(job));
    if let Some(driver) = job.driver {
        builder.write(&format!("{DRIVER}.cjs"), driver)?;
        arguments += &format!(" ../{DRIVER}.cjs");
        if is_module {
            copy = write_module_that_offers_its_function(job)?;
        }
    }
    Ok(job.tool(&format!("{arguments} ../{copy}")).into())
}

/// Node finds `./lib.js` only beside the file that runs, so the modules are copied there too.
fn copy_modules(folder: &Path, job: &Job) -> Result<(), String> {
    for name in names_in(folder).unwrap_or_default() {
        let is_a_module = ["js", "cjs", "mjs"].iter().any(|end| has_extension(&name, end));
        if is_a_module && folder.join(&name).is_file() {
            job.builder.write(&name.to_string_lossy(), &decode(read_file(&folder.join(&name))?))?;
        }
    }
    Ok(())
}

fn says_is_a_module(complaint: &str) -> bool {
    let messages = ["Cannot use import statement", "Unexpected token 'export'"];
    messages.iter().any(|message| complaint.contains(&format!("SyntaxError: {message}")))
}

/// If a module's test code throws, importing it fails, and the driver would get no `solution`. So
/// the copy imports a small module of ours, which runs before that code and saves the function.
fn write_module_that_offers_its_function(job: &Job) -> Result<&'static str, String> {
    const COPY: &str = "function.mjs";
    let keeper = format!("{DRIVER}.mjs");
    let offer = format!("import './{keeper}'; export function {DRIVER}() {{ return solution; }}");
    job.builder.write_copy(COPY, &format!("{}\n{offer}\n", job.code))?;
    let keep = format!("import {{ {DRIVER} }} from './{COPY}'; globalThis.{DRIVER} = {DRIVER};");
    job.builder.write(&keeper, &keep).map(|()| COPY)
}
