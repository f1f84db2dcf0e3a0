//! Pastes that must be read, pastes that must be refused, and bytes that must do no harm.

mod dress;
mod keypad;
mod mutation;
mod table;

use crate::problems::keypad_clamp::Keypad;
use crate::problems::robot_sweep::Sweep;
use crate::problems::traffic_signal::City;
use crate::tools::paste::Pasted;
use crate::tools::random::Rng;
use std::fmt::Debug;

fn read<P: Pasted>(bytes: Vec<u8>) -> Result<P, crate::ParseError> {
    super::read(bytes).map(|(problem, _)| problem)
}

/// The paste must give the very same input as the clean text, not merely the same answer.
#[track_caller]
fn assert_reads_as<P: Pasted + PartialEq + Debug>(paste: &[u8], clean: &str) {
    let expected = P::parse(clean.as_bytes()).unwrap();
    let shown = String::from_utf8_lossy(paste);
    assert_eq!(read::<P>(paste.to_vec()), Ok(expected), "\n{shown}");
}

/// Each case is a paste, the line of its fault, and a part of the message.
#[track_caller]
fn assert_refuses<P: Pasted + Debug>(cases: &[(&str, usize, &str)]) {
    for &(paste, line, cause) in cases {
        for line_end in ["\n", "\r\n", "\r"] {
            let error = read::<P>(paste.replace('\n', line_end).into()).expect_err(paste);
            let named = error.line() == line && error.to_string().contains(cause);
            assert!(named, "{paste:?} gave {error}");
        }
    }
}

/// A doubtful paste must be refused, plain and in any dress.
#[track_caller]
fn assert_always_refuses<P: Pasted + Debug>(paste: &str, rng: &mut Rng) {
    let dressed = (0..30).map(|_| dress::dress(paste, "1", rng));
    for bytes in [paste.into()].into_iter().chain(dressed) {
        let shown = crate::tools::text::encoding::decode(Vec::clone(&bytes));
        assert!(read::<P>(bytes).is_err(), "read\n{shown}");
    }
}

#[test]
fn a_consoles_closing_lines_are_skipped() {
    for closing in [
        "Process finished with exit code 0",
        "종료 코드 0(으)로 완료된 프로세스",
        "프로세스가 종료 코드 1(으)로 완료되었습니다",
        "C:\\a\\b.exe(프로세스 1234개)이(가) 종료되었습니다(코드: 0개).\n이 창을 닫으려면 아무 키나 누르세요...",
        "--------\nProcess exited after 2.3 seconds with return value 0\n계속하려면 아무 키나 누르십시오 . . .",
        "Process returned 0 (0x0)   execution time : 1.2 s\nPress any key to continue.",
        "[Done] exited with code=0 in 0.12 seconds",
        "[Finished in 0.1s]",
    ] {
        let console = |input: &str, answer| format!("{input}{answer}\n\n{closing}\n").into_bytes();
        assert_reads_as::<Sweep>(&console(table::MAP, "2"), table::MAP);
        assert_reads_as::<City>(&console(table::CITY, ""), table::CITY);
        assert_reads_as::<Keypad>(&console("up\n5 3\n", "[0, 1]"), "[\"up\"] [5, 3]");
        // They never stand in for what is missing.
        assert!(read::<Sweep>(console("1 1\n0 0 0\n", "")).is_err());
    }
}

/// The junk at the end would be the error if all of the text were read.
#[test]
fn a_number_past_a_limit_is_refused_from_the_start_of_a_long_text() {
    for (start, separator) in [("", "\n"), ("", " "), ("\u{feff}예제 입력\r\n", "\r\n")] {
        let text = format!("{start}2001 5{}\0", format!("{separator}1 1 1 1").repeat(9000));
        let error = read::<City>(text.into()).unwrap_err().to_string();
        assert!(error.contains("from 1 to 2000, found `2001`"), "{error}");
    }
    let commented = format!("# 2001 5\n{}1 5\n2 2 2 2", "# 1 1 1 1\n".repeat(9000));
    assert_reads_as::<City>(commented.as_bytes(), "1 5 2 2 2 2");
}
