//! The pruner: a program that uses just one public item bundles, builds with no warning, and runs.

use super::bundled::bundle;
use crate::support::{compile, files_in, in_project, run, scratch};
use std::fs;
use std::path::Path;
use std::process::Command;

/// Each item's name, and the body of a `main` that uses it and no more than it must.
#[rustfmt::skip]
const USES: &[(&str, &str)] = &[
    ("Direction", "assert!(Direction::North < Direction::West);"),
    ("ALL", "assert_eq!(Direction::ALL.len(), 4);"),
    ("left", "assert_eq!(Direction::East.left(), Direction::North);"),
    ("right", "assert_eq!(Direction::East.right(), Direction::South);"),
    ("opposite", "assert_eq!(Some(Direction::East).map(Direction::opposite), Some(Direction::West));"),
    ("offset", "assert_eq!(Direction::East.offset(), (0, 1));"),
    ("of_step", "assert_eq!(Direction::of_step(POS, POS), None);"),
    ("of_letter_in", "assert!(Direction::of_letter_in('N', \"NESW\").is_some());"),
    ("letter_in", "assert_eq!(Direction::East.letter_in(\"NESW\"), 'E');"),
    ("moves", "#[allow(unused_imports)] use gridjudge::moves::*; let _: Option<Pos> = None;"),
    ("SIDES", "assert_eq!(moves::SIDES.len(), 4);"),
    ("KING", "use gridjudge::moves::*; assert!(format!(\"{KING:?}\").len() > 9); let _: Option<Pos> = None;"),
    ("KNIGHT", "assert_eq!(moves::KNIGHT.len(), 8);"),
    ("Pos", "assert_eq!(Pos { row: 1, col: 2 }.col, 2);"),
    ("new", "assert_eq!(Pos::new(1, 2).row, 1);"),
    ("Grid", "let _: Option<Grid<u8>> = None;"),
    ("filled", "assert_eq!(Grid::<u8>::filled(1, 1, 7)[Pos::new(0, 0)], 7);"),
    ("from_fn", "assert_eq!(Grid::from_fn(1, 1, |pos| pos.row), Grid::from_fn(1, 1, |_| 0));"),
    ("from_cells", "type Map = Grid<u8>; assert!(Map::from_cells(1, vec![7]).is_some());"),
    ("rows", "assert_eq!(GRID.rows(), 2);"),
    ("cols", "assert_eq!(GRID.cols(), 3);"),
    ("cells", "assert_eq!(GRID.cells().len(), 6);"),
    ("row_cells", "assert_eq!(GRID.row_cells(0).len(), 3);"),
    ("row_cells_mut", "assert_eq!(GRID.row_cells_mut(0).len(), 3);"),
    ("get", "assert_eq!(GRID.get(POS), Some(&7));"),
    ("positions", "assert_eq!(GRID.positions().count(), 6);"),
    ("step", "assert_eq!(GRID.step(POS, Direction::North), None);"),
    ("step_by", "assert_eq!(GRID.step_by(POS, (0, 3)), None);"),
    ("step_wrapping", "assert_eq!(GRID.step_wrapping(POS, (0, 3)), POS);"),
    ("neighbours", "assert_eq!(GRID.neighbours(POS).count(), 2);"),
    ("steps_from", "assert_eq!(GRID.steps_from(POS, &[(1, 1)]).count(), 1);"),
    ("line_from", "assert_eq!(GRID.line_from(POS, (0, 1)).count(), 2);"),
    ("positions_of", "assert_eq!(GRID.positions_of(7).len(), 6);"),
    ("distances_from", "assert_eq!(GRID.distances_from(&[POS], &[], |_| true)[POS], Some(0));"),
    ("regions_of", "assert_eq!(GRID.regions_of(&[], |_| true).len(), 6);"),
    ("regions_of_equals", "assert_eq!(GRID.regions_of_equals(&[]).len(), 6);"),
    ("part_at", "assert_eq!(GRID.part_at(POS, 2, 3), GRID);"),
    ("put_part_at", "GRID.put_part_at(POS, &GRID);"),
    ("turned_left", "assert!(GRID.turned_left() != GRID);"),
    ("mirrored_sideways", "assert!(format!(\"{:?}\", GRID.mirrored_sideways()).ends_with(\"\\n7 7 7\"));"),
    ("map_cells", "assert_eq!(GRID.map_cells::<i32>(|&cell| cell), GRID);"),
    ("turned_right", "macro_rules! apply { ($f:ident) => { GRID.$f() } } assert!(apply!(turned_right) != GRID);"),
    ("framed_by", "assert_eq!(GRID.framed_by(1)[POS], 1);"),
    ("joined", "assert_eq!(GRID.joined(\"\"), \"777\\n777\");"),
    ("ParseError", "let _: Option<Box<dyn std::error::Error>> = None::<ParseError>.map(Box::from); let _ = Vec::<u8>::new();"),
    ("line", "assert_eq!(TEXT.read::<bool>().unwrap_err().line(), 1);"),
    ("JudgeInput", "let _: Option<JudgeInput> = None;"),
    ("stdin", "let read = || -> Result<_, Box<dyn std::error::Error>> { Ok(JudgeInput::stdin()?) }; assert!(read().is_ok());"),
    ("from_text", "let _ = TEXT;"),
    ("read", "assert_eq!(TEXT.read(), Ok(1));"),
    ("read_tuple", "assert_eq!(TEXT.read_tuple(), Ok((1, '2')));"),
    ("read_list", "assert_eq!(TEXT.read_list(2), Ok(vec![1, 2]));"),
    ("read_grid", "assert!(TEXT.read_grid::<u8>(1, 2).is_ok());"),
    ("read_pos_from", "assert_eq!(TEXT.read_pos_from(1).unwrap().col, 1);"),
    ("read_chars", "assert!(TEXT.read_chars(1, 2).is_ok());"),
    ("read_char_block", "assert!(TEXT.read_char_block().is_ok());"),
    ("read_whole_line", "assert_eq!(TEXT.read_whole_line().unwrap(), \"1 2\");"),
    ("read_drawing", "assert!(TEXT.read_drawing(1, 3).is_ok());"),
    ("is_at_end", "assert!(!TEXT.is_at_end());"),
    ("Search", "let _: Option<Search<Pos, u8>> = None;"),
    ("on", "let _: Search<(Pos, usize), u8> = Search::on(&GRID);"),
    ("offer", "Search::on(&GRID).offer((POS, Direction::East, 1), 0);"),
    ("take_cheapest", "assert_eq!(Search::<Pos, u8>::on(&GRID).take_cheapest(), None);"),
    ("cost_of", "assert_eq!(Search::on(&GRID).cost_of((POS, Direction::East)), None::<u8>);"),
    ("Dice", "let _: Option<Dice> = None;"),
    ("for_generator", "let _ = Dice::for_generator();"),
    ("roll", "assert_eq!(Dice::for_generator().roll(-7..=-7), -7);"),
    ("size", "assert_eq!(Dice::for_generator().size(4..=4), 4);"),
    ("pick", "assert_eq!(Dice::for_generator().pick(&['a']), 'a');"),
    ("shuffle", "Dice::for_generator().shuffle(&mut vec![1, 2]);"),
    ("distinct_rolls", "assert_eq!(Dice::for_generator().distinct_rolls(2, 1..=9).len(), 2);"),
    ("parts_of", "assert_eq!(Dice::for_generator().parts_of(2, 2), [1, 1]);"),
    ("tree_on", "assert_eq!(Dice::for_generator().tree_on(1..=5).len(), 4);"),
    ("graph_on", "assert_eq!(Dice::for_generator().graph_on(1..=5, 3).len(), 3);"),
    ("connected_graph_on", "assert_eq!(Dice::for_generator().connected_graph_on(1..=5, 6).len(), 6);"),
    ("way_to", "assert_eq!(Search::<_, u8>::on(&GRID).way_to(POS), None);"),
];

