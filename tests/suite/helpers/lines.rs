//! The reads for which line ends and spaces count: blocks, whole lines and drawings.

use gridjudge::JudgeInput;

/// Checks the text with each kind of line end, with a byte-order mark, and with no last line end.
fn however_saved(text: &str, check: impl Fn(&mut JudgeInput)) {
    for start in ["", "\u{feff}"] {
        for line_end in ["\n", "\r\n", "\r"] {
            for end in ["", "\n"] {
                let saved = format!("{start}{text}{end}").replace('\n', line_end);
                check(&mut JudgeInput::from_text(saved));
            }
        }
    }
}

#[test]
fn a_block_ends_at_a_blank_line_or_the_end() {
    however_saved("\n\n#.가\n\t. # .\n \t\n\nab\n\n7\nx\ny", |input| {
        assert_eq!(input.read_char_block().unwrap().joined(""), "#.가\n.#.");
        assert_eq!(input.read_char_block().unwrap().joined(""), "ab");
        assert_eq!(input.read(), Ok(7));
        assert_eq!(input.read_char_block().unwrap().joined(""), "x\ny");
        assert_eq!(input.read_char_block().unwrap_err().line(), 11);
    });
}

#[test]
fn a_block_that_is_ragged_or_starts_within_a_line_is_refused() {
    for (text, line) in [("1\nab\nabc", 3), ("1\nab\nab\na", 4), ("1 ab\nab", 1), ("1", 1)] {
        however_saved(text, |input| {
            assert_eq!(input.read(), Ok(1));
            assert_eq!(input.read_char_block().unwrap_err().line(), line, "{text:?}");
        });
    }
}

#[test]
fn a_whole_line_is_the_rest_of_this_one_or_else_the_next() {
    however_saved(" first \n1 2  a  b \n3 \n\n  c\nab\n d\n4 5 6\n \n e", |input| {
        let line = |input: &mut JudgeInput| input.read_whole_line().unwrap();
        assert_eq!(line(input), " first ");
        assert_eq!((input.read_list(2), line(input)), (Ok(vec![1, 2]), "a  b ".into()));
        assert_eq!((input.read(), line(input), line(input)), (Ok(3), "".into(), "  c".into()));
        assert_eq!((input.read_chars(1, 2).is_ok(), line(input)), (true, " d".into()));
        assert_eq!((input.read_list(2), line(input)), (Ok(vec![4, 5]), "6".into()));
        assert_eq!([line(input), line(input)], [" ", " e"]);
        assert_eq!(input.read_whole_line().unwrap_err().line(), 10);
    });
}

#[test]
fn blank_lines_at_the_end_are_lines_and_take_linear_time() {
    let mut input = JudgeInput::from_text("\n".repeat(200_000));
    assert_eq!(std::iter::from_fn(|| input.read_whole_line().ok()).count(), 200_000);
}

#[test]
fn a_drawing_keeps_its_spaces_and_fills_its_short_rows() {
    however_saved("4 \n\n  가\n+-+  \n|\n7\n a", |input| {
        assert_eq!(input.read(), Ok(4));
        assert_eq!(input.read_drawing(4, 3).unwrap().joined(""), "   \n  가\n+-+\n|  ");
        assert_eq!(input.read(), Ok(7));
        assert_eq!(input.read_drawing(1, 2).unwrap().joined(""), " a");
        assert!(input.is_at_end());
    });
    however_saved(" a", |input| assert_eq!(input.read_drawing(1, 2).unwrap().cells(), [' ', 'a']));
}

#[test]
fn a_drawing_that_could_be_misread_is_refused_by_its_line() {
    for (text, rows, cols, message) in [
        (
            "1\nab\n ab",
            2,
            2,
            "line 3: expected a row of length 2 or less, with no tab, found ` ab`",
        ),
        ("1\n\ta", 1, 9, "line 2: expected a row of length 9 or less, with no tab, found `\\ta`"),
        ("1\nab\ncd", 3, 2, "line 3: expected 3 rows, found the end of the input"),
        ("1 2\nab", 1, 2, "line 1: expected the end of the line before a grid, found `2`"),
        (
            "1\na",
            1,
            (1 << 26) + 1,
            "line 2: expected at most 2^26 cells, found a size of 1 x 67108865",
        ),
    ] {
        however_saved(text, |input| {
            assert_eq!(input.read(), Ok(1));
            assert_eq!(input.read_drawing(rows, cols).unwrap_err().to_string(), message);
        });
    }
}
