//! Reads several words at once, each of its own type.

use super::JudgeInput;
use crate::parse_error::ParseError;
use std::str::FromStr;

impl JudgeInput {
    /// The next two to six words, each of its own type, however they are spread over lines.
    ///
    /// After an error all of them stay unread. Time is linear in the words.
    ///
    /// ```
    /// # use gridjudge::JudgeInput;
    /// let mut input = JudgeInput::from_text("3 4 maze");
    /// let (rows, cols, name): (usize, usize, String) = input.read_tuple()?;
    /// assert_eq!((rows * cols, &*name), (12, "maze"));
    /// # Ok::<(), gridjudge::ParseError>(())
    /// ```
    #[inline]
    pub fn read_tuple<T: tuples::Tuple>(&mut self) -> Result<T, ParseError> {
        let start = (self.read_up_to, self.next);
        let tuple = T::read(self);
        if tuple.is_err() {
            (self.read_up_to, self.next) = start;
        }
        tuple
    }
}

/// A trait in a public bound must be public. This module keeps programs from naming it.
pub(super) mod tuples {
    pub trait Tuple: Sized {
        fn read(from: &mut super::JudgeInput) -> Result<Self, super::ParseError>;
    }
}

impl<A: FromStr, B: FromStr> tuples::Tuple for (A, B) {
    fn read(from: &mut JudgeInput) -> Result<Self, ParseError> {
        Ok((from.read()?, from.read()?))
    }
}

impl<A: FromStr, B: FromStr, C: FromStr> tuples::Tuple for (A, B, C) {
    fn read(from: &mut JudgeInput) -> Result<Self, ParseError> {
        Ok((from.read()?, from.read()?, from.read()?))
    }
}

impl<A: FromStr, B: FromStr, C: FromStr, D: FromStr> tuples::Tuple for (A, B, C, D) {
    fn read(from: &mut JudgeInput) -> Result<Self, ParseError> {
        Ok((from.read()?, from.read()?, from.read()?, from.read()?))
    }
}

impl<A: FromStr, B: FromStr, C: FromStr, D: FromStr, E: FromStr> tuples::Tuple for (A, B, C, D, E) {
    fn read(from: &mut JudgeInput) -> Result<Self, ParseError> {
        Ok((from.read()?, from.read()?, from.read()?, from.read()?, from.read()?))
    }
}

impl<A: FromStr, B: FromStr, C: FromStr, D: FromStr, E: FromStr, F: FromStr> tuples::Tuple
    for (A, B, C, D, E, F)
{
    fn read(from: &mut JudgeInput) -> Result<Self, ParseError> {
        Ok((from.read()?, from.read()?, from.read()?, from.read()?, from.read()?, from.read()?))
    }
}