/// A `forbid` shows that no `allow` hides a warning.
fn program(body: &str) -> String {
    let body = body.replace("GRID", "Grid::filled(2, 3, 7)").replace("POS", "Pos::new(0, 0)");
    let body = body.replace("TEXT", "JudgeInput::from_text(\"1 2\")");
    format!("#![forbid(dead_code)]\nuse gridjudge::*;\npub fn main() {{ {body} }}\n")
}

fn public_names_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return files_in(path).iter().flat_map(|file| public_names_in(file)).collect();
    }
    let name_in = |line: &str| {
        let kinds = ["const fn ", "fn ", "const ", "struct ", "enum "];
        let item = line.trim().strip_prefix("pub ")?;
        let rest = kinds.iter().find_map(|kind| item.strip_prefix(kind))?;
        Some(rest.split(['(', '<', ':', ' ']).next()?.to_string())
    };
    fs::read_to_string(path).unwrap().lines().filter_map(name_in).collect()
}

#[test]
fn every_public_item_has_its_program() {
    let mut names = vec!["moves".to_string()];
    for path in ["src/grid", "src/dice", "src/direction.rs", "src/moves.rs", "src/parse_error.rs"] {
        names.extend(public_names_in(&in_project(path)));
    }
    let mut listed: Vec<_> = USES.iter().map(|(name, _)| *name).collect();
    names.sort();
    listed.sort();
    assert_eq!(names, listed);
}

