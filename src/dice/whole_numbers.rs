//! Sees a number of any integer type as 128 bits, in which any range's width can be worked out.

use std::convert::{TryFrom, TryInto};
use std::fmt;

/// A trait in a public bound must be public. This module keeps programs from naming it.
pub(super) mod integers {
    pub trait Integer: Copy + PartialOrd + std::fmt::Debug {
        /// A negative number wraps round, as it does with `as u128`.
        fn as_bits(&self) -> u128;
        fn of_bits(bits: u128) -> Self;
    }
}

impl<T> integers::Integer for T
where
    T: Copy + PartialOrd + fmt::Debug,
    T: TryFrom<i128> + TryFrom<u128> + TryInto<i128> + TryInto<u128>,
{
    fn as_bits(&self) -> u128 {
        let signed: Option<i128> = (*self).try_into().ok();
        let bits = signed.map(|number| number as u128).or_else(|| (*self).try_into().ok());
        bits.expect("every integer fits in one of the two")
    }

    fn of_bits(bits: u128) -> Self {
        let number = T::try_from(bits as i128).ok().or_else(|| T::try_from(bits).ok());
        number.expect("a roll is within its range")
    }
}
