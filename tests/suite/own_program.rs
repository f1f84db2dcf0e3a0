//! `bundle PROGRAM.rs`: someone's own program, with the helpers that it imports.

use crate::support::{
    Done, binary, compile, folder_with, run, scratch, without_mark, without_rustc,
};
use std::fs;
use std::process::Command;

/// Each prints `ok`, and has no warning of its own.
const PROGRAMS: [&str; 4] = [
    r##"#![deny(warnings)]
        //! gridjudge::problems is only mentioned here.
        #[macro_use]
        extern crate gridjudge;
        use gridjudge::{self, Direction::{self, North}, {Grid as Map}};
        /* gridjudge::main /* mod elsewhere; */ gridjudge::main */
        macro_rules! origin { () => { gridjudge::Pos::new(0, 0) } }
        mod grid {
            pub mod direction {
                use gridjudge::*;
                use crate::*;
                pub fn origin() -> ::gridjudge::Pos { grid::origin() }
                pub struct ParseError;
                pub fn turn<'a>(way: &'a Direction, _: ParseError) -> Direction { way.left() }
            }
            fn origin() -> gridjudge::Pos { origin!() }
        }
        fn main() {
            let gridjudge = ('"', r#"" gridjudge::main"#, "gridjudge::main");
            assert_eq!(gridjudge.1.len() + gridjudge.2.len(), 32);
            let map: crate::gridjudge::Grid<u8> = Map::filled(1, 2, 0);
            assert_eq!(map.neighbours(grid::direction::origin()).count(), 1);
            assert_eq!(grid::direction::turn(&North, grid::direction::ParseError), Direction::West);
            println!("ok");
        } // no line end"##,
    r#"extern crate gridjudge as g;
        use gridjudge as helpers;
        mod inner { pub fn origin() -> g::Pos { g::Pos::new(0, 0) } }
        fn main() { println!("{}", helpers::Grid::filled(1, 1, "ok")[inner::origin()]); }"#,
    r#"mod gridjudge {
            use gridjudge::Direction;
            pub fn main() -> Direction { Direction::North }
        }
        fn main() {
            assert_eq!(gridjudge::main(), ::gridjudge::Direction::North);
            assert_eq!(crate::gridjudge::main().offset(), (-1, 0));
            println!("ok");
        }"#,
    "\u{feff}use {std::print, gridjudge, gridjudge::Pos};\r\n\
        fn main() { print!(\"ok\r\n{}\", \"\".repeat(Pos::new(0, 0).row)); }\r\n",
];

fn bundle(test: &str, program: &str) -> Done {
    bundle_with(without_rustc("keypad-clamp"), test, program)
}

fn bundle_with(mut binary: Command, test: &str, program: &str) -> Done {
    let folder = scratch(test);
    fs::write(folder.join("내 풀이.rs"), program).unwrap();
    run(binary.args(["bundle", "내 풀이.rs"]).current_dir(folder), "")
}

fn check_programs(rustc: &str, editions: &[&str], test: &str) {
    for program in PROGRAMS {
        let bundled = bundle(test, program).output();
        let folder = scratch(test);
        let (source, executable) = (folder.join("main.rs"), folder.join("main.exe"));
        fs::write(&source, bundled).unwrap();
        for edition in editions {
            compile(rustc, &source, edition, &executable);
            assert_eq!(run(&mut Command::new(&executable), "").output(), "ok\n");
        }
    }
}

#[test]
fn the_helpers_are_found_however_they_are_named() {
    check_programs("rustc", &["2015"], "own program");
}

#[test]
#[ignore = "needs OLD_RUSTC, the path of rustc 1.63"]
fn programs_build_in_every_edition_and_on_the_oldest_compiler() {
    check_programs("rustc", &["2018", "2021", "2024"], "editions");
    check_programs(&std::env::var("OLD_RUSTC").unwrap(), &["2015", "2018", "2021"], "editions");
}

