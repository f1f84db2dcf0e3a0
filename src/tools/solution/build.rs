//! Compiles a copy of someone's file, once, in a folder of its own.

use super::languages::{Job, LANGUAGES, Language, Steps};
use super::process::{End, Limits, Supervisor};
use super::scratch::ScratchFolder;
use super::source::{defines_solution, tokens};
use super::toolchain::Toolchain;
use super::{Build, Drivers, Program, Unusable};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{path_name, printable};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

const COMPILE_TIME: Duration = Duration::from_secs(120);

pub fn build(path: &Path, drivers: Drivers) -> Result<Program, Unusable> {
    let language = Language::of(path).ok_or_else(|| unknown_language(path))?;
    let code = decode(read_file(path)?);
    let driver = drivers.iter().find(|(extension, _)| language.extensions.contains(extension));
    let is_function = || defines_solution(&tokens(&code, language.line_comment));
    let driver = driver.filter(|_| is_function()).map(|&(_, driver)| driver);

    let supervisor = Supervisor::start();
    let toolchain = &Toolchain::find(language, &supervisor)?;
    let folder = ScratchFolder::new().map_err(|error| {
        format!("cannot make a folder in `{}`: {error}", path_name(env::temp_dir()))
    })?;
    let path_of_folder = folder.path().to_owned();
    let own_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let has_driver = driver.is_some();
    let build = Build { language, folder, copy_name: String::new(), own_name, has_driver };
    let mut program = Program { words: Vec::new(), build: Some(build), supervisor };
    let mut compile = |code, driver, dialect| {
        let job = Job { code, driver, dialect, toolchain, folder: &path_of_folder };
        program.compile((language.steps)(&job))
    };

    let mut complaints = Vec::new();
    for dialect in language.dialects {
        match compile(&code, driver, dialect)? {
            Ok(()) => return Ok(program),
            Err(complaint) => complaints.push((dialect, complaint)),
        }
    }
    // The dialect with the fewest errors is the one that the file was written in.
    complaints.sort_by_key(|(_, complaint)| complaint.to_lowercase().matches("error").count());
    let mut excuse = String::new();
    for (dialect, complaint) in complaints {
        // The file is to blame only if this toolchain can build something else.
        match compile(language.empty_program, None, dialect)? {
            Ok(()) => return Err(Unusable::CompileError(complaint)),
            Err(complaint) => excuse = printable(complaint.trim(), 200),
        }
    }
    let tool = path_name(&toolchain.words[0]);
    Err(format!("`{tool}` cannot build even an empty program: {excuse}").into())
}

impl Program {
    /// The inner error is the compiler's complaint.
    fn compile(&mut self, steps: Steps) -> Result<Result<(), String>, String> {
        let build = self.build.as_mut().expect("a file has a folder");
        build.copy_name.clone_from(&steps.files[0].0);
        for (name, text) in &steps.files {
            let path = build.folder.path().join(name);
            let written =
                fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, text));
            written.map_err(|error| format!("cannot write `{}`: {error}", path_name(path)))?;
        }
        self.words = steps.run;
        let is_cancelled = &AtomicBool::new(false);
        let limits = Limits { time: COMPILE_TIME, has_large_stack: false, is_cancelled };
        let output = self.run_words(&steps.compile, "", &limits)?;
        match output.end {
            End::Exited(status) if status.success() => Ok(Ok(())),
            End::TimedOut => Err(format!("the compiler did not finish in {COMPILE_TIME:?}")),
            _ => Ok(Err(output.stderr + &output.stdout)),
        }
    }
}

fn unknown_language(path: &Path) -> String {
    let known: Vec<_> = LANGUAGES.iter().map(|language| language.extensions[0]).collect();
    let (path, known) = (path_name(path), known.join(", ."));
    format!("expected a .{known} file, found `{path}`; to judge a command, put `--` before it")
}
