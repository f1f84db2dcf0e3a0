//! The languages. A new one is one entry in the table here.
//!
//! The code that calls a keypad function in each is in `tools/builtin/keypad_clamp/drivers`.

mod c_family;
mod go;
mod javascript;
mod job;
mod jvm;
mod python;
mod rust;

pub use job::{Job, Optimisation};
pub use rust::{RUSTC, run_rustc};

use super::builder::{BuildError, Built};
use super::toolchain::Tool;
use crate::tools::text::path_name;
use crate::tools::tokens::Syntax;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    /// The compiler or the interpreter, and then any other that a build needs.
    pub tools: &'static [Tool],
    /// Judges offer several. The file is tried in each until it compiles.
    pub dialects: &'static [&'static str],
    /// A whole program that does nothing.
    pub empty_main: &'static str,
    pub build: fn(&Job) -> Result<Built, BuildError>,
    /// Sets of flags that find overflows and undefined behaviour, the most thorough first.
    pub checks: &'static [&'static str],
}

const LANGUAGES: [Language; 8] = [
    Language {
        name: "Python",
        extensions: &["py"],
        syntax: Syntax::Python,
        tools: &[python::PYTHON],
        dialects: &[""],
        empty_main: "",
        build: python::build,
        checks: &[],
    },
    Language {
        name: "Java",
        extensions: &["java"],
        syntax: Syntax::LikeC,
        tools: &[jvm::JAVAC],
        dialects: &[""],
        empty_main: "class Empty {}",
        build: jvm::build_java,
        checks: &[],
    },
    Language {
        name: "C",
        extensions: &["c"],
        syntax: Syntax::LikeC,
        tools: &[c_family::CC],
        dialects: &["gnu11", "gnu2x", "gnu89"],
        empty_main: "int main() {}",
        build: c_family::build_c,
        checks: c_family::CHECKS,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        syntax: Syntax::LikeC,
        tools: &[c_family::CXX],
        // Older compilers know C++20 and C++23 only by these names.
        dialects: &["gnu++17", "gnu++2a", "gnu++2b", "gnu++14"],
        empty_main: "int main() {}",
        build: c_family::build_cpp,
        checks: c_family::CHECKS,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        syntax: Syntax::LikeC,
        tools: &[javascript::NODE],
        dialects: &["cjs", "mjs"],
        empty_main: "",
        build: javascript::build,
        checks: &[],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        syntax: Syntax::Rust,
        tools: &[rust::RUSTC],
        dialects: &["2021", "2024", "2018", "2015"],
        empty_main: "fn main() {}",
        build: rust::build,
        checks: rust::CHECKS,
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        syntax: Syntax::LikeC,
        tools: &[jvm::KOTLINC, jvm::KOTLINS_JAVAC],
        dialects: &[""],
        empty_main: "class Empty",
        build: jvm::build_kotlin,
        checks: &[],
    },
    Language {
        name: "Go",
        extensions: &["go"],
        syntax: Syntax::LikeC,
        tools: &[go::GO],
        dialects: &[""],
        empty_main: "func main() {}",
        build: go::build,
        checks: &[],
    },
];

impl Language {
    pub fn of(path: &Path) -> Result<&'static Self, String> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let with =
            |extension| LANGUAGES.iter().find(|language| language.extensions.contains(&extension));
        // `.C` is C++, so the letter case counts first.
        with(&extension).or(with(&extension.to_lowercase())).ok_or_else(|| {
            let known = LANGUAGES.map(|language| language.extensions[0]).join(", .");
            let path = path_name(path);
            format!(
                "expected a .{known} file, found `{path}`; to judge a command, put `--` before it"
            )
        })
    }
}

pub fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_ok()
}

pub fn language_names() -> String {
    LANGUAGES.map(|language| language.name).join(", ")
}
