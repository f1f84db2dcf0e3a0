use super::dress::{comment_out, dress};
use super::{assert_always_refuses, assert_reads_as, assert_refuses};
use crate::problems::robot_sweep::Sweep;
use crate::problems::traffic_signal::City;
use crate::tools::random::Rng;

pub const MAP: &str = "2 3\n0 1 2\n1 0 0\n0 1 1\n";
pub const CITY: &str = "2 7\n2 10 2 12\n8 1 1 1\n9 4 11 5\n3 3 12 7\n";

pub const MAP_FORMS: [&str; 33] = [
    MAP,
    "반례) 2 3\n0 1 2\n1 0 0\n0 1 1",
    "rows_cols = 2, 3\ncar = 0, 1, 2\ngrid = [[1, 0, 0], [0, 1, 1]]\nExplanation: grid[0][0] is the sea here",
    "2 3 0 1 2 1 0\t0 0 1 1",
    "2 3 0 1 2 1 0 0 0 1 1",
    "2 3\n0 1 2\n100\n011",
    "2 3 0 1 2 100 011",
    "2 3 0 1 2 [1, 0, 0], [0, 1, 1]",
    "2 3; 0 1 2; 1 0 0; 0 1 1",
    "2;3;;\n0;1;2;\n1;0;0;\n0;1;1;\n;;;",
    "sep=,\n\"2\",\"3\",\"\"\n\"0\",\"1\",\"2\"\n\"1\",\"0\",\"0\"\n\"0\",\"1\",\"1\"",
    "| 2 | 3 | |\n|---|---|---|\n| 0 | 1 | 2 |\n| 1 | 0 | 0 |\n| 0 | 1 | 1 |",
    "2 3\n0 1 2\n[[1, 0, 0], [0, 1, 1]]",
    "2 3\n0 1 2\n[\n  \"100\",\n  \"011\"\n]",
    "n, m = 2, 3\nx, y, d = 0, 1, 2\ngrid = [[1, 0, 0],\n        [0, 1, 1]]",
    "2 3\n0 1 2\nint[][] map = new int[][]{{1, 0, 0}, {0, 1, 1}};",
    "2 3\n0 1 2\nvec![vec![1, 0, 0], vec![0, 1, 1]]",
    "text = \"2 3\\n0 1 2\\n1 0 0\\n0 1 1\\n\"",
    "1) 입력\n2 3\n0 1 2\n1 0 0\n0 1 1\n2) 출력\n2",
    "Input: 2 3\n0 1 2\nMap:\n1 0 0\n0 1 1",
    "14503 로봇 청소기\n1. 첫 번째 맵 (2 x 3)\nN M\n2 3\n0 1 2\n1 0 0\n0 1 1",
    "2 3\n0 1 2\n1 0 0\n0 1 1\n\n2",
    "2 3\n0 1 2\n1 0 0\n0 1 1 => 2",
    "2 3\n0 1 2\n1 0 0\n0 1 1\n출처: blog 12 [공부 기록]",
    "입력 예시\t출력 예시\n2 3\t2\n0 1 2\n1 0 0\n0 1 1",
    "| Input | Output |\n|---|---|\n| 2 3<br>0 1 2<br>1 0 0<br>0 1 1 | 2 |",
    "N=2, M=3\nr=0, c=1, d=2\n1 0 0\n0 1 1",
    "rows = 2\ncols = 3\nstart_r = 0; start_c = 1; dir = 2\nrow 1: 1 0 0\nrow 2: 0 1 1",
    "['2 3', '0 1 2', '1 0 0', '0 1 1']",
    "2 3 | 0 1 2 | 1 0 0 | 0 1 1",
    "2,3 0,1,2 1,0,0 0,1,1",
    "solution(2, 3, [0, 1, 2], [[1, 0, 0], [0, 1, 1]])",
    "Case #1: 2 3\n0 1 2\n1, 0 0\n0 1 1",
];

const PROGRAM: &str =
    "n, m = map(int, input().split())  # 2 3\ndx = [-1, 0, 1, 0]\n# 0: 북\nx, y = 0, 0\n";

