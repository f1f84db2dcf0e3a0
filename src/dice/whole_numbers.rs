//! Sees a number of any integer type as 128 bits, in which any range's width can be worked out.

use std::convert::{TryFrom, TryInto};
use std::fmt;

/// A trait in a public bound must be public. This module keeps programs from naming it.
pub(super) mod integers {
    pub trait Integer: Copy + PartialOrd + std::fmt::Debug {
        /// A negative number wraps round, as it does with `as u128`.
        fn bits(self) -> u128;
        fn of_bits(bits: u128) -> Self;
    }
}

impl<T: Copy + PartialOrd + fmt::Debug> integers::Integer for T
where
    T: TryFrom<i128> + TryFrom<u128> + TryInto<i128> + TryInto<u128>,
{
    fn bits(self) -> u128 {
        let signed = self.try_into().map(|number: i128| number as u128);
        signed.or_else(|_| self.try_into()).ok().expect("an integer")
    }

    fn of_bits(bits: u128) -> Self {
        T::try_from(bits as i128).or_else(|_| T::try_from(bits)).ok().expect("in range")
    }
}
