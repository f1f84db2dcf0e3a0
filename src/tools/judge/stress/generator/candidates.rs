//! Makes the inputs that shrinking tries, and drops those that a generator or a brute force fails
//! on.

use super::programs::{Call, Programs};
use crate::tools::explain::rolls::record::Orders;
use crate::tools::judge::Turn;
use crate::tools::judge::case::{Case, CaseFiles};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::solution::process::End;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct Maker<'a> {
    pub programs: &'a Programs,
    /// Whether the first failure had an answer, so that each smaller input needs one too.
    pub needs_an_answer: bool,
    /// After one hang others are likely, so each run gets less time.
    pub has_met_a_hang: AtomicBool,
}

type IsWanted<'a> = &'a (dyn Fn(&CaseFiles) -> Result<bool, String> + Sync);

impl Maker<'_> {
    fn patience(&self) -> Patience {
        if self.has_met_a_hang.load(Relaxed) { Patience::Short } else { Patience::Generous }
    }

    /// `None` if the input is not wanted, or if the generator or the brute force fails on it.
    pub fn case(
        &self,
        call: Call,
        orders: Option<&Orders>,
        is_wanted: IsWanted,
        is_cancelled: &AtomicBool,
    ) -> Result<Option<CaseFiles>, Fault> {
        let make = || {
            let (case, _) = self.programs.input(call, orders, self.patience(), is_cancelled)?;
            Ok(match (is_wanted(&case)?, self.needs_an_answer) {
                (true, true) => {
                    Some(self.programs.answered(case, self.patience(), is_cancelled)?.0)
                }
                (is_wanted, _) => is_wanted.then_some(case),
            })
        };
        match make() {
            Err(Fault::Role(fault)) => {
                let has_hung = fault.end == Some(End::TimedOut) && !is_cancelled.load(Relaxed);
                self.has_met_a_hang.fetch_or(has_hung, Relaxed);
                Ok(None)
            }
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
        Turn { patience: self.patience(), make: Box::new(make) }
    }
}