/// Each could be misread. `ROWS` is a list of two rows of three.
const DOUBTFUL: [&str; 29] = [
    "2 3\n1 1 0\nROWS\nrow 3: 0 0 0 program finished",
    "2 3\ncol_row_dir = 1, 0, 0\nROWS",
    "2 3\nstartCR = (1, 0); d = 0\nROWS",
    "2 3\n1 1 0\ngrid = ROWS\n출처: blog\ngrid.reverse()",
    "2 3\n1 1 0\ngrid = ROWS\nsource = grid.pop()",
    "2 3\n1 1 0\nROWS\nnow rotate the map",
    "2 3\nc, r, d = 1, 1, 0\nROWS",
    "2 3\nc=1, r=1, d=0\nROWS",
    "2 3\nstart (col, row, dir): 1 1 0\nROWS",
    "2 3\ndir, pos = 1, (1, 0)\nROWS",
    "N M c r d\n2 3\n1 1 0\nROWS",
    "M=2, N=3\n1 1 0\nROWS",
    "2 3\n1 1 0\nreversed(ROWS)",
    "2 3\n1 1 0\ngrid = ROWS[::-1]",
    "2 3\n1 1 0\ngrid = ROWS.reverse()",
    "2 3\n1 1 0\ngrid = ROWS\ngrid[0][0] = 1",
    "2 3\n1 1 0\ngrid = ROWS\nanswer = solve(grid[::-1])",
    "2 3\n1 1 0\ng[1] = [0, 0, 0]\ng[0] = [0, 0, 1]",
    "['3 2', '1 1 0', '0 0 0', '0 0 1']",
    "3 2, 1 1 0, 0 0 0, 0 0 1",
    "3 2 | 1 1 0 | 0 0 0 | 0 0 1",
    "3,2 1,1,0 0,0,0 0,0,1",
    "3 1; 0 0 0; 0 0 1",
    "['3 1', '0 0 0', '0 0 1']",
    "1 3 | 0 0 0 | 0 | 0 | 1",
    "2 3\n1 1 0\ngrid[::-1] = ROWS",
    "2 1\n0 0 0\n0\n0\n1",
    "2 3\n0 0 0\n000\n001\n011",
    "# 1 1\n# 0 0 0\n# 0\n2 3",
];

#[test]
fn whatever_is_doubtful_is_refused_in_any_dress() {
    let rng = &mut Rng::new(5);
    for paste in DOUBTFUL {
        assert_always_refuses::<Sweep>(&paste.replace("ROWS", "[[0, 0, 0], [0, 0, 1]]"), rng);
    }
    for paste in ["T=1, N=1\n2 2 2 2", "1 10**2\n2 2 2 2", "1 1, 2 2 2, 2"] {
        assert_always_refuses::<City>(paste, rng);
    }
}

#[test]
fn every_form_of_a_map_in_a_few_dresses() {
    check_each_form_of_a_map(20);
}

#[test]
#[ignore = "slow"]
fn every_form_of_a_map_in_many_dresses() {
    check_each_form_of_a_map(200);
}

fn check_each_form_of_a_map(dresses: usize) {
    let rng = &mut Rng::new(1);
    for form in MAP_FORMS {
        assert_reads_as::<Sweep>(form.as_bytes(), MAP);
        (0..dresses).for_each(|_| assert_reads_as::<Sweep>(&dress(form, "2", rng), MAP));
        for _ in 0..dresses / 4 {
            assert_reads_as::<Sweep>(comment_out(form, PROGRAM, rng).as_bytes(), MAP);
            let beside = format!("{form}\n{}", comment_out("1 1\n0 0 0\n0", "", rng));
            assert_reads_as::<Sweep>(beside.as_bytes(), MAP);
        }
    }
}

