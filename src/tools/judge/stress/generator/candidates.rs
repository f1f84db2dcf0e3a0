//! Makes the inputs that shrinking tries, and drops those that a generator or a brute force fails
//! on.

use super::programs::{Call, Programs};
use crate::tools::explain::rolls::record::Orders;
use crate::tools::judge::Turn;
use crate::tools::judge::case::{Case, CaseFiles};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use std::sync::atomic::AtomicBool;

pub struct Maker<'a> {
    pub programs: &'a Programs,
    /// Whether the first failure had an answer, so that each smaller input needs one too.
    pub needs_an_answer: bool,
    pub patience: Patience,
}

type IsWanted<'a> = &'a (dyn Fn(&CaseFiles) -> Result<bool, String> + Sync);

impl Maker<'_> {
    /// `None` if the input is not wanted, or if the generator or the brute force fails on it.
    pub fn case(
        &self,
        call: Call,
        orders: Option<&Orders>,
        is_wanted: IsWanted,
        is_cancelled: &AtomicBool,
    ) -> Result<Option<CaseFiles>, Fault> {
        let make = || {
            let (case, _) = self.programs.input(call, orders, self.patience, is_cancelled)?;
            Ok(match (is_wanted(&case)?, self.needs_an_answer) {
                (true, true) => Some(self.programs.answered(case, self.patience, is_cancelled)?.0),
                (is_wanted, _) => is_wanted.then_some(case),
            })
        };
        match make() {
            Err(Fault::Role(_)) => Ok(None),
            made => made,
        }
    }

    pub fn turn<'a>(
        &'a self,
        call: Call,
        orders: Option<Orders>,
        is_wanted: IsWanted<'a>,
    ) -> Turn<'a> {
        let make = move |is_cancelled: &AtomicBool| {
            Ok(self.case(call, orders.as_ref(), is_wanted, is_cancelled)?.map(Case::Files))
        };
        Turn { patience: self.patience, make: Box::new(make) }
    }
}