#[test]
fn the_program_comes_first_and_only_its_helpers_follow() {
    let program = "// 내 풀이: gridjudge::Grid\nuse gridjudge::Direction; // four\nfn main() {}\n";
    let bundled = bundle("first", program).output();
    assert!(bundled.starts_with(&program.replace("use ", "use crate::")), "{bundled}");
    assert!(bundled.contains("enum Direction") && !bundled.contains("struct Grid"), "{bundled}");
    assert_eq!(bundle("first", &bundled).output(), bundled);
}

#[test]
fn what_cannot_be_bundled_is_refused_with_its_line() {
    for (program, cause) in [
        ("\ninclude!(\"util.rs\");", "`include!`"),
        ("\nconst A: &str = include_str!(\"a\");", "`include_str!`"),
        ("\nconst A: &[u8] = std::include_bytes! [\"a\"];", "`include_bytes!`"),
        ("#[cfg(test)] mod tests {}\nmod util;", "`mod util;`"),
        ("#[cfg(local)] use a::{b};\nconst A: u8 = include!(\"a\");", "`include!`"),
        ("mod a { #![cfg(test)] }\nmod util;", "`mod util;`"),
        ("#[cfg_attr(test, allow(unused))]\nmod util;", "`mod util;`"),
        ("use gridjudge::{Grid,\nproblems::robot_sweep};", "`gridjudge::problems`"),
        ("fn main() {\ngridjudge::main::<X>() }", "`gridjudge::main`"),
        ("use gridjudge::*; fn f(problems: u8) {\nproblems::a::b() }", "`gridjudge::problems`"),
        ("use gridjudge::{self as g};\nuse g::problems;", "`gridjudge::problems`"),
        ("\nuse gridjudge::my_tools::gcd;", "keep your own in a library"),
        ("\nuse gridjudge::MyTree;", "as a path dependency"),
        ("extern crate gridjudge;\nuse crate::gridjudge::grid::Grid;", "`gridjudge::grid`"),
    ] {
        let refusal = bundle("refused program", program).refusal();
        assert!(refusal.contains("풀이.rs`: line 2: ") && refusal.contains(cause), "{refusal}");
    }
    assert!(bundle("refused program", " \n").refusal().contains("is empty"));
}