/// The quick form: the bundles are modules of one file, which the compiler only checks.
#[test]
#[ignore = "slow"]
fn the_bundle_of_each_item_has_no_error_and_no_warning() {
    let mut all = String::new();
    for (number, (_, body)) in USES.iter().enumerate() {
        let bundled = fs::read_to_string(bundle("one item", &program(body))).unwrap();
        let bundled = bundled.replace("crate::", &format!("crate::item_{number}::"));
        all += &format!("pub mod item_{number} {{\n{bundled}}}\n");
    }
    let folder = scratch("each item");
    fs::write(folder.join("all.rs"), all).unwrap();
    let flags = ["-D", "warnings", "--crate-type=lib", "--emit=metadata", "all.rs"];
    run(Command::new("rustc").args(flags).current_dir(folder), "").output();
}

#[test]
#[ignore = "needs OLD_RUSTC, the path of rustc 1.63"]
fn the_bundle_of_each_item_builds_and_runs_on_the_oldest_and_the_newest_compiler() {
    let old = &*std::env::var("OLD_RUSTC").unwrap();
    for (name, body) in USES {
        let source = bundle(&format!("only {name}"), &program(body));
        let executable = source.with_extension("exe");
        for (rustc, edition) in [(old, "2015"), ("rustc", "2024")] {
            compile(rustc, &source, edition, &executable);
            run(&mut Command::new(&executable), "").output();
        }
    }
}

#[test]
fn a_bundle_holds_only_what_is_used_in_rustfmts_layout_and_within_its_size() {
    let bundled = |program: &str| fs::read_to_string(bundle("sizes", program)).unwrap();
    let of_file = |name| {
        bundled(&fs::read_to_string(in_project(format!("tests/bench/programs/{name}.rs"))).unwrap())
    };
    // The dice are for generators, which nobody submits.
    let submitted = USES.iter().map(|(_, body)| *body).filter(|body| !body.contains("Dice"));
    let everything = submitted.collect::<Vec<_>>().join("\n");
    let (maze, tolls, everything) = (of_file("maze"), of_file("tolls"), program(&everything));
    let all_helpers = bundled(&everything).split_off(everything.len());
    for (source, most_bytes) in [(&maze, 14_000), (&tolls, 18_500), (&all_helpers, 39_500)] {
        assert!(source.len() <= most_bytes, "{} bytes", source.len());
        assert!(source.lines().skip(2).all(|line| line.len() <= 105), "{source}");
    }
    for unused in ["regions_of", "read_list", "turned_right", "Search", "Direction", "KNIGHT"] {
        assert!(!maze.contains(unused) && all_helpers.contains(unused), "{unused}");
    }
}
