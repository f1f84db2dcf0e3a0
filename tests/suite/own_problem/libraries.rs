//! A project's own library and its path dependencies go into a bundle.

use super::{gridjudge, project};
use crate::support::{assert_has, compile, run, write_file};
use std::path::PathBuf;
use std::process::Command;

const MANIFEST: &str = "[package]\nname = 'my-lib'\nedition = '2021'\n\
    [dependencies]\nnumbers = { package = 'other-numbers', path = 'other', features = ['wide'] }\n\
    derive.path = 'derive'";

const ROOT: &str = r#"//! UNWANTED docs.
#![deny(missing_docs)]
#[macro_use]
mod macros;
pub mod math;
mod shown;
pub mod string;
mod written;
pub mod prelude {
    pub use crate::math::*;
    pub use crate::string::*;
}
pub use math::{gcd, Number as Whole, unwanted};
pub use string::shouted;

#[cfg(test)]
mod tests;
"#;

const MACROS: &str = r#"#[macro_export]
macro_rules! lcm {
    ($a:expr, $b:expr) => { product!($a / $crate::gcd($a, $b), $b) };
}
#[macro_export]
macro_rules! product { ($a:expr, $b:expr) => { $a * $b }; }
"#;

const MATH: &str = r#"/// UNWANTED docs.
pub struct Number(pub i64); /** UNWANTED docs. */
pub trait Halved { fn halved(self) -> Self; }

// This says crate::math.
pub fn gcd(a: i64, b: i64) -> i64 {
    let _ = std::string::String::from("crate::math /// text");
    if b == 0 { a } else { crate::gcd(b, numbers::rest(a, b)) }
}
pub fn unwanted() {}

// UNWANTED comment.
#[test]
fn test() { UNWANTED }
"#;

fn with_a_library(name: &str, program: &str) -> PathBuf {
    let shown = "impl std::fmt::Display for crate::math::Number {\n\
        fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { self.0.fmt(f) }\n}";
    let written = "macro_rules! halve { ($t:ty) => {\n\
        impl crate::math::Halved for $t { fn halved(self) -> Self { self / 2 } } } }\nhalve!(i64);";
    let other = "#[cfg(not(feature = \"wide\"))]\npub fn rest() { UNWANTED }\n\
        #[cfg(feature = \"wide\")]\npub fn rest(a: i64, b: i64) -> i64 {\n    (a + 1 - 1) % b\n}";
    let files = [
        ("Cargo.toml", MANIFEST),
        ("src/lib.rs", ROOT),
        ("src/macros.rs", MACROS),
        ("src/math.rs", MATH),
        ("src/shown.rs", shown),
        ("src/written.rs", written),
        ("src/string.rs", "pub fn shouted() -> &'static str { \"UNWANTED\" }"),
        ("other/Cargo.toml", "[package]\nname = 'other-numbers'\n[features]\nwide = []"),
        ("other/src/lib.rs", other),
        ("derive/Cargo.toml", "[package]\nname = 'derive'\n[lib]\nproc-macro = true"),
        ("src/bin/a.rs", program),
        ("samples/a/1.in", ""),
        ("samples/a/1.out", "12"),
    ];
    project(&format!("library {name}"), &files)
}

/// The program's bundle, which must print 12 on its own.
fn bundle_of(name: &str, program: &str) -> String {
    let project = &with_a_library(name, program);
    let bundle = gridjudge(project, "bundle src/bin/a.rs").output();
    let (source, built) = (project.join("bundle.rs"), project.join("bundle.exe"));
    write_file(source.clone(), &bundle);
    compile("rustc", &source, "2021", &built);
    assert_eq!(run(&mut Command::new(built), "").output(), "12", "{bundle}");
    assert!(!bundle.contains("UNWANTED"), "{bundle}");
    bundle
}

#[test]
fn only_what_the_program_needs_goes_in_and_text_stays_as_it_is() {
    let program = "use my_lib::{Whole, lcm};\nfn main() { print!(\"{}\", Whole(lcm!(4, 6))) }";
    let bundle = bundle_of("named", program);
    assert!(bundle.starts_with("use crate::my_lib::{Whole, lcm};\n"), "{bundle}");
    assert_has(&bundle, &["// This says crate::math.\n", "\"crate::math /// text\""]);
    assert!(!bundle.contains("mod written") && !bundle.contains("mod prelude"), "{bundle}");
}

#[test]
fn more_goes_in_if_the_bundle_does_not_build() {
    let program = "#[macro_use]\nextern crate my_lib;\nuse my_lib::prelude::*;\n\
        fn main() { print!(\"{}\", lcm!(8i64, 6).halved()) }";
    assert_has(&bundle_of("unnamed", program), &["mod written"]);
}

#[test]
fn a_fault_in_a_library_has_that_ones_file_and_line() {
    let program = "fn main() { print!(\"{}\", my_lib::gcd(std::hint::black_box(i64::MAX), 2)) }";
    let project = &with_a_library("fault", program);
    let report = gridjudge(project, "test a").report().replace('\\', "/");
    assert_has(&report, &["stop at other/src/lib.rs:5: attempt to add", "  (a + 1 - 1) % b\n"]);
    write_file(project.join("src/math.rs"), MATH.replace("{ a }", "{ typo }"));
    let warning = gridjudge(project, "bundle src/bin/a.rs").stderr.replace('\\', "/");
    assert_has(&warning, &["src/math.rs:8:", "`typo`"]);
}

#[test]
fn what_cannot_go_in_is_named() {
    let project = &with_a_library("refused", "#[derive(derive::Shown)]\nstruct A;\nfn main() {}");
    for command in ["test a", "bundle a"] {
        assert_has(&gridjudge(project, command).refusal(), &["`derive` is a procedural macro"]);
    }
    write_file(project.join("src/bin/a.rs"), "fn main() { numbers::made() }");
    write_file(
        project.join("other/src/lib.rs"),
        "include!(concat!(env!(\"OUT_DIR\"), \"/a.rs\"));",
    );
    write_file(project.join("other/build.rs"), "fn main() {}");
    assert_has(&gridjudge(project, "bundle a").refusal(), &["its build script, `other"]);
}