/// Writes rows cleanly, and again with random separators and brackets in a random dress.
fn clean_and_dressed(rows: &[Vec<usize>], rng: &mut Rng) -> (String, Vec<u8>) {
    let write = |between: &str, (start, end): (&str, &str)| -> String {
        let row = |row: &Vec<usize>| row.iter().map(usize::to_string).collect::<Vec<_>>();
        rows.iter().map(|cells| [start, &row(cells).join(between), end, "\n"].concat()).collect()
    };
    let between = rng.pick(&[" ", "\t", ",", ", ", ";", "; ", " | "]);
    let padding = between.repeat(2);
    let around = rng.pick(&[("", ""), ("", &padding), ("[", "],"), ("{", "}"), ("(", ")")]);
    (write(" ", ("", "")), dress(&write(between, around), "10", rng))
}

#[test]
#[ignore = "slow"]
fn random_tables_in_any_dress() {
    let rng = &mut Rng::new(2);
    for _ in 0..2000 {
        let (height, width) = (rng.within(1..=7), rng.within(1..=7));
        let mut rows = vec![vec![height, width], vec![0, 0, rng.below(4)]];
        rows.extend((0..height).map(|_| (0..width).map(|_| rng.below(2)).collect()));
        rows[2][0] = 0;
        let (clean, dressed) = clean_and_dressed(&rows, rng);
        assert_reads_as::<Sweep>(&dressed, &clean);

        let mut rows = vec![vec![width, rng.below(200)]];
        rows.extend((0..width * width).map(|_| (0..4).map(|_| rng.within(1..=12)).collect()));
        let (clean, dressed) = clean_and_dressed(&rows, rng);
        assert_reads_as::<City>(&dressed, &clean);
    }
}

#[test]
fn an_input_with_one_number_a_line_is_live_beside_a_comment() {
    let paste = "# 1 1\n# 0 0 0\n# 0\nN=2\nM=3\nr=0\nc=1\nd=2\n100\n011";
    assert_reads_as::<Sweep>(paste.as_bytes(), MAP);
}

#[test]
fn a_map_of_one_row_or_one_column_on_one_line() {
    for paste in ["1 3; 0 0 0; 0 0 1", "1, 3, 0, 0, 0, [0, 0, 1]", "1,3,0,0,0,0,0,1"] {
        assert_reads_as::<Sweep>(paste.as_bytes(), "1 3 0 0 0 0 0 1");
    }
    for paste in ["3 1; 0 0 0; 0; 0; 1", "['3 1', '0 0 0', '0', '0', '1']", "3,1,0,0,0,0,0,1"] {
        assert_reads_as::<Sweep>(paste.as_bytes(), "3 1 0 0 0 0 0 1");
    }
}

#[test]
fn a_row_that_is_announced_as_a_column_is_refused_from_two_cells_on() {
    assert_reads_as::<Sweep>(b"1 1; 0 0 0; 0", "1 1 0 0 0 0");
    for len in 2..=4 {
        let (row, column) = (vec!["0"; len].join(" "), vec!["0"; len].join("; "));
        for (size, fitting, other) in
            [(format!("1 {len}"), &row, &column), (format!("{len} 1"), &column, &row)]
        {
            let paste = |cells| format!("{size}; 0 0 0; {cells}");
            assert_reads_as::<Sweep>(paste(fitting).as_bytes(), &format!("{size} 0 0 0 {row}"));
            assert_always_refuses::<Sweep>(&paste(other), &mut Rng::new(1));
        }
    }
}

#[test]
fn headings_in_legacy_encodings() {
    let input = b"\xb7\xce\xba\xbf \xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n";
    let output = b"\xbf\xb9\xc1\xa6 \xc3\xe2\xb7\xc2 1\r\n2\r\n";
    assert_reads_as::<Sweep>(&[input, MAP.as_bytes(), output].concat(), MAP);
    assert_reads_as::<City>(b"Caf\xe9\n1\xa05\n\xa3\xb2\xa1\xa12 2 2", "1 5\n2 2 2 2");
}

