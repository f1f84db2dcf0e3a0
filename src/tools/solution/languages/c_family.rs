//! C and C++, with GCC or Clang.

use super::job::{Job, words};
use crate::tools::solution::builder::{BuildError, Built, DRIVER};
use crate::tools::solution::toolchain::{Tool, Variable};
use crate::tools::text::portable_name;
use crate::tools::tokens::{Syntax, Token, tokens};
use std::path::{Path, PathBuf};

pub const CC: Tool = Tool {
    names: &["gcc", "clang", "cc"],
    variable: Some(Variable::Command("CC")),
    probe: &["--version"],
    package: "GCC or Clang",
};
pub const CXX: Tool =
    Tool { names: &["g++", "clang++", "c++"], variable: Some(Variable::Command("CXX")), ..CC };

/// The first set also fills unset variables with junk, which older compilers cannot do. The last is
/// for a compiler with no sanitizers, whose warnings still help.
pub const CHECKS: &[&str] = &[
    "-fsanitize=address,undefined -fno-sanitize=vla-bound -ftrivial-auto-var-init=pattern",
    "-fsanitize=address,undefined -fno-sanitize=vla-bound",
    "",
];
/// The flags of a build with sanitizers. Inlining could remove a faulty store, so it is off. With
/// no optimisation at all, GCC would miss most unset variables.
const WITH_CHECKS: &str = "-g -O1 -fno-inline -fno-omit-frame-pointer -fno-sanitize-recover=all \
    -Wall -D_GLIBCXX_ASSERTIONS";

/// GCC 14 and Clang 16 turned these warnings into errors, but judges still accept such code.
const LENIENT_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-error=return-type";

pub fn build_c(job: &Job) -> Result<Built, BuildError> {
    build(job, "c", LENIENT_C)
}

/// Only GCC's library has `<bits/stdc++.h>`. The stand-in is found only where that is missing.
pub fn build_cpp(job: &Job) -> Result<Built, BuildError> {
    job.builder.write("include/bits/stdc++.h", include_str!("stdc++.h"))?;
    build(job, "cpp", "-idirafter include")
}

fn build(job: &Job, extension: &str, language_flags: &str) -> Result<Built, BuildError> {
    let mut main_file = format!("solution.{extension}");
    let code = if job.driver.is_some() { &with_typed_main(job.code) } else { job.code };
    job.builder.write_copy(&main_file, code)?;
    // A driver includes the user's file, and then the list that removes its macros.
    if let Some(driver) = job.driver {
        main_file = format!("{DRIVER}.{extension}");
        job.builder.write(&main_file, driver)?;
        job.builder.write(&format!("{DRIVER}_undef.h"), &undefinitions(job.code))?;
    }
    let mode = match (job.checks, job.driver) {
        (Some(checks), _) => &format!("{checks} {WITH_CHECKS}"),
        // A driver turns some warnings into errors, which `-w` would prevent.
        (None, Some(_)) => "-O2",
        (None, None) => "-O2 -w",
    };
    let system = if cfg!(windows) { "-static" } else { "-lm -pthread" };
    let stack = job.stack_flag().unwrap_or_default().replace('/', "-Wl,/");
    let (dialect, output) = (job.dialect, job.executable_name());
    let own_flags = words(&format!(
        "{mode} -Wno-error {language_flags} -DONLINE_JUDGE -DBOJ -o {output} {stack} {system}"
    ));
    // The last `-std` counts, so one in `CC` or `CXX` takes the place of this.
    let start = job.tool(&format!("-std={dialect} {main_file}"));
    let mut command = [start, job.toolchains[0].flags.clone(), own_flags].concat();
    // The first flag serves `"testlib.h"`, and the second `<testlib.h>`.
    command.extend(["-iquote".into(), job.folder.into(), "-idirafter".into(), job.folder.into()]);
    command.extend(words(&format!("-MD -MF {output}.d")));
    let messages = job.builder.compile(&command)?;
    let headers = job.builder.read(&format!("{output}.d")).unwrap_or_default();
    Ok(Built {
        messages,
        neighbours: headers_below(job.folder, &headers),
        ..job.executable().into()
    })
}

/// `listed` is the compiler's list of all the headers, in which a space in a path is `\ `.
fn headers_below(folder: &Path, listed: &str) -> Vec<String> {
    let listed = listed.replace("\\ ", "\0");
    let paths = listed.split_whitespace().map(|path| PathBuf::from(path.replace('\0', " ")));
    paths.filter_map(|path| path.strip_prefix(folder).ok().map(portable_name)).collect()
}

/// Turns `main() {` into `int main() {`. GCC lets C++ leave that type out, but not once a driver
/// has renamed the function.
fn with_typed_main(code: &str) -> String {
    let tokens = tokens(code, Syntax::LikeC);
    let is_untyped_main = |two: &&[Token]| {
        let follows_a_type = ["int", "signed", "int32_t", "void", "auto"].contains(&two[0].text);
        two[1].text == "main" && two[1].starts_line && !follows_a_type
    };
    match tokens.windows(2).find(is_untyped_main) {
        Some(two) => format!("{}int {}", &code[..two[1].start], &code[two[1].start..]),
        None => code.to_string(),
    }
}

/// `#undef` for each macro that the code defines, but those that set up the standard library.
fn undefinitions(code: &str) -> String {
    let tokens = tokens(code, Syntax::LikeC);
    let definitions =
        tokens.windows(3).filter(|three| three[0].text == "#" && three[1].text == "define");
    let names = definitions.map(|three| three[2].text);
    let own = names.filter(|&name| !name.starts_with('_') && name != "solution");
    own.map(|name| format!("#undef {name}\n")).collect()
}
