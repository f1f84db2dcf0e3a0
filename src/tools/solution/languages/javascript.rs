//! JavaScript, on Node.js.

use super::job::Job;
use crate::tools::solution::builder::{BuildError, Built, DRIVER};
use crate::tools::solution::toolchain::Tool;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::portable_name;
use crate::tools::tokens::{Kind, Syntax, tokens};
use std::path::{Component, Path, PathBuf};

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
    let mut neighbours = Vec::new();
    copy_modules(job.code, Path::new(""), job, &mut neighbours)?;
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
    Ok(Built { neighbours, ..job.tool(&format!("{arguments} ../{copy}")).into() })
}

/// Node finds `./lib.js` only beside the file that runs, so each module that the code names is copied
/// there too. `folder` is the code's own, below the program's.
fn copy_modules(
    code: &str,
    folder: &Path,
    job: &Job,
    copied: &mut Vec<String>,
) -> Result<(), String> {
    let tokens = tokens(code, Syntax::LikeC);
    let strings = tokens.iter().filter(|token| token.kind == Kind::Literal).map(|it| it.contents());
    for path in strings.filter(|text| text.starts_with('.')).filter_map(|text| joined(folder, text))
    {
        let files =
            ["", ".js", ".json", "/index.js"].map(|end| format!("{}{end}", portable_name(&path)));
        let is_a_module =
            |file: &String| [".js", ".cjs", ".mjs", ".json"].iter().any(|end| file.ends_with(end));
        let found =
            files.into_iter().filter(is_a_module).find(|file| job.folder.join(file).is_file());
        if let Some(file) = found.filter(|file| !copied.contains(file)) {
            let module = &decode(read_file(&job.folder.join(&file))?);
            job.builder.write(&file, module)?;
            copied.push(file.clone());
            copy_modules(module, &Path::new(&file).with_file_name(""), job, copied)?;
        }
    }
    Ok(())
}

/// `lib` and `../a.js` give `a.js`. `None` if that leads out of the program's folder.
fn joined(folder: &Path, relative: &str) -> Option<PathBuf> {
    let mut path = folder.to_path_buf();
    for part in Path::new(relative).components() {
        match part {
            Component::Normal(name) => path.push(name),
            Component::ParentDir if !path.pop() => return None,
            _ => {}
        }
    }
    path.file_name().is_some().then_some(path)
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
