//! `bundle PROGRAM.rs`, for a program with modules in files of their own.

use crate::support::{
    Done, PATIENT, binary, compile, folder_with, run, scratch, without_mark, without_rustc,
};
use std::fs;
use std::path::Path;
use std::process::Command;

fn bundle_in(folder: &Path, args: &[&str]) -> Done {
    run(without_rustc("robot-sweep").arg("bundle").args(args).current_dir(folder), "")
}

const MAIN: &str = r##"#[macro_use]
mod macros;
mod flat;
pub(crate) mod nested;
mod block {
    pub mod inner;
    #[path = "named.rs"] pub mod by_path;
}
#[path = "../lib/shared.rs"]
#[allow(unused)]
mod shared;
#[path = r"elsewhere"] mod moved { pub mod inner; }
mod told { #![allow(unused)] #![path = "inside"] pub mod inner; }
mod r#type;
#[cfg(not(feature = "x"))] mod conditional;
// mod commented;
fn main() {
    say!(flat::child::AT, flat::beside::AT, flat::block::deep::AT, flat::block::by_path::AT);
    say!(nested::child::AT, block::inner::AT, block::by_path::AT, shared::child::AT);
    say!(moved::inner::AT, told::inner::AT);
    say!(r#type::AT, conditional::AT, "mod quoted;", flat::TEXT);
}
"##;
const FLAT: &str = "\u{feff}//! Inner docs.\r\n#![allow(unused)]\r\npub mod child;\r\n\
    #[path = \"beside.rs\"]\r\npub mod beside;\r\n\
    pub mod block { pub mod deep; #[path = \"named.rs\"] pub mod by_path; }\r\n\
    pub const TEXT: &str = \"two\r\n lines\"; // no line end";
const LEAVES: [&str; 12] = [
    "bin/flat/child.rs",
    "bin/beside.rs",
    "bin/flat/block/deep/mod.rs",
    "bin/flat/block/named.rs",
    "bin/nested/child.rs",
    "bin/block/inner.rs",
    "bin/block/named.rs",
    "lib/child.rs",
    "bin/elsewhere/inner.rs",
    "bin/inside/inner.rs",
    "bin/type.rs",
    "bin/conditional.rs",
];

#[test]
fn modules_are_found_as_the_compiler_finds_them() {
    let leaves = LEAVES.map(|path| (path, format!("pub const AT: &str = \"{path}\";")));
    let mut files = vec![
        ("bin/own.rs", MAIN),
        ("bin/macros.rs", "macro_rules! say { ($($x:expr),*) => { $(println!(\"{}\", $x);)* } }"),
        ("bin/flat.rs", FLAT),
        ("bin/nested/mod.rs", "pub mod child;\n"),
        ("bin/told/inner.rs", "pub const AT: &str = \"the wrong file\";"),
        ("lib/shared.rs", "pub mod child;\n"),
    ];
    files.extend(leaves.iter().map(|(path, text)| (*path, text.as_str())));
    let folder = &folder_with("modules", &files);
    bundle_in(folder, &["bin/own.rs", "-o", "bundled.rs"]).output();
    for source in ["bin/own.rs", "bundled.rs"] {
        let program = folder.join("program.exe");
        compile("rustc", &folder.join(source), "2021", &program);
        let output = run(&mut Command::new(program), "").output();
        assert_eq!(output, format!("{}\nmod quoted;\ntwo\n lines\n", LEAVES.join("\n")));
    }
}

#[test]
fn a_module_is_indented_and_may_use_the_helpers() {
    let util = "use gridjudge::Pos;\n\nmod empty;\n";
    let files =
        [("a.rs", "#[path = \"b.rs\"]\nmod util; // mine\n"), ("b.rs", util), ("empty.rs", "")];
    let bundled = bundle_in(&folder_with("indented", &files), &["a.rs"]).output();
    let own = "mod util {\n    use crate::gridjudge::Pos;\n\n    mod empty {\n    }\n} // mine\n";
    assert!(bundled.starts_with(own) && bundled.contains("pub struct Pos"), "{bundled}");
}

#[test]
fn a_fault_is_refused_with_its_own_file_and_line() {
    for (util, cause) in [
        ("\nmod gone;", "`mod gone;` has no file: expected `util/gone.rs` or `util/gone/mod.rs`"),
        ("\nmod twice;", "`mod twice;` has two files"),
        ("#[path = \"a.rs\"]\nmod again;", "`mod again;` leads in a circle, back to `a.rs`"),
        ("#[path = \"./util.rs\"]\nmod again;", "`mod again;` leads in a circle"),
        ("\nuse gridjudge::problems;", "expected one of"),
        ("\nconst A: &str = include_str!(\"a.rs\");", "expected no file but modules"),
    ] {
        let files = [
            ("a.rs", "\n\n\nmod util;"),
            ("util.rs", util),
            ("util/twice.rs", ""),
            ("util/twice/mod.rs", ""),
        ];
        let folder = folder_with("faulty modules", &files);
        let refusal = bundle_in(&folder, &["a.rs", "-o", "out.rs"]).refusal().replace('\\', "/");
        assert!(refusal.contains(&format!("`util.rs`: line 2: {cause}")), "{refusal}");
        assert!(!folder.join("out.rs").exists());

        fs::write(folder.join("a.rs"), "#[cfg(local)] mod util;").unwrap();
        bundle_in(&folder, &["a.rs"]).output();
    }
}

#[test]
fn a_module_whose_folder_depends_on_the_judge_is_left_as_it_is() {
    for block in [
        r#"#[cfg_attr(unix, path = "d")] mod i { mod x; }"#,
        r#"mod i { #![cfg_attr(unix, path = "d")] mod x; }"#,
    ] {
        let files = [("a.rs", block), ("i/x.rs", "// usual"), ("d/x.rs", "// on Unix")];
        assert_eq!(
            without_mark(&bundle_in(&folder_with("either folder", &files), &["a.rs"]).output())
                .trim(),
            block
        );
    }
}

#[test]
fn modules_that_multiply_are_refused() {
    let folder = scratch("multiplying modules");
    for number in 0..40 {
        let next = format!("#[path = \"{}.rs\"]", number + 1);
        let text = if number < 39 { format!("{next} mod a; {next} mod b;") } else { String::new() };
        fs::write(folder.join(format!("{number}.rs")), text).unwrap();
    }
    assert!(bundle_in(&folder, &["0.rs"]).refusal().contains("at most 2000 files"));
}

#[test]
fn the_output_replaces_no_file_of_the_program() {
    let main = r#"mod util;
        #[cfg(test)] mod tests;
        #[cfg_attr(unix, path = "unix.rs")] mod system;
        #[cfg(local)] const INPUT: &str = include_str!("1.in");"#;
    let files = [
        ("a.rs", main),
        ("util.rs", "mod deep;"),
        ("util/deep.rs", ""),
        ("tests.rs", "mod gone;"),
        ("unix.rs", ""),
        ("1.in", "1"),
    ];
    let folder = folder_with("kept modules", &files);
    for (file, text) in files {
        assert!(bundle_in(&folder, &["a.rs", "-o", file]).refusal().contains("would replace"));
        assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), text);
    }
}

#[test]
fn the_compilers_errors_name_each_lines_own_file() {
    let [right, wrong] = ["\n\n\nfn f() {}\n", "\nfn f() { typo }\n"];
    for (util, last_line, place) in
        [(wrong, "", "util.rs:2:"), (right, "fn g() { typo }", "a.rs:3:")]
    {
        let main = format!("mod util;\nfn main() {{}}\n{last_line}");
        let folder = folder_with("module errors", &[("a.rs", &main), ("util.rs", util)]);
        let robot = |args: &[&str]| run(binary("robot-sweep").args(args).current_dir(&folder), "");
        let warning = robot(&["bundle", "a.rs"]).stderr;
        assert!(warning.contains(place), "{warning}");
        if util == wrong {
            let report = robot(&["stress", PATIENT[0], PATIENT[1], "a.rs"]).report();
            assert!(report.contains(place) && report.contains("typo"), "{report}");
        }
    }
}