#[test]
fn code_under_a_cfg_and_a_variable_named_include_are_never_refused() {
    let program = r#"use gridjudge::*;
        #[cfg(test)] mod elsewhere;
        #[cfg(any(windows, not(unix)))] #[cfg(unix)] #[path = "nowhere.rs"] pub(crate) mod other;
        #[cfg(feature = "local")] use gridjudge;
        #[cfg(test)] use gridjudge::{main as run, problems::robot_sweep};
        #[cfg(all(unix, test))] #[allow(unused)] const A: E = E { a: [0; 2] }.with(include!("a"));
        #[cfg(test)] mod tests { fn a() { problems::a::b(include_str!("a")); } mod inner; }
        mod checks { #![cfg(test)] fn a() {} fn b() { gridjudge::main(); } }
        #[test] fn sample<A, B>() { include_bytes!("a"); }
        #[cfg_attr(test, doc = include_str!("a"))]
        fn main() {
            let (include, include_str) = (Pos::new(0, 1).col, 1);
            #[cfg(feature = "local")] let _ = include_str!("a");
            #[cfg(test)] if true {} else { include!("a") }
            assert!(include != 0 && include_str != (0));
        }"#;
    let bundled = bundle_with(binary("robot-sweep"), "test code", program).output();
    assert!(bundled.contains("mod elsewhere;") && bundled.contains("struct Pos"), "{bundled}");
}

#[test]
fn a_bundle_that_some_edition_rejects_is_written_with_a_warning() {
    for (program, warning) in [
        ("fn main() { usize::try_from(1).unwrap(); }", "builds only in editions 2021 and 2024."),
        ("fn main() { let gen = 1; }", "builds only in editions 2018 and 2021."),
        (
            "\nuse proconio::input;\nfn main() { usize::try_from(1); }",
            "내 풀이.rs:2:5: error[E0432]",
        ),
    ] {
        let done = bundle_with(binary("robot-sweep"), "warned", program);
        assert_eq!((done.status, without_mark(&done.stdout).trim_end()), (Some(0), program));
        let is_one_warning =
            done.stderr.starts_with("warning: ") && done.stderr.lines().count() == 1;
        assert!(is_one_warning && done.stderr.contains(warning), "{done:?}");
        assert_eq!(bundle("warned", program).output(), done.stdout);
    }
    // No judge uses edition 2015.
    bundle_with(binary("robot-sweep"), "warned", "async fn f() {} fn main() {}").output();
}

#[test]
#[ignore = "slow"]
fn a_program_that_is_cut_short_is_bundled_or_refused() {
    let program =
        "#![cfg(all(a, test))] extern crate gridjudge as g; use ::gridjudge::{self, Pos}; r#\"'\\";
    for len in 1..=program.len() {
        let done = bundle("cut short", &program[..len]);
        assert!(matches!(done.status, Some(0 | 2)), "{done:?}");
    }
}

#[test]
fn the_output_replaces_no_name_of_the_program() {
    let folder = scratch("replaces");
    let program = "use gridjudge::Pos;\nfn main() {}\n";
    let bundle_to = |output| {
        run(binary("robot-sweep").args(["bundle", "a.rs", "-o", output]).current_dir(&folder), "")
    };
    fs::write(folder.join("a.rs"), program).unwrap();
    fs::hard_link(folder.join("a.rs"), folder.join("link.rs")).unwrap();
    for output in ["a.rs", "../replaces/a.rs", "link.rs"] {
        assert!(bundle_to(output).refusal().contains("would replace"));
    }
    assert_eq!(fs::read_to_string(folder.join("a.rs")).unwrap(), program);
}

#[test]
fn the_output_replaces_only_an_empty_file_or_an_earlier_result_of_its_kind() {
    let bundled = bundle("earlier bundle", "use gridjudge::Pos;").output();
    let input = "1 2\n0 0 0\n0 0\n";
    let kept = [
        ("mine.rs", "fn main() {}"),
        ("mine.py", "print(input())\n# 1 2\n# 0 0 0\n# 0 0\n"),
        ("src/lib.rs", &bundled),
        ("src/bin/edited.rs", &bundled),
        ("1.in", input),
        ("1.out", "2\n"),
        ("in/2.txt", input),
        ("out/2.txt", "2\n"),
    ];
    let replaced = [("submit.rs", &*bundled), ("3.in", input), ("empty", ""), ("blank", "\n")];
    let folder = folder_with("src/lost file", &[&kept[..], &replaced].concat());
    let robot = |folder: &std::path::Path, args: &[&str]| {
        run(binary("robot-sweep").args(args).current_dir(folder), "")
    };
    for (file, text) in kept {
        for command in ["bundle", "generate"] {
            assert!(robot(&folder, &[command, "-o", file]).refusal().contains("would replace"));
        }
        assert_eq!(fs::read_to_string(folder.join(file)).unwrap(), text);
    }
    robot(&folder.join("src/bin"), &["bundle", "-o", "edited.rs"]).refusal();
    robot(&folder, &["bundle", "-o", "3.in"]).refusal();
    robot(&folder, &["generate", "-o", "submit.rs"]).refusal();
    for file in ["submit.rs", "empty", "src/bin/new.rs", "src/bin/new.rs"] {
        robot(&folder, &["bundle", "-o", file]).output();
        assert!(fs::read_to_string(folder.join(file)).unwrap().contains("fn solve"));
    }
    for file in ["3.in", "3.in", "blank"] {
        robot(&folder, &["generate", "--max", "-o", file]).output();
        assert!(fs::read_to_string(folder.join(file)).unwrap().starts_with("50 50\n"));
    }
}

#[test]
fn a_bundle_with_no_helper_is_replaced_after_an_edit_of_its_program() {
    let folder = scratch("bundled twice");
    for program in ["fn main() {}\n", "fn main() { println!(); }\n"] {
        fs::write(folder.join("a.rs"), program).unwrap();
        let mut robot = without_rustc("robot-sweep");
        run(robot.args(["bundle", "a.rs", "-o", "submit.rs"]).current_dir(&folder), "").output();
        assert!(fs::read_to_string(folder.join("submit.rs")).unwrap().starts_with(program));
    }
}
