//! `JudgeInput`, on text as people save it and on bad text.

use super::{Dice, for_each_sample};
use gridjudge::{JudgeInput, ParseError, Pos};

const LINE_ENDS: [&str; 6] = ["\n", "\r\n", "\r", " \t\r\n\r\n  ", "\u{a0}\n", "\n\t"];

/// The sizes and then the table, with one kind of line end and any of these gaps.
fn saved(rows: usize, cols: usize, table: &[Vec<usize>], gaps: &[&str], dice: &mut Dice) -> String {
    let end = LINE_ENDS[dice.below(LINE_ENDS.len())];
    let mut text = format!("{}{rows} {cols}", ["", "\u{feff}", end][dice.below(3)]);
    for row in table {
        text += end;
        text.extend(row.iter().map(|cell| format!("{cell}{}", gaps[dice.below(gaps.len())])));
    }
    text + ["", end][dice.below(2)]
}

#[test]
fn words_are_read_however_they_are_spread_over_lines() {
    for_each_sample(|sample, dice| {
        let text =
            saved(sample.rows, sample.cols, &sample.table, &[" ", "\t ", "\n", "\u{3000}"], dice);
        let mut input = JudgeInput::from_text(format!("{text} {text}"));
        let (rows, cols) = (input.read().unwrap(), input.read().unwrap());
        assert_eq!(input.read_grid(rows, cols).as_ref(), Ok(&sample.grid), "{text:?}");
        assert_eq!(input.read_list(2), Ok(vec![rows, cols]));
        assert_eq!(input.is_at_end(), rows * cols == 0);
        assert_eq!(input.read_list(rows * cols), Ok(sample.table.concat()));
        assert!(input.is_at_end() && input.read::<String>().is_err());
    });
}

#[test]
fn rows_of_characters_are_read_with_or_without_spaces() {
    for_each_sample(|sample, dice| {
        let gaps: &[&str] = [&[""][..], &[" "], &["", "\t", "\u{a0}"]][dice.below(3)];
        let text = saved(sample.rows, sample.cols, &sample.table, gaps, dice);
        let mut input = JudgeInput::from_text(text.replace('2', "가"));
        let _: Vec<String> = input.read_list(2).unwrap();
        let expected = sample.grid.map_cells(|&cell| ['0', '1', '가'][cell]);
        assert_eq!(input.read_chars(sample.rows, sample.cols), Ok(expected), "{text:?}");
        assert!(input.is_at_end());
    });
}

#[test]
fn a_short_or_long_row_is_refused_by_its_line_and_never_shifted() {
    for_each_sample(|sample, dice| {
        if sample.rows == 0 || sample.cols < 2 {
            return;
        }
        let (mut table, wrong) = (sample.table.clone(), dice.below(sample.rows));
        table[wrong].resize(sample.cols - 1 + 2 * dice.below(2), 0);
        let lines: Vec<String> =
            table.iter().map(|row| row.iter().map(usize::to_string).collect()).collect();
        let mut input = JudgeInput::from_text(lines.join("\r\n\r\n") + "\n000000");
        assert_eq!(input.read_chars(sample.rows, sample.cols).unwrap_err().line(), 1 + 2 * wrong);
    });
}

type Read = fn(&mut JudgeInput) -> Result<(), ParseError>;

