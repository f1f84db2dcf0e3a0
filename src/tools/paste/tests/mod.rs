//! Pastes that must be read, pastes that must be refused, and bytes that must do no harm.

mod dress;
mod keypad;
mod mutation;
mod table;

use crate::tools::cases::random::Rng;
use crate::tools::paste::Pasted;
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
