//! The helpers as they are in a bundle, where the reader's stdin can be tried too.

use crate::support::{compile, files_in, in_project, run, scratch, without_rustc};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// It calls every helper, under macros and lints that would break careless ones.
const PROGRAM: &str = r#"//! A program.
#![forbid(missing_docs, dead_code, unreachable_pub, unsafe_code)]
#![forbid(missing_debug_implementations, missing_copy_implementations, unused_results)]
#![deny(rust_2018_idioms, trivial_casts, unused_qualifications, single_use_lifetimes)]
use gridjudge::*;
macro_rules! hide { ($($name:ident)*) => { $(#[allow(unused_macros)] macro_rules! $name { () => {} })* } }
hide!(vec panic format write assert);

/// The helpers' private methods must not take the place of these.
trait Own { fn contains(&self) -> u8 { 7 } fn new() -> u8 { 7 } }
impl Own for Grid<char> {}
impl Own for ParseError {}

fn main() -> Result<(), ParseError> {
    let mut input = JudgeInput::stdin()?;
    let size: Vec<usize> = input.read_list(2)?;
    let mut maze = input.read_chars(size[0], size[1])?;
    let start = Pos::new(input.read()?, input.read()?);
    let cell = maze[start];
    maze[start] = 'S';
    let distances = maze.distances_from(&maze.positions_of('S'), moves::SIDES, |&c| c == cell);
    println!("{}", distances.map_cells(|d| d.unwrap_or(9)).turned_right().joined(" "));

    let letter = "k".to_string();
    let mut marks = Grid::filled(maze.rows(), maze.cols(), "-");
    for pos in marks.steps_from(start, moves::KNIGHT).chain(marks.neighbours(start)) {
        marks[pos] = &letter;
    }
    for pos in marks.line_from(start, Direction::South.offset()) {
        marks[pos] = "s";
    }
    marks.row_cells_mut(0).reverse();
    println!("{} {}", marks.row_cells(0).concat(), marks.row_cells(1).concat());

    let table: Grid<i8> = JudgeInput::from_text("1 0 0 1").read_grid(2, 2)?;
    let regions = table.regions_of(moves::KING, |&cell| cell == 1);
    let is_new = std::collections::HashSet::new().insert(table);
    println!("{} {} {}", regions.len(), is_new, input.is_at_end());
    println!("{}", maze.contains() + ParseError::new());

    let mut text = JudgeInput::from_text("1 2 a b\n> \n\nv<");
    let (goal, title) = (text.read_pos_from(1)?, text.read_whole_line()?);
    let (drawing, block) = (text.read_drawing(1, 2)?, text.read_char_block()?.framed_by('^'));
    let heading = Direction::of_letter_in(drawing[Pos::new(0, 0)], "^>v<").unwrap();
    let mut search = Search::on(&block);
    search.offer((start, heading, 0), 0);
    while let Some(((pos, _, _), cost)) = search.take_cheapest() {
        search.offer((block.step_wrapping(pos, (0, -1)), heading, 1), cost + 1);
    }
    let (cost, way) = (search.cost_of((goal, heading, 1)), search.way_to((goal, heading, 1)));
    println!("{} {} {:?} {}", title, heading.letter_in("URDL"), cost, way.map_or(0, |way| way.len()));
    if block.step_by(start, (1, 0)) == Some(Pos::new(2, 0)) {
        search.offer((start, heading, 2), 5);
        let _ = search.take_cheapest();
        search.offer((start, heading, 3), 0);
    }
    Ok(())
}
"#;
const INPUT: &str = "\u{feff}2 3\r\n.#.\r\n...\r\n0 0";
const OUTPUT: &str = "1 0\n2 9\n3 4\n-k- s-k\n1 true true\n14\na b R Some(3) 4\n";

pub fn bundle(folder: &str, program: &str) -> PathBuf {
    let folder = scratch(folder);
    fs::write(folder.join("own.rs"), program).unwrap();
    let mut bundle = without_rustc("robot-sweep");
    run(bundle.args(["bundle", "own.rs", "-o", "main.rs"]).current_dir(&folder), "").output();
    folder.join("main.rs")
}

#[test]
fn every_helper_works_in_a_bundle_and_bad_stdin_gets_a_message() {
    let source = bundle("all helpers", PROGRAM);
    let program = source.with_extension("exe");
    compile("rustc", &source, "2015", &program);
    let run_on = |input: &[u8]| run(&mut Command::new(&program), input);
    assert_eq!(run_on(INPUT.as_bytes()).output(), OUTPUT);

    for (input, message) in [
        (&b"1 1\n\n\xb0\xa1"[..], "line 3: expected UTF-8, found another encoding"),
        (&vec![b' '; (64 << 20) + 1], "line 1: expected at most 64 MiB, found more"),
        (b"99999999999 99999999999\n.", "line 2: expected a row of length 99999999999, found `.`"),
    ] {
        assert_eq!(run_on(input).stderr, format!("Error: {message}\n"));
    }
    for (input, code, cause) in [
        ("1 1\n.\n0 1", "= maze[start]", "1 x 1"),
        ("4 1\n.\n.\n.\n.\n3 0", "offer((start, heading, 0)", "3 x 4"),
        ("2 1\n.\n.\n1 0", "offer((start, heading, 3)", "cheaper than"),
    ] {
        let line = 1 + PROGRAM.lines().position(|line| line.contains(code)).unwrap();
        let stderr = run_on(input.as_bytes()).stderr;
        assert!(stderr.contains(&format!("main.rs:{line}:")) && stderr.contains(cause), "{stderr}");
    }
}

#[test]
#[ignore = "needs OLD_RUSTC, the path of rustc 1.63"]
fn the_helpers_build_together_in_every_edition_from_the_oldest_compiler_on() {
    let old = &*std::env::var("OLD_RUSTC").unwrap();
    let editions = ["2015", "2018", "2021", "2024"];
    let on_the_old = editions[..3].iter().map(|edition| (old, *edition));
    for (rustc, edition) in on_the_old.chain(editions.map(|edition| ("rustc", edition))) {
        let source = bundle("every edition", PROGRAM);
        let program = source.with_extension("exe");
        compile(rustc, &source, edition, &program);
        assert_eq!(run(&mut Command::new(&program), INPUT).output(), OUTPUT);
    }
}

#[test]
#[ignore = "slow"]
fn the_benchmarks_programs_answer_as_their_twins_do() {
    for twin in files_in(&in_project("tests/bench/programs/by_hand")) {
        let own = in_project("tests/bench/programs").join(twin.file_name().unwrap());
        let bundled = bundle("twins", &fs::read_to_string(&own).unwrap());
        let reads_chars = fs::read_to_string(&own).unwrap().contains("read_chars");
        let input = if reads_chars { "2 3\n.#.\n...\n" } else { "2 3\n1 0 0\n0 0 1\n" };
        let [expected, actual] = [&twin, &bundled].map(|source| {
            let program = bundled.with_extension("exe");
            compile("rustc", source, "2021", &program);
            run(&mut Command::new(program), input).output()
        });
        assert_eq!(actual, expected, "{own:?}");
    }
}