#[test]
fn an_error_names_the_line_what_was_wanted_and_what_was_found() {
    let cases: [(&str, Read, &str); 9] = [
        (
            "",
            |input| input.read::<i32>().map(drop),
            "1: expected a value of type i32, found the end of the input",
        ),
        (
            "a\n\n",
            |input| input.read_list::<String>(2).map(drop),
            "1: expected a value of type String, found the end of the input",
        ),
        (
            "1 2\r\n3 256",
            |input| input.read_grid::<u8>(2, 2).map(drop),
            "2: expected a value of type u8, found `256`",
        ),
        (
            "1\r\r\x1b[2J",
            |input| input.read_list::<u8>(2).map(drop),
            "3: expected a value of type u8, found `\\u{1b}[2J`",
        ),
        (
            "1\x002\x00",
            |input| input.read::<u8>().map(drop),
            "1: expected a value of type u8, found `1\\02\\0`",
        ),
        (
            "ab\nc d e\r\n",
            |input| input.read_chars(2, 2).map(drop),
            "2: expected a row of length 2, found `c d e`",
        ),
        (
            "a b",
            |input| input.read_chars(1, 4).map(drop),
            "1: expected a row of length 4, found `a b`",
        ),
        (
            "\nab\n\n",
            |input| input.read_chars(2, 2).map(drop),
            "2: expected a row of length 2, found the end of the input",
        ),
        (
            "2 10\nab\ncd",
            |input| input.read().and_then(|side| input.read_chars(side, side)).map(drop),
            "1: expected the end of the line before a grid, found `10`",
        ),
    ];
    for (text, read, message) in cases {
        let error = read(&mut JudgeInput::from_text(text)).unwrap_err();
        assert_eq!(
            [format!("{error}"), format!("{error:?}")],
            [(); 2].map(|()| format!("line {message}"))
        );
    }
}

#[test]
fn an_error_names_the_method_that_would_have_served() {
    let cases: [(&str, Read, Option<&str>); 10] = [
        ("###\n# #", |input| input.read_chars(2, 3).map(drop), Some("`read_drawing`")),
        ("###\r\n\r\n  #\r\n", |input| input.read_chars(2, 3).map(drop), Some("`read_drawing`")),
        ("###\n#  \n", |input| input.read_char_block().map(drop), Some("`read_drawing`")),
        ("###\n##\r\n", |input| input.read_chars(2, 3).map(drop), None),
        ("101\r\n010\r\n", |input| input.read_grid::<u32>(2, 3).map(drop), Some("`read_chars`")),
        ("1011\n0100", |input| input.read_grid::<u8>(2, 4).map(drop), Some("`read_chars`")),
        ("#.\n.#", |input| input.read_grid::<char>(2, 2).map(drop), Some("`read_chars`")),
        ("10 20\n30", |input| input.read_grid::<u8>(2, 2).map(drop), None),
        ("1\n", |input| input.read_grid::<u8>(2, 1).map(drop), None),
        ("\n", |input| input.read_grid::<u8>(2, 2).map(drop), None),
    ];
    for (text, read, method) in cases {
        let error = read(&mut JudgeInput::from_text(text)).unwrap_err().to_string();
        let named = error.split_once("use ").map(|(_, rest)| rest.trim_end_matches(')'));
        assert_eq!(named, method, "{text:?}");
    }
}

#[test]
fn a_place_counts_from_0_or_1_and_no_lower() {
    let mut input = JudgeInput::from_text("\u{feff}0 4\r\n\r\n1\r\n4 2\r\n0");
    assert_eq!(input.read_pos_from(0), Ok(Pos::new(0, 4)));
    assert_eq!(input.read_pos_from(1), Ok(Pos::new(0, 3)));
    let error = input.read_pos_from(1).unwrap_err().to_string();
    assert_eq!(error, "line 5: expected a column from 1 up, found `0`");
    for bad in ["-1 1", "1", "1 x", ""] {
        assert!(JudgeInput::from_text(bad).read_pos_from(0).is_err(), "{bad}");
    }
}

#[test]
fn a_size_that_the_text_cannot_fill_is_an_error() {
    let input = || JudgeInput::from_text("1\n2\n");
    for (rows, cols) in
        [(usize::MAX, usize::MAX), (1 << 32, 1 << 32), (1 << 40, 1), (1, usize::MAX)]
    {
        assert!(input().read_list::<u64>(rows.max(cols)).is_err());
        assert!(input().read_grid::<u64>(rows, cols).is_err());
        assert!(input().read_chars(rows, cols).is_err());
        assert!(input().read_drawing(rows, cols).is_err());
    }
    assert_eq!(input().read_chars(usize::MAX, 0).unwrap().rows(), usize::MAX);
}