#[test]
fn faulty_maps() {
    assert_refuses::<Sweep>(&[
        ("", 1, "the end of the input"),
        ("hello", 1, "`hello`"),
        ("2 3\n0 1 2\n1 0\n0 1 1", 3, "cell 3 of 3 in row 1 of 2, found the end of the line"),
        ("2 3\n0 1 2\n1 0 0 0\n0 1 1", 3, "the end of the line after M = 3 cells"),
        ("2 3\n0 1 2\n1 0 0\n0 1 1 1", 4, "the end of the input"),
        ("2 3\n0 1 2\n1 0 0\n\n", 3, "row 2 of 2, found the end of the input"),
        ("2 3\n0 1 2\n1 0 0\n0 1 1\n2\n2", 6, "the end of the input"),
        ("2 3\n0 1 2\n1 0 0\n0 1 1\nl l l", 5, "`l l l`"),
        ("2 3\n0 1 2\n1 0 0\nand so on\n0 1 1", 4, "`and`"),
        ("2 3 0 1 2\n1 0 0\n0 1 1", 1, "after `N M`"),
        ("2 3 0 1 2 1 0 0\n0 1 1", 1, "the end of the line"),
        ("3 2\n0 1 2\n1 0 0\n0 1 1", 3, "swapped"),
        ("3 2\n0 1 2\n100\n011", 3, "swapped"),
        ("3 2\n0 1 2\n[[1, 0, 0], [0, 1, 1]]", 3, "swapped"),
        ("3 2; 0 1 2; 1 0 0; 0 1 1", 1, "swapped"),
        ("3 2 0 1 2 100 011", 1, "swapped"),
        ("2 1\n0 0 0\n00\n01", 3, "swapped"),
        ("2 3\n0 1 2\n10 0\n0 1 1", 3, "`10`"),
        ("2 3\n0 1 2\n1,,0,0\n0,1,1", 3, "between every two separators"),
        ("2 3\n0 1 2\n1O0\n011", 3, "`1O0`"),
        ("2 3\n0 1 2\nl 0 0\n0 1 1", 3, "`l`"),
        ("1 O 1\n2 3\n0 1 2\n1 0 0\n0 1 1", 1, "`O`"),
        ("2 3 rows cols\n0 1 2\n1 0 0\n0 1 1", 1, "`rows`"),
        ("two 3\n0 1 2\n1 0 0\n0 1 1", 2, "line 1 was taken for a heading"),
        ("2 1\n0 0 0\n0\n## Output\n1", 3, "row 2 of 2"),
        ("1 1\n0 0 0\n0\n출력\n1\n입력 2\n1 1\n0 0 0\n0", 7, "a second case"),
        ("입력\n\n```\n> 2 3 # size\n> 0 0 2\n> 1 0 0\n> 0 1 1\n```", 5, "a start on land"),
        ("2 3\n2 1 2\n1 0 0\n0 1 1", 2, "from 0 to 1"),
        ("2 3\n0 1 4\n1 0 0\n0 1 1", 2, "from 0 to 3"),
        ("4097 3", 1, "from 1 to 4096"),
        ("4096 4096\n0 0 0\n0", 3, "the end of the input"),
        ("18446744073709551618 3", 1, "from 1 to 4096"),
        ("−2 3", 1, "`-2`"),
        ("2 3\n0 1 2\n1 \x1b[2J 0", 3, "`\\u{1b}`"),
        ("2 3\n/* 0 1 2\n1 0 0\n0 1 1", 2, "`*/`"),
    ]);
}

#[test]
fn faulty_cities() {
    assert_refuses::<City>(&[
        ("1 1.5\n2 2 2 2", 1, "`1.5`"),
        ("1 1e3\n2 2 2 2", 1, "`1e3`"),
        ("1 1,000\n2 2 2 2", 1, "after `N T`"),
        ("1 1000000001\n2 2 2 2", 1, "from 0 to 1000000000"),
        ("2001 1\n2 2 2 2", 1, "from 1 to 2000"),
        ("1 1\n2 2 2 258", 2, "from 1 to 12"),
        ("1 1\n2222", 2, "`2222`"),
        ("1 1\n2,5;2;2", 2, "signal 3 of 4"),
        ("1 1\n[2, 2, 2, 1", 2, "never closed"),
        ("2 1\n2 2 2 2 2\n2 2 2\n2 2 2 2\n2 2 2 2", 2, "after four signals"),
    ]);
}
