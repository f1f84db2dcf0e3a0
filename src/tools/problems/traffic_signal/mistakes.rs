//! The mistakes that people make in the traffic signals.

use super::mistaken_search::{bounds, count, drive, survives_some_order};
use crate::direction::Direction;
use crate::problems::traffic_signal::{City, Signal};
use crate::tools::cases::mistakes::{Cause, Mistakes, Prediction};
use crate::tools::trace::compass;
use Model::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Model {
    CountsOnlyAdmitted {
        counts_start: bool,
    },
    IgnoresHeading {
        only_at_start: bool,
    },
    ColumnByColumn,
    /// By so much time.
    StopsLate(isize),
    WrongExit {
        signal: Signal,
        lost: Option<Direction>,
        gained: Option<Direction>,
    },
    MarksTooEarly(Marks),
}

/// What a program marks, so that no later car gets past the mark.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    /// A crossing at a time mod 4, as any car arrives.
    States,
    /// A crossing, as a car passes.
    PassedCrossings,
    /// A crossing, as any car arrives.
    Crossings,
}

impl Mistakes for City {
    type Model = Model;

    fn models() -> Vec<Model> {
        let mut models = vec![ColumnByColumn, StopsLate(-1), StopsLate(1)];
        models.extend([true, false].map(|counts_start| CountsOnlyAdmitted { counts_start }));
        models.extend([true, false].map(|only_at_start| IgnoresHeading { only_at_start }));
        for signal in (1..=12).map(Signal) {
            let (offered, others): (Vec<_>, Vec<_>) =
                Direction::ALL.into_iter().partition(|exit| signal.exits().contains(exit));
            for lost in offered.into_iter().map(Some).chain([None]) {
                let gains = others.iter().copied().map(Some).chain(lost.map(|_| None));
                models.extend(gains.map(|gained| WrongExit { signal, lost, gained }));
            }
        }
        models.extend([Marks::PassedCrossings, Marks::Crossings, Marks::States].map(MarksTooEarly));
        models
    }

    #[rustfmt::skip]
    fn cause(model: Model) -> Cause {
        let (id, advice) = match model {
            CountsOnlyAdmitted { .. } => ("counts-only-admitted", "a crossing counts only if its signal admits the car, which is the statement's other reading. Most solutions, and this judge, count it on arrival."),
            IgnoresHeading { only_at_start: false } => ("ignores-heading", "every car passes every signal. Compare the car's heading with the one that the signal admits."),
            IgnoresHeading { .. } => ("ignores-start-heading", "the first car passes whatever the signal. It arrives heading north, and must be checked too."),
            ColumnByColumn => ("column-by-column", "the crossings are read column by column. The lines go row by row: are two indexes exchanged?"),
            StopsLate(-1) => ("stops-early", "the cars stop at time T - 1. An arrival at time T counts: check the comparison with T."),
            StopsLate(_) => ("stops-late", "the cars drive on to time T + 1. None may leave a crossing at time T: check the comparison with T."),
            MarksTooEarly(_) => ("marks-too-early", "one car's visit blocks a later car that could pass. Mark a crossing for each time mod 4, and only once the heading is admitted."),
            WrongExit { signal, lost, gained } => {
                let does = match (lost.map(compass), gained.map(compass)) {
                    (Some(lost), Some(gained)) => format!("leads {gained} in place of {lost}"),
                    (Some(lost), None) => format!("never leads {lost}"),
                    (None, gained) => format!("also leads {}", gained.unwrap_or_default()),
                };
                let exits: Vec<_> = signal.exits().iter().copied().map(compass).collect();
                let advice = format!("signal {} {does}. In your table its exits should be {}.", signal.0, exits.join(", "));
                return Cause::new("wrong-exit", advice);
            }
        };
        Cause::new(id, advice)
    }

    fn can_combine(first: Model, second: Model) -> bool {
        match (first, second) {
            (WrongExit { signal: first, .. }, WrongExit { signal: second, .. }) => first != second,
            _ => std::mem::discriminant(&first) != std::mem::discriminant(&second),
        }
    }

    fn is_rare(model: Model) -> bool {
        matches!(model, WrongExit { .. })
    }

    fn predict(&self, models: &[Model]) -> Prediction {
        let arrivals = drive(self, models);
        let marks = models
            .iter()
            .find_map(|&model| if let MarksTooEarly(marks) = model { Some(marks) } else { None });
        let all = count(arrivals.iter());
        let (least, most) = marks.map_or((all, all), |marks| bounds(&arrivals, marks));
        // Where any car passes, a blocked route need not be the only one.
        let has_detours = models.contains(&IgnoresHeading { only_at_start: false });
        Prediction::Between(vec![least], vec![if has_detours { all } else { most }])
    }

    fn exposes(&self, model: Model) -> bool {
        match model {
            // No input is sure to, since some order of search lets every admitted car be first.
            MarksTooEarly(Marks::States) => !survives_some_order(&drive(self, &[]), Marks::States),
            _ => self.predict(&[model]).contradicts(&self.predict(&[])),
        }
    }
}