#[test]
fn a_word_of_another_type_stays_unread() {
    let mut input = JudgeInput::from_text("1 END");
    assert!(input.read_list::<u8>(2).is_err() && input.read::<u8>().is_err());
    assert_eq!(input.read(), Ok("END".to_string()));
}

#[test]
fn a_tuple_is_its_words_one_after_another() {
    for_each_sample(|sample, dice| {
        let text = saved(sample.rows, sample.cols, &sample.table, &[" ", "\n", " \r\n"], dice);
        let (mut tuples, mut words) = (JudgeInput::from_text(&text), JudgeInput::from_text(&text));
        let mut word = || words.read::<u8>();
        let first = || {
            Ok((
                (word()?, word()?),
                (word()?, word()?, word()?),
                (word()?, word()?, word()?, word()?),
            ))
        };
        let read_in_tuples =
            || Ok((tuples.read_tuple()?, tuples.read_tuple()?, tuples.read_tuple()?));
        let results: [Result<_, ParseError>; 2] = [{ first }(), { read_in_tuples }()];
        assert_eq!(results[0], results[1]);
    });
    let mut input = JudgeInput::from_text("1 b 2.5 -4 e\n1 2 3 4 5 true");
    assert_eq!(input.read_tuple(), Ok((1u8, 'b', 2.5, -4, "e".to_string())));
    assert_eq!(input.read_tuple(), Ok((1, 2, 3, 4, 5, true)));
}

#[test]
fn after_an_error_a_whole_tuple_stays_unread() {
    let mut input = JudgeInput::from_text("0\n 1\r\n2\nx");
    assert_eq!(input.read(), Ok(0));
    assert_eq!(input.read_tuple::<(u8, u8, u8)>().unwrap_err().line(), 4);
    assert_eq!(input.read_tuple::<(bool, u8)>().unwrap_err().line(), 2);
    assert_eq!(input.read_tuple::<(u8, u8, char, u8)>().unwrap_err().line(), 4);
    assert_eq!(input.read_whole_line().unwrap(), " 1");
}

/// In quadratic time this would take many minutes, so no clock is needed to notice that.
#[test]
fn trying_a_number_and_then_a_word_takes_linear_time() {
    let lines = 50_000;
    let mut input = JudgeInput::from_text(format!("push 5{}\r\n", " ".repeat(20)).repeat(lines));
    for line in 1..=lines {
        assert_eq!(input.read::<i64>().unwrap_err().line(), line);
        assert_eq!(input.read_tuple(), Ok(("push".to_string(), 5)));
    }
}

#[test]
fn no_text_and_no_order_of_reads_makes_it_panic_or_err_at_length() {
    let pieces =
        ["1", "-", "가", "\u{feff}", "\u{85}", " ", "\r", "\n", "\x0c", "\0", &"é".repeat(99)];
    let dice = &mut Dice(1);
    for _ in 0..3000 {
        let text: String = (0..dice.below(9)).map(|_| pieces[dice.below(pieces.len())]).collect();
        let mut input = JudgeInput::from_text(&text);
        for _ in 0..4 {
            let error = match dice.below(7) {
                0 => input.read::<i8>().err(),
                2 => input.read_char_block().err(),
                3 => input.read_whole_line().err(),
                4 => input.read_drawing(dice.below(3), dice.below(3)).err(),
                5 => input.read_pos_from(1).err(),
                1 => input.read_grid::<char>(dice.below(3), dice.below(3)).err(),
                _ => input.read_chars(dice.below(3), dice.below(3)).err(),
            };
            let message = error.map(|error| error.to_string()).unwrap_or_default();
            assert!(message.len() < 200 && !message.contains(char::is_control), "{text:?}");
        }
    }
}
